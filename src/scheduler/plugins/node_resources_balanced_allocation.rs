//! Prefers the node whose CPU and memory would be used in the most equal shares.

use crate::scheduler::{
    Cycle,
    plugin::{MAX_SCORE, Plugin},
};

pub const PLUGIN: Plugin = Plugin { score: Some(score), ..Plugin::named("NodeResourcesBalancedAllocation") };

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let requests = &cycle.pod.spec.requests;
    if requests.cpu == 0 && requests.memory == 0 {
        return None;
    }
    let of_node = |position: &usize| {
        let info = &cycle.snapshot.nodes()[*position];
        let share = |resource| {
            let used = info.requested.get(resource).saturating_add(requests.get(resource));
            let allocatable = info.node.allocatable.get(resource);
            (allocatable > 0).then(|| (used as f64 / allocatable as f64).clamp(0.0, 1.0))
        };
        let deviation = share("cpu").zip(share("memory")).map_or(0.0, |(cpu, memory)| ((cpu - memory) / 2.0).abs());
        ((1.0 - deviation) * MAX_SCORE as f64) as i64
    };
    Some(feasible.iter().map(of_node).collect())
}
