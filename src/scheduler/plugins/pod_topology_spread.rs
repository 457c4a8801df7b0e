//! Spreads matching pods over topology domains: a filter for `DoNotSchedule`, a score for `ScheduleAnyway`.

use std::sync::Arc;

use crate::{
    api::{HOSTNAME, Kind, Node, Pod, Selector, Spread, ZONE, untolerated},
    scheduler::{
        Change, Cycle, NodeInfo, Refusal,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, MAX_SCORE, NodeFilter, Plugin},
        topology::Topology,
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    score: Some(score),
    events_to_register: &[Resource::Node, Resource::PlacedPod, Resource::OwnPod],
    queueing_hint,
    ..Plugin::named("PodTopologySpread")
};

/// The soft constraints of a pod that has none of its own, with their `maxSkew`.
const DEFAULT_CONSTRAINTS: [(&str, i64); 2] = [(HOSTNAME, 3), (ZONE, 5)];

/// The rule of a hard constraint. `count` is a domain's, with the new pod, and `min` that of the emptiest domain.
pub fn exceeds_max_skew(count: i64, min: i64, max_skew: i64) -> bool {
    count - min > max_skew
}

fn has_keys(node: &Node, constraints: &[&Spread]) -> bool {
    constraints.iter().all(|constraint| node.label(&constraint.topology_key).is_some())
}

/// For each node, whether it has the keys of all these constraints.
pub fn nodes_with_keys(cycle: &Cycle, constraints: &[&Spread]) -> Vec<bool> {
    let mut labelled = vec![true; cycle.snapshot.nodes().len()];
    let topologies = constraints.iter().map(|constraint| cycle.snapshot.topology(&constraint.topology_key));
    for topology in topologies.filter(|topology| !topology.is_complete) {
        for (labelled, domain) in labelled.iter_mut().zip(&topology.domain_of) {
            *labelled &= domain.is_some();
        }
    }
    labelled
}

/// Whether a node's pods, and its domain, count. By default a tainted node does.
fn passes_policies(pod: &Pod, constraint: &Spread, node: &Node) -> bool {
    (!constraint.honors_node_affinity || pod.spec.node_rules.allow(node))
        && (!constraint.honors_taints || untolerated(&node.taints, &pod.spec.tolerations).next().is_none())
}

/// Matching pods on each node. An empty selector counts none, like a nil one.
pub fn count_on_nodes(cycle: &Cycle, selector: Option<&Selector>) -> Vec<i64> {
    match selector.filter(|selector| !selector.is_empty()) {
        Some(selector) => cycle.snapshot.count_matching(&cycle.pod.key().namespace, selector),
        None => vec![0; cycle.snapshot.nodes().len()],
    }
}

/// The labelled nodes that also pass the constraint's policies.
fn eligible_nodes(cycle: &Cycle, constraint: &Spread, labelled: &[bool]) -> Vec<bool> {
    let rules = &cycle.pod.spec.node_rules;
    if !constraint.honors_taints && rules.allow_all() {
        return labelled.to_vec();
    }
    let nodes = cycle.snapshot.nodes().iter().zip(labelled);
    nodes.map(|(info, labelled)| *labelled && passes_policies(cycle.pod, constraint, &info.node)).collect()
}

/// Sums the counts of the eligible nodes by domain. A value that no eligible node has is no domain.
fn count_in_domains(topology: &Topology, on_nodes: &[i64], eligible: &[bool]) -> Vec<Option<i64>> {
    let mut counts = vec![None; topology.domains];
    for ((domain, count), eligible) in topology.domain_of.iter().zip(on_nodes).zip(eligible) {
        if *eligible {
            *counts[domain.unwrap_or(Topology::EMPTY)].get_or_insert(0) += count;
        }
    }
    counts
}

/// One hard constraint with its counts.
pub struct ConstraintCounts<'a> {
    constraint: &'a Spread,
    pub selector: Option<Selector>,
    topology: Arc<Topology>,
    pub eligible: Vec<bool>,
    counts: Vec<Option<i64>>,
    pub has_enough_domains: bool,
    /// The two emptiest domains: enough to know the minimum after one domain's count has changed.
    emptiest: Vec<(i64, usize)>,
    /// 1 if the constraint's selector matches the pod itself.
    pub own: i64,
}

