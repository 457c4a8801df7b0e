//! The owners whose pods the API server refuses. A real controller tries again after a pause that doubles each time.
//! Here it tries again as soon as something changes that admission reads.

use crate::{
    api::{Kind, NamespacedName, Object, SharedMap, Text},
    cluster::{Cluster, apiserver::watch::WatchEvent, work_queue::Work},
};

/// The API server's text for each owner.
pub type Refusals = SharedMap<(NamespacedName, Kind), Text>;

pub fn record(cluster: &mut Cluster, owner: &Object, error: &dyn std::fmt::Display) {
    cluster.refusals.insert((owner.meta.key.clone(), owner.kind.clone()), error.to_string().into());
}

pub fn forget(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) {
    if !cluster.refusals.is_empty() {
        cluster.refusals.remove(&(key.clone(), kind.clone()));
    }
}

/// An empty namespace stands for all.
pub fn retry_in(cluster: &mut Cluster, namespace: &str) {
    for ((key, kind), _) in
        cluster.refusals.iter().filter(|((key, _), _)| namespace.is_empty() || *key.namespace == *namespace)
    {
        cluster.work_queue.push(Work::Sync(kind.clone(), key.clone()));
    }
}

pub fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    let WatchEvent::Object { old, new } = *event else { return };
    let Some(object) = new.or(old) else { return };
    match object.kind {
        // Its status changes with every pod, and the quota controller says when room is freed.
        Kind::ResourceQuota if new.is_some() && event.respecified_object().is_none() => {}
        Kind::ResourceQuota | Kind::LimitRange => retry_in(cluster, &object.meta.key.namespace),
        Kind::Namespace => retry_in(cluster, &object.meta.key.name),
        // Any of these may hold a policy's parameters.
        Kind::Unsimulated(_) if object.meta.owner.is_none() => retry_in(cluster, ""),
        _ if object.kind.is_admission_rule() => retry_in(cluster, ""),
        _ if new.is_none() => forget(cluster, &object.kind, &object.meta.key),
        _ => {}
    }
}
