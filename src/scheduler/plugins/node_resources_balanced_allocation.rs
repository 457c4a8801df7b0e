//! Prefers the node whose CPU and memory would be used in the most equal shares.

use crate::{
    api::{Feature, Resources},
    scheduler::{
        Cycle, NodeInfo,
        plugin::{MAX_SCORE, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin { score: Some(score), ..Plugin::named("NodeResourcesBalancedAllocation") };

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let requests = &cycle.pod.spec.requests;
    if requests.cpu == 0 && requests.memory == 0 && cycle.kubernetes.has(Feature::BALANCE_SKIPS_BEST_EFFORT) {
        return None;
    }
    let scores_the_change = cycle.kubernetes.has(Feature::BALANCE_SCORES_THE_CHANGE);
    let of_node = |position: &usize| {
        let info = &cycle.snapshot.nodes()[*position];
        let with_pod = balance(info, requests);
        if !scores_the_change {
            return with_pod;
        }
        // A balance is from 50 to 100. So is this, and 75 means no change.
        MAX_SCORE / 2 + (MAX_SCORE / 2 + with_pod - balance(info, &Resources::default())) / 2
    };
    Some(feasible.iter().map(of_node).collect())
}

fn balance(info: &NodeInfo, added: &Resources) -> i64 {
    let share = |resource| {
        let used = info.requested.get(resource).saturating_add(added.get(resource));
        let allocatable = info.node.allocatable.get(resource);
        (allocatable > 0).then(|| (used as f64 / allocatable as f64).clamp(0.0, 1.0))
    };
    let deviation = share("cpu").zip(share("memory")).map_or(0.0, |(cpu, memory)| ((cpu - memory) / 2.0).abs());
    ((1.0 - deviation) * MAX_SCORE as f64) as i64
}