impl<'a> ConstraintCounts<'a> {
    pub fn new(cycle: &Cycle, constraint: &'a Spread, labelled: &[bool]) -> ConstraintCounts<'a> {
        let labels = &cycle.pod.meta.labels;
        let topology = cycle.snapshot.topology(&constraint.topology_key);
        let selector = constraint.selector_for(labels);
        let eligible = eligible_nodes(cycle, constraint, labelled);
        let counts = count_in_domains(&topology, &count_on_nodes(cycle, selector.as_ref()), &eligible);
        let mut emptiest: Vec<_> =
            counts.iter().enumerate().filter_map(|(domain, count)| Some(((*count)?, domain))).collect();
        let has_enough_domains = emptiest.len() as i64 >= constraint.min_domains;
        if emptiest.len() > 2 {
            emptiest.select_nth_unstable(1);
            emptiest.truncate(2);
        }
        let own = selector.as_ref().is_some_and(|selector| selector.matches(labels)).into();
        ConstraintCounts { constraint, selector, topology, eligible, counts, has_enough_domains, emptiest, own }
    }

    /// By how much nominees and victims change the count of the node's domain.
    fn change(&self, pod: &Pod, candidate: &CandidateNode) -> i64 {
        let Some(selector) = &self.selector else { return 0 };
        if !self.eligible[candidate.position] {
            return 0;
        }
        let is_counted =
            |other: &Pod| other.key().namespace == pod.key().namespace && selector.matches(&other.meta.labels);
        candidate.change_in(|other| is_counted(other).into())
    }

    /// A domain's count after a change to it, and the count of the emptiest domain then.
    fn count_and_min(&self, domain: usize, change: i64) -> (i64, i64) {
        let count = self.counts[domain].map(|count| count + change);
        let elsewhere = self.emptiest.iter().filter(|(_, other)| *other != domain).map(|(count, _)| *count);
        let min = if self.has_enough_domains { elsewhere.chain(count).min().unwrap_or(0) } else { 0 };
        (count.unwrap_or(0), min)
    }

    fn has_room(&self, domain: usize, change: i64) -> bool {
        let (count, min) = self.count_and_min(domain, change);
        !exceeds_max_skew(count + self.own, min, self.constraint.max_skew)
    }

    fn passes(&self, pod: &Pod, candidate: &CandidateNode) -> bool {
        self.topology.domain_of[candidate.position]
            .is_some_and(|domain| self.has_room(domain, self.change(pod, candidate)))
    }
}

struct HardConstraints<'a> {
    pod: &'a Pod,
    constraints: Vec<ConstraintCounts<'a>>,
}

impl NodeFilter for HardConstraints<'_> {
    fn refusal(&self, candidate: &CandidateNode) -> Option<Refusal> {
        let broken = self.constraints.iter().find(|counts| !counts.passes(self.pod, candidate))?;
        let Spread { topology_key, max_skew, .. } = broken.constraint;
        let Some(domain) = broken.topology.domain_of[candidate.position] else {
            return Some(Refusal::MissingTopologyLabel(topology_key.clone()));
        };
        let (count, min) = broken.count_and_min(domain, broken.change(self.pod, candidate));
        Some(Refusal::Skew { topology_key: topology_key.clone(), count, own: broken.own, min, max_skew: *max_skew })
    }

    fn passes(&self, candidate: &CandidateNode) -> bool {
        self.constraints.iter().all(|counts| counts.passes(self.pod, candidate))
    }

    /// Judges each domain once, and not each of its nodes.
    fn keep_passing(&self, _: &[Arc<NodeInfo>], positions: &mut Vec<usize>) {
        for counts in &self.constraints {
            let has_room: Vec<bool> = (0..counts.topology.domains).map(|domain| counts.has_room(domain, 0)).collect();
            let domain_of = &counts.topology.domain_of;
            positions.retain(|position| domain_of[*position].is_some_and(|domain| has_room[domain]));
        }
    }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let pod = cycle.pod;
    let hard: Vec<&Spread> = pod.spec.spread.iter().filter(|constraint| constraint.hard).collect();
    if hard.is_empty() {
        return None;
    }
    let labelled = nodes_with_keys(cycle, &hard);
    let constraints: Vec<ConstraintCounts> =
        hard.iter().map(|constraint| ConstraintCounts::new(cycle, constraint, &labelled)).collect();
    Some(Box::new(HardConstraints { pod, constraints }))
}

