//! Pod affinity and anti-affinity: the waiting pod's own terms, and the terms of placed pods about it.

use std::collections::BTreeMap;

use crate::{
    api::{Key, Kind, Labels, Node, Pod, PodTerm},
    scheduler::{
        Change, Cycle, Refusal,
        profile::{Filter, MAX_SCORE, Plugin},
        snapshot::Trial,
    },
};

pub const PLUGIN: Plugin = Plugin { name: "InterPodAffinity", filter: Some(filter), score: Some(score), wakes };

/// What a placed pod's required affinity for the waiting pod adds to the score.
const REQUIRED_TERM_WEIGHT: i64 = 1;

/// A number for each domain, by topology key and then by value.
#[derive(Default)]
struct Domains<'a>(BTreeMap<&'a str, BTreeMap<&'a str, i64>>);

impl<'a> Domains<'a> {
    fn add(&mut self, term: &'a PodTerm, node: &'a Node, amount: i64) {
        if let Some(value) = node.label(&term.topology_key) {
            *self.0.entry(&term.topology_key).or_default().entry(value).or_default() += amount;
        }
    }

    fn at(&self, key: &str, node: &Node) -> i64 {
        node.label(key).and_then(|value| self.0.get(key)?.get(value)).copied().unwrap_or(0)
    }

    fn around(&self, node: &Node) -> i64 {
        self.0.keys().map(|key| self.at(key, node)).sum()
    }

    fn total(&self) -> i64 {
        self.0.values().flat_map(BTreeMap::values).sum()
    }
}

/// Whether a term matches a pod whose namespace has these labels.
fn matches(term: &PodTerm, pod: &Pod, namespace_labels: &Labels) -> bool {
    let namespace_is_selected =
        || term.namespace_selector.as_ref().is_some_and(|selector| selector.matches(namespace_labels));
    term.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels))
        && (term.namespaces.contains(&pod.key().namespace) || namespace_is_selected())
}

fn matches_in_namespace(cycle: &Cycle, term: &PodTerm, pod: &Pod) -> bool {
    let namespace = term
        .namespace_selector
        .as_ref()
        .and_then(|_| cycle.store.get(&Kind::Namespace, &Key::global(&pod.key().namespace)));
    matches(term, pod, namespace.map_or(&Labels::default(), |found| &found.meta.labels))
}

/// For the waiting pod's own terms. Their `namespaceSelector` is also tried on no labels at all, so a `NotIn`
/// excludes nothing.
fn selects(cycle: &Cycle, term: &PodTerm, pod: &Pod) -> bool {
    matches_in_namespace(cycle, term, pod)
        || (term.namespace_selector.is_some() && matches(term, pod, &Labels::default()))
}

/// Placed pods that the waiting pod must join, those it must avoid, and those that shun it.
#[derive(Default)]
struct Counts<'a> {
    joins: Domains<'a>,
    avoids: Domains<'a>,
    shunned: Domains<'a>,
}

impl<'a> Counts<'a> {
    fn add(&mut self, cycle: &Cycle<'a>, node: &'a Node, other: &'a Pod, sign: i64) {
        let own = &cycle.pod.spec;
        if own.affinity.iter().all(|term| selects(cycle, term, other)) {
            own.affinity.iter().for_each(|term| self.joins.add(term, node, sign));
        }
        for term in own.anti_affinity.iter().filter(|term| selects(cycle, term, other)) {
            self.avoids.add(term, node, sign);
        }
        for term in other.spec.anti_affinity.iter().filter(|term| matches_in_namespace(cycle, term, cycle.pod)) {
            self.shunned.add(term, node, sign);
        }
    }
}

/// Only a pod with terms of its own needs to look at every placed pod.
fn relevant<'a>(cycle: &Cycle<'a>, has_own_terms: bool) -> Vec<(&'a Node, &'a Pod)> {
    if has_own_terms { cycle.snapshot.placed().collect() } else { cycle.snapshot.placed_with_pod_terms().collect() }
}

