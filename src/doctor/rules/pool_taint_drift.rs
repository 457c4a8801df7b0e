//! A node whose taints differ from those of most nodes in its pool.

use super::{Case, Rule};
use crate::{
    api::{NamespacedName, Node, Taint},
    doctor::{
        Finding, Name, Severity,
        taints::{Purpose, pool_of, purpose},
    },
    old_wording::phrases,
};

pub const RULE: Rule =
    Rule { name: "pool-taint-drift", severity: Severity::Warning, lesson: Some("new-stalls-locked"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut pools: Vec<((&str, &str), Vec<&Node>)> = Vec::new();
    let known = case.cluster.nodes().filter(|node| {
        let known = case.scene.known_of_node(node.name());
        known.every_taint && known.labels
    });
    for (node, pool) in known.filter_map(|node| Some((node, pool_of(node)?))) {
        match pools.iter_mut().find(|(known, _)| *known == pool) {
            Some((_, nodes)) => nodes.push(node),
            None => pools.push((pool, vec![node])),
        }
    }
    let (mut findings, is_lasting) = (Vec::new(), |taint: &&Taint| purpose(&taint.key) != Purpose::Condition);
    for ((label, pool), nodes) in pools {
        // At a tie the node without the taint is the odd one: it is the one that lets strangers in.
        let is_usual =
            |taint: &&Taint| nodes.iter().filter(|node| node.taints.contains(taint)).count() * 2 >= nodes.len();
        let usual: Vec<&Taint> =
            case.scene.taints.iter().map(|(taint, _)| taint).filter(is_lasting).filter(is_usual).collect();
        for node in &nodes {
            let lacking = phrases::all(usual.iter().filter(|taint| !node.taints.contains(taint)));
            let extra = phrases::all(node.taints.iter().filter(is_lasting).filter(|taint| !usual.contains(taint)));
            let faults = [("lacks", lacking), ("has", extra)].into_iter().filter(|(_, taints)| !taints.is_empty());
            let faults = phrases::all(faults.map(|(verb, taints)| format!("{verb} {taints}")));
            if !faults.is_empty() {
                let name = Name::new("Node", &NamespacedName::global(node.name()));
                let message =
                    format!("{name} {faults}, unlike others of the {} nodes in the pool {label}={pool}.", nodes.len());
                findings.push(rule.about(&name, "spec.taints".into(), message));
            }
        }
    }
    findings
}