/// By default a pod is spread from the pods that its Services and its ReplicaSet or StatefulSet select.
fn default_constraints(cycle: &Cycle) -> Vec<Spread> {
    let meta = &cycle.pod.meta;
    let services = cycle.store.in_namespace(&Kind::Service, &meta.key.namespace).filter(|s| s.selects(&meta.labels));
    let owner = meta.owner.as_ref().and_then(|owner| {
        let kind = owner.kind.as_ref().filter(|kind| matches!(kind, Kind::ReplicaSet | Kind::StatefulSet))?;
        cycle.store.get(kind, &meta.key.beside(&owner.name))
    });
    let selectors = services.chain(owner).filter_map(|object| object.selector.as_ref());
    let selector = Selector(selectors.flat_map(|selector| selector.0.iter().cloned()).collect());
    let constraint = |(key, max_skew): (&str, i64)| Spread {
        topology_key: key.into(),
        max_skew,
        hard: false,
        selector: Some(selector.clone()),
        min_domains: 1,
        honors_node_affinity: true,
        honors_taints: false,
        match_label_keys: Vec::new(),
    };
    if selector.is_empty() { Vec::new() } else { DEFAULT_CONSTRAINTS.map(constraint).into() }
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let pod = cycle.pod;
    let defaults = if pod.spec.spread.is_empty() { default_constraints(cycle) } else { Vec::new() };
    let soft: Vec<&Spread> = pod.spec.spread.iter().chain(&defaults).filter(|constraint| !constraint.hard).collect();
    if soft.is_empty() {
        return None;
    }
    // A node that lacks one of the pod's own keys is ignored. The default constraints ignore no node.
    let labelled = nodes_with_keys(cycle, if defaults.is_empty() { &soft } else { &[] });
    let mut scored = feasible.to_vec();
    scored.retain(|position| labelled[*position]);
    let mut sums = vec![0.0; scored.len()];
    for constraint in &soft {
        add_raw_scores(cycle, constraint, &labelled, &scored, &mut sums);
    }
    let raw: Vec<i64> = sums.into_iter().map(|sum| sum.round() as i64).collect();
    let min = raw.iter().copied().min().unwrap_or(0);
    let max = raw.iter().copied().max().unwrap_or(0);
    let mut normalised =
        raw.into_iter().map(|raw| if max == 0 { MAX_SCORE } else { MAX_SCORE * (max + min - raw) / max });
    Some(feasible.iter().map(|position| if labelled[*position] { normalised.next().unwrap_or(0) } else { 0 }).collect())
}

/// Adds to the sum of each `scored` node how crowded one soft constraint finds its domain.
fn add_raw_scores(cycle: &Cycle, constraint: &Spread, labelled: &[bool], scored: &[usize], sums: &mut [f64]) {
    let topology = cycle.snapshot.topology(&constraint.topology_key);
    let on_nodes = count_on_nodes(cycle, constraint.selector_for(&cycle.pod.meta.labels).as_ref());
    // Each node is its own domain of hostnames, so its own count is used.
    let (size, in_domains) = if &*constraint.topology_key == HOSTNAME {
        (scored.len(), None)
    } else {
        let mut seen = vec![false; topology.domains];
        for position in scored {
            seen[topology.domain_of[*position].unwrap_or(Topology::EMPTY)] = true;
        }
        let counts = count_in_domains(&topology, &on_nodes, &eligible_nodes(cycle, constraint, labelled));
        (seen.into_iter().filter(|seen| *seen).count(), Some(counts))
    };
    let weight = (size as f64 + 2.0).ln();
    let base = (constraint.max_skew - 1) as f64;
    for (position, sum) in scored.iter().zip(sums) {
        if let Some(domain) = topology.domain_of[*position] {
            let count = in_domains.as_ref().map_or(on_nodes[*position], |counts| counts[domain].unwrap_or(0));
            *sum += count as f64 * weight + base;
        }
    }
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let hard: Vec<&Spread> = pod.spec.spread.iter().filter(|constraint| constraint.hard).collect();
    let is_counted = |other: &Pod| {
        let mut selectors = hard.iter().filter_map(|constraint| constraint.selector.as_ref());
        other.key().namespace == pod.key().namespace && selectors.any(|selector| selector.matches(&other.meta.labels))
    };
    match change {
        Change::Node(Some(old), Some(new)) => {
            let moved = hard.iter().any(|one| old.label(&one.topology_key) != new.label(&one.topology_key));
            (has_keys(old, &hard) || has_keys(new, &hard)) && (moved || change.touches_taints())
        }
        Change::Node(old, new) => old.or(*new).is_some_and(|node| has_keys(node, &hard)),
        Change::PlacedPod(..) => change.moved_pods().any(is_counted),
        Change::Object(..) => false,
        Change::OwnPod(_) => {
            change.touches_own_labels(pod)
                || (change.touches_own_tolerations(pod) && hard.iter().any(|one| one.honors_taints))
        }
    }
}