fn filter<'a>(cycle: &Cycle<'a>) -> Filter<'a> {
    let (cycle, own) = (*cycle, &cycle.pod.spec);
    let (mut counts, has_own_terms) = (Counts::default(), !own.affinity.is_empty() || !own.anti_affinity.is_empty());
    for (node, other) in relevant(&cycle, has_own_terms) {
        counts.add(&cycle, node, other, 1);
    }
    // PreFilter skips the plugin here, before nominated pods are added. So a nominee's anti-affinity keeps nobody out.
    if !has_own_terms && counts.shunned.0.is_empty() {
        return Box::new(|_| None);
    }
    Box::new(move |trial| check(&cycle, &counts, trial))
}

fn check(cycle: &Cycle, counts: &Counts, trial: &Trial) -> Option<Refusal> {
    let (own, node) = (&cycle.pod.spec, trial.node());
    let mut change = Counts::default();
    trial.changes().for_each(|(other, sign)| change.add(cycle, node, other, sign));

    let has_company =
        |term: &PodTerm| counts.joins.at(&term.topology_key, node) + change.joins.at(&term.topology_key, node) > 0;
    // The first pod of a group that selects itself has nobody to join yet.
    let is_first = || {
        counts.joins.total() + change.joins.total() == 0
            && own
                .affinity
                .iter()
                .all(|term| node.label(&term.topology_key).is_some() && selects(cycle, term, cycle.pod))
    };
    if !own.affinity.iter().all(has_company) && !is_first() {
        Some(Refusal::PodAffinity)
    } else if counts.avoids.around(node) + change.avoids.around(node) > 0 {
        Some(Refusal::PodAntiAffinity)
    } else {
        (counts.shunned.around(node) + change.shunned.around(node) > 0).then_some(Refusal::ExistingAntiAffinity)
    }
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let own = &cycle.pod.spec.preferred_terms;
    let mut weights = Domains::default();
    for (node, other) in relevant(cycle, !own.is_empty()) {
        let about_other = own.iter().filter(|term| selects(cycle, term, other));
        let theirs = other.spec.preferred_terms.iter().chain(&other.spec.affinity);
        for term in about_other.chain(theirs.filter(|term| matches_in_namespace(cycle, term, cycle.pod))) {
            weights.add(term, node, if term.weight == 0 { REQUIRED_TERM_WEIGHT } else { term.weight });
        }
    }
    if weights.0.is_empty() {
        return None;
    }
    let raw: Vec<i64> = feasible.iter().map(|position| weights.around(cycle.node(*position))).collect();
    let (min, max) = (*raw.iter().min()?, *raw.iter().max()?);
    let normalised = |raw: i64| (MAX_SCORE as f64 * ((raw - min) as f64 / (max - min).max(1) as f64)) as i64;
    Some(raw.into_iter().map(normalised).collect())
}

/// In 1.34 these hints miss some changes that would let the pod in, and it then waits for the five-minute retry:
/// a departing pod must match *all* its anti-affinity terms, and neither the terms of other pods nor the pod's own
/// labels are looked at.
fn wakes(pod: &Pod, change: &Change) -> bool {
    let (affinity, anti_affinity) = (&pod.spec.affinity, &pod.spec.anti_affinity);
    match change {
        Change::PlacedPod(old, new) => {
            let all = |terms, other: &Option<&Pod>| other.is_some_and(|other| matches_all(terms, other));
            (!all(affinity, old) && all(affinity, new)) || (all(anti_affinity, old) && !all(anti_affinity, new))
        }
        Change::Node(Some(old), Some(new)) if !change.touches_taints() => {
            let moved = |term: &PodTerm| old.label(&term.topology_key) != new.label(&term.topology_key);
            affinity.iter().any(|term| moved(term) && new.label(&term.topology_key).is_some())
                || anti_affinity.iter().any(|term| moved(term) && old.label(&term.topology_key).is_some())
        }
        _ => change.touches_taints(),
    }
}

/// A hint does not look namespaces up.
fn matches_all(terms: &[PodTerm], other: &Pod) -> bool {
    !terms.is_empty() && terms.iter().all(|term| matches(term, other, &Labels::default()))
}
