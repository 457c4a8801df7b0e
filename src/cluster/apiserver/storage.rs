//! The only writes to the cluster's objects. Each keeps the indexes in step and tells the controllers
//! that would be watching.

use std::sync::Arc;

use crate::{
    api::{Effect, Json, Kind, Meta, NamespacedName, Node, Object, Pod, Text},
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
        self.work_queue.cancel(&Work::EvictionDue(key.clone()));
        self.work_queue.cancel(&Work::Kubelet(key.clone()));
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
        let Some(key) = new.or(old).map(|pod| pod.key()) else { return };
        self.index_pod(old, new);
        self.requeue(old, new);

        if let Some((pod, node)) = new.and_then(|pod| Some((pod, pod.node.as_ref()?))) {
            if old.is_none_or(|old| old.node.is_none() || old.spec.tolerations != pod.spec.tolerations) {
                self.work_queue.push(Work::TaintEviction(key.clone()));
            }
            if pod.is_terminating() || !pod.is_ready() {
                self.work_queue.push(Work::Kubelet(key.clone()));
            }
            self.watch_for_garbage_on(node);
        }
        // Binding changes nothing that an owner or a budget counts, and binding is the hot path.
        let counted =
            |pod: &Arc<Pod>| (pod.is_active(), pod.is_ready(), pod.meta.labels.clone(), pod.meta.owner.clone());
        if old.map(counted) != new.map(counted) {
            for pod in old.into_iter().chain(new) {
                self.tell_owners(&pod.meta, &[Kind::ReplicaSet, Kind::StatefulSet, Kind::DaemonSet]);
                self.sync_selecting(&Kind::PodDisruptionBudget, &pod.meta);
            }
        }
        // A daemon pod that fails anew makes its owner look again, and so notice a node that no longer suits it.
        if let Some(pod) = new.filter(|pod| pod.is_waiting() && pod.meta.has_owner_of_kind(&Kind::DaemonSet)) {
            self.tell_owners(&pod.meta, &[]);
        }
        // A StatefulSet may have been refused this name, and keeps asking for it.
        if let (None, Some((set, _))) = (new, key.name.rsplit_once('-')) {
            self.store.get(&Kind::StatefulSet, &key.beside(&set.into())).cloned().inspect(|set| self.sync(set));
        }
        if new.is_none() && self.is_closing(&key.namespace) {
            self.work_queue.push(Work::Namespace(key.namespace.clone()));
        }
    }

    /// Syncs the chain of owners, or, for an orphan, the controllers of these kinds that might adopt it.
    fn tell_owners(&mut self, meta: &Meta, adopters: &[Kind]) {
        match (&meta.owner, self.store.owner_of(meta).cloned()) {
            (None, _) => adopters.iter().for_each(|kind| self.sync_selecting(kind, meta)),
            (Some(_), Some(owner)) => {
                self.sync(&owner);
                self.store.owner_of(&owner.meta).cloned().inspect(|top| self.sync(top));
            }
            (Some(gone), None) if gone.kind.as_ref().is_some_and(Kind::is_workload) => {
                self.work_queue.push(Work::Collect(meta.key.namespace.clone(), gone.uid.clone()));
            }
            (Some(_), None) => {}
        }
    }

    fn sync_selecting(&mut self, kind: &Kind, meta: &Meta) {
        for object in self.store.in_namespace(kind, &meta.key.namespace).filter(|object| object.selects(&meta.labels)) {
            self.work_queue.push(Work::Sync(kind.clone(), object.meta.key.clone()));
        }
    }

    pub(in crate::cluster) fn sync(&mut self, object: &Object) {
        self.work_queue.push(Work::Sync(object.kind.clone(), object.meta.key.clone()));
    }

    pub(in crate::cluster) fn put_node(&mut self, mut tree: Json) -> Json {
        self.next_version(&mut tree);
        let node = Arc::new(Node::new(tree));
        let (name, old) = (node.name(), self.node(node.name()).cloned());
        self.snapshot.put_node(node.clone());
        let evicting =
            |node: &Node| node.taints.iter().filter(|t| t.effect == Effect::NoExecute).cloned().collect::<Vec<_>>();
        let evicts_differently = old.as_deref().map(evicting) != Some(evicting(&node));
        for pod in self.pods_on(name) {
            if old.is_none() {
                self.snapshot.add_pod(&pod);
                self.work_queue.push(Work::Kubelet(pod.key().clone()));
            }
            if evicts_differently {
                self.work_queue.push(Work::TaintEviction(pod.key().clone()));
            }
        }
        self.work_queue.push(Work::NodeTaints(name.clone()));
        self.work_queue.push(Work::ZoneHealth);
        self.watch_for_garbage_on(name);
        self.tell_daemon_sets(&node);
        self.wake(&Change::Node(old.as_deref(), Some(&node)));
        node.tree.clone()
    }

    pub(in crate::cluster) fn remove_node(&mut self, name: &Text) {
        let Some(node) = self.node(name).cloned() else { return };
        self.writes += 1;
        self.snapshot.remove_node(name);
        self.node_states.remove(name);
        self.work_queue.cancel(&Work::NodeSilent(name.clone()));
        self.work_queue.push(Work::ZoneHealth);
        let message = format!("Node {name} event: Removing Node {name} from Controller");
        self.record("node-controller", &Kind::Node, &node.meta, "RemovingNode", message);
        self.watch_for_garbage_on(name);
        self.wake(&Change::Node(Some(&node), None));
    }

    pub(in crate::cluster) fn put_object(&mut self, kind: &Kind, mut tree: Json) -> Json {
        self.next_version(&mut tree);
        let object = Arc::new(Object::new(kind.clone(), tree));
        let old = self.store.insert(object.clone());
        let respecified = old.is_none_or(|old| {
            ["spec", "metadata.labels", "metadata.annotations", "metadata.ownerReferences"]
                .iter()
                .any(|path| old.tree.at(path) != object.tree.at(path))
        });
        if respecified && (kind.is_workload() || *kind == Kind::PodDisruptionBudget) {
            self.sync(&object);
            self.sync_budgets_over(&object);
        }
        match kind {
            Kind::ReplicaSet => self.tell_owners(&object.meta, &[Kind::Deployment]),
            Kind::PriorityClass => self.sync_all_workloads(),
            _ => {}
        }
        object.tree.clone()
    }

    /// A budget in percent follows its pods' owners' replicas.
    fn sync_budgets_over(&mut self, owner: &Object) {
        let namespace = &owner.meta.key.namespace;
        if self.store.in_namespace(&Kind::PodDisruptionBudget, namespace).next().is_none() {
            return;
        }
        let mut pods = self.pods_of(&owner.meta);
        if owner.kind == Kind::Deployment {
            pods.extend(self.children(&owner.meta, &Kind::ReplicaSet).iter().flat_map(|set| self.pods_of(&set.meta)));
        }
        pods.dedup_by(|a, b| a.meta.labels == b.meta.labels);
        pods.iter().for_each(|pod| self.sync_selecting(&Kind::PodDisruptionBudget, &pod.meta));
    }

    /// Owners whose pods were refused for want of a class try again.
    pub(in crate::cluster) fn sync_all_workloads(&mut self) {
        for kind in self.store.kinds().filter(|kind| kind.is_workload()) {
            self.store
                .all(kind)
                .for_each(|owner| self.work_queue.push(Work::Sync(kind.clone(), owner.meta.key.clone())));
        }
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
        self.work_queue.push(Work::Collect(key.namespace.clone(), object.meta.uid.clone()));
        self.store.owner_of(&object.meta).cloned().inspect(|owner| self.sync(owner));
    }
}
