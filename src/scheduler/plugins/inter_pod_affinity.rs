//! Pod affinity and anti-affinity: the waiting pod's own terms, and the terms of placed pods about it.

use std::sync::Arc;

use crate::{
    api::{Feature, Kind, Labels, NamespacedName, Pod, PodSpec, PodTerm, Selector, Text},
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
    events_to_register: &[Resource::Node, Resource::PlacedPod],
    queueing_hint,
    ..Plugin::named("InterPodAffinity")
};

/// What a placed pod's required affinity for the waiting pod adds to the score.
const REQUIRED_TERM_WEIGHT: i64 = 1;

/// A number for each domain of each topology key.
#[derive(Default)]
struct Domains {
    by_key: Vec<(Text, Arc<Topology>, Vec<i64>)>,
    /// Whether anything was added, even if the numbers sum to 0.
    is_touched: bool,
}

impl Domains {
    fn add(&mut self, cycle: &Cycle, term: &PodTerm, position: usize, amount: i64) {
        let index = self.by_key.iter().position(|(key, ..)| *key == term.topology_key).unwrap_or(self.by_key.len());
        if index == self.by_key.len() {
            let topology = cycle.snapshot.topology(&term.topology_key);
            self.by_key.push((term.topology_key.clone(), topology.clone(), vec![0; topology.domains]));
        }
        let (_, topology, numbers) = &mut self.by_key[index];
        if let Some(domain) = topology.domain_of[position] {
            numbers[domain] += amount;
            self.is_touched = true;
        }
    }

    /// Adds each term for each placed pod that all of them select.
    fn add_selected(&mut self, cycle: &Cycle, terms: &[PodTerm], weight: i64) {
        let selectors = terms.iter().map(|term| term.selector.as_ref().map(|selector| &selector.0[..]));
        let Some(selectors) = selectors.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()) else { return };
        let in_reach = |namespace: &Text| terms.iter().all(|term| reaches_from_waiting(cycle, term, namespace));
        cycle.snapshot.visit_matching(&Selector(selectors.concat()), &in_reach, &mut |position, count| {
            for term in terms {
                self.add(cycle, term, position, count.all * weight);
            }
        });
    }

    /// Adds those of the placed pods' terms that are about the waiting pod.
    fn add_theirs(&mut self, cycle: &Cycle, terms: fn(&PodSpec) -> &[PodTerm], weight: fn(&PodTerm) -> i64) {
        for (spec, counts) in cycle.snapshot.with_pod_terms() {
            for term in terms(spec).iter().filter(|term| is_about_waiting(cycle, term)) {
                for (position, count) in counts.iter() {
                    self.add(cycle, term, *position, count.all * weight(term));
                }
            }
        }
    }

    /// The sum over a node's domains, for the topology keys that `counts` accepts.
    fn sum(&self, position: usize, counts: impl Fn(&Text) -> bool) -> i64 {
        let chosen = self.by_key.iter().filter(|(key, ..)| counts(key));
        chosen.filter_map(|(_, topology, numbers)| Some(numbers[topology.domain_of[position]?])).sum()
    }

    fn around(&self, position: usize) -> i64 {
        self.sum(position, |_| true)
    }

    fn total(&self) -> i64 {
        self.by_key.iter().flat_map(|(.., numbers)| numbers).sum()
    }
}

fn matches_labels(term: &PodTerm, pod: &Pod) -> bool {
    term.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels))
}

/// Whether a term takes in a namespace that has these labels.
fn reaches_with(term: &PodTerm, namespace: &Text, labels: &Labels) -> bool {
    term.namespaces.contains(namespace) || term.namespace_selector.as_ref().is_some_and(|it| it.matches(labels))
}

fn reaches(cycle: &Cycle, term: &PodTerm, namespace: &Text) -> bool {
    if term.namespace_selector.is_none() {
        return term.namespaces.contains(namespace);
    }
    let found = cycle.store.get(&Kind::Namespace, &NamespacedName::global(namespace));
    reaches_with(term, namespace, found.map_or(&Labels::default(), |found| &found.meta.labels))
}

/// For the waiting pod's own terms.
fn reaches_from_waiting(cycle: &Cycle, term: &PodTerm, namespace: &Text) -> bool {
    reaches(cycle, term, namespace)
        || cycle.kubernetes.has(Feature::NAMESPACE_SELECTOR_MATCHES_NO_LABELS)
            && reaches_with(term, namespace, &Labels::default())
}

fn selects(cycle: &Cycle, own: &PodTerm, pod: &Pod) -> bool {
    matches_labels(own, pod) && reaches_from_waiting(cycle, own, &pod.key().namespace)
}

fn is_about_waiting(cycle: &Cycle, theirs: &PodTerm) -> bool {
    matches_labels(theirs, cycle.pod) && reaches(cycle, theirs, &cycle.pod.key().namespace)
}

