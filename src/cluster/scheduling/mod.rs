//! The scheduler's loop and queue: who is tried next, what an attempt changes, and when a pod is retried.

mod restore;

use std::{cmp::Reverse, sync::Arc};

pub use restore::Refused;

use super::{Cause, Cluster, log::Log, work_queue::Work};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Pod, Seconds, SharedMap, Text},
    scheduler::{Candidate, Change, Decision, Failure, Plugins, Preemption},
};

const SOURCE: &str = "default-scheduler";
/// A parked pod is retried after five minutes, at the next half-minute check.
const MAX_UNSCHEDULABLE_SECONDS: Seconds = 330;
pub const MAX_TIES: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placing {
    #[default]
    Scheduler,
    /// The user plays the scheduler: new pods wait untried.
    ByHand,
}

/// Higher priority first, then whoever has waited longest since arriving or last failing.
type Turn = (Reverse<i64>, u64);

#[derive(Clone, Debug)]
struct Unschedulable {
    pod: Arc<Pod>,
    refused_by: Plugins,
    since: Seconds,
    /// The value of `Queue::changes` at the failure.
    changes: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Queue {
    placing: Placing,
    turns: SharedMap<NamespacedName, Turn>,
    active: SharedMap<Turn, NamespacedName>,
    unschedulable: SharedMap<NamespacedName, Unschedulable>,
    tickets: u64,
    /// Counts the changes that could alter an attempt. A retry with none between would only repeat itself.
    changes: u64,
    /// The latest ties, by the pod's uid.
    pub ties: Log<(Text, Arc<[Text]>)>,
}

impl Queue {
    fn note_tie(&mut self, pod: &Pod, best: &[Text]) {
        const MAX_NODES_KEPT: usize = 8;
        if best.len() > 1 {
            self.ties.push((pod.meta.uid.clone(), best[..best.len().min(MAX_NODES_KEPT)].into()), MAX_TIES);
        }
    }

    fn enlist(&mut self, pod: &Pod) {
        self.forget(pod.key());
        self.tickets += 1;
        self.turns.insert(pod.key().clone(), (Reverse(pod.spec.priority), self.tickets));
    }

    fn pop(&mut self) -> Option<NamespacedName> {
        let turn = self.active.iter().next()?.0;
        self.active.remove(&turn)
    }

    fn forget(&mut self, key: &NamespacedName) {
        self.turns.remove(key).and_then(|turn| self.active.remove(&turn));
        self.unschedulable.remove(key);
    }
}

fn is_for_the_scheduler(pod: &Pod) -> bool {
    pod.is_waiting() && !pod.spec.gated && pod.tree.at("spec.schedulerName").str() == SOURCE
}

impl Cluster {
    pub fn placing(&self) -> Placing {
        self.queue.placing
    }

    /// Some of the nodes that scored as high as the one that the pod got. A real cluster might have chosen any.
    pub fn tied_nodes(&self, pod: &Pod) -> Vec<Text> {
        let tie = self.queue.ties.iter().rfind(|(uid, _)| *uid == pod.meta.uid);
        tie.into_iter()
            .flat_map(|(_, nodes)| nodes.iter())
            .filter(|node| Some(*node) != pod.node.as_ref())
            .cloned()
            .collect()
    }

    pub(in crate::cluster) fn set_placing(&mut self, placing: Placing) {
        self.queue.placing = placing;
        self.writes += 1;
        let untried =
            self.queue.turns.iter().map(|(key, _)| key).filter(|key| !self.queue.unschedulable.contains_key(*key));
        untried.cloned().collect::<Vec<_>>().iter().for_each(|key| self.activate(key));
    }

    fn activate(&mut self, key: &NamespacedName) {
        self.queue.unschedulable.remove(key);
        self.queue.turns.get(key).map(|turn| self.queue.active.insert(*turn, key.clone()));
        self.work_queue.push(Work::Schedule);
    }

