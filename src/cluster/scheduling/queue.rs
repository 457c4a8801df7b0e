//! The scheduling queue: which pod is tried next, and when a refused pod is tried again. The plugins that refused a
//! pod say which changes wake it.

use std::{cmp::Reverse, sync::Arc};

use super::{Placing, is_for_the_scheduler};
use crate::{
    api::{NamespacedName, Pod, Seconds, SharedMap, Text},
    cluster::{Cluster, log::Log, work_queue::Work},
    scheduler::{Change, Decision, PluginSet},
    task::budget,
};

/// An unschedulable pod is retried after five minutes, at the next half-minute check.
const MAX_UNSCHEDULABLE_SECONDS: Seconds = 330;
pub const MAX_TIES: usize = 500;

/// Higher priority first, then the pod that has waited longest since it arrived or last failed.
type Turn = (Reverse<i64>, u64);

#[derive(Clone, Debug)]
pub(super) struct Unschedulable {
    pub pod: Arc<Pod>,
    pub refused_by: PluginSet,
    pub since: Seconds,
    /// The value of `Queue::changes` at the failure.
    pub changes: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Queue {
    pub placing: Placing,
    /// Every pod that waits for this scheduler.
    pub(super) turns: SharedMap<NamespacedName, Turn>,
    /// Those that are to be tried now.
    active: SharedMap<Turn, NamespacedName>,
    pub(super) unschedulable: SharedMap<NamespacedName, Unschedulable>,
    turns_given: u64,
    /// Counts the changes that could alter an attempt. A retry with none between would only repeat itself.
    pub(super) changes: u64,
    /// The latest ties, by the pod's uid.
    pub ties: Log<(Text, Arc<[Text]>)>,
}

impl Queue {
    pub(super) fn record_tie<'a>(&mut self, pod: &Pod, best: impl ExactSizeIterator<Item = &'a Text>) {
        const MAX_NODES_KEPT: usize = 8;
        if best.len() > 1 {
            self.ties.push((pod.meta.uid.clone(), best.take(MAX_NODES_KEPT).cloned().collect()), MAX_TIES);
        }
    }

    /// Puts the pod behind all others of its priority. It is not active yet.
    pub(super) fn add(&mut self, pod: &Pod) {
        self.remove(pod.key());
        self.turns_given += 1;
        self.turns.insert(pod.key().clone(), (Reverse(pod.spec.priority), self.turns_given));
    }

    pub(super) fn pop(&mut self) -> Option<NamespacedName> {
        let turn = self.active.iter().next()?.0;
        self.active.remove(&turn)
    }

    pub(super) fn remove(&mut self, key: &NamespacedName) {
        if let Some(turn) = self.turns.remove(key) {
            self.active.remove(&turn);
        }
        self.unschedulable.remove(key);
    }

    /// The unschedulable pods for which something has changed since their last attempt.
    fn outdated(&self) -> impl Iterator<Item = &Unschedulable> {
        self.unschedulable.values().filter(|entry| entry.changes != self.changes)
    }
}

pub fn set_placing(cluster: &mut Cluster, placing: Placing) {
    cluster.queue.placing = placing;
    cluster.writes += 1;
    let waiting = cluster.queue.turns.iter().map(|(key, _)| key);
    let untried: Vec<_> = waiting.filter(|key| !cluster.queue.unschedulable.contains_key(*key)).cloned().collect();
    for key in &untried {
        activate(cluster, key);
    }
}

pub fn activate_all(cluster: &mut Cluster) {
    for key in &cluster.queue.unschedulable.iter().map(|(key, _)| key.clone()).collect::<Vec<_>>() {
        activate(cluster, key);
    }
}

pub(super) fn activate(cluster: &mut Cluster, key: &NamespacedName) {
    cluster.queue.unschedulable.remove(key);
    if let Some(turn) = cluster.queue.turns.get(key) {
        cluster.queue.active.insert(*turn, key.clone());
    }
    cluster.work_queue.push(Work::Schedule);
}

/// Sets a pod aside until a change wakes it, or until the five-minute retry.
pub(super) fn add_unschedulable(cluster: &mut Cluster, key: &NamespacedName, refused_by: PluginSet) {
    let Some(pod) = cluster.pod(key).cloned() else { return };
    cluster.queue.add(&pod);
    let entry = Unschedulable { pod, refused_by, since: cluster.now, changes: cluster.queue.changes };
    cluster.queue.unschedulable.insert(key.clone(), entry);
}

