//! Spreads matching pods over topology domains: a filter for `DoNotSchedule`, a score for `ScheduleAnyway`.

use std::sync::Arc;

use crate::{
    api::{HOSTNAME, Kind, Node, Pod, Selector, Spread, ZONE, untolerated},
    scheduler::{
        Change, Cycle, Refusal,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, MAX_SCORE, Plugin},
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
    for topology in constraints.iter().map(|constraint| cycle.snapshot.topology(&constraint.topology_key)) {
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
    for (position, count) in on_nodes.iter().enumerate().filter(|(position, _)| eligible[*position]) {
        *counts[topology.domain_of[position].unwrap_or(Topology::EMPTY)].get_or_insert(0) += count;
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

    fn check(&self, pod: &Pod, candidate: &CandidateNode) -> Option<Refusal> {
        let Spread { topology_key, max_skew, .. } = self.constraint;
        let Some(domain) = self.topology.domain_of[candidate.position] else {
            return Some(Refusal::MissingTopologyLabel(topology_key.clone()));
        };
        let is_counted = |other: &Pod| {
            self.eligible[candidate.position]
                && other.key().namespace == pod.key().namespace
                && self.selector.as_ref().is_some_and(|selector| selector.matches(&other.meta.labels))
        };
        let change: i64 = candidate.changes().filter(|(other, _)| is_counted(other)).map(|(_, sign)| sign).sum();
        let count = self.counts[domain].map(|count| count + change);
        let elsewhere = self.emptiest.iter().filter(|(_, other)| *other != domain).map(|(count, _)| *count);
        let min = if self.has_enough_domains { elsewhere.chain(count).min().unwrap_or(0) } else { 0 };
        let count = count.unwrap_or(0);
        let own = self.own;
        exceeds_max_skew(count + own, min, *max_skew).then(|| Refusal::Skew {
            topology_key: topology_key.clone(),
            count,
            own,
            min,
            max_skew: *max_skew,
        })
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
    Some(Box::new(move |candidate| constraints.iter().find_map(|counts| counts.check(pod, candidate))))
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
    let mut raw: Vec<Option<f64>> = feasible.iter().map(|position| labelled[*position].then_some(0.0)).collect();
    for constraint in &soft {
        let topology = cycle.snapshot.topology(&constraint.topology_key);
        let on_nodes = count_on_nodes(cycle, constraint.selector_for(&pod.meta.labels).as_ref());
        let scored = feasible.iter().filter(|position| labelled[**position]);
        // Each node is its own domain of hostnames, so its own count is used.
        let (size, in_domains) = if &*constraint.topology_key == HOSTNAME {
            (scored.count(), None)
        } else {
            let mut seen = vec![false; topology.domains];
            for position in scored {
                seen[topology.domain_of[*position].unwrap_or(Topology::EMPTY)] = true;
            }
            let counts = count_in_domains(&topology, &on_nodes, &eligible_nodes(cycle, constraint, &labelled));
            (seen.into_iter().filter(|seen| *seen).count(), Some(counts))
        };
        let weight = (size as f64 + 2.0).ln();
        for (position, raw) in feasible.iter().zip(&mut raw) {
            if let (Some(raw), Some(domain)) = (raw, topology.domain_of[*position]) {
                let count = in_domains.as_ref().map_or(on_nodes[*position], |counts| counts[domain].unwrap_or(0));
                *raw += count as f64 * weight + (constraint.max_skew - 1) as f64;
            }
        }
    }
    let raw: Vec<Option<i64>> = raw.into_iter().map(|raw| raw.map(|raw| raw.round() as i64)).collect();
    let min = raw.iter().flatten().min().unwrap_or(&0);
    let max = raw.iter().flatten().max().unwrap_or(&0);
    let normalised = |raw: i64| if *max == 0 { MAX_SCORE } else { MAX_SCORE * (max + min - raw) / max };
    Some(raw.iter().map(|raw| raw.map_or(0, normalised)).collect())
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
