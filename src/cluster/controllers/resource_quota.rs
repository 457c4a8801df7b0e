//! The quota controller: keeps each quota's `status.used`.
//!
//! It counts a resource in full only when the quota begins to limit it, and from then on adds and subtracts each write.
//! So admitting a pod does not look at every other, and what a dump's quota says is in use stays in use, even if the
//! dump lacks those objects.

use super::{Controller, Reconciler, refusals};
use crate::{
    api::{Json, Kind, NamespacedName, Object, Pod, Quantity, ResourceList, object, quota, read_list},
    cluster::{
        Cluster,
        apiserver::{storage, watch::WatchEvent},
        work_queue::Stage,
    },
    task::budget,
};

pub const CONTROLLER: Controller = Controller {
    name: "resourcequota-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::ResourceQuota, stage: Stage::Deletions, sync }),
    tasks: &[],
};

/// Unlike other controllers it writes at once, because the next request must see this one.
fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { old, new, .. } => {
            let counted = |pod: &Pod| (pod.is_finished(), std::sync::Arc::as_ptr(&pod.spec));
            if old.map(counted) != new.map(counted) {
                count(cluster, &Kind::Pod, old.map(|pod| &pod.tree), new.map(|pod| &pod.tree));
            }
        }
        WatchEvent::Object { old: Some(old), new: Some(new) } if old.tree["spec"] == new.tree["spec"] => {}
        WatchEvent::Object { old: Some(old), new: Some(new) } if new.kind == Kind::ResourceQuota => {
            if old.tree.at("spec.scopeSelector") != new.tree.at("spec.scopeSelector") {
                storage::edit_object(cluster, &new.kind, &new.meta.key, |_, tree| tree.remove_at("status.used"));
            }
        }
        WatchEvent::Object { old, new } => {
            if let Some(object) = new.or(old) {
                count(cluster, &object.kind, old.map(|old| &old.tree), new.map(|new| &new.tree));
            }
        }
        WatchEvent::Node { .. } => {}
    }
}

fn count(cluster: &mut Cluster, kind: &Kind, old: Option<&Json>, new: Option<&Json>) {
    if cluster.store.all(&Kind::ResourceQuota).next().is_none() {
        return;
    }
    let Some(NamespacedName { namespace, .. }) = new.or(old).map(NamespacedName::of) else { return };
    for quota in cluster.store.in_namespace(&Kind::ResourceQuota, &namespace).cloned().collect::<Vec<_>>() {
        budget::spend(10);
        let [before, after] = [old, new].map(|tree| tree.map(|tree| usage_in(&quota, kind, tree)).unwrap_or_default());
        let mut used = read_list(quota.tree.at("status.used"));
        let mut has_freed = false;
        for (name, amount) in &mut used {
            let [before, after] = [&before, &after].map(|list| list.get(name).copied().unwrap_or_default());
            has_freed |= before.exceeds(after);
            *amount = (*amount - before + after).at_least_zero();
        }
        storage::edit_object(cluster, &quota.kind, &quota.meta.key, |_, tree| {
            tree.set_unless_empty("status.used", tree_of(&used))
        });
        if has_freed {
            refusals::retry_in(cluster, &namespace);
        }
    }
}

fn usage_in(quota: &Object, kind: &Kind, tree: &Json) -> ResourceList {
    if quota::is_in_scope(&quota.tree, kind, tree) { quota::usage(kind, tree) } else { ResourceList::new() }
}

fn tree_of(list: &ResourceList) -> Json {
    Json::map(list.iter().map(|(name, amount)| (name.clone(), amount.to_string().into())).collect())
}

/// What is in use of each resource that the quota limits, whether or not its status has it yet.
pub fn used(cluster: &Cluster, quota: &Object) -> ResourceList {
    let mut used = ResourceList::new();
    let mut uncounted = ResourceList::new();
    for (name, _) in quota.tree.at("spec.hard").entries() {
        match quota.tree.at("status.used").get(name) {
            Some(amount) => used.insert(name.clone(), Quantity::of(amount)),
            None => uncounted.insert(name.clone(), Quantity::default()),
        };
    }
    if !uncounted.is_empty() {
        let namespace = &quota.meta.key.namespace;
        let objects = cluster.store.kinds().flat_map(|kind| cluster.store.in_namespace(kind, namespace));
        let pods = cluster.pods_in(namespace).map(|pod| (&Kind::Pod, &pod.tree));
        for (kind, tree) in objects.map(|object| (&object.kind, &object.tree)).chain(pods) {
            budget::spend(10);
            for (name, amount) in usage_in(quota, kind, tree) {
                uncounted.entry(name).and_modify(|sum| *sum = *sum + amount);
            }
        }
    }
    used.extend(uncounted);
    used
}

pub fn sync(cluster: &mut Cluster, quota: &Object) {
    let mut status = object! { "hard" => quota.tree.at("spec.hard") };
    status.set_unless_empty("used", tree_of(&used(cluster, quota)));
    storage::edit_object(cluster, &quota.kind, &quota.meta.key, |_, tree| tree.set("status", status));
}
