//! The only writes to the cluster's objects. Each keeps the indexes in step and tells the watchers.

use std::sync::Arc;

use super::watch::{self, WatchEvent};
use crate::{
    api::{Json, Kind, NamespacedName, Node, Object, Pod, Text},
    cluster::{
        Cluster,
        owner_index::list_pod,
        scheduling::{binding, queue},
        taint_log,
        work_queue::Work,
    },
    scheduler::Change,
    task::budget,
};

fn next_version(cluster: &mut Cluster, tree: &mut Json) {
    cluster.writes += 1;
    budget::spend(10);
    tree.set("metadata.resourceVersion", Text::from(cluster.writes.to_string()));
}

/// Stores a change to a pod. Of its spec only `nodeName` may differ, since the parsed spec is reused.
pub fn edit_pod(cluster: &mut Cluster, pod: &Pod, tree: Json) {
    if tree != pod.tree {
        put_pod(cluster, Pod::with_spec(tree, pod.spec.clone(), pod.order));
    }
}

pub fn put_pod(cluster: &mut Cluster, mut pod: Pod) -> Json {
    next_version(cluster, &mut pod.tree);
    let pod = Arc::new(pod);
    let old = cluster.pods.insert(pod.key().clone(), pod.clone());
    pod_changed(cluster, old.as_ref(), Some(&pod));
    pod.tree.clone()
}

pub fn remove_pod(cluster: &mut Cluster, key: &NamespacedName) {
    cluster.writes += 1;
    let old = cluster.pods.remove(key);
    pod_changed(cluster, old.as_ref(), None);
}

pub fn index_pod(cluster: &mut Cluster, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
    let owner_of = |pod: &Pod| (pod.key().namespace.clone(), pod.meta.owner_uid());
    // Where the new version will take the old one's place in an index, the old one need not be removed first.
    if let Some(old) = old {
        // Pods without an owner are only listed, and not counted.
        if old.meta.owner.is_some() || new.is_none_or(|new| new.meta.owner.is_some()) {
            cluster.pods_by_owner.edit(&owner_of(old), |owned_pods| {
                owned_pods.count(old, false);
                !owned_pods.pods.is_empty()
            });
        }
        for (claim, _) in old.claims() {
            list_pod(&mut cluster.pods_by_claim, &claim, old, false);
        }
        if let Some(node) = &old.node
            && new.is_none_or(|new| new.node != old.node)
        {
            list_pod(&mut cluster.pods_by_node, node, old, false);
        }
    }
    if let Some(new) = new {
        cluster.pods_by_owner.edit(&owner_of(new), |owned_pods| {
            owned_pods.count(new, true);
            true
        });
        for (claim, _) in new.claims() {
            list_pod(&mut cluster.pods_by_claim, &claim, new, true);
        }
        if let Some(node) = &new.node {
            list_pod(&mut cluster.pods_by_node, node, new, true);
        }
    }
    cluster.snapshot.change_pod(old, new);
}

fn pod_changed(cluster: &mut Cluster, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
    index_pod(cluster, old, new);
    queue::on_pod_change(cluster, old, new);
    if let Some(old) = old {
        binding::release_nomination(cluster, old, new.map(Arc::as_ref));
    }
    watch::notify(cluster, &WatchEvent::of_pod(old.map(Arc::as_ref), new.map(Arc::as_ref)));
}

pub fn put_node(cluster: &mut Cluster, mut tree: Json) -> Json {
    next_version(cluster, &mut tree);
    let node = Arc::new(Node::new(tree));
    let name = node.name();
    let old = cluster.node(node.name()).cloned();
    cluster.snapshot.put_node(node.clone());
    if let Some(old) = &old {
        taint_log::record(cluster, old, &node);
    } else {
        for pod in cluster.pods_on(name) {
            cluster.snapshot.add_pod(&pod);
        }
    }
    watch::notify(cluster, &WatchEvent::Node { old: old.as_deref(), new: Some(&node) });
    queue::wake(cluster, &Change::Node(old.as_deref(), Some(&node)));
    node.tree.clone()
}

pub fn remove_node(cluster: &mut Cluster, name: &Text) {
    let Some(node) = cluster.node(name).cloned() else { return };
    cluster.writes += 1;
    cluster.snapshot.remove_node(name);
    cluster.node_states.remove(name);
    watch::notify(cluster, &WatchEvent::Node { old: Some(&node), new: None });
    queue::wake(cluster, &Change::Node(Some(&node), None));
}

pub fn put_object(cluster: &mut Cluster, kind: &Kind, mut tree: Json) -> Json {
    next_version(cluster, &mut tree);
    let object = Arc::new(Object::new(kind.clone(), tree));
    let old = cluster.store.insert(object.clone());
    watch::notify(cluster, &WatchEvent::Object { old: old.as_deref(), new: Some(&object) });
    queue::wake(cluster, &Change::Object(old.as_deref(), Some(&object)));
    object.tree.clone()
}

/// Stores a controller's edit, unless it changes nothing.
pub fn edit_object(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName, edit: impl FnOnce(&Cluster, &mut Json)) {
    let Some(old) = cluster.store.get(kind, key).cloned() else { return };
    let mut tree = old.tree.clone();
    edit(cluster, &mut tree);
    if tree["spec"] != old.tree["spec"] && !kind.is_storage() {
        tree.set("metadata.generation", old.tree.at("metadata.generation").count() + 1);
    }
    if tree != old.tree {
        put_object(cluster, kind, tree);
    }
}

pub fn remove_object(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) {
    let Some(object) = cluster.store.remove(kind, key) else { return };
    cluster.writes += 1;
    cluster.work_queue.cancel(&Work::Sync(kind.clone(), key.clone()));
    watch::notify(cluster, &WatchEvent::Object { old: Some(&object), new: None });
    queue::wake(cluster, &Change::Object(Some(&object), None));
}
