//! Clearing up: objects whose owner is gone, the contents of a deleted namespace, and pods on lost nodes.

use std::sync::Arc;

use super::{
    Controller, Task,
    owner::{self, MAX_DELETED},
};
use crate::{
    api::{Json, Kind, Meta, NamespacedName, Object, Pod, Seconds, Text},
    cluster::{
        Cause, Cluster, Pods,
        apiserver::{deletion, storage, watch::WatchEvent},
        work_queue::{Stage, Work},
    },
};

/// The pod collector runs every 20 s, and first gives a missing node 40 s to come back. These are the mean waits.
const OUT_OF_SERVICE_WAIT: Seconds = 10;
const MISSING_NODE_WAIT: Seconds = 50;

pub const CONTROLLER: Controller = Controller {
    name: "garbage-collector-controller",
    watch,
    reconciler: None,
    tasks: &[DELETE_DEPENDENTS, EMPTY_NAMESPACE, COLLECT_PODS],
};

/// Its key is the namespace and the uid of an owner that is gone.
const DELETE_DEPENDENTS: Task = Task::new("delete-dependents", Stage::Deletions, |cluster, owner| {
    delete_dependents(cluster, &owner.namespace, &owner.name)
});
pub const EMPTY_NAMESPACE: Task =
    Task::new("empty-namespace", Stage::Deployments, |cluster, namespace| empty_namespace(cluster, &namespace.name));
const COLLECT_PODS: Task =
    Task::new("collect-pods", Stage::Deletions, |cluster, node| collect_pods_on(cluster, &node.name));

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        queue_if_owner_is_gone(cluster, &pod.meta);
    }
    match *event {
        WatchEvent::Pod { new: Some(Pod { node: Some(node), .. }), .. } => plan_pod_collection(cluster, node),
        WatchEvent::Pod { old: Some(gone), new: None, .. }
            if is_namespace_terminating(cluster, &gone.key().namespace) =>
        {
            cluster.work_queue.push(EMPTY_NAMESPACE.on_name(&gone.key().namespace));
        }
        WatchEvent::Node { new: Some(node), .. } | WatchEvent::Node { old: Some(node), new: None } => {
            plan_pod_collection(cluster, node.name())
        }
        WatchEvent::Object { new: Some(set), .. } if set.kind == Kind::ReplicaSet => {
            queue_if_owner_is_gone(cluster, &set.meta)
        }
        WatchEvent::Object { old: Some(gone), new: None } => {
            cluster.work_queue.push(DELETE_DEPENDENTS.on(&gone.meta.key.beside(&gone.meta.uid)));
        }
        _ => {}
    }
}

fn queue_if_owner_is_gone(cluster: &mut Cluster, child: &Meta) {
    if let Some(owner) = &child.owner
        && owner.kind.as_ref().is_some_and(Kind::is_workload)
        && cluster.store.owner_of(child).is_none()
    {
        cluster.work_queue.push(DELETE_DEPENDENTS.on(&child.key.beside(&owner.uid)));
    }
}

fn dependents(cluster: &Cluster, namespace: &Text, uid: &Text) -> (Pods, Vec<Arc<Object>>) {
    let objects = cluster.store.kinds().flat_map(|kind| cluster.store.owned_by(uid, kind, namespace));
    (cluster.owned_pods_in(namespace, uid).pods, objects.cloned().collect())
}

pub(super) fn delete_dependents(cluster: &mut Cluster, namespace: &Text, uid: &Text) {
    // Pods without an owner are indexed under the empty uid.
    if uid.is_empty() {
        return;
    }
    let (pods, objects) = dependents(cluster, namespace, uid);
    let is_abandoned = |pod: &&Arc<Pod>| !pod.is_terminating() && cluster.store.owner_of(&pod.meta).is_none();
    let abandoned = pods.values().filter(is_abandoned).take(MAX_DELETED).cloned().collect();
    let owner = NamespacedName { namespace: namespace.clone(), name: uid.clone() };
    delete_batch(cluster, abandoned, Cause::OwnerDeleted, DELETE_DEPENDENTS.on(&owner));
    for object in objects {
        if cluster.store.owner_of(&object.meta).is_none() {
            storage::remove_object(cluster, &object.kind, &object.meta.key);
        }
    }
}

