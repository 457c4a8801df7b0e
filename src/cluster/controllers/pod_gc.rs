//! The pod garbage collector: removes the pods of a node that is gone or out of service.

use std::sync::Arc;

use super::{Controller, Task};
use crate::{
    api::{NamespacedName, Pod, Seconds, Text},
    cluster::{
        Cause, Cluster,
        apiserver::{deletion, watch::WatchEvent},
        work_queue::Stage,
    },
};

/// The real one runs every 20 s, and first gives a missing node 40 s to come back. These are the mean waits.
const OUT_OF_SERVICE_WAIT: Seconds = 10;
const MISSING_NODE_WAIT: Seconds = 50;
const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

pub const CONTROLLER: Controller =
    Controller { name: "pod-garbage-collector-controller", watch, reconciler: None, tasks: &[COLLECT] };

const COLLECT: Task = Task::new("collect-pods", Stage::Deletions, collect);

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    let node = match *event {
        WatchEvent::Pod { new: Some(Pod { node: Some(node), .. }), .. } => node,
        WatchEvent::Node { new: Some(node), .. } | WatchEvent::Node { old: Some(node), new: None } => node.name(),
        _ => return,
    };
    plan_collection(cluster, node);
}

/// The pods that no kubelet will ever finish, and how long the collector takes to notice.
fn garbage_on(cluster: &Cluster, name: &str) -> (Vec<Arc<Pod>>, Seconds) {
    match cluster.node(name) {
        None => (cluster.pods_on(name), MISSING_NODE_WAIT),
        Some(node) if node.taints.iter().any(|taint| &*taint.key == OUT_OF_SERVICE) && !node.is_ready() => {
            (cluster.pods_on(name).into_iter().filter(|pod| pod.is_terminating()).collect(), OUT_OF_SERVICE_WAIT)
        }
        Some(_) => (Vec::new(), 0),
    }
}

/// Sets the node's timer if it has garbage, unless the timer is running already.
pub fn plan_collection(cluster: &mut Cluster, node: &Text) {
    let (pods, wait) = garbage_on(cluster, node);
    if pods.is_empty() {
        return;
    }
    let timer = COLLECT.on_name(node);
    if cluster.work_queue.deadline(&timer).is_none() {
        cluster.work_queue.set_timer(cluster.now + wait, timer);
    }
}

fn collect(cluster: &mut Cluster, node: &NamespacedName) {
    let (pods, _) = garbage_on(cluster, &node.name);
    for pod in pods {
        deletion::delete_pod(cluster, pod.key(), Cause::NodeGone, Some(0));
    }
}
