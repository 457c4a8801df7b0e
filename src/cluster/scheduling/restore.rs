//! The scheduler's queue, taken up from a save or from a dump.

use std::sync::Arc;

use super::{Placing, Queue, SOURCE, Unschedulable, is_for_the_scheduler};
use crate::{
    api::{Kind, NamespacedName, Pod, Seconds, condition},
    cluster::Cluster,
    scheduler::{Decision, Plugins},
};

/// A waiting pod's last attempt.
pub struct Refused {
    pub by: Plugins,
    pub since: Seconds,
    /// Whether anything has changed since.
    pub outdated: bool,
}

impl Queue {
    /// In the order of their turns.
    pub fn waiting(&self) -> Vec<(&NamespacedName, Option<Refused>)> {
        let mut turns: Vec<_> = self.turns.iter().collect();
        turns.sort_by_key(|(_, turn)| *turn);
        let refused = |unschedulable: &Unschedulable| Refused {
            by: unschedulable.refused_by,
            since: unschedulable.since,
            outdated: unschedulable.changes != self.changes,
        };
        turns.into_iter().map(|(key, _)| (key, self.unschedulable.get(key).map(refused))).collect()
    }
}

impl Cluster {
    pub(in crate::cluster) fn restore_queue(
        &mut self,
        placing: Placing,
        waiting: Vec<(NamespacedName, Option<Refused>)>,
    ) {
        self.queue = Queue { placing, changes: 1, ..Queue::default() };
        for (key, refused) in waiting {
            let Some(pod) = self.pod(&key).filter(|pod| is_for_the_scheduler(pod)).cloned() else { continue };
            self.queue.enlist(&pod);
            if let Some(Refused { by, since, outdated }) = refused {
                self.queue
                    .unschedulable
                    .insert(key, Unschedulable { pod, refused_by: by, since, changes: u64::from(!outdated) });
            }
        }
    }

    /// Takes the pods that a dump shows as unschedulable out of the queue, until they are parked.
    pub(in crate::cluster) fn withhold_stuck_pods(&mut self) -> Vec<Arc<Pod>> {
        let stuck: Vec<_> = self.pods().filter(|pod| is_for_the_scheduler(pod) && pod.is_stuck()).cloned().collect();
        stuck.iter().for_each(|pod| self.queue.forget(pod.key()));
        stuck
    }

    /// Parks a pod with the real scheduler's message. That may have a cause that the dump does not hold.
    pub(in crate::cluster) fn keep_unschedulable(&mut self, found: &Pod) {
        let waiting = self.pod(found.key()).filter(|pod| pod.is_waiting() && !self.queue.turns.contains_key(pod.key()));
        let Some(pod) = waiting.cloned() else { return };
        let refused_by = match self.cycle(&pod).decide() {
            Decision::Failed(failure) => failure.refused_by,
            Decision::Best(_) => {
                self.notices.push(format!(
                    "Pod {} is Pending for a cause that the text does not hold or that is not simulated, such as a \
                     volume. It would fit here, and is tried again at the next change.",
                    pod.key()
                ));
                Plugins::default()
            }
        };
        let message = condition(&pod.tree, "PodScheduled")["message"].some_text();
        message.inspect(|message| self.record(SOURCE, &Kind::Pod, &pod.meta, "FailedScheduling", message.to_string()));
        self.queue.enlist(&pod);
        let (key, changes) = (pod.key().clone(), self.queue.changes);
        self.queue.unschedulable.insert(key, Unschedulable { pod, refused_by, since: self.now, changes });
    }
}
