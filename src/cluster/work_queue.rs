//! What the controllers have to do now, and what falls due later.

use super::controllers::reconciler_for;
use crate::api::{Kind, NamespacedName, Seconds, SharedMap, Text};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    NodeSilent(Text),
    NodeTaints(Text),
    ZoneHealth,
    TaintEviction(NamespacedName),
    EvictionDue(NamespacedName),
    /// Deletes what the object with this uid, in this namespace, owned.
    Collect(Text, Text),
    Namespace(Text),
    PodGc(Text),
    /// Runs the controller of a workload or budget.
    Sync(Kind, NamespacedName),
    JobBackoff(NamespacedName),
    ProgressDeadline(NamespacedName),
    /// Retries pods that have been parked for five minutes.
    Flush,
    Schedule,
    Kubelet(NamespacedName),
}

/// The order within one instant. It follows how fast the real components react: controllers in a few
/// milliseconds, then the scheduler, and the kubelet last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Nodes,
    Deletions,
    Pods,
    Deployments,
    Budgets,
    /// NoExecute taints are put right only at the next five-second check, so one added by hand evicts first.
    Zones,
    Scheduler,
    Kubelet,
}

impl Work {
    fn stage(&self) -> Stage {
        match self {
            Work::NodeSilent(_) | Work::NodeTaints(_) => Stage::Nodes,
            Work::ZoneHealth => Stage::Zones,
            Work::TaintEviction(_) | Work::EvictionDue(_) | Work::Collect(..) | Work::PodGc(_) => Stage::Deletions,
            Work::ProgressDeadline(_) | Work::Namespace(_) => Stage::Deployments,
            Work::Sync(kind, _) => reconciler_for(kind).map_or(Stage::Pods, |reconciler| reconciler.stage),
            Work::JobBackoff(_) => Stage::Pods,
            Work::Flush | Work::Schedule => Stage::Scheduler,
            Work::Kubelet(_) => Stage::Kubelet,
        }
    }

    /// Work that only refreshes a message, and so is no reason to keep a clock running.
    fn is_quiet(&self) -> bool {
        matches!(self, Work::Flush | Work::ProgressDeadline(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct WorkQueue {
    line: SharedMap<(Stage, u64), Work>,
    waiting: SharedMap<Work, ()>,
    tickets: u64,
    /// The kubelets finish their round before anything reacts, so that an owner is synced once and not once a pod.
    in_kubelet_round: bool,
    timers: SharedMap<(Seconds, Work), ()>,
    deadlines: SharedMap<Work, Seconds>,
}

impl WorkQueue {
    pub fn push(&mut self, work: Work) {
        if self.waiting.insert(work.clone(), ()).is_none() {
            self.tickets += 1;
            self.line.insert((work.stage(), self.tickets), work);
        }
    }

    pub fn pop(&mut self, with_kubelet: bool) -> Option<Work> {
        let same_round = self.line.onward(&(Stage::Kubelet, 0)).next().filter(|_| self.in_kubelet_round);
        let place = same_round.or(self.line.iter().next())?.0;
        if place.0 == Stage::Kubelet && !with_kubelet {
            return None;
        }
        let work = self.line.remove(&place)?;
        self.waiting.remove(&work);
        self.in_kubelet_round = place.0 == Stage::Kubelet && self.line.onward(&(Stage::Kubelet, 0)).next().is_some();
        Some(work)
    }

    /// Each piece of work has at most one timer; this replaces it.
    pub fn set_timer(&mut self, at: Seconds, work: Work) {
        self.cancel(&work);
        self.deadlines.insert(work.clone(), at);
        self.timers.insert((at, work), ());
    }

    /// Sets the timer unless it is already set to ring sooner.
    pub fn set_timer_by(&mut self, at: Seconds, work: Work) {
        if self.deadline(&work).is_none_or(|set| at < set) {
            self.set_timer(at, work);
        }
    }

    pub fn cancel(&mut self, work: &Work) -> bool {
        self.deadlines.remove(work).and_then(|at| self.timers.remove(&(at, work.clone()))).is_some()
    }

    pub fn deadline(&self, work: &Work) -> Option<Seconds> {
        self.deadlines.get(work).copied()
    }

    pub fn timers(&self) -> impl Iterator<Item = &(Seconds, Work)> {
        self.timers.iter().map(|(timer, ())| timer)
    }

    pub fn next_timer(&self, with_quiet: bool) -> Option<Seconds> {
        self.timers().find(|(_, work)| with_quiet || !work.is_quiet()).map(|(at, _)| *at)
    }

    /// Moves the timers that are due into the line.
    pub fn ring(&mut self, now: Seconds) {
        for (_, work) in self.timers().take_while(|(at, _)| *at <= now).cloned().collect::<Vec<_>>() {
            self.cancel(&work);
            self.push(work);
        }
    }
}
