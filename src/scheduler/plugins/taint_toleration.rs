//! Untolerated NoSchedule and NoExecute taints bar a node; untolerated PreferNoSchedule ones lower its score.

use crate::{
    api::{Effect, Node, untolerated},
    scheduler::{
        Change, Cycle, Refusal,
        change::Resource,
        plugin::{Filter, MAX_SCORE, Plugin, share_of_highest},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    score: Some(score),
    events_to_register: &[Resource::Node, Resource::OwnPod],
    queueing_hint,
    ..Plugin::named("TaintToleration")
};

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let tolerations = &cycle.pod.spec.tolerations;
    Some(Box::new(move |candidate| {
        let barring = || untolerated(&candidate.node().taints, tolerations);
        barring().next().map(|_| Refusal::Taints(barring().cloned().collect()))
    }))
}

/// A tolerated taint earns no bonus: a toleration never attracts.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let penalty = |position: &usize| {
        let soft = cycle.node(*position).taints.iter().filter(|taint| taint.effect == Effect::PreferNoSchedule);
        soft.filter(|taint| !taint.is_tolerated_by(&cycle.pod.spec.tolerations)).count() as i64
    };
    Some(share_of_highest(feasible.iter().map(penalty).collect()).into_iter().map(|share| MAX_SCORE - share).collect())
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let bars = |node: &Node| untolerated(&node.taints, &pod.spec.tolerations).next().is_some();
    match change {
        Change::Node(old, Some(new)) => !bars(new) && old.is_none_or(bars),
        _ => change.touches_own_tolerations(pod),
    }
}
