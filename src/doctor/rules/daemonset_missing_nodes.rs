//! A DaemonSet that taints keep off nodes which it selects.

use super::{Case, Rule};
use crate::{
    api::{Kind, Taint, Text},
    doctor::{Finding, Outcome, Severity, taints::reserves, workload::Workload},
    old_wording::phrases,
    scheduler::Refusal,
};

pub const RULE: Rule =
    Rule { name: "daemonset-missing-nodes", severity: Severity::Warning, lesson: Some("one-in-every-stall"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    // The selector of a DaemonSet that was worked out from its pods is not known.
    let is_given = |set: &&Workload| {
        set.kind == Kind::DaemonSet && (case.scene.is_board() || case.scene.found(&set.name).is_some())
    };
    let is_told =
        |set: &Workload| set.pods.is_empty() && case.diagnosis_of(set).is_some_and(|it| it.outcome == Outcome::Pending);
    case.workloads
        .iter()
        .filter(is_given)
        .filter(|set| !is_told(set))
        .filter_map(|set| misses_all(rule, case, set).or_else(|| tell(rule, case, set)))
        .collect()
}

/// To select no node is common for a DaemonSet that waits for its kind of node, but not by a near miss.
fn misses_all(rule: &Rule, case: &Case, set: &Workload) -> Option<Finding> {
    let nearest = case.diagnosis_of(set).filter(|_| set.pods.is_empty())?.groups.first()?;
    let slip = nearest.causes.iter().find(|cause| cause.obstacle.is_unwanted() && cause.contrast.is_some())?;
    let message = format!("{} selects no node. On {}: {}", set.name, phrases::nodes(&nearest.nodes), slip.text);
    Some(rule.about(&set.name, set.field("nodeSelector"), message))
}

fn tell(rule: &Rule, case: &Case, set: &Workload) -> Option<Finding> {
    let object = case.cluster.store().get(&set.kind, &set.name.key)?;
    let selects = ["nodeSelector", "affinity"].iter().any(|field| !set.spec()[field].is_null());
    let (mut nodes, mut taints): (Vec<Text>, Vec<Taint>) = Default::default();
    for info in case.cluster.snapshot().by_name().filter(|info| info.node.taints.iter().any(reserves)) {
        let is_there = info.pods.iter().any(|pod| pod.meta.is_owned_by(&object.meta));
        if is_there || (selects && !case.scene.known_of_node(info.node.name()).labels) {
            continue;
        }
        // Few daemons are meant for the control plane, and a node's state passes.
        if let [Refusal::Taints(barring)] = &case.cluster.daemon_obstacles(object, &info.node)[..]
            && barring.iter().all(reserves)
        {
            nodes.push(info.node.name().clone());
            taints.extend(barring.iter().filter(|taint| !taints.contains(taint)).cloned().collect::<Vec<_>>());
        }
    }
    let message = format!(
        "{} has no pod on {}, since it does not tolerate {}.",
        set.name,
        phrases::nodes(&nodes),
        phrases::all(&taints)
    );
    (!nodes.is_empty()).then(|| rule.about(&set.name, set.field("tolerations"), message))
}
