//! The taint eviction controller: deletes pods that do not tolerate a NoExecute taint, at once or on a timer.

use crate::{
    api::{Effect, Kind, NamespacedName, Pod, Seconds, Taint},
    cluster::{Cause, Cluster, work_queue::Work},
};

const SOURCE: &str = "taint-eviction-controller";

impl Cluster {
    /// The NoExecute taint that gives the pod the least time, and that time: `None` if nothing tolerates it.
    /// For each taint the first matching toleration counts, not the longest.
    pub fn shortest_stay(&self, pod: &Pod) -> Option<(Taint, Option<Seconds>)> {
        let taints = self.node(pod.node.as_ref()?)?.taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
        let stays = taints.filter_map(|taint| match pod.spec.tolerations.iter().find(|own| own.tolerates(taint)) {
            Some(toleration) => toleration.seconds.map(|seconds| (taint, Some(seconds.max(0)))),
            None => Some((taint, None)),
        });
        stays.min_by_key(|(_, stay)| *stay).map(|(taint, stay)| (taint.clone(), stay))
    }

    pub(super) fn judge_by_taints(&mut self, key: &NamespacedName) {
        let Some(pod) = self.pod(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
        let (timer, stay) = (Work::EvictionDue(key.clone()), self.shortest_stay(&pod));
        if !matches!(stay, Some((_, Some(_)))) && self.work_queue.cancel(&timer) {
            self.record(
                SOURCE,
                &Kind::Pod,
                &pod.meta,
                "TaintManagerEviction",
                format!("Cancelling deletion of Pod {key}"),
            );
        }
        match stay {
            None => {}
            // A running deadline never moves, whatever the tolerations now say.
            Some(_) if self.work_queue.deadline(&timer).is_some() => {}
            Some((_, None | Some(0))) => self.evict_by_deadline(key),
            Some((_, Some(seconds))) => self.work_queue.set_timer(self.now.saturating_add(seconds), timer),
        }
    }

    pub(super) fn evict_by_deadline(&mut self, key: &NamespacedName) {
        let Some(pod) = self.pod(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
        let Some((taint, stay)) = self.shortest_stay(&pod) else { return };
        self.record(SOURCE, &Kind::Pod, &pod.meta, "TaintManagerEviction", format!("Marking for deletion Pod {key}"));
        self.end_pod(key, Cause::Taint { taint, tolerated: stay.is_some() }, None);
    }
}
