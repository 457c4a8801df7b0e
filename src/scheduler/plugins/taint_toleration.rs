//! Untolerated NoSchedule and NoExecute taints bar a node; untolerated PreferNoSchedule ones lower its score.

use crate::{
    api::{Effect, Node, Pod, untolerated},
    scheduler::{
        Change, Cycle, Refusal,
        profile::{Filter, MAX_SCORE, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin { name: "TaintToleration", filter: Some(filter), score: Some(score), wakes };

fn filter<'a>(cycle: &Cycle<'a>) -> Filter<'a> {
    let tolerations = &cycle.pod.spec.tolerations;
    Box::new(move |trial| {
        let barring: Vec<_> = untolerated(&trial.node().taints, tolerations).cloned().collect();
        (!barring.is_empty()).then_some(Refusal::Taints(barring))
    })
}

/// A tolerated taint earns no bonus: a toleration never attracts.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let penalty = |position: &usize| {
        let soft = cycle.node(*position).taints.iter().filter(|taint| taint.effect == Effect::PreferNoSchedule);
        soft.filter(|taint| !taint.is_tolerated_by(&cycle.pod.spec.tolerations)).count() as i64
    };
    Some(
        super::share_of_highest(feasible.iter().map(penalty).collect())
            .into_iter()
            .map(|share| MAX_SCORE - share)
            .collect(),
    )
}

fn wakes(pod: &Pod, change: &Change) -> bool {
    let bars = |node: &Node| untolerated(&node.taints, &pod.spec.tolerations).next().is_some();
    match change {
        Change::Node(old, Some(new)) => !bars(new) && old.is_none_or(bars),
        _ => change.touches_own_tolerations(pod),
    }
}
