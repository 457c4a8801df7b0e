//! The only writes to the cluster's objects. Each keeps the indexes in step and tells the watchers.

use std::sync::Arc;

use super::watch::WatchEvent;
use crate::{
    api::{Json, Kind, NamespacedName, Node, Object, Pod, Text},
    cluster::{Cluster, work_queue::Work},
    scheduler::Change,
};

impl Cluster {
    fn next_version(&mut self, tree: &mut Json) {
        self.writes += 1;
        self.spend(10);
        tree.set("metadata.resourceVersion", self.writes.to_string());
    }

    /// Stores a change that leaves the pod's spec, but for its node, as it was.
    pub(in crate::cluster) fn edit_pod(&mut self, pod: &Pod, tree: Json) {
        if tree != pod.tree {
            self.put_pod(Pod::with_spec(tree, pod.spec.clone(), pod.order));
        }
    }

    pub(in crate::cluster) fn put_pod(&mut self, mut pod: Pod) -> Json {
        self.next_version(&mut pod.tree);
        let pod = Arc::new(pod);
        let old = self.pods.insert(pod.key().clone(), pod.clone());
        self.pod_changed(old.as_ref(), Some(&pod));
        pod.tree.clone()
    }

    pub(in crate::cluster) fn remove_pod(&mut self, key: &NamespacedName) {
        self.writes += 1;
        let old = self.pods.remove(key);
        self.pod_changed(old.as_ref(), None);
    }

    pub(in crate::cluster) fn index_pod(&mut self, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
        for (pod, joins) in old.map(|pod| (pod, false)).into_iter().chain(new.map(|pod| (pod, true))) {
            self.pods_by_owner.edit(&(pod.key().namespace.clone(), pod.meta.owner_uid()), |owned_pods| {
                owned_pods.count(pod, joins);
                !owned_pods.pods.is_empty()
            });
            let Some(node) = &pod.node else { continue };
            self.pods_by_node.edit(node, |pods| {
                pods.set(pod.key().clone(), joins.then(|| pod.clone()));
                !pods.is_empty()
            });
        }
        self.snapshot.change_pod(old, new);
    }

    fn pod_changed(&mut self, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
        self.index_pod(old, new);
        self.requeue(old, new);
        self.notify(&WatchEvent::of_pod(old.map(Arc::as_ref), new.map(Arc::as_ref)));
    }

    pub(in crate::cluster) fn put_node(&mut self, mut tree: Json) -> Json {
        self.next_version(&mut tree);
        let node = Arc::new(Node::new(tree));
        let (name, old) = (node.name(), self.node(node.name()).cloned());
        self.snapshot.put_node(node.clone());
        if old.is_none() {
            for pod in self.pods_on(name) {
                self.snapshot.add_pod(&pod);
            }
        }
        self.notify(&WatchEvent::Node { old: old.as_deref(), new: Some(&node) });
        self.wake(&Change::Node(old.as_deref(), Some(&node)));
        node.tree.clone()
    }

    pub(in crate::cluster) fn remove_node(&mut self, name: &Text) {
        let Some(node) = self.node(name).cloned() else { return };
        self.writes += 1;
        self.snapshot.remove_node(name);
        self.node_states.remove(name);
        self.notify(&WatchEvent::Node { old: Some(&node), new: None });
        self.wake(&Change::Node(Some(&node), None));
    }

    pub(in crate::cluster) fn put_object(&mut self, kind: &Kind, mut tree: Json) -> Json {
        self.next_version(&mut tree);
        let object = Arc::new(Object::new(kind.clone(), tree));
        let old = self.store.insert(object.clone());
        self.notify(&WatchEvent::Object { old: old.as_deref(), new: Some(&object) });
        object.tree.clone()
    }

    /// Stores a controller's change, unless it is none.
    pub(in crate::cluster) fn edit_object(
        &mut self,
        kind: &Kind,
        key: &NamespacedName,
        edit: impl FnOnce(&Cluster, &mut Json),
    ) {
        let Some(old) = self.store.get(kind, key).cloned() else { return };
        let mut tree = old.tree.clone();
        edit(self, &mut tree);
        if tree["spec"] != old.tree["spec"] {
            tree.set("metadata.generation", old.tree.at("metadata.generation").count() + 1);
        }
        if tree != old.tree {
            self.put_object(kind, tree);
        }
    }

    pub(in crate::cluster) fn remove_object(&mut self, kind: &Kind, key: &NamespacedName) {
        let Some(object) = self.store.remove(kind, key) else { return };
        self.writes += 1;
        self.work_queue.cancel(&Work::Sync(kind.clone(), key.clone()));
        self.notify(&WatchEvent::Object { old: Some(&object), new: None });
    }
}
