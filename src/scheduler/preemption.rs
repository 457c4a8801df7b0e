//! DefaultPreemption: which pods of lower priority would have to go, and from which node.

use std::{cmp::Reverse, sync::Arc};

use super::{Cycle, Refusal, filters::Filters, refusal::Summary};
use crate::api::{Kind, NamespacedName, Pod, Seconds, Text, fingerprint};

const NEVER_PREEMPTS: &str = "not eligible due to preemptionPolicy=Never.";
const NOT_HELPFUL: &str = "Preemption is not helpful for scheduling";
/// The defaults of `minCandidateNodesAbsolute` and `minCandidateNodesPercentage`.
const MIN_CANDIDATES: usize = 100;
const MIN_CANDIDATE_PERCENT: usize = 10;

#[derive(Clone, Copy)]
pub enum VictimSearch {
    /// For an explanation, which names the best nodes of all.
    EveryNode,
    /// As the real scheduler searches: from a random node on, until it has enough candidates and one of them breaks
    /// no budget. With up to 100 candidates it finds the same as `EveryNode`.
    Sample,
}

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
}

/// The pods that would have to leave one node.
struct Victims<'a> {
    position: usize,
    pods: Vec<&'a Pod>,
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
        let node = &self.node;
        let count = self.victims.len();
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

/// `resolvable` has the positions, in order, of the nodes whose refusal the loss of some pods might cure.
pub(super) fn search(cycle: &Cycle, filters: &Filters, resolvable: &[usize], search: VictimSearch) -> Preemption {
    if !cycle.pod.spec.may_preempt {
        return Preemption::NotTried(NEVER_PREEMPTS);
    }
    if awaits_its_victims(cycle, resolvable) {
        return Preemption::NotTried("not eligible due to a terminating pod on the nominated node.");
    }
    let (offset, enough) = match search {
        VictimSearch::EveryNode => (0, usize::MAX),
        // The uid is random, so the offset is too, and a small cluster's run does not depend on a further draw.
        VictimSearch::Sample => (
            fingerprint(cycle.pod.meta.uid.as_bytes()) as usize % resolvable.len().max(1),
            (resolvable.len() * MIN_CANDIDATE_PERCENT / 100).max(MIN_CANDIDATES),
        ),
    };
    let mut found = 0;
    let mut without_victims = 0;
    let mut best: Vec<Victims> = Vec::new();
    let mut reasons = Summary::default();
    for position in resolvable[offset..].iter().chain(&resolvable[..offset]) {
        match select_victims(cycle, filters, *position) {
            Ok(victims) => {
                found += 1;
                if best.first().is_some_and(|other| victims.cost < other.cost) {
                    best.clear();
                }
                if best.first().is_none_or(|other| other.cost == victims.cost) {
                    best.push(victims);
                }
                if found >= enough && best[0].cost.budget_violations == 0 {
                    break;
                }
            }
            Err(NoCandidate::StillRefused(refusal)) => reasons.add_refusal(cycle.kubernetes, &refusal),
            Err(NoCandidate::NoVictims) => without_victims += 1,
        }
    }
    if best.is_empty() {
        let nodes = cycle.snapshot.nodes().len();
        reasons.add_nodes(NOT_HELPFUL, nodes - resolvable.len());
        reasons.add_nodes("No preemption victims found for incoming pod", without_victims);
        return Preemption::NoCandidate(reasons.text(nodes));
    }
    // Back into the order of the nodes, so that the offset does not decide a tie.
    let from_offset = best.partition_point(|victims| victims.position >= resolvable[offset]);
    best.rotate_left(from_offset);
    let candidate = |victims: &Victims| Candidate {
        node: cycle.node(victims.position).name().clone(),
        victims: victims.pods.iter().map(|pod| pod.key().clone()).collect(),
    };
    Preemption::Found(best.iter().map(candidate).collect())
}

/// The outcome for a pod that a PreFilter has refused.
pub(super) fn unhelpful(cycle: &Cycle) -> Preemption {
    if !cycle.pod.spec.may_preempt {
        return Preemption::NotTried(NEVER_PREEMPTS);
    }
    let nodes = cycle.snapshot.nodes().len();
    Preemption::NoCandidate(format!("0/{nodes} nodes are available: {nodes} {NOT_HELPFUL}."))
}

fn awaits_its_victims(cycle: &Cycle, resolvable: &[usize]) -> bool {
    let nominated = cycle.pod.nominated_node.as_ref().and_then(|name| cycle.snapshot.position(name));
    let Some(position) = nominated else { return false };
    let is_victim = |pod: &Arc<Pod>| {
        pod.spec.priority < cycle.pod.spec.priority
            && pod.is_terminating()
            && pod.disruption() == "PreemptionByScheduler"
    };
    resolvable.contains(&position) && cycle.snapshot.nodes()[position].pods.iter().any(is_victim)
}

/// A pod that has not started counts as starting now, after all others.
fn start(pod: &Pod) -> (Seconds, u64) {
    (pod.started.unwrap_or(Seconds::MAX), pod.order.started)
}

/// Takes every pod of lower priority off the node, then puts back as many as can stay.
fn select_victims<'a>(cycle: &Cycle<'a>, filters: &Filters, position: usize) -> Result<Victims<'a>, NoCandidate> {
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
        let Some(index) = victims.iter().position(|other| std::ptr::eq(*other, pod)) else { continue };
        victims.remove(index);
        if !filters.passes(position, &victims) {
            victims.insert(index, pod);
            broken += usize::from(breaks);
        }
    }
    // Still sorted, so the first victim has the top priority and the earliest start within it.
    let top = victims.first().ok_or(NoCandidate::NoVictims)?;
    // The offset makes every priority positive, so that one more victim never lowers the sum.
    let sum = victims.iter().map(|pod| pod.spec.priority + (1 << 31)).sum();
    Ok(Victims {
        position,
        cost: Cost {
            budget_violations: broken,
            highest_priority: top.spec.priority,
            priority_sum: sum,
            victims: victims.len(),
            earliest_start: Reverse(start(top)),
        },
        pods: victims,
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
