//! The pods of one owner, with the counts and orders that its controller asks for kept up to date. So a sync costs
//! little more for 5,000 pods than for 5, and syncing once for each pod does not take quadratic time.

use std::{cmp::Reverse, sync::Arc};

use super::Pods;
use crate::api::{Kind, Labels, NamespacedName, Phase, Pod, Seconds, Selector, SharedMap, Text};

/// What an owner tells its pods apart by, beside their labels.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PodState {
    pub active: bool,
    pub terminating: bool,
    pub ready: bool,
}

impl PodState {
    fn of(pod: &Pod) -> PodState {
        PodState { active: pod.is_active(), terminating: pod.is_terminating(), ready: pod.is_ready() }
    }
}

/// A place in the scale-down order: the criteria that come before the crowding of the pod's node, and those after it.
pub type Rank = ((bool, Phase, bool, i32), (Reverse<(Option<Seconds>, u64, Seconds, u64)>, Text, NamespacedName));

/// A StatefulSet's pod, with enough beside it that a walk over thousands need not look at each.
#[derive(Clone)]
pub struct StatefulPod {
    pub pod: Arc<Pod>,
    /// Without those that name the pod itself. Pods with equal labels share one allocation.
    pub labels: Labels,
    /// Since when it is ready, if it is active.
    pub ready_since: Option<Seconds>,
}

#[derive(Clone, Default)]
pub struct OwnedPods {
    pub pods: Pods,
    /// How many pods have each set of labels and each state.
    group_sizes: SharedMap<(Labels, PodState), usize>,
    /// How many became ready at each moment.
    ready_times: SharedMap<(Seconds, PodState), usize>,
    /// The active pods of a ReplicaSet or Job by node, in the order in which each node would lose them.
    pub deletion_order: SharedMap<Text, SharedMap<Rank, Arc<Pod>>>,
    /// A StatefulSet's pods by ordinal.
    pub by_ordinal: SharedMap<(i64, NamespacedName), StatefulPod>,
    /// Each ordinal that has no ready pod, though the one before it has.
    ends_of_ready_runs: SharedMap<i64, ()>,
    /// A DaemonSet's pods by their `target_node`.
    pub by_target_node: SharedMap<Text, Pods>,
}

/// The node that a daemon pod is on or is meant for. Empty if it names none.
pub fn target_node(pod: &Pod) -> Text {
    pod.node.clone().or_else(|| pod.spec.node_rules.named_nodes()?.pop()).unwrap_or_default()
}

pub fn ordinal(set_name: &str, pod: &Pod) -> Option<i64> {
    pod.name().strip_prefix(set_name)?.strip_prefix('-')?.parse().ok()
}

/// Upstream compares ages on a logarithmic scale, and orders pods of about the same age by uid, which is random.
/// Commands take no time here, so more ages would tie than on a real cluster. The younger pod therefore always goes first.
fn rank(pod: &Pod) -> Rank {
    let age = Reverse((pod.ready_since, pod.order.started, pod.meta.created, pod.order.created));
    (
        (pod.node.is_some(), pod.phase, pod.is_ready(), pod.deletion_cost()),
        (age, pod.meta.uid.clone(), pod.key().clone()),
    )
}

/// Adds a pod to one of an index's lists, or takes it off.
pub fn list_pod<K: Ord + Clone>(index: &mut SharedMap<K, Pods>, key: &K, pod: &Arc<Pod>, joins: bool) {
    index.edit(key, |pods| {
        pods.set(pod.key().clone(), joins.then(|| pod.clone()));
        !pods.is_empty()
    });
}

fn shift_count<K: Ord + Clone>(counts: &mut SharedMap<K, usize>, key: K, joins: bool) {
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
        let state = PodState::of(pod);
        let own = pod.meta.labels.without_identity();
        let known = self.group_sizes.onward(&(own.clone(), PodState::default())).next().map(|((labels, _), _)| labels);
        let labels = known.filter(|known| **known == own).cloned().unwrap_or(own);
        shift_count(&mut self.group_sizes, (labels.clone(), state), joins);
        if let Some(since) = &pod.ready_since {
            shift_count(&mut self.ready_times, (*since, state), joins);
        }
        if owner.kind == Some(Kind::DaemonSet) {
            list_pod(&mut self.by_target_node, &target_node(pod), pod, joins);
        } else if owner.kind != Some(Kind::StatefulSet) {
            if state.active {
                self.deletion_order.edit(&pod.node.clone().unwrap_or_default(), |line| {
                    line.set(rank(pod), joins.then(|| pod.clone()));
                    !line.is_empty()
                });
            }
        } else if let Some(ordinal) = ordinal(&owner.name, pod) {
            let ready_since = if state.active { pod.ready_since } else { None };
            let member = StatefulPod { pod: pod.clone(), labels, ready_since };
            self.by_ordinal.set((ordinal, pod.key().clone()), joins.then_some(member));
            for end in [ordinal, ordinal.saturating_add(1)] {
                let ends_a_run = self.has_ready_pod(end.saturating_sub(1)) && !self.has_ready_pod(end);
                self.ends_of_ready_runs.set(end, ends_a_run.then_some(()));
            }
        }
    }

    /// Of two pods whose names spell one ordinal, the last counts.
    fn has_ready_pod(&self, ordinal: i64) -> bool {
        let onward = self.by_ordinal.onward(&(ordinal, NamespacedName::default()));
        onward.take_while(|((own, _), _)| *own == ordinal).last().is_some_and(|(_, it)| it.ready_since.is_some())
    }

    /// The lowest ordinal from `start` on that has no ready pod.
    pub fn first_unready_ordinal(&self, start: i64) -> i64 {
        if !self.has_ready_pod(start) {
            return start;
        }
        self.ends_of_ready_runs.onward(&start).next().map_or(start, |(end, ())| *end)
    }

    /// `which` does not see the labels that name one pod, such as its index.
    pub fn count_where(&self, which: &dyn Fn(&Labels, PodState) -> bool) -> usize {
        self.group_sizes.iter().filter(|((labels, state), _)| which(labels, *state)).map(|(_, count)| count).sum()
    }

    pub fn count_matching(&self, selector: &Selector, which: fn(PodState) -> bool) -> usize {
        // Pods without an owner are not counted in groups.
        if selector.looks_at_identity() || self.group_sizes.is_empty() {
            return self
                .pods
                .values()
                .filter(|pod| which(PodState::of(pod)) && selector.matches(&pod.meta.labels))
                .count();
        }
        self.count_where(&|labels, state| which(state) && selector.matches(labels))
    }

    /// Those that became ready after this moment, the earliest first: when, in what state, and how many.
    pub fn ready_after(&self, moment: Seconds) -> impl Iterator<Item = &((Seconds, PodState), usize)> {
        self.ready_times.onward(&(moment.saturating_add(1), PodState::default()))
    }
}
