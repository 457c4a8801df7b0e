//! DefaultPreemption: which pods of lower priority would have to go, and from which node.

use std::{cmp::Reverse, sync::Arc};

use super::{Cycle, Refusal, filters::Filters, refusal::Summary};
use crate::api::{Kind, NamespacedName, Pod, Seconds, Text};

const NEVER_PREEMPTS: &str = "not eligible due to preemptionPolicy=Never.";
const NOT_HELPFUL: &str = "Preemption is not helpful for scheduling";

#[derive(Clone, Debug)]
pub enum Preemption {
    /// The pod keeps any nomination that it has.
    NotTried(&'static str),
    NoCandidate(String),
    /// The best candidates, which tie.
    Found(Vec<Candidate>),
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub node: Text,
    pub victims: Vec<NamespacedName>,
    cost: Cost,
}

/// The lowest wins. The fields are compared in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    budget_violations: usize,
    highest_priority: i64,
    priority_sum: i64,
    victims: usize,
    /// Of the victims with the highest priority. The node on which they started last wins.
    earliest_start: Reverse<(Seconds, u64)>,
}

/// Why a node is no candidate.
enum NoCandidate {
    NoVictims,
    /// What refuses the pod even without the pods of lower priority.
    StillRefused(Refusal),
}

impl Candidate {
    /// What FailedScheduling adds in the versions that tell of a successful preemption.
    pub fn success_text(&self) -> String {
        let (node, count) = (&self.node, self.victims.len());
        format!(" preemption: found a potential placement for pod on node {node}, preempting {count} victims")
    }
}

impl Preemption {
    /// What follows `preemption: ` in the FailedScheduling text.
    pub fn failure_text(&self) -> Option<&str> {
        match self {
            Preemption::NotTried(why) => Some(why),
            Preemption::NoCandidate(why) => Some(why),
            Preemption::Found(_) => None,
        }
    }
}

/// `refusals` holds each node's first refusal, by position.
pub(super) fn search(cycle: &Cycle, filters: &Filters, refusals: &[Refusal]) -> Preemption {
    if !cycle.pod.spec.may_preempt {
        return Preemption::NotTried(NEVER_PREEMPTS);
    }
    if awaits_its_victims(cycle, refusals) {
        return Preemption::NotTried("not eligible due to a terminating pod on the nominated node.");
    }
    let mut candidates = Vec::new();
    let mut reasons = Summary::default();
    for (position, refusal) in refusals.iter().enumerate() {
        if !refusal.preemption_might_help(cycle.kubernetes) {
            reasons.add(NOT_HELPFUL);
            continue;
        }
        match candidate(cycle, filters, position) {
            Ok(candidate) => candidates.push(candidate),
            Err(NoCandidate::StillRefused(refusal)) => reasons.add_refusal(cycle.kubernetes, &refusal),
            Err(NoCandidate::NoVictims) => reasons.add("No preemption victims found for incoming pod"),
        }
    }
    match candidates.iter().map(|candidate| candidate.cost).min() {
        Some(lowest) => Preemption::Found(candidates.into_iter().filter(|one| one.cost == lowest).collect()),
        None => Preemption::NoCandidate(reasons.text(refusals.len())),
    }
}

/// The outcome for a pod that a PreFilter has refused.
pub(super) fn unhelpful(cycle: &Cycle) -> Preemption {
    if !cycle.pod.spec.may_preempt {
        return Preemption::NotTried(NEVER_PREEMPTS);
    }
    let nodes = cycle.snapshot.nodes().len();
    Preemption::NoCandidate(format!("0/{nodes} nodes are available: {nodes} {NOT_HELPFUL}."))
}

fn awaits_its_victims(cycle: &Cycle, refusals: &[Refusal]) -> bool {
    let nominated = cycle.pod.nominated_node.as_ref().and_then(|name| cycle.snapshot.position(name));
    let Some(position) = nominated else { return false };
    let is_victim = |pod: &Arc<Pod>| {
        pod.spec.priority < cycle.pod.spec.priority
            && pod.is_terminating()
            && pod.disruption() == "PreemptionByScheduler"
    };
    refusals[position].preemption_might_help(cycle.kubernetes)
        && cycle.snapshot.nodes()[position].pods.iter().any(is_victim)
}

/// A pod that has not started counts as starting now, after all others.
fn start(pod: &Pod) -> (Seconds, u64) {
    (pod.started.unwrap_or(Seconds::MAX), pod.order.started)
}

/// Takes every pod of lower priority off the node, then puts back as many as can stay.
fn candidate(cycle: &Cycle, filters: &Filters, position: usize) -> Result<Candidate, NoCandidate> {
    let info = &cycle.snapshot.nodes()[position];
    if info.lowest_priority >= cycle.pod.spec.priority {
        return Err(NoCandidate::NoVictims);
    }
    let pods = info.pods.iter().map(|pod| &**pod);
    let mut lower_priority: Vec<&Pod> = pods.filter(|pod| pod.spec.priority < cycle.pod.spec.priority).collect();
    if let Some((_, refusal)) = filters.first_refusal(position, &lower_priority) {
        return Err(NoCandidate::StillRefused(refusal));
    }
    lower_priority.sort_by_key(|pod| (Reverse(pod.spec.priority), start(pod)));
    let mut queue: Vec<(&Pod, bool)> =
        lower_priority.iter().copied().zip(breaks_a_budget(cycle, &lower_priority)).collect();
    // Pods that a budget protects get the first chance to stay.
    queue.sort_by_key(|(_, breaks)| !breaks);

    let mut victims = lower_priority;
    let mut broken = 0;
    for (pod, breaks) in queue {
        let without_it: Vec<&Pod> = victims.iter().copied().filter(|other| !std::ptr::eq(*other, pod)).collect();
        if filters.first_refusal(position, &without_it).is_none() {
            victims = without_it;
        } else {
            broken += usize::from(breaks);
        }
    }
    // Still sorted, so the first victim has the top priority and the earliest start within it.
    let top = victims.first().ok_or(NoCandidate::NoVictims)?;
    // The offset makes every priority positive, so that one more victim never lowers the sum.
    let sum = victims.iter().map(|pod| pod.spec.priority + (1 << 31)).sum();
    Ok(Candidate {
        node: info.node.name().clone(),
        cost: Cost {
            budget_violations: broken,
            highest_priority: top.spec.priority,
            priority_sum: sum,
            victims: victims.len(),
            earliest_start: Reverse(start(top)),
        },
        victims: victims.iter().map(|pod| pod.key().clone()).collect(),
    })
}

/// For each pod in turn, whether it would take a budget below zero.
fn breaks_a_budget(cycle: &Cycle, pods: &[&Pod]) -> Vec<bool> {
    let selective =
        cycle.store.all(&Kind::PodDisruptionBudget).filter(|b| b.selector.as_ref().is_some_and(|s| !s.is_empty()));
    let mut budgets: Vec<_> = selective.map(|budget| (budget, budget.status("disruptionsAllowed"))).collect();
    let mut verdicts = Vec::new();
    for pod in pods {
        let mut breaks = false;
        for (budget, allowed) in &mut budgets {
            let labels = &pod.meta.labels;
            if budget.meta.key.namespace == pod.key().namespace && !labels.is_empty() && budget.selects(labels) {
                *allowed -= 1;
                breaks |= *allowed < 0;
            }
        }
        verdicts.push(breaks);
    }
    verdicts
}
