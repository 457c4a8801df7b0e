//! A pod's requests must fit into what is left of a node, and emptier nodes score higher.

use crate::{
    api::{Feature, Resources, Text},
    scheduler::{
        Change, Cycle, Refusal, Shortage,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, MAX_SCORE, NodeFilter, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    score: Some(score),
    events_to_register: &[Resource::Node, Resource::PlacedPod],
    queueing_hint,
    ..Plugin::named("NodeResourcesFit")
};

struct Fit<'a> {
    requests: &'a Resources,
    /// The names of the pod count, CPU and memory, for the refusals of all nodes to share.
    names: [Text; 3],
}

/// What a pod requests of one resource, what the node's pods use, and what the node has.
type Amounts = [i64; 3];

#[inline]
fn fits([requested, used, allocatable]: Amounts) -> bool {
    requested <= 0 || requested <= allocatable.saturating_sub(used)
}

#[inline]
fn pod_counts(candidate: &CandidateNode) -> Amounts {
    let pods = candidate.info.pods.len() + candidate.added.len() - candidate.removed.len();
    [1, pods as i64, candidate.node().max_pods]
}

impl Fit<'_> {
    fn amounts(&self, candidate: &CandidateNode, of: impl Fn(&Resources) -> i64) -> Amounts {
        let used = of(&candidate.info.requested).wrapping_add(candidate.change_in(|pod| of(&pod.spec.requests)));
        [of(self.requests), used, of(&candidate.node().allocatable)]
    }

    fn others_fit(&self, candidate: &CandidateNode) -> bool {
        self.requests.others.keys().all(|name| fits(self.amounts(candidate, |all| all.get(name))))
    }
}

impl NodeFilter for Fit<'_> {
    fn refusal(&self, candidate: &CandidateNode) -> Option<Refusal> {
        let mut shortages = Vec::new();
        let mut check = |resource: &Text, amounts @ [requested, used, allocatable]: Amounts| {
            if !fits(amounts) {
                shortages.push(Shortage { resource: resource.clone(), requested, used, allocatable });
            }
        };
        let [pods, cpu, memory] = &self.names;
        check(pods, pod_counts(candidate));
        check(cpu, self.amounts(candidate, |all| all.cpu));
        check(memory, self.amounts(candidate, |all| all.memory));
        for name in self.requests.others.keys() {
            check(name, self.amounts(candidate, |all| all.get(name)));
        }
        if shortages.is_empty() { None } else { Some(Refusal::Shortages(shortages)) }
    }

    #[inline]
    fn passes(&self, candidate: &CandidateNode) -> bool {
        fits(pod_counts(candidate))
            && fits(self.amounts(candidate, |all| all.cpu))
            && fits(self.amounts(candidate, |all| all.memory))
            && (self.requests.others.is_empty() || self.others_fit(candidate))
    }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    Some(Box::new(Fit { requests: &cycle.pod.spec.requests, names: ["pods", "cpu", "memory"].map(Text::from) }))
}

/// The LeastAllocated strategy: the mean share of CPU and memory that would stay free.
fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let sums_sidecars = cycle.kubernetes.has(Feature::PLACED_SIDECARS_ARE_SUMMED);
    let nodes = cycle.snapshot.nodes();
    let own = &cycle.pod.spec.non_zero_requests;
    let of_node = |position: &usize| {
        let info = &nodes[*position];
        let used = if sums_sidecars { &info.non_zero_requested } else { &info.non_zero_requested_without_sidecars };
        let cpu = free_share(used.cpu.saturating_add(own.cpu), info.node.allocatable.cpu);
        let memory = free_share(used.memory.saturating_add(own.memory), info.node.allocatable.memory);
        match (cpu, memory) {
            (Some(cpu), Some(memory)) => (cpu + memory) / 2,
            _ => cpu.or(memory).unwrap_or(0),
        }
    };
    Some(feasible.iter().map(of_node).collect())
}

/// `None` if the node has none of the resource.
#[inline]
fn free_share(used: i64, allocatable: i64) -> Option<i64> {
    (allocatable > 0).then(|| (allocatable - used.clamp(0, allocatable)).saturating_mul(MAX_SCORE) / allocatable)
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
