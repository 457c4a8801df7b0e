//! A pod's requests must fit into what is left of a node, and emptier nodes score higher.

use crate::{
    api::{Feature, Pod, Resources},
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
    Some(Box::new(move |candidate| {
        // The fast path: most pods ask only for CPU and memory, and fit. `None` means that the node passes. Removed
        // pods can be ignored here, since they only add room.
        let NodeInfo { requested, pods, .. } = candidate.info;
        let node = candidate.node();
        if others.is_empty()
            && candidate.added.is_empty()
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
        let pods = candidate.info.pods.len() + candidate.added.len() - candidate.removed.len();
        check("pods", 1, pods as i64, candidate.node().max_pods);
        for (resource, requested) in &requests {
            // This wraps as `Resources::add` does, so that taking off a pod with an absurd request restores the sum.
            let change = |used: i64, (pod, sign): (&Pod, i64)| {
                used.wrapping_add(pod.spec.requests.get(resource).wrapping_mul(sign))
            };
            let used = candidate.changes().fold(candidate.info.requested.get(resource), change);
            check(resource, *requested, used, candidate.node().allocatable.get(resource));
        }
        (!shortages.is_empty()).then_some(Refusal::Shortages(shortages))
    }))
}

/// The LeastAllocated strategy: the mean share of CPU and memory that would stay free.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let sums_sidecars = cycle.kubernetes.has(Feature::PLACED_SIDECARS_ARE_SUMMED);
    let of_node = |position: &usize| {
        let info = &cycle.snapshot.nodes()[*position];
        let requested =
            if sums_sidecars { &info.non_zero_requested } else { &info.non_zero_requested_without_sidecars };
        let mut sum = 0;
        let mut resources = 0;
        for resource in ["cpu", "memory"] {
            let allocatable = info.node.allocatable.get(resource);
            if allocatable > 0 {
                let used = requested.get(resource).saturating_add(cycle.pod.spec.non_zero_requests.get(resource));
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
    // A new node brings room, but a pod can use it only once the node has lost its not-ready taint.
    has_new_room || change.touches_taints() || change.departed_pod().is_some()
}
