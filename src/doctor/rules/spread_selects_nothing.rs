//! A topology spread constraint that counts no pods, and so spreads nothing.

use super::{Case, Rule};
use crate::{
    api::Selector,
    doctor::{Finding, Severity},
};

pub const RULE: Rule =
    Rule { name: "spread-selects-nothing", severity: Severity::Warning, lesson: Some("skew-by-hand"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut findings = Vec::new();
    // A fragment does not show the pod's labels.
    for workload in case.workloads.iter().filter(|workload| case.scene.known_of(workload).labels) {
        let (pod, snapshot) = (&workload.pod, case.cluster.snapshot());
        let counts_others = |selector: &Selector| {
            snapshot.count_matching(&pod.key().namespace, selector).iter().any(|count| *count > 0)
        };
        for (index, constraint) in pod.spec.spread.iter().enumerate() {
            let why = match &constraint.selector_for(&pod.meta.labels) {
                None => "it has no labelSelector".into(),
                Some(selector) if selector.is_empty() => "its labelSelector is empty".into(),
                Some(selector) if selector.matches(&pod.meta.labels) || counts_others(selector) => continue,
                Some(selector) => format!("its labelSelector {selector} matches neither its own pods nor any other"),
            };
            let (name, key) = (&workload.name, &constraint.topology_key);
            let message = format!("The topology spread constraint of {name} on {key} selects no pod: {why}.");
            findings.push(rule.about(name, workload.field(&format!("topologySpreadConstraints[{index}]")), message));
        }
    }
    findings
}
