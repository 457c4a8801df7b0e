//! The pods of one owner, with the counts and orders that its controller asks for kept up to date. So a sync costs
//! little more for 5,000 pods than for 5, and work that goes one pod at a time does not take time in their square.

use std::{cmp::Reverse, sync::Arc};

use super::Pods;
use crate::api::{Kind, Labels, NamespacedName, Phase, Pod, Seconds, Selector, SharedMap, Text};

/// What an owner tells its pods apart by, beside their labels.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub active: bool,
    pub terminating: bool,
    pub ready: bool,
}

impl Standing {
    fn of(pod: &Pod) -> Standing {
        Standing { active: pod.is_active(), terminating: pod.is_terminating(), ready: pod.is_ready() }
    }
}

/// A place in the scale-down order: what weighs more than a crowded node, and what weighs less.
pub type Rank = ((bool, Phase, bool, i32), (Reverse<(Option<Seconds>, u64, Seconds, u64)>, Text, NamespacedName));

/// A StatefulSet's pod, with enough beside it that a walk over thousands need not look at each.
#[derive(Clone)]
pub struct Seat {
    pub pod: Arc<Pod>,
    /// Without those of its identity, and shared with the seats that have the same.
    pub labels: Labels,
    /// Since when it is ready, if it is active.
    pub well_since: Option<Seconds>,
}

#[derive(Clone, Default)]
pub struct OwnedPods {
    pub pods: Pods,
    broods: SharedMap<(Labels, Standing), usize>,
    /// How many became ready at each moment.
    ready_times: SharedMap<(Seconds, Standing), usize>,
    /// The active pods of a ReplicaSet or Job by node, in the order in which each node would lose them.
    pub lines: SharedMap<Text, SharedMap<Rank, Arc<Pod>>>,
    /// A StatefulSet's pods by ordinal.
    pub seats: SharedMap<(i64, NamespacedName), Seat>,
}

pub fn ordinal(set_name: &str, pod: &Pod) -> Option<i64> {
    pod.name().strip_prefix(set_name)?.strip_prefix('-')?.parse().ok()
}

/// Upstream compares ages by their power of two and leaves near ones to the uid, which is to chance. Commands take no
/// time here, so ages seem nearer than they would be; the younger going first is right either way.
fn rank(pod: &Pod) -> Rank {
    let age = Reverse((pod.ready_since, pod.order.started, pod.meta.created, pod.order.created));
    (
        (pod.node.is_some(), pod.phase, pod.is_ready(), pod.deletion_cost()),
        (age, pod.meta.uid.clone(), pod.key().clone()),
    )
}

fn tally<K: Ord + Clone>(counts: &mut SharedMap<K, usize>, key: K, joins: bool) {
    counts.edit(&key, |count| {
        *count = if joins { *count + 1 } else { *count - 1 };
        *count > 0
    });
}

impl OwnedPods {
    /// Counts a pod in or out. One that leaves must be the very version that joined.
    pub fn count(&mut self, pod: &Arc<Pod>, joins: bool) {
        self.pods.set(pod.key().clone(), joins.then(|| pod.clone()));
        let Some(owner) = &pod.meta.owner else { return };
        let (standing, own) = (Standing::of(pod), pod.meta.labels.without_identity());
        let known = self.broods.onward(&(own.clone(), Standing::default())).next().map(|((labels, _), _)| labels);
        let labels = known.filter(|known| **known == own).cloned().unwrap_or(own);
        tally(&mut self.broods, (labels.clone(), standing), joins);
        pod.ready_since.inspect(|since| tally(&mut self.ready_times, (*since, standing), joins));
        if owner.kind != Some(Kind::StatefulSet) {
            if standing.active {
                self.lines.edit(&pod.node.clone().unwrap_or_default(), |line| {
                    line.set(rank(pod), joins.then(|| pod.clone()));
                    !line.is_empty()
                });
            }
        } else if let Some(ordinal) = ordinal(&owner.name, pod) {
            let seat = Seat { pod: pod.clone(), labels, well_since: pod.ready_since.filter(|_| standing.active) };
            self.seats.set((ordinal, pod.key().clone()), joins.then_some(seat));
        }
    }

    /// `which` sees labels without those of identity.
    pub fn how_many(&self, which: &dyn Fn(&Labels, Standing) -> bool) -> usize {
        self.broods.iter().filter(|((labels, standing), _)| which(labels, *standing)).map(|(_, count)| count).sum()
    }

    pub fn how_many_match(&self, selector: &Selector, which: fn(Standing) -> bool) -> usize {
        // Pods without an owner have no broods.
        if selector.looks_at_identity() || self.broods.is_empty() {
            return self
                .pods
                .values()
                .filter(|pod| which(Standing::of(pod)) && selector.matches(&pod.meta.labels))
                .count();
        }
        self.how_many(&|labels, standing| which(standing) && selector.matches(labels))
    }

    /// Those that became ready after this moment, the earliest first: when, in what standing, and how many.
    pub fn ready_after(&self, moment: Seconds) -> impl Iterator<Item = &((Seconds, Standing), usize)> {
        self.ready_times.onward(&(moment.saturating_add(1), Standing::default()))
    }
}
