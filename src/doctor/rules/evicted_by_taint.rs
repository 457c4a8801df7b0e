//! A pod that a NoExecute taint throws off its node, at once or when its `tolerationSeconds` are up.

use super::{Case, Rule};
use crate::{
    cluster::{Cause, Ending},
    doctor::{Finding, Name, Severity, workload::Workload},
};

pub const RULE: Rule =
    Rule { name: "evicted-by-taint", severity: Severity::Warning, lesson: Some("last-orders"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let later = |workload: &Workload| {
        let (pod, (taint, stay)) =
            workload.pods.iter().find_map(|pod| Some((pod, case.cluster.shortest_stay(pod)?)))?;
        let (name, node) = (&workload.name, pod.node.as_ref()?);
        let message = format!("{name} tolerates {taint} for only {} s, and is then evicted from {node}.", stay?);
        Some(rule.about(name, workload.field("tolerations"), message))
    };
    let at_once = |ending: &Ending| {
        let (name, Cause::Taint { taint, tolerated: false }) = (Name::new("Pod", ending.pod.key()), &ending.cause)
        else {
            return None;
        };
        let is_new = case.scene.found(&name)?.tree.at("status.phase").is_null();
        let message =
            format!("{name} does not tolerate {taint}, and is evicted from {} at once.", ending.pod.node.as_ref()?);
        // A manifest that names such a node in `nodeName` never runs.
        let severity = if is_new { Severity::Error } else { rule.severity };
        Some(Finding { severity, ..rule.about(&name, "spec.tolerations".into(), message) })
    };
    case.workloads.iter().filter_map(later).chain(case.cluster.endings().filter_map(|ending| at_once(ending))).collect()
}