/// The placed pods that the filter counts, by domain.
#[derive(Default)]
struct Counts {
    /// Those that match all of the waiting pod's affinity terms.
    affinity: Domains,
    affinity_total: i64,
    /// Those that match one of its anti-affinity terms.
    anti_affinity: Domains,
    /// Those whose own anti-affinity matches the waiting pod.
    existing_anti_affinity: Domains,
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let cycle = *cycle;
    let own = &cycle.pod.spec;
    let mut counts = Counts::default();
    counts.affinity.add_selected(&cycle, &own.affinity, 1);
    counts.affinity_total = counts.affinity.total();
    for term in &own.anti_affinity {
        counts.anti_affinity.add_selected(&cycle, std::slice::from_ref(term), 1);
    }
    counts.existing_anti_affinity.add_theirs(&cycle, |spec| &spec.anti_affinity, |_| 1);
    // PreFilter skips the plugin here, before nominated pods are added. So a nominee's anti-affinity keeps nobody out.
    if own.affinity.is_empty() && own.anti_affinity.is_empty() && !counts.existing_anti_affinity.is_touched {
        return None;
    }
    Some(Box::new(move |candidate: &CandidateNode| check(&cycle, &counts, candidate)))
}

fn check(cycle: &Cycle, counts: &Counts, candidate: &CandidateNode) -> Option<Refusal> {
    let own = &cycle.pod.spec;
    let position = candidate.position;
    let has_key = |term: &&PodTerm| candidate.node().label(&term.topology_key).is_some();
    // How many of the terms hold, and have their topology key on this node.
    let count_terms = |terms: &[PodTerm], holds: &dyn Fn(&PodTerm) -> bool| {
        terms.iter().filter(|term| holds(term)).filter(has_key).count() as i64
    };
    let mut affinity_change = 0;
    let mut anti_affinity = counts.anti_affinity.around(position);
    let mut existing_anti_affinity = counts.existing_anti_affinity.around(position);
    for (other, sign) in candidate.changes() {
        affinity_change += sign * i64::from(own.affinity.iter().all(|term| selects(cycle, term, other)));
        anti_affinity += sign * count_terms(&own.anti_affinity, &|term| selects(cycle, term, other));
        existing_anti_affinity += sign * count_terms(&other.spec.anti_affinity, &|term| is_about_waiting(cycle, term));
    }

    let is_satisfied = |PodTerm { topology_key, .. }: &PodTerm| {
        let change = affinity_change * count_terms(&own.affinity, &|term| term.topology_key == *topology_key);
        counts.affinity.sum(position, |key| key == topology_key) + change > 0
    };
    // The first pod of a group that selects itself has nobody to join yet.
    let is_first = || {
        counts.affinity_total + affinity_change * count_terms(&own.affinity, &|_| true) == 0
            && own.affinity.iter().all(|term| has_key(&term) && selects(cycle, term, cycle.pod))
    };
    if !own.affinity.iter().all(is_satisfied) && !is_first() {
        Some(Refusal::PodAffinity)
    } else if anti_affinity > 0 {
        Some(Refusal::PodAntiAffinity)
    } else if existing_anti_affinity > 0 {
        Some(Refusal::ExistingAntiAffinity)
    } else {
        None
    }
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let weight = |term: &PodTerm| if term.weight == 0 { REQUIRED_TERM_WEIGHT } else { term.weight };
    let mut weights = Domains::default();
    for term in &cycle.pod.spec.preferred_terms {
        weights.add_selected(cycle, std::slice::from_ref(term), weight(term));
    }
    weights.add_theirs(cycle, |spec| &spec.preferred_terms, weight);
    weights.add_theirs(cycle, |spec| &spec.affinity, weight);
    if !weights.is_touched {
        return None;
    }
    let raw: Vec<i64> = feasible.iter().map(|position| weights.around(*position)).collect();
    let min = *raw.iter().min()?;
    let max = *raw.iter().max()?;
    let normalised = |raw: i64| (MAX_SCORE as f64 * ((raw - min) as f64 / (max - min).max(1) as f64)) as i64;
    Some(raw.into_iter().map(normalised).collect())
}

/// In 1.34 these hints miss some changes that would let the pod in, and it then waits for the five-minute retry:
/// a departing pod must match *all* its anti-affinity terms, and neither the terms of other pods nor the pod's own
/// labels are looked at.
fn queueing_hint(Cycle { pod, kubernetes, .. }: &Cycle, change: &Change) -> bool {
    let affinity = &pod.spec.affinity;
    let anti_affinity = &pod.spec.anti_affinity;
    match change {
        Change::PlacedPod(old, new) => {
            let all = |terms, other: &Option<&Pod>| other.is_some_and(|other| matches_all(terms, other));
            (!all(affinity, old) && all(affinity, new)) || (all(anti_affinity, old) && !all(anti_affinity, new))
        }
        Change::Node(Some(old), Some(new)) if !change.touches_taints() => {
            let compares = kubernetes.has(Feature::AFFINITY_HINT_COMPARES_NODES);
            let moved = |term: &PodTerm| match compares {
                true => old.label(&term.topology_key) != new.label(&term.topology_key),
                false => old.meta.labels != new.meta.labels,
            };
            affinity.iter().any(|term| moved(term) && new.label(&term.topology_key).is_some())
                || anti_affinity.iter().any(|term| moved(term) && old.label(&term.topology_key).is_some())
        }
        _ => change.touches_taints(),
    }
}

/// A hint does not look namespaces up.
fn matches_all(terms: &[PodTerm], other: &Pod) -> bool {
    !terms.is_empty()
        && terms
            .iter()
            .all(|term| matches_labels(term, other) && reaches_with(term, &other.key().namespace, &Labels::default()))
}
