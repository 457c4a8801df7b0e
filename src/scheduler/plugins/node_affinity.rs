//! `nodeSelector` and required node affinity bar a node; preferred terms raise its score.

use crate::{
    api::Pod,
    scheduler::{
        Change, Cycle, Refusal,
        plugin::{Filter, Plugin, share_of_highest},
    },
};

pub const PLUGIN: Plugin = Plugin {
    pre_filter: |pod| pod.spec.node_rules.named_nodes(),
    filter: Some(filter),
    pre_score,
    score: Some(score),
    queueing_hint,
    ..Plugin::named("NodeAffinity")
};

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let rules = &cycle.pod.spec.node_rules;
    if rules.allow_all() {
        return None;
    }
    Some(Box::new(move |trial| (!rules.allow(trial.node())).then_some(Refusal::NodeAffinity)))
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let preferred = &cycle.pod.spec.node_rules.preferred;
    let weight = |position: &usize| {
        preferred.iter().filter(|(_, term)| term.matches(cycle.node(*position))).map(|(weight, _)| weight).sum()
    };
    (!preferred.is_empty()).then(|| share_of_highest(feasible.iter().map(weight).collect()))
}

/// A preferred term that compares with something other than an integer ends the attempt.
fn pre_score(pod: &Pod) -> Option<String> {
    pod.spec.node_rules.preferred.iter().enumerate().find_map(|(i, (_, term))| {
        let (j, malformed) = term.expressions.0.iter().enumerate().find(|(_, one)| one.is_malformed())?;
        let value = malformed.values.first()?;
        Some(format!(
            "running PreScore plugin \"NodeAffinity\": [{i}].matchExpressions[{j}].values[0]: Invalid value: {value:?}: \
             for 'Gt', 'Lt' operators, the value must be an integer"
        ))
    })
}

fn queueing_hint(pod: &Pod, change: &Change) -> bool {
    let rules = &pod.spec.node_rules;
    change.touches_taints()
        || matches!(change, Change::Node(Some(old), Some(new)) if !rules.allow(old) && rules.allow(new))
}