    /// Follows a change to a pod: in the queue for itself, and by waking those that it may concern.
    pub(in crate::cluster) fn requeue(&mut self, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
        match (old, new.filter(|pod| is_for_the_scheduler(pod))) {
            (Some(old), Some(pod)) if self.queue.turns.contains_key(pod.key()) => {
                let unschedulable = self.queue.unschedulable.get_mut(pod.key());
                if unschedulable.is_some_and(|unschedulable| {
                    unschedulable.pod = pod.clone();
                    unschedulable.refused_by.are_woken_by(pod, &Change::Own(old))
                }) {
                    self.activate(pod.key());
                }
            }
            (_, Some(pod)) => {
                self.queue.enlist(pod);
                self.activate(pod.key());
            }
            (Some(old), None) => self.queue.forget(old.key()),
            (None, None) => {}
        }
        let holds_room = |pod: &&Pod| !pod.is_finished() && (pod.node.is_some() || pod.nominated_node.is_some());
        let old = old.map(|pod| &**pod).filter(holds_room);
        let new = new.map(|pod| &**pod).filter(holds_room);
        let just_bound = old.is_some_and(|old| old.node.is_none()) && new.is_some_and(|new| new.node.is_some());
        let moved_on =
            old.zip(new).is_some_and(|(old, new)| old.nominated_node != new.nominated_node && new.node.is_none());
        let new = new.filter(|_| !moved_on);
        let change = Change::PlacedPod(old.filter(|_| !just_bound), new);
        if change.moved_pods().next().is_some() && new.is_none_or(|new| new.node.is_some()) {
            self.wake(&change);
        } else if old.zip(new).is_some_and(|(old, new)| old.is_terminating() != new.is_terminating()) {
            self.note_change_for_parked();
        }
    }

    pub(in crate::cluster) fn wake(&mut self, change: &Change) {
        self.spend(self.queue.unschedulable.len() / 20);
        // A nomination kept out only pods of no higher priority, so its end is no news to the others.
        let nominee = change.departed_pod().filter(|gone| gone.node.is_none());
        let woken = self.queue.unschedulable.iter().filter(|(_, Unschedulable { pod, refused_by, .. })| {
            nominee.is_none_or(|gone| pod.spec.priority <= gone.spec.priority) && refused_by.are_woken_by(pod, change)
        });
        woken.map(|(key, _)| key.clone()).collect::<Vec<_>>().iter().for_each(|key| self.activate(key));
        self.note_change_for_parked();
    }

    fn note_change_for_parked(&mut self) {
        self.queue.changes += 1;
        if self.work_queue.deadline(&Work::Flush).is_none() {
            self.plan_flush();
        }
    }

    /// A real scheduler retries every five minutes for ever. Retries that could learn nothing are left out.
    fn plan_flush(&mut self) {
        let outdated =
            self.queue.unschedulable.values().filter(|unschedulable| unschedulable.changes != self.queue.changes);
        let next_round = |unschedulable: &Unschedulable| {
            self.now + MAX_UNSCHEDULABLE_SECONDS - (self.now - unschedulable.since) % MAX_UNSCHEDULABLE_SECONDS
        };
        if let Some(at) = outdated.map(next_round).min() {
            self.work_queue.set_timer(at, Work::Flush);
        }
    }

    /// When the five-minute retry comes, if it would place a pod that no change has woken.
    pub(in crate::cluster) fn fruitful_retry(&self) -> Option<Seconds> {
        const MAX_TRIED: usize = 20;
        let outdated =
            self.queue.unschedulable.values().filter(|unschedulable| unschedulable.changes != self.queue.changes);
        let fits = |unschedulable: &Unschedulable| matches!(self.cycle(&unschedulable.pod).decide(), Decision::Best(_));
        self.work_queue.deadline(&Work::Flush).filter(|_| outdated.take(MAX_TRIED).any(fits))
    }

    pub(super) fn flush_unschedulable(&mut self) {
        let is_due = |unschedulable: &Unschedulable| {
            unschedulable.changes != self.queue.changes && self.now - unschedulable.since >= MAX_UNSCHEDULABLE_SECONDS
        };
        let due = self.queue.unschedulable.iter().filter(|(_, unschedulable)| is_due(unschedulable));
        due.map(|(key, _)| key.clone()).collect::<Vec<_>>().iter().for_each(|key| self.activate(key));
        self.plan_flush();
    }

    pub(super) fn schedule_next(&mut self) {
        let Some(pod) = self.queue.pop().and_then(|key| self.pod(&key).cloned()) else { return };
        self.work_queue.push(Work::Schedule);
        let by_hand = self.queue.placing == Placing::ByHand;
        if by_hand && pod.unscheduled_reason() != "Unschedulable" {
            return;
        }
        self.spend(self.snapshot.nodes().len() + self.pods.len() / 100);
        match self.cycle(&pod).decide() {
            Decision::Failed(failure) => self.fail(&pod, failure),
            // It would fit now, so it goes back to those that wait for the user.
            Decision::Best(_) if by_hand => {
                let mut tree = pod.tree.clone();
                tree.set("status.conditions", Json::Null);
                self.edit_pod(&pod, tree);
            }
            Decision::Best(tied) => {
                self.queue.note_tie(&pod, &tied);
                self.break_tie(tied).inspect(|node| self.bind(&pod, node));
            }
        }
    }