pub fn on_pod_change(cluster: &mut Cluster, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
    update_own_entry(cluster, old, new);
    wake_other_pods(cluster, old.map(Arc::as_ref), new.map(Arc::as_ref));
}

fn update_own_entry(cluster: &mut Cluster, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
    match (old, new.filter(|pod| is_for_the_scheduler(pod))) {
        (Some(old), Some(pod)) if cluster.queue.turns.contains_key(pod.key()) => {
            let Some(entry) = cluster.queue.unschedulable.get_mut(pod.key()) else { return };
            entry.pod = pod.clone();
            let refused_by = entry.refused_by;
            if refused_by.is_woken_by(&cluster.cycle(pod), &Change::OwnPod(old)) {
                activate(cluster, pod.key());
            }
        }
        (_, Some(pod)) => {
            cluster.queue.add(pod);
            activate(cluster, pod.key());
        }
        (Some(old), None) if old.node.is_none() => cluster.queue.remove(old.key()),
        (_, None) => {}
    }
}

fn wake_other_pods(cluster: &mut Cluster, old: Option<&Pod>, new: Option<&Pod>) {
    let holds_room = |pod: &&Pod| !pod.is_finished() && (pod.node.is_some() || pod.nominated_node.is_some());
    let change = match (old.filter(holds_room), new.filter(holds_room)) {
        // A nominated pod that is bound counts as a new arrival.
        (Some(old), Some(new)) if old.node.is_none() && new.node.is_some() => Change::PlacedPod(None, Some(new)),
        // One that is nominated to another node counts as having left the first.
        (Some(old), Some(new)) if new.node.is_none() && old.nominated_node != new.nominated_node => {
            Change::PlacedPod(Some(old), None)
        }
        (old, new) => Change::PlacedPod(old, new),
    };
    let is_only_nominated = matches!(change, Change::PlacedPod(_, Some(new)) if new.node.is_none());
    if change.moved_pods().next().is_some() && !is_only_nominated {
        wake(cluster, &change);
    } else if matches!(change, Change::PlacedPod(Some(old), Some(new)) if old.is_terminating() != new.is_terminating())
    {
        count_change(cluster);
    }
}

/// Activates the unschedulable pods that the change may let in.
pub fn wake(cluster: &mut Cluster, change: &Change) {
    if !change.concerns(cluster.profile) {
        return;
    }
    budget::spend(cluster.queue.unschedulable.len() / 20);
    // A nomination keeps out only pods of no higher priority, so its end does not concern the others.
    let ended_nomination = change.departed_pod().filter(|gone| gone.node.is_none());
    let mut woken = Vec::new();
    for Unschedulable { pod, refused_by, .. } in cluster.queue.unschedulable.values() {
        if ended_nomination.is_none_or(|gone| pod.spec.priority <= gone.spec.priority)
            && refused_by.is_woken_by(&cluster.cycle(pod), change)
        {
            woken.push(pod.key().clone());
        }
    }
    for key in &woken {
        activate(cluster, key);
    }
    count_change(cluster);
}

fn count_change(cluster: &mut Cluster) {
    cluster.queue.changes += 1;
    if cluster.work_queue.deadline(&Work::Flush).is_none() {
        plan_flush(cluster);
    }
}

/// A real scheduler retries every five minutes for ever. Retries that could learn nothing are left out.
fn plan_flush(cluster: &mut Cluster) {
    let now = cluster.now;
    let next_retry =
        |entry: &Unschedulable| now + MAX_UNSCHEDULABLE_SECONDS - (now - entry.since) % MAX_UNSCHEDULABLE_SECONDS;
    if let Some(at) = cluster.queue.outdated().map(next_retry).min() {
        cluster.work_queue.set_timer(at, Work::Flush);
    }
}

/// When the five-minute retry comes, if it would place a pod that no change has woken.
pub fn next_useful_flush(cluster: &Cluster) -> Option<Seconds> {
    const MAX_TRIED: usize = 20;
    let at = cluster.work_queue.deadline(&Work::Flush)?;
    let fits = |entry: &Unschedulable| matches!(cluster.cycle(&entry.pod).decide(), Decision::Best(_));
    cluster.queue.outdated().take(MAX_TRIED).any(fits).then_some(at)
}

/// The five-minute retry.
pub fn flush(cluster: &mut Cluster) {
    let due = cluster.queue.outdated().filter(|entry| cluster.now - entry.since >= MAX_UNSCHEDULABLE_SECONDS);
    let due: Vec<_> = due.map(|entry| entry.pod.key().clone()).collect();
    for key in &due {
        activate(cluster, key);
    }
    plan_flush(cluster);
}
