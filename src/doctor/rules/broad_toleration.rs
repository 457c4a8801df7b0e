//! A toleration that names a key, and still opens more than an ordinary workload needs.

use super::{Case, Rule};
use crate::{
    api::{Effect, NOT_READY, Text, Toleration, UNREACHABLE},
    doctor::{
        Finding, Severity,
        taints::{Purpose, purpose, reserves},
        workload::Workload,
    },
    old_wording::phrases,
};

pub const RULE: Rule = Rule { name: "broad-toleration", severity: Severity::Warning, lesson: Some("reserved"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut findings = Vec::new();
    for workload in case.workloads.iter().filter(|workload| !workload.is_system()) {
        for (index, own) in workload.own_tolerations().into_iter().filter(|(_, own)| !own.key.is_empty()) {
            findings.extend(excess(case, workload, &own).map(|why| {
                let message = format!("The toleration {own} of {} {why}.", workload.name);
                rule.about(&workload.name, workload.toleration_field(index), message)
            }));
        }
    }
    findings
}

fn excess(case: &Case, workload: &Workload, own: &Toleration) -> Option<String> {
    let is_allowed = |name: &Text| case.cluster.node(name).is_some_and(|node| workload.pod.spec.node_rules.allow(node));
    let opened = case.scene.taints.iter().filter(|(taint, nodes)| own.tolerates(taint) && nodes.iter().any(is_allowed));
    let mut opened: Vec<_> = opened.map(|(taint, _)| taint).collect();
    let stays = own.seconds.is_none() && own.effect.is_none_or(|effect| effect == Effect::NoExecute);
    // A pod that selects those nodes and no others is there on purpose.
    let is_held_there = || {
        let rules = &workload.pod.spec.node_rules;
        let mut allowed = case.cluster.nodes().filter(|node| rules.allow(node));
        !(rules.selector.is_empty() && rules.required.is_empty())
            && allowed.all(|node| node.taints.iter().any(|taint| own.tolerates(taint)))
    };
    match purpose(&own.key) {
        Purpose::System if !opened.is_empty() && !is_held_there() => {
            Some("lets it onto nodes that are kept for the cluster's own components".into())
        }
        Purpose::Condition if stays && [NOT_READY, UNREACHABLE].contains(&&*own.key) => {
            Some("has no tolerationSeconds, so its pods stay on a dead node and are never replaced".into())
        }
        Purpose::Condition if own.effect != Some(Effect::NoExecute) && own.key.starts_with("node.kubernetes.io/") => {
            Some("lets new pods onto nodes that are cordoned or unwell".into())
        }
        _ => {
            opened.retain(|taint| reserves(taint));
            let differ = opened.iter().any(|taint| opened.first().is_some_and(|first| first.value != taint.value));
            differ.then(|| format!("takes any value, and so opens several pools: {}", phrases::all(opened)))
        }
    }
}
