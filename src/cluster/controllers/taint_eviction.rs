//! The taint eviction controller: deletes pods that do not tolerate a NoExecute taint, at once or on a timer.

use std::sync::Arc;

use super::{Controller, Task};
use crate::{
    api::{Effect, Kind, NamespacedName, Node, Pod, Seconds, Taint},
    cluster::{
        Cause, Cluster,
        apiserver::{deletion, events, watch::WatchEvent},
        work_queue::Stage,
    },
};

const NAME: &str = "taint-eviction-controller";

pub const CONTROLLER: Controller = Controller { name: NAME, watch, reconciler: None, tasks: &[CHECK_POD, EVICT] };

pub const CHECK_POD: Task = Task::new("check-tolerations", Stage::Deletions, check_pod);
pub const EVICT: Task = Task::new("evict", Stage::Deletions, evict);

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { old, new: Some(pod), .. } if pod.node.is_some() => {
            let needs_check = match old {
                None => true,
                // It has just been bound, so it has no countdown that might have to be cancelled.
                Some(old) if old.node.is_none() => shortest_toleration(cluster, pod).is_some(),
                Some(old) => !Arc::ptr_eq(&old.spec, &pod.spec) && old.spec.tolerations != pod.spec.tolerations,
            };
            if needs_check {
                cluster.work_queue.push(CHECK_POD.on(pod.key()));
            }
        }
        WatchEvent::Pod { old: Some(gone), new: None, .. } => {
            cluster.work_queue.cancel(&EVICT.on(gone.key()));
        }
        WatchEvent::Node { old, new: Some(node) } if old.map(no_execute_taints) != Some(no_execute_taints(node)) => {
            for pod in cluster.pods_on(node.name()) {
                cluster.work_queue.push(CHECK_POD.on(pod.key()));
            }
        }
        _ => {}
    }
}

fn no_execute_taints(node: &Node) -> Vec<&Taint> {
    node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute).collect()
}

/// The NoExecute taint that gives the pod the least time, and that time: `None` if nothing tolerates it.
/// For each taint the first matching toleration counts, not the longest.
pub fn shortest_toleration(cluster: &Cluster, pod: &Pod) -> Option<(Taint, Option<Seconds>)> {
    let taints = cluster.node(pod.node.as_ref()?)?.taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
    let stays = taints.filter_map(|taint| match pod.spec.tolerations.iter().find(|own| own.tolerates(taint)) {
        Some(toleration) => toleration.seconds.map(|seconds| (taint, Some(seconds.max(0)))),
        None => Some((taint, None)),
    });
    stays.min_by_key(|(_, stay)| *stay).map(|(taint, stay)| (taint.clone(), stay))
}

/// Evicts the pod, or starts or cancels its countdown.
fn check_pod(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(pod) = cluster.pod(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
    let timer = EVICT.on(key);
    let stay = shortest_toleration(cluster, &pod);
    let has_countdown = matches!(stay, Some((_, Some(_))));
    if !has_countdown && cluster.work_queue.cancel(&timer) {
        let message = format!("Cancelling deletion of Pod {key}");
        events::record(cluster, NAME, &Kind::Pod, &pod.meta, "TaintManagerEviction", message);
    }
    match stay {
        None => {}
        // A running deadline never moves, whatever the tolerations now say.
        Some(_) if cluster.work_queue.deadline(&timer).is_some() => {}
        Some((_, None | Some(0))) => evict(cluster, key),
        Some((_, Some(seconds))) => cluster.work_queue.set_timer(cluster.now.saturating_add(seconds), timer),
    }
}

fn evict(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(pod) = cluster.pod(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
    let Some((taint, stay)) = shortest_toleration(cluster, &pod) else { return };
    events::record(
        cluster,
        NAME,
        &Kind::Pod,
        &pod.meta,
        "TaintManagerEviction",
        format!("Marking for deletion Pod {key}"),
    );
    deletion::delete_pod(cluster, key, Cause::Taint { taint, tolerated: stay.is_some() }, None);
}
