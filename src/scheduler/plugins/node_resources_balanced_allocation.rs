//! Prefers the node whose CPU and memory would be used in the most equal shares.

use crate::{
    api::Feature,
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
    let nodes = cycle.snapshot.nodes();
    let of_node = |position: &usize| {
        let info = &nodes[*position];
        let with_pod = balance(info, requests.cpu, requests.memory);
        if !scores_the_change {
            return with_pod;
        }
        // A balance is from 50 to 100. So is this, and 75 means no change.
        MAX_SCORE / 2 + (MAX_SCORE / 2 + with_pod - balance(info, 0, 0)) / 2
    };
    Some(feasible.iter().map(of_node).collect())
}

#[inline]
fn balance(info: &NodeInfo, added_cpu: i64, added_memory: i64) -> i64 {
    let allocatable = &info.node.allocatable;
    if allocatable.cpu <= 0 || allocatable.memory <= 0 {
        return MAX_SCORE;
    }
    let share = |used: i64, allocatable: i64| (used as f64 / allocatable as f64).clamp(0.0, 1.0);
    let cpu = share(info.requested.cpu.saturating_add(added_cpu), allocatable.cpu);
    let memory = share(info.requested.memory.saturating_add(added_memory), allocatable.memory);
    let deviation = ((cpu - memory) / 2.0).abs();
    ((1.0 - deviation) * MAX_SCORE as f64) as i64
}
