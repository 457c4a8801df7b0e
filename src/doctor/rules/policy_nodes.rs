//! Nodes whose taints differ from what the taint policy registers. The findings point at the policy's lines.

use super::{Case, Rule};
use crate::{
    api::{NamespacedName, Node, Taint, Text},
    doctor::{
        Finding, Name, Severity,
        policy::{Pools, needs_registering, ownership},
    },
    paste::{RegisteredTaint, formats::taint_policy::KIND},
    text::{Message, msg},
    wording::node_list,
};

pub const UNTAINTED_POOL: Rule = Rule {
    name: "policy-untainted-pool",
    severity: Severity::Error,
    lesson: Some("new-stalls-locked"),
    check: untainted,
};
pub const UNSEEN_POOL: Rule =
    Rule { name: "policy-unseen-pool", severity: Severity::Warning, lesson: None, check: unseen };
pub const UNREGISTERED: Rule =
    Rule { name: "policy-unregistered-taint", severity: Severity::Warning, lesson: None, check: unregistered };

/// One finding for each pool of a taint of which `word` says something.
fn for_each_pool(
    rule: &Rule,
    case: &Case,
    word: for<'a> fn(&Pools<'a>, &'a str, &RegisteredTaint) -> Option<Message>,
) -> Vec<Finding> {
    let Some(policy) = &case.scene.paste.policy else { return Vec::new() };
    let is_known = |node: &&Node| case.scene.known_of_node(node.name()).every_taint;
    let pools = Pools::of(policy, case.cluster.nodes().map(|node| &**node).filter(is_known));
    let mut findings = Vec::new();
    for taint in &policy.taints {
        for (pool, at) in &taint.pools {
            if let Some(message) = word(&pools, pool, taint) {
                let object = Name::new(KIND, &NamespacedName::global(&policy.name));
                findings
                    .push(Finding { at: Some(*at), ..rule.finding_about(&object, format!("{taint} {pool}"), message) });
            }
        }
    }
    findings
}

fn untainted(rule: &Rule, case: &Case) -> Vec<Finding> {
    for_each_pool(rule, case, |pools, pool, taint| {
        let nodes = pools.lacking(pool, taint);
        let count = nodes.len();
        (count > 0).then(|| {
            msg!("policy-untainted-pool", pool, count, taint = taint.to_string(), nodes = node_list(&nodes))
                .then(ownership(taint))
        })
    })
}

fn unseen(rule: &Rule, case: &Case) -> Vec<Finding> {
    // `missing-input` asks for the nodes, if there are none.
    if case.scene.paste.nodes().next().is_none() {
        return Vec::new();
    }
    for_each_pool(rule, case, |pools, pool, taint| {
        pools.nodes(pool).is_empty().then(|| msg!("policy-unseen-pool", pool, taint = taint.to_string()))
    })
}

fn unregistered(rule: &Rule, case: &Case) -> Vec<Finding> {
    let Some(policy) = &case.scene.paste.policy else { return Vec::new() };
    // An event does not give a taint's effect, so only its key can be looked up.
    let is_guessed = case.scene.has_nodes_from_events();
    let finding_for = |(taint, nodes): &(Taint, Vec<Text>)| {
        let same_key = || policy.taints.iter().filter(|registered| registered.key == *taint.key);
        if !needs_registering(taint) || same_key().any(|registered| is_guessed || registered.covers(taint)) {
            return None;
        }
        let message = if is_guessed {
            msg!("policy-unregistered-in-event", taint = taint.pair())
        } else {
            msg!("policy-unregistered", taint, nodes = node_list(nodes))
        };
        let similar = Message::list(same_key().map(Message::verbatim));
        let advice =
            if similar.is_empty() { msg!("policy-register-or-remove") } else { msg!("policy-has-similar", similar) };
        let object = Name::new(KIND, &NamespacedName::global(&policy.name));
        Some(Finding { at: Some(policy.at), ..rule.finding_about(&object, taint.to_string(), message.then(advice)) })
    };
    case.scene.taints.iter().filter_map(finding_for).collect()
}
