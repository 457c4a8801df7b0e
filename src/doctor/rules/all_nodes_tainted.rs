//! No node takes a pod that has no tolerations.

use super::{Case, Rule};
use crate::{
    api::untolerated,
    doctor::{Finding, Severity},
    text::{Message, msg},
};

pub const RULE: Rule =
    Rule { name: "all-nodes-tainted", severity: Severity::Warning, lesson: Some("locked-everything"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    // One pasted node is more likely an excerpt than a cluster.
    let is_whole = case.cluster.nodes().nth(1).is_some() || case.scene.is_board();
    let is_open = case.cluster.nodes().any(|node| untolerated(&node.taints, &[]).next().is_none());
    if !is_whole || is_open || !case.scene.knows(|known| known.taints && known.name) {
        return Vec::new();
    }
    let taints: Vec<_> = case.scene.taints.iter().map(|(taint, _)| taint.clone()).collect();
    vec![rule.finding(msg!("doctor-all-nodes-tainted", taints = Message::list(untolerated(&taints, &[]))))]
}
