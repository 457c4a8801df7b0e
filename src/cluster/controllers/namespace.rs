//! The namespace controller: deletes everything in a terminating namespace, and then the namespace.

use super::{Controller, Task, garbage_collector, owner::MAX_DELETED};
use crate::{
    api::{Kind, NamespacedName},
    cluster::{
        Cause, Cluster,
        apiserver::{deletion, storage, watch::WatchEvent},
        work_queue::Stage,
    },
};

pub const CONTROLLER: Controller =
    Controller { name: "namespace-controller", watch, reconciler: None, tasks: &[EMPTY] };

pub const EMPTY: Task = Task::new("empty-namespace", Stage::Deployments, empty);

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    let gone = match event {
        WatchEvent::Pod { old: Some(pod), new: None, .. } => pod.key(),
        WatchEvent::Object { old: Some(claim), new: None } if claim.kind == Kind::PersistentVolumeClaim => {
            &claim.meta.key
        }
        _ => return,
    };
    if let Some(namespace) = cluster.store.get(&Kind::Namespace, &NamespacedName::global(&gone.namespace))
        && namespace.meta.deletion.is_some()
    {
        cluster.work_queue.push(EMPTY.on(&namespace.meta.key));
    }
}

fn empty(cluster: &mut Cluster, key: &NamespacedName) {
    let name = &key.name;
    let objects = cluster.store.kinds().flat_map(|kind| cluster.store.in_namespace(kind, name));
    for object in objects.cloned().collect::<Vec<_>>() {
        deletion::delete_object(cluster, &object.kind, &object.meta.key);
    }
    let staying = cluster.pods_in(name).filter(|pod| !pod.is_terminating()).take(MAX_DELETED).cloned().collect();
    garbage_collector::delete_batch(cluster, staying, Cause::NamespaceDeleted, EMPTY.on(key));
    let has_claims = cluster.store.in_namespace(&Kind::PersistentVolumeClaim, name).next().is_some();
    if cluster.pods_in(name).next().is_none() && !has_claims {
        cluster.events.remove_all(&|event| event.key.namespace == *name);
        storage::remove_object(cluster, &Kind::Namespace, key);
    }
}
