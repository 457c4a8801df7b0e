//! A node whose taints differ from those of most nodes in its pool.

use super::{Case, Rule};
use crate::{
    api::{NamespacedName, Node, Taint},
    doctor::{
        Finding, Name, Severity,
        taints::{Purpose, pool_of, purpose},
    },
    text::{Message, msg},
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
    let mut findings = Vec::new();
    let is_lasting = |taint: &&Taint| purpose(&taint.key) != Purpose::Condition;
    for ((label, pool), nodes) in pools {
        // At a tie the nodes without the taint are reported, since they let other pods in.
        let is_usual =
            |taint: &&Taint| nodes.iter().filter(|node| node.taints.contains(taint)).count() * 2 >= nodes.len();
        let usual: Vec<&Taint> =
            case.scene.taints.iter().map(|(taint, _)| taint).filter(is_lasting).filter(is_usual).collect();
        for node in &nodes {
            let lacking = Message::list(usual.iter().filter(|taint| !node.taints.contains(taint)));
            let extra = Message::list(node.taints.iter().filter(is_lasting).filter(|taint| !usual.contains(taint)));
            let object = Name::new("Node", &NamespacedName::global(node.name()));
            let name = &object;
            let count = nodes.len();
            let message = match (lacking.is_empty(), extra.is_empty()) {
                (true, true) => continue,
                (false, true) => msg!("doctor-drift-lacks", name, lacking, count, label, pool),
                (true, false) => msg!("doctor-drift-has", name, extra, count, label, pool),
                (false, false) => msg!("doctor-drift-lacks-and-has", name, lacking, extra, count, label, pool),
            };
            findings.push(rule.finding_about(name, "spec.taints".into(), message));
        }
    }
    findings
}