/// A full batch may have left some out, so the work comes round again.
fn delete_batch(cluster: &mut Cluster, batch: Vec<Arc<Pod>>, cause: Cause, work: Work) {
    for pod in batch.iter() {
        deletion::delete_pod(cluster, pod.key(), cause.clone(), None);
    }
    if batch.len() == MAX_DELETED {
        cluster.work_queue.push(work);
    }
}

pub fn orphan_dependents(cluster: &mut Cluster, namespace: &Text, uid: &Text) {
    let (pods, objects) = dependents(cluster, namespace, uid);
    for pod in pods.values() {
        owner::set_pod_owner(cluster, pod, None);
    }
    for object in objects {
        storage::edit_object(cluster, &object.kind, &object.meta.key, |_, tree| {
            tree.set("metadata.ownerReferences", Json::Null)
        });
    }
}

pub fn is_namespace_terminating(cluster: &Cluster, namespace: &str) -> bool {
    cluster
        .store
        .get(&Kind::Namespace, &NamespacedName::global(namespace))
        .is_some_and(|found| found.meta.deletion.is_some())
}

/// The namespace itself goes when its last pod has.
pub(super) fn empty_namespace(cluster: &mut Cluster, name: &Text) {
    let objects = cluster.store.kinds().flat_map(|kind| cluster.store.in_namespace(kind, name));
    for object in objects.cloned().collect::<Vec<_>>() {
        storage::remove_object(cluster, &object.kind, &object.meta.key);
    }
    let staying = pods_in(cluster, name).filter(|pod| !pod.is_terminating()).take(MAX_DELETED).cloned().collect();
    delete_batch(cluster, staying, Cause::NamespaceDeleted, EMPTY_NAMESPACE.on_name(name));
    if pods_in(cluster, name).next().is_none() {
        cluster.events.remove_all(&|event| event.key.namespace == *name);
        storage::remove_object(cluster, &Kind::Namespace, &NamespacedName::global(name));
    }
}

pub(super) fn pods_in<'a>(cluster: &'a Cluster, namespace: &'a Text) -> impl Iterator<Item = &'a Arc<Pod>> {
    let onward = cluster.pods.onward(&NamespacedName::first_in(namespace)).map(|(_, pod)| pod);
    onward.take_while(move |pod| pod.key().namespace == *namespace)
}

/// The pods that no kubelet will ever finish, and how long the collector takes to notice.
fn garbage_on(cluster: &Cluster, name: &str) -> (Vec<Arc<Pod>>, Seconds) {
    match cluster.node(name) {
        None => (cluster.pods_on(name), MISSING_NODE_WAIT),
        Some(node)
            if node.taints.iter().any(|t| &*t.key == "node.kubernetes.io/out-of-service") && !node.is_ready() =>
        {
            (cluster.pods_on(name).into_iter().filter(|pod| pod.is_terminating()).collect(), OUT_OF_SERVICE_WAIT)
        }
        Some(_) => (Vec::new(), 0),
    }
}

pub fn plan_pod_collection(cluster: &mut Cluster, node: &Text) {
    let timer = COLLECT_PODS.on_name(node);
    if cluster.work_queue.deadline(&timer).is_none()
        && let (pods, wait) = garbage_on(cluster, node)
        && !pods.is_empty()
    {
        cluster.work_queue.set_timer(cluster.now + wait, timer);
    }
}

pub(super) fn collect_pods_on(cluster: &mut Cluster, node: &str) {
    for pod in garbage_on(cluster, node).0.iter() {
        deletion::delete_pod(cluster, pod.key(), Cause::NodeGone, Some(0));
    }
}
