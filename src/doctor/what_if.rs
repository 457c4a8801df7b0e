//! What a command would evict or strand: it is run on a copy, which is held against a copy that was left alone.

use std::{cmp::Reverse, sync::Arc};

use super::{
    Finding, Severity,
    diagnosis::{diagnose, groups::as_if_new},
    scene::{Scene, rest},
    words,
    workload::{Workload, nodes_of},
};
use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Action, Cause, Cluster, Placing},
    kubectl::Shell,
};

/// Time for a node to be given up and its pods to be replaced.
const AT_FIRST: Seconds = 600;
const AT_MOST: Seconds = 24 * 3600;

const FAILS: &str = "what-if-fails";
const STRANDS: &str = "what-if-strands";
const EVICTS: &str = "what-if-evicts";
const TRAPS: &str = "what-if-traps";
const HARMLESS: &str = "what-if-harmless";
pub const RULES: [&str; 5] = [FAILS, STRANDS, EVICTS, TRAPS, HARMLESS];

pub fn what_if(shell: &Shell, script: &str) -> Vec<Finding> {
    let (mut alone, mut changed, start) = (shell.cluster.clone(), shell.clone(), shell.cluster.now());
    for cluster in [&mut alone, &mut changed.cluster] {
        cluster.apply(Action::SetPlacing(Placing::Scheduler)).ok();
    }
    let mut findings = Vec::new();
    for outcome in changed.run(script).into_iter().filter(|outcome| outcome.exit != 0) {
        let last = outcome
            .stderr
            .lines()
            .rfind(|line| line.to_lowercase().contains("error"))
            .or(outcome.stderr.lines().next());
        let said = [
            format!("{}.", last.unwrap_or("it fails").trim_end_matches('.')),
            outcome.hints.first().cloned().unwrap_or_default(),
        ];
        findings.push(Finding::new(
            FAILS,
            Severity::Error,
            format!("The command does not succeed: {}", words::joined(&said)),
        ));
    }
    if !(play_out(&mut alone) && play_out(&mut changed.cluster)) {
        findings.push(Finding::new(
            FAILS,
            Severity::Error,
            "The cluster does not come to rest after the command.".into(),
        ));
    }
    let after = Scene::living(changed);
    let later = after.workloads();
    for workload in Workload::all(&shell.cluster) {
        findings.extend(effect_on(&workload, &alone, &after, &later, start));
    }
    for new in later.iter().filter(|it| it.waiting() > 0 && shell.cluster.get(&it.kind, &it.name.key).is_none()) {
        let diagnosis = diagnose(&after, new);
        let message = format!("{} would be left Pending. {}", new.name, diagnosis.explanation);
        findings.push(Finding { object: Some(new.name.clone()), ..Finding::new(STRANDS, Severity::Error, message) });
    }
    if findings.iter().all(|finding| finding.severity == Severity::Info) {
        findings.push(Finding::new(HARMLESS, Severity::Info, "The command would evict no pod and strand none.".into()));
    }
    findings.sort_by_key(|finding| Reverse(finding.severity));
    findings
}

/// Until the pods that are there now have met their fate. Their replacements may be evicted for ever.
fn play_out(cluster: &mut Cluster) -> bool {
    let start = cluster.now();
    if !rest(cluster, AT_FIRST) {
        return false;
    }
    let old = cluster.pods().filter(|pod| pod.meta.created <= start);
    let last = old.filter_map(|pod| cluster.eviction_deadline(pod.key())).max();
    last.is_none_or(|last| rest(cluster, (last - cluster.now()).min(AT_MOST) + AT_FIRST))
}

fn effect_on(
    workload: &Workload,
    alone: &Cluster,
    after: &Scene,
    later: &[Workload],
    start: Seconds,
) -> Option<Finding> {
    let (name, cluster) = (&workload.name, after.cluster());
    let holds = |cluster: &Cluster, pod: &Pod| {
        cluster.pod(pod.key()).is_some_and(|now| now.meta.uid == pod.meta.uid && now.is_active())
    };
    let gone: Vec<&Arc<Pod>> =
        workload.pods.iter().filter(|pod| pod.node.is_some() && holds(alone, pod) && !holds(cluster, pod)).collect();
    let now = later.iter().find(|it| it.name == *name);
    let waited = workload.pods_in(alone).iter().filter(|pod| pod.is_waiting()).count();
    let waiting = now.map_or(0, Workload::waiting);
    let evicted = gone.first().map_or(String::new(), |first| {
        let from = words::nodes(&nodes_of(gone.iter().copied()));
        match workload.kind {
            Kind::Pod if gone.len() == 1 => format!("{name} would leave {from}{}.", how(cluster, first, start)),
            _ => format!(
                "{name} would lose {} on {from}{}.",
                words::counted(gone.len(), "pod"),
                how(cluster, first, start)
            ),
        }
    });
    let (rule, severity, lesson, sequel) = match now {
        Some(now) if waiting > waited => {
            let why = diagnose(after, now).explanation;
            (
                STRANDS,
                Severity::Error,
                "locked-everything",
                format!("{} of {name} would be left Pending. {why}", words::counted(waiting - waited, "pod")),
            )
        }
        _ if !gone.is_empty() && workload.kind == Kind::Pod && !workload.is_node_agent() => {
            (STRANDS, Severity::Error, "everybody-out", "It has no owner here, so nothing would replace it.".into())
        }
        _ if !gone.is_empty() => {
            let new = || now.iter().flat_map(|now| &now.pods).filter(|pod| !holds(alone, pod));
            let is_loop = new().any(|pod| cluster.eviction_deadline(pod.key()).is_some());
            let again = if is_loop { ", and are evicted in their turn" } else { "" };
            let nodes = words::nodes(&nodes_of(new()));
            let sequel = if nodes.is_empty() {
                "No pod replaces it.".into()
            } else {
                format!("Replacements land on {nodes}{again}.")
            };
            (EVICTS, Severity::Warning, "everybody-out", sequel)
        }
        Some(now) if waiting < waited => {
            let nodes = words::nodes(&nodes_of(now.pods.iter()));
            (
                HARMLESS,
                Severity::Info,
                "key-fit",
                format!("{} of {name} would leave Pending, for {nodes}.", words::counted(waited - waiting, "pod")),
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
    let finding = Finding::new(rule, severity, words::joined(&[evicted, sequel]));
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
        as_if_new(cluster, pod, |cluster, pod| cluster.verdict(pod).feasible().next().is_some())
    };
    let touched = workload.pods.iter().find(|pod| pod.node.as_ref().is_some_and(has_changed));
    touched.is_some_and(|pod| !workload.is_node_agent() && !fits(after, pod) && fits(before, pod))
}
