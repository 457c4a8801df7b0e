//! Spreads matching pods over topology domains: a filter for `DoNotSchedule`, a score for `ScheduleAnyway`.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    api::{HOSTNAME, Kind, Node, Pod, Selector, Spread, ZONE, untolerated},
    scheduler::{
        Change, Cycle, Refusal,
        profile::{Filter, MAX_SCORE, Plugin},
        snapshot::Trial,
    },
};

pub const PLUGIN: Plugin = Plugin { name: "PodTopologySpread", filter: Some(filter), score: Some(score), wakes };

/// The soft constraints of a pod that has none of its own, with their `maxSkew`.
const DEFAULT_CONSTRAINTS: [(&str, i64); 2] = [(HOSTNAME, 3), (ZONE, 5)];

fn has_keys(node: &Node, constraints: &[&Spread]) -> bool {
    constraints.iter().all(|constraint| node.label(&constraint.topology_key).is_some())
}

/// Whether a node's pods, and its domain, count. By default a tainted node does.
fn passes_policies(pod: &Pod, constraint: &Spread, node: &Node) -> bool {
    (!constraint.honors_node_affinity || pod.spec.node_rules.allow(node))
        && (!constraint.honors_taints || untolerated(&node.taints, &pod.spec.tolerations).next().is_none())
}

/// Matching pods on each node. An empty selector counts none, like a nil one.
fn count_on_nodes(cycle: &Cycle, selector: Option<&Selector>) -> Vec<i64> {
    match selector.filter(|selector| !selector.is_empty()) {
        Some(selector) => cycle.snapshot.count_matching(&cycle.pod.key().namespace, selector),
        None => vec![0; cycle.snapshot.nodes().len()],
    }
}

/// Sums the counts of the eligible nodes by domain.
fn count_in_domains<'a>(cycle: &Cycle<'a>, key: &str, on_nodes: &[i64], eligible: &[bool]) -> BTreeMap<&'a str, i64> {
    let mut domains = BTreeMap::new();
    for (position, count) in on_nodes.iter().enumerate().filter(|(position, _)| eligible[*position]) {
        *domains.entry(cycle.node(position).label(key).unwrap_or("")).or_default() += count;
    }
    domains
}

/// One hard constraint with its counts.
struct Tally<'a> {
    constraint: &'a Spread,
    selector: Option<Selector>,
    eligible: Vec<bool>,
    domains: BTreeMap<&'a str, i64>,
    /// The two emptiest domains: enough to know the minimum after one domain's count has changed.
    emptiest: Vec<(i64, &'a str)>,
    own: i64,
}

impl<'a> Tally<'a> {
    fn new(cycle: &Cycle<'a>, constraint: &'a Spread, all: &[&Spread]) -> Tally<'a> {
        let (pod, nodes) = (cycle.pod, cycle.snapshot.nodes().iter());
        let selector = constraint.selector_for(&pod.meta.labels);
        let eligible: Vec<bool> =
            nodes.map(|info| has_keys(&info.node, all) && passes_policies(pod, constraint, &info.node)).collect();
        let on_nodes = count_on_nodes(cycle, selector.as_ref());
        let domains = count_in_domains(cycle, &constraint.topology_key, &on_nodes, &eligible);
        let mut emptiest: Vec<_> = domains.iter().map(|(domain, count)| (*count, *domain)).collect();
        if emptiest.len() > 2 {
            emptiest.select_nth_unstable(1);
            emptiest.truncate(2);
        }
        let own = selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels)).into();
        Tally { constraint, selector, eligible, domains, emptiest, own }
    }

    fn check(&self, pod: &Pod, trial: &Trial) -> Option<Refusal> {
        let Spread { topology_key, max_skew, min_domains, .. } = self.constraint;
        let Some(domain) = trial.node().label(topology_key) else {
            return Some(Refusal::MissingTopologyLabel(topology_key.clone()));
        };
        let counts = |other: &Pod| {
            self.eligible[trial.position]
                && other.key().namespace == pod.key().namespace
                && self.selector.as_ref().is_some_and(|selector| selector.matches(&other.meta.labels))
        };
        let change: i64 = trial.changes().filter(|(other, _)| counts(other)).map(|(_, sign)| sign).sum();
        let count = self.domains.get(domain).map(|count| count + change);
        let elsewhere = self.emptiest.iter().filter(|(_, other)| *other != domain).map(|(count, _)| *count);
        let min =
            if (self.domains.len() as i64) < *min_domains { 0 } else { elsewhere.chain(count).min().unwrap_or(0) };
        let (count, own) = (count.unwrap_or(0), self.own);
        (count + own - min > *max_skew).then(|| Refusal::Skew {
            topology_key: topology_key.clone(),
            count,
            own,
            min,
            max_skew: *max_skew,
        })
    }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Filter<'a> {
    let pod = cycle.pod;
    let hard: Vec<&Spread> = pod.spec.spread.iter().filter(|constraint| constraint.hard).collect();
    let tallies: Vec<Tally> = hard.iter().map(|constraint| Tally::new(cycle, constraint, &hard)).collect();
    Box::new(move |trial| tallies.iter().find_map(|tally| tally.check(pod, trial)))
}

/// Spreads a pod from its fellows: those that its Services and its ReplicaSet or StatefulSet select.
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
    let counted = |node: &Node| !defaults.is_empty() || has_keys(node, &soft);
    let mut raw: Vec<Option<f64>> = feasible.iter().map(|at| counted(cycle.node(*at)).then_some(0.0)).collect();
    for constraint in &soft {
        let key = &*constraint.topology_key;
        let on_nodes = count_on_nodes(cycle, constraint.selector_for(&pod.meta.labels).as_ref());
        let scored = feasible.iter().zip(&raw).filter(|(_, raw)| raw.is_some()).map(|(at, _)| cycle.node(*at));
        let (size, domains) = if key == HOSTNAME {
            (scored.count(), None)
        } else {
            let nodes = cycle.snapshot.nodes().iter();
            let eligible: Vec<_> =
                nodes.map(|info| counted(&info.node) && passes_policies(pod, constraint, &info.node)).collect();
            let values: BTreeSet<&str> = scored.map(|node| node.label(key).unwrap_or("")).collect();
            (values.len(), Some(count_in_domains(cycle, key, &on_nodes, &eligible)))
        };
        let weight = (size as f64 + 2.0).ln();
        for (position, raw) in feasible.iter().zip(&mut raw) {
            if let (Some(raw), Some(domain)) = (raw, cycle.node(*position).label(key)) {
                let count = domains.as_ref().map_or(on_nodes[*position], |all| all.get(domain).copied().unwrap_or(0));
                *raw += count as f64 * weight + (constraint.max_skew - 1) as f64;
            }
        }
    }
    let raw: Vec<Option<i64>> = raw.into_iter().map(|raw| raw.map(|raw| raw.round() as i64)).collect();
    let (min, max) = (raw.iter().flatten().min().unwrap_or(&0), raw.iter().flatten().max().unwrap_or(&0));
    let normalised = |raw: i64| if *max == 0 { MAX_SCORE } else { MAX_SCORE * (max + min - raw) / max };
    Some(raw.iter().map(|raw| raw.map_or(0, normalised)).collect())
}

fn wakes(pod: &Pod, change: &Change) -> bool {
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
        Change::Own(_) => {
            change.touches_own_labels(pod)
                || (change.touches_own_tolerations(pod) && hard.iter().any(|one| one.honors_taints))
        }
    }
}
