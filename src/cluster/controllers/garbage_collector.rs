//! The garbage collector: deletes objects whose owner is gone.

use std::sync::Arc;

use super::{
    Controller, Task,
    owner::{self, MAX_DELETED},
};
use crate::{
    api::{Json, Kind, Meta, NamespacedName, Object, Pod, Text},
    cluster::{
        Cause, Cluster, Pods,
        apiserver::{deletion, storage, watch::WatchEvent},
        work_queue::{Stage, Work},
    },
};

pub const CONTROLLER: Controller =
    Controller { name: "garbage-collector-controller", watch, reconciler: None, tasks: &[DELETE_DEPENDENTS] };

/// Its key is the namespace and the uid of an owner that is gone.
const DELETE_DEPENDENTS: Task = Task::new("delete-dependents", Stage::Deletions, |cluster, owner| {
    delete_dependents(cluster, &owner.namespace, &owner.name)
});

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        queue_if_owner_is_gone(cluster, &pod.meta);
    }
    match *event {
        WatchEvent::Object { new: Some(set), .. } if set.kind == Kind::ReplicaSet => {
            queue_if_owner_is_gone(cluster, &set.meta)
        }
        WatchEvent::Pod { old: Some(gone), new: None, .. } if gone.spec.volumes.has_claims() => {
            cluster.work_queue.push(DELETE_DEPENDENTS.on(&gone.key().beside(&gone.meta.uid)));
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

fn delete_dependents(cluster: &mut Cluster, namespace: &Text, uid: &Text) {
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
            deletion::delete_object(cluster, &object.kind, &object.meta.key);
        }
    }
}

/// A full batch may have left some pods out, so it queues `work` again.
pub(super) fn delete_batch(cluster: &mut Cluster, batch: Vec<Arc<Pod>>, cause: Cause, work: Work) {
    for pod in &batch {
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
