//! A pod's requests must fit into what is left of a node, and emptier nodes score higher.

use crate::{
    api::{Pod, Resources},
    scheduler::{
        Change, Cycle, NodeInfo, Refusal, Shortage,
        change::Resource,
        plugin::{Filter, MAX_SCORE, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    score: Some(score),
    events_to_register: &[Resource::Node, Resource::PlacedPod],
    queueing_hint,
    ..Plugin::named("NodeResourcesFit")
};

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let requests: Vec<(&str, i64)> = cycle.pod.spec.requests.iter().filter(|(_, amount)| *amount > 0).collect();
    let Resources { cpu, memory, others } = &cycle.pod.spec.requests;
    Some(Box::new(move |trial| {
        // Nearly always the answer is yes, and needs no resource looked up by name.
        let NodeInfo { requested, pods, .. } = trial.info;
        let node = trial.node();
        if others.is_empty()
            && trial.added.is_empty()
            && (pods.len() as i64) < node.max_pods
            && *cpu <= node.allocatable.cpu.saturating_sub(requested.cpu)
            && *memory <= node.allocatable.memory.saturating_sub(requested.memory)
        {
            return None;
        }
        let mut shortages = Vec::new();
        let mut check = |resource: &str, requested: i64, used: i64, allocatable: i64| {
            if requested > allocatable.saturating_sub(used) {
                shortages.push(Shortage { resource: resource.into(), requested, used, allocatable });
            }
        };
        let pods = trial.info.pods.len() + trial.added.len() - trial.removed.len();
        check("pods", 1, pods as i64, trial.node().max_pods);
        for (resource, requested) in &requests {
            let change = |used: i64, (pod, sign): (&Pod, i64)| {
                used.wrapping_add(pod.spec.requests.get(resource).wrapping_mul(sign))
            };
            let used = trial.changes().fold(trial.info.requested.get(resource), change);
            check(resource, *requested, used, trial.node().allocatable.get(resource));
        }
        (!shortages.is_empty()).then_some(Refusal::Shortages(shortages))
    }))
}

/// The LeastAllocated strategy: the mean share of CPU and memory that would stay free.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let of_node = |position: &usize| {
        let info = &cycle.snapshot.nodes()[*position];
        let mut sum = 0;
        let mut resources = 0;
        for resource in ["cpu", "memory"] {
            let allocatable = info.node.allocatable.get(resource);
            if allocatable > 0 {
                let used = info.assumed.get(resource).saturating_add(cycle.pod.spec.assumed_requests.get(resource));
                sum += (allocatable - used.clamp(0, allocatable)).saturating_mul(MAX_SCORE) / allocatable;
                resources += 1;
            }
        }
        sum / resources.max(1)
    };
    Some(feasible.iter().map(of_node).collect())
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let has_new_room = match change {
        Change::Node(Some(old), Some(new)) => {
            (old.allocatable != new.allocatable || old.max_pods != new.max_pods)
                && pod.spec.requests.iter().all(|(resource, amount)| amount <= new.allocatable.get(resource))
        }
        _ => false,
    };
    has_new_room || change.touches_taints() || change.departed_pod().is_some()
}
