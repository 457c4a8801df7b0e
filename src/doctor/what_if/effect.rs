//! What became of one workload's pods after a command.

use std::sync::Arc;

use super::{EVICTS, HARMLESS, STRANDS, TRAPS};
use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Cause, Cluster},
    doctor::{
        Finding, Severity,
        diagnosis::{diagnose, groups::as_if_new, storage},
        rules::not_checked,
        scene::Scene,
        workload::{Workload, nodes_of},
    },
    old_wording::phrases,
};

fn holds(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.pod(pod.key()).is_some_and(|now| now.meta.uid == pod.meta.uid && now.is_active())
}

/// Where a new pod can really go. The engine has placed it without regard to its volumes. An error says why nowhere.
fn landing(after: &Scene, pod: &Pod) -> Result<Vec<Text>, String> {
    let own = storage::within_reach(after, pod, pod.node.iter());
    if pod.node.is_none() || !own.is_empty() {
        return Ok(own);
    }
    let verdict = as_if_new(after.cluster(), pod, |cluster, pod| cluster.verdict(pod));
    let open = storage::within_reach(after, pod, verdict.feasible());
    if open.is_empty() { Err(phrases::joined(&storage::ties(after, pod))) } else { Ok(open) }
}

/// For a workload that loses a pod whose volume is not in the paste.
pub fn unknown_volumes(workload: &Workload, alone: &Cluster, after: &Scene) -> Option<Finding> {
    let mut gone = workload.pods.iter().filter(|pod| holds(alone, pod) && !holds(after.cluster(), pod));
    let (claim, _) = gone.find_map(|pod| storage::without_volume(after, pod).into_iter().next())?;
    let message = format!(
        "The volume of the claim {claim} of {} is not in the input, and may keep a replacement from any other node. Add \
         the output of: kubectl get pvc,pv -A -o json",
        workload.name
    );
    Some(Finding { severity: Severity::Warning, ..not_checked::RULE.about(&workload.name, String::new(), message) })
}

/// `alone` is the cluster as it would be without the command, and `later` are the workloads of `after`.
pub fn on(workload: &Workload, alone: &Cluster, after: &Scene, later: &[Workload], start: Seconds) -> Option<Finding> {
    let (name, cluster) = (&workload.name, after.cluster());
    let gone: Vec<&Arc<Pod>> =
        workload.pods.iter().filter(|pod| pod.node.is_some() && holds(alone, pod) && !holds(cluster, pod)).collect();
    let now = later.iter().find(|it| it.name == *name);
    let waited = workload.pods_in(alone).iter().filter(|pod| pod.is_waiting()).count();
    let waiting = now.map_or(0, Workload::waiting);
    let evicted = gone.first().map_or(String::new(), |first| {
        let from = phrases::nodes(&nodes_of(gone.iter().copied()));
        match workload.kind {
            Kind::Pod if gone.len() == 1 => format!("{name} would leave {from}{}.", how(cluster, first, start)),
            _ => format!(
                "{name} would lose {} on {from}{}.",
                phrases::counted(gone.len(), "pod"),
                how(cluster, first, start)
            ),
        }
    });
    let new = || now.iter().flat_map(|now| &now.pods).filter(|pod| !holds(alone, pod));
    let (mut places, mut tied_down) = (Vec::new(), Vec::new());
    for pod in new() {
        match landing(after, pod) {
            Ok(nodes) => places.extend(nodes),
            Err(why) => tied_down.push(why),
        }
    }
    places.sort();
    places.dedup();
    let (rule, severity, lesson, sequel) = match now {
        _ if !tied_down.is_empty() => {
            let count = phrases::counted(tied_down.len(), "pod");
            let why = format!(
                "{count} of {name} would be left Pending: no node that takes it can reach its volume. {}",
                tied_down[0]
            );
            (STRANDS, Severity::Error, "locked-everything", why)
        }
        Some(now) if waiting > waited => {
            let why = diagnose(after, now).explanation;
            (
                STRANDS,
                Severity::Error,
                "locked-everything",
                format!("{} of {name} would be left Pending. {why}", phrases::counted(waiting - waited, "pod")),
            )
        }
        _ if !gone.is_empty() && workload.kind == Kind::Pod && !workload.is_node_agent() => {
            (STRANDS, Severity::Error, "everybody-out", "It has no owner here, so nothing would replace it.".into())
        }
        _ if !gone.is_empty() => {
            let is_loop = new().any(|pod| cluster.eviction_deadline(pod.key()).is_some());
            let again = if is_loop { ", and are evicted in their turn" } else { "" };
            let nodes = phrases::nodes(&places);
            let sequel = if nodes.is_empty() {
                "No pod replaces it.".into()
            } else {
                format!("Replacements land on {nodes}{again}.")
            };
            (EVICTS, Severity::Warning, "everybody-out", sequel)
        }
        Some(now) if waiting < waited => {
            let nodes = phrases::nodes(&nodes_of(now.pods.iter()));
            (
                HARMLESS,
                Severity::Info,
                "key-fit",
                format!("{} of {name} would leave Pending, for {nodes}.", phrases::counted(waited - waiting, "pod")),
            )
        }
        Some(now) if now.kind != Kind::Pod && is_trapped(now, alone, cluster) => (
            TRAPS,
            Severity::Warning,
            "locked-everything",
            format!("{name} keeps running, but no node would take a new pod of it, as at its next restart or rollout."),
        ),
        _ => return None,
    };
    let finding = Finding::new(rule, severity, phrases::joined(&[evicted, sequel]));
    Some(Finding { object: Some(name.clone()), lesson: Some(lesson), ..finding })
}

fn how(cluster: &Cluster, pod: &Pod, start: Seconds) -> String {
    let Some(ending) = cluster.endings().find(|ending| ending.pod.meta.uid == pod.meta.uid) else {
        return String::new();
    };
    let when = if ending.at > start { format!("after {} s", ending.at - start) } else { "at once".into() };
    match &ending.cause {
        Cause::Taint { taint, .. } => format!(", evicted {when} by the taint {taint}"),
        Cause::Evicted => format!(", evicted {when}"),
        Cause::Preempted { by } => format!(", preempted by {by}"),
        _ => format!(", deleted {when}"),
    }
}

/// Whether one of its pods stands on a node that has changed, and a new one would now fit nowhere.
fn is_trapped(workload: &Workload, before: &Cluster, after: &Cluster) -> bool {
    let has_changed = |name: &Text| {
        let [old, new] =
            [before, after].map(|cluster| cluster.node(name).map(|node| (&node.taints, &node.meta.labels)));
        old != new
    };
    let fits = |cluster: &Cluster, pod: &Pod| {
        as_if_new(cluster, pod, |cluster, pod| cluster.cycle(pod).filtered().iter().any(|node| node.is_feasible()))
    };
    let touched = workload.pods.iter().find(|pod| pod.node.as_ref().is_some_and(has_changed));
    touched.is_some_and(|pod| !workload.is_node_agent() && !fits(after, pod) && fits(before, pod))
}
