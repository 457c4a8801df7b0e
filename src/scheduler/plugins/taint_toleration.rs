//! Untolerated NoSchedule and NoExecute taints bar a node; untolerated PreferNoSchedule ones lower its score.

use crate::{
    api::{Effect, Node, Toleration, untolerated},
    scheduler::{
        Change, Cycle, Refusal,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, MAX_SCORE, NodeFilter, Plugin, share_of_highest},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    score: Some(score),
    events_to_register: &[Resource::Node, Resource::OwnPod],
    queueing_hint,
    ..Plugin::named("TaintToleration")
};

struct Tolerations<'a>(&'a [Toleration]);

impl NodeFilter for Tolerations<'_> {
    fn refusal(&self, candidate: &CandidateNode) -> Option<Refusal> {
        let barring = || untolerated(&candidate.node().taints, self.0).cloned().collect();
        (!self.passes(candidate)).then(|| Refusal::Taints(barring()))
    }

    #[inline]
    fn passes(&self, candidate: &CandidateNode) -> bool {
        let taints = &candidate.node().taints;
        taints.is_empty() || untolerated(taints, self.0).next().is_none()
    }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    Some(Box::new(Tolerations(&cycle.pod.spec.tolerations)))
}

/// A tolerated taint earns no bonus: a toleration never attracts.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let nodes = cycle.snapshot.nodes();
    let mut penalties = vec![0; feasible.len()];
    for (penalty, position) in penalties.iter_mut().zip(feasible) {
        for taint in &nodes[*position].node.taints {
            if taint.effect == Effect::PreferNoSchedule && !taint.is_tolerated_by(&cycle.pod.spec.tolerations) {
                *penalty += 1;
            }
        }
    }
    Some(share_of_highest(penalties).into_iter().map(|share| MAX_SCORE - share).collect())
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let bars = |node: &Node| untolerated(&node.taints, &pod.spec.tolerations).next().is_some();
    match change {
        Change::Node(old, Some(new)) => !bars(new) && old.is_none_or(bars),
        _ => change.touches_own_tolerations(pod),
    }
}
