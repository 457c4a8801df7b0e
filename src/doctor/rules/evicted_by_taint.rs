//! A pod that a NoExecute taint throws off its node, at once or when its `tolerationSeconds` are up.

use super::{Case, Rule};
use crate::{
    cluster::{Cause, Ending},
    doctor::{Finding, Name, Severity, workload::Workload},
    text::msg,
};

pub const RULE: Rule =
    Rule { name: "evicted-by-taint", severity: Severity::Warning, lesson: Some("last-orders"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let later = |workload: &Workload| {
        let (pod, (taint, stay)) =
            workload.pods.iter().find_map(|pod| Some((pod, case.cluster.shortest_toleration(pod)?)))?;
        let name = &workload.name;
        let node = pod.node.as_ref()?;
        let message = msg!("doctor-evicted-later", name, taint, node, seconds = stay?);
        Some(rule.finding_about(name, workload.field("tolerations"), message))
    };
    let at_once = |ending: &Ending| {
        let Cause::Taint { taint, tolerated: false } = &ending.cause else { return None };
        let name = Name::new("Pod", ending.pod.key());
        let is_new = case.scene.found(&name)?.tree.at("status.phase").is_null();
        let message = msg!("doctor-evicted-at-once", taint, name = &name, node = ending.pod.node.as_ref()?);
        // A manifest that names such a node in `nodeName` never runs.
        let severity = if is_new { Severity::Error } else { rule.severity };
        Some(Finding { severity, ..rule.finding_about(&name, "spec.tolerations".into(), message) })
    };
    case.workloads.iter().filter_map(later).chain(case.cluster.endings().filter_map(|ending| at_once(ending))).collect()
}
