//! `nodeSelector` and required node affinity bar a node; preferred terms raise its score.

use crate::scheduler::{
    Change, Cycle, Refusal,
    candidate_node::CandidateNode,
    change::Resource,
    plugin::{Filter, Plugin, PreFilter, share_of_highest},
};

pub const PLUGIN: Plugin = Plugin {
    pre_filter,
    filter: Some(filter),
    pre_score,
    score: Some(score),
    events_to_register: &[Resource::Node],
    queueing_hint,
    ..Plugin::named("NodeAffinity")
};

/// Terms that match on `metadata.name` leave only the nodes that they name.
fn pre_filter(cycle: &Cycle) -> PreFilter {
    match cycle.pod.spec.node_rules.named_nodes() {
        None => PreFilter::AnyNode,
        Some(names) if names.is_empty() => {
            PreFilter::Refused { message: "pod affinity terms conflict".into(), refusal: Refusal::NotNamed }
        }
        Some(names) => PreFilter::OnlyNodes(names),
    }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let rules = &cycle.pod.spec.node_rules;
    if rules.allow_all() {
        return None;
    }
    Some(Box::new(move |candidate: &CandidateNode| (!rules.allow(candidate.node())).then_some(Refusal::NodeAffinity)))
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let preferred = &cycle.pod.spec.node_rules.preferred;
    let weight = |position: &usize| {
        preferred.iter().filter(|(_, term)| term.matches(cycle.node(*position))).map(|(weight, _)| weight).sum()
    };
    (!preferred.is_empty()).then(|| share_of_highest(feasible.iter().map(weight).collect()))
}

/// A preferred term that compares with something other than an integer ends the attempt.
fn pre_score(cycle: &Cycle) -> Result<(), String> {
    for (i, (_, term)) in cycle.pod.spec.node_rules.preferred.iter().enumerate() {
        if let Some((j, malformed)) = term.expressions.0.iter().enumerate().find(|(_, one)| one.is_malformed())
            && let Some(value) = malformed.values.first()
        {
            return Err(format!(
                "[{i}].matchExpressions[{j}].values[0]: Invalid value: {value:?}: \
                 for 'Gt', 'Lt' operators, the value must be an integer"
            ));
        }
    }
    Ok(())
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let rules = &pod.spec.node_rules;
    change.touches_taints()
        || matches!(change, Change::Node(Some(old), Some(new)) if !rules.allow(old) && rules.allow(new))
}