    fn bind(&mut self, pod: &Pod, node: &Text) {
        self.note_placement(pod);
        let mut tree = pod.tree.clone();
        tree.set("spec.nodeName", node);
        self.set_condition(&mut tree, "PodScheduled", "True", "", "");
        self.edit_pod(pod, tree);
        self.record(
            SOURCE,
            &Kind::Pod,
            &pod.meta,
            "Scheduled",
            format!("Successfully assigned {} to {node}", pod.key()),
        );
    }

    fn fail(&mut self, pod: &Pod, failure: Failure) {
        let mut tree = pod.tree.clone();
        self.set_condition(&mut tree, "PodScheduled", "False", failure.reason, &failure.message);
        let chosen = match failure.preemption {
            Preemption::Found(tied) => self.break_tie(tied),
            Preemption::NoCandidate(_) => {
                tree.set("status.nominatedNodeName", Json::Null);
                None
            }
            Preemption::NotTried(_) => None,
        };
        chosen.as_ref().inspect(|candidate| tree.set("status.nominatedNodeName", &candidate.node));
        self.edit_pod(pod, tree);
        self.record(SOURCE, &Kind::Pod, &pod.meta, "FailedScheduling", failure.message);
        self.queue.enlist(pod);
        if let Some(pod) = self.pod(pod.key()).cloned() {
            let (key, changes) = (pod.key().clone(), self.queue.changes);
            self.queue
                .unschedulable
                .insert(key, Unschedulable { pod, refused_by: failure.refused_by, since: self.now, changes });
        }
        chosen.inspect(|candidate| self.preempt(pod, candidate));
    }

    fn preempt(&mut self, pod: &Pod, Candidate { node, victims, .. }: &Candidate) {
        for victim in victims.iter().filter_map(|key| self.pod(key).cloned()).collect::<Vec<_>>() {
            self.end_pod(victim.key(), Cause::Preempted { by: pod.key().clone() }, None);
            let message = format!("Preempted by pod {} on node {node}", pod.meta.uid);
            self.record(SOURCE, &Kind::Pod, &victim.meta, "Preempted", message);
        }
        let outranked = self.snapshot.nominated_to(node).filter(|other| other.spec.priority < pod.spec.priority);
        for other in outranked.cloned().collect::<Vec<_>>() {
            let mut tree = other.tree.clone();
            tree.set("status.nominatedNodeName", Json::Null);
            self.edit_pod(&other, tree);
        }
    }

    fn pod_to_place(&self, key: &NamespacedName) -> Result<Arc<Pod>, ApiError> {
        let pod = self.pod(key).ok_or_else(|| ApiError::NotFound(Kind::Pod, key.name.clone()))?;
        let why = match &pod.node {
            Some(node) => format!("is already on {node}, and a pod never moves"),
            None if pod.spec.gated => "has scheduling gates, so no scheduler may look at it yet".into(),
            None if !is_for_the_scheduler(pod) => "waits for another scheduler".into(),
            None => return Ok(pod.clone()),
        };
        Err(ApiError::Simulator(format!("pod {:?} {why}", key.name)))
    }

    pub(in crate::cluster) fn place(&mut self, key: &NamespacedName, node: &Text) -> Result<(), ApiError> {
        let pod = self.pod_to_place(key)?;
        let verdict = self.verdict(&pod);
        let on_node = verdict.node(node).ok_or_else(|| ApiError::NotFound(Kind::Node, node.clone()))?;
        if let Some(refusal) = &on_node.reported {
            let reasons = refusal.reasons().join(", ");
            return Err(ApiError::Simulator(format!("pod {:?} does not fit on {node}: {reasons}", key.name)));
        }
        self.bind(&pod, node);
        Ok(())
    }

    pub(in crate::cluster) fn leave_pending(&mut self, key: &NamespacedName) -> Result<(), ApiError> {
        let pod = self.pod_to_place(key)?;
        match self.cycle(&pod).decide() {
            Decision::Best(nodes) => {
                let node = nodes.first().cloned().unwrap_or_default();
                Err(ApiError::Simulator(format!("pod {:?} fits on {node}, so it would not stay Pending", key.name)))
            }
            Decision::Failed(failure) => {
                self.fail(&pod, failure);
                Ok(())
            }
        }
    }
}
