//! A topology spread constraint that counts no pods, and so spreads nothing.

use super::{Case, Rule};
use crate::{
    api::Selector,
    doctor::{Finding, Severity},
    text::msg,
};

pub const RULE: Rule =
    Rule { name: "spread-selects-nothing", severity: Severity::Warning, lesson: Some("skew-by-hand"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut findings = Vec::new();
    // A fragment does not show the pod's labels.
    for workload in case.workloads.iter().filter(|workload| case.scene.known_of(workload).labels) {
        let pod = &workload.pod;
        let snapshot = case.cluster.snapshot();
        let counts_others = |selector: &Selector| {
            snapshot.count_matching(&pod.key().namespace, selector).iter().any(|count| *count > 0)
        };
        for (index, constraint) in pod.spec.spread.iter().enumerate() {
            let name = &workload.name;
            let key = &constraint.topology_key;
            let message = match &constraint.selector_for(&pod.meta.labels) {
                None => msg!("doctor-spread-no-selector", name, key),
                Some(selector) if selector.is_empty() => msg!("doctor-spread-empty-selector", name, key),
                Some(selector) if selector.matches(&pod.meta.labels) || counts_others(selector) => continue,
                Some(selector) => msg!("doctor-spread-wrong-selector", name, key, selector = selector.to_string()),
            };
            findings.push(rule.finding_about(
                name,
                workload.field(&format!("topologySpreadConstraints[{index}]")),
                message,
            ));
        }
    }
    findings
}
