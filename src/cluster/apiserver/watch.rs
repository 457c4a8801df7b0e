//! Tells the controllers and the kubelets of each write, and gives them ways to queue a sync.

use crate::{
    api::{Kind, Meta, Node, Object, Pod},
    cluster::{
        Cluster,
        controllers::{CONTROLLERS, reconciler_for, refusals},
        kubelet,
        work_queue::Work,
    },
};

/// One write. `old` is `None` for a new object, and `new` is `None` for one that is gone.
pub enum WatchEvent<'a> {
    Pod {
        old: Option<&'a Pod>,
        new: Option<&'a Pod>,
        /// Whether anything changed that an owner or a budget counts. Binding does not, and it is the hot path.
        affects_counts: bool,
    },
    Node {
        old: Option<&'a Node>,
        new: Option<&'a Node>,
    },
    Object {
        old: Option<&'a Object>,
        new: Option<&'a Object>,
    },
}

impl<'a> WatchEvent<'a> {
    pub fn of_pod(old: Option<&'a Pod>, new: Option<&'a Pod>) -> WatchEvent<'a> {
        let counted = |pod: &'a Pod| (pod.is_active(), pod.is_ready(), &pod.meta.labels, &pod.meta.owner);
        WatchEvent::Pod { old, new, affects_counts: old.map(counted) != new.map(counted) }
    }

    /// The old and the new version of a pod whose change an owner or a budget would count.
    pub fn recounted_pods(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        let versions = match *self {
            WatchEvent::Pod { old, new, affects_counts: true } => [old, new],
            _ => [None, None],
        };
        versions.into_iter().flatten()
    }

    /// An object that is new, or that changed in more than its status.
    pub fn respecified_object(&self) -> Option<&'a Object> {
        const PATHS: [&str; 4] = ["spec", "metadata.labels", "metadata.annotations", "metadata.ownerReferences"];
        let WatchEvent::Object { old, new: Some(new) } = *self else { return None };
        let is_same = old.is_some_and(|old| PATHS.iter().all(|path| old.tree.at(path) == new.tree.at(path)));
        if is_same { None } else { Some(new) }
    }
}

pub(super) fn notify(cluster: &mut Cluster, event: &WatchEvent) {
    if let Some(object) = event.respecified_object()
        && reconciler_for(&object.kind).is_some()
    {
        queue_sync(cluster, object);
    }
    for controller in CONTROLLERS {
        (controller.watch)(cluster, event);
    }
    refusals::watch(cluster, event);
    kubelet::watch(cluster, event);
    match event {
        WatchEvent::Object { new: Some(object), .. } if object.kind == Kind::PriorityClass => {
            // Owners whose pods were refused for want of this class try again.
            queue_all_workloads(cluster);
        }
        WatchEvent::Object { old: Some(gone), new: None } => {
            if let Some(owner) = cluster.store.owner_of(&gone.meta).cloned() {
                queue_sync(cluster, &owner);
            }
        }
        _ => {}
    }
}

pub fn queue_sync(cluster: &mut Cluster, object: &Object) {
    cluster.work_queue.push(Work::Sync(object.kind.clone(), object.meta.key.clone()));
}

/// Queues the child's owner, if that is of this kind.
pub fn queue_owner(cluster: &mut Cluster, kind: &Kind, child: &Meta) {
    if child.has_owner_of_kind(kind)
        && let Some(owner) = cluster.store.owner_of(child).cloned()
    {
        queue_sync(cluster, &owner);
    }
}

/// For an orphan, queues each object of this kind that might adopt it.
pub fn queue_owner_or_adopters(cluster: &mut Cluster, kind: &Kind, child: &Meta) {
    match child.owner {
        Some(_) => queue_owner(cluster, kind, child),
        None => queue_selecting(cluster, kind, child),
    }
}

/// Queues each object of this kind whose selector matches.
pub fn queue_selecting(cluster: &mut Cluster, kind: &Kind, meta: &Meta) {
    for object in cluster.store.in_namespace(kind, &meta.key.namespace).filter(|object| object.selects(&meta.labels)) {
        cluster.work_queue.push(Work::Sync(kind.clone(), object.meta.key.clone()));
    }
}

pub fn queue_all_workloads(cluster: &mut Cluster) {
    for kind in cluster.store.kinds().filter(|kind| kind.is_workload()) {
        for workload in cluster.store.all(kind) {
            cluster.work_queue.push(Work::Sync(kind.clone(), workload.meta.key.clone()));
        }
    }
}
