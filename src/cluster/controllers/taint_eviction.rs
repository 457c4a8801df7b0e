//! The taint eviction controller: deletes pods that do not tolerate a NoExecute taint, at once or on a timer.

use super::Controller;
use crate::{
    api::{Effect, Kind, NamespacedName, Node, Pod, Seconds, Taint},
    cluster::{Cause, Cluster, apiserver::watch::WatchEvent, work_queue::Work},
};

const SOURCE: &str = "taint-eviction-controller";

pub const CONTROLLER: Controller = Controller { name: SOURCE, watch, reconciler: None };

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { old, new: Some(pod), .. } if pod.node.is_some() => {
            if old.is_none_or(|old| old.node.is_none() || old.spec.tolerations != pod.spec.tolerations) {
                cluster.work_queue.push(Work::TaintEviction(pod.key().clone()));
            }
        }
        WatchEvent::Pod { old: Some(gone), new: None, .. } => {
            cluster.work_queue.cancel(&Work::EvictionDue(gone.key().clone()));
        }
        WatchEvent::Node { old, new: Some(node) } if old.map(no_execute_taints) != Some(no_execute_taints(node)) => {
            for pod in cluster.pods_on(node.name()) {
                cluster.work_queue.push(Work::TaintEviction(pod.key().clone()));
            }
        }
        _ => {}
    }
}

fn no_execute_taints(node: &Node) -> Vec<&Taint> {
    node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute).collect()
}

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
