//! Clearing up: objects whose owner is gone, the contents of a deleted namespace, and pods on lost nodes.

use std::sync::Arc;

use super::{Controller, owner::MAX_DELETED};
use crate::{
    api::{Json, Kind, Meta, NamespacedName, Object, Pod, Seconds, Text},
    cluster::{Cause, Cluster, Pods, apiserver::watch::WatchEvent, work_queue::Work},
};

/// The pod collector runs every 20 s, and first gives a missing node 40 s to come back. These are the mean waits.
const OUT_OF_SERVICE_WAIT: Seconds = 10;
const MISSING_NODE_WAIT: Seconds = 50;

pub const CONTROLLER: Controller = Controller { name: "garbage-collector-controller", watch, reconciler: None };

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        queue_if_owner_is_gone(cluster, &pod.meta);
    }
    match *event {
        WatchEvent::Pod { new: Some(Pod { node: Some(node), .. }), .. } => cluster.watch_for_garbage_on(node),
        WatchEvent::Pod { old: Some(gone), new: None, .. } if cluster.is_closing(&gone.key().namespace) => {
            cluster.work_queue.push(Work::Namespace(gone.key().namespace.clone()));
        }
        WatchEvent::Node { new: Some(node), .. } | WatchEvent::Node { old: Some(node), new: None } => {
            cluster.watch_for_garbage_on(node.name())
        }
        WatchEvent::Object { new: Some(set), .. } if set.kind == Kind::ReplicaSet => {
            queue_if_owner_is_gone(cluster, &set.meta)
        }
        WatchEvent::Object { old: Some(gone), new: None } => {
            cluster.work_queue.push(Work::Collect(gone.meta.key.namespace.clone(), gone.meta.uid.clone()));
        }
        _ => {}
    }
}

fn queue_if_owner_is_gone(cluster: &mut Cluster, child: &Meta) {
    if let Some(owner) = &child.owner
        && owner.kind.as_ref().is_some_and(Kind::is_workload)
        && cluster.store.owner_of(child).is_none()
    {
        cluster.work_queue.push(Work::Collect(child.key.namespace.clone(), owner.uid.clone()));
    }
}

impl Cluster {
    fn owned_by(&self, namespace: &Text, uid: &Text) -> (Pods, Vec<Arc<Object>>) {
        let objects = self.store.kinds().flat_map(|kind| self.store.owned_by(uid, kind, namespace));
        (self.owned_pods_in(namespace, uid).pods, objects.cloned().collect())
    }

    pub(super) fn collect_children(&mut self, namespace: &Text, uid: &Text) {
        // Pods without an owner are indexed under the empty uid.
        let (pods, objects) = if uid.is_empty() { return } else { self.owned_by(namespace, uid) };
        let is_abandoned = |pod: &&Arc<Pod>| !pod.is_terminating() && self.store.owner_of(&pod.meta).is_none();
        let abandoned = pods.values().filter(is_abandoned).take(MAX_DELETED).cloned().collect();
        self.end_some(abandoned, Cause::OwnerDeleted, Work::Collect(namespace.clone(), uid.clone()));
        for object in objects {
            if self.store.owner_of(&object.meta).is_none() {
                self.remove_object(&object.kind, &object.meta.key);
            }
        }
    }

    /// A full batch may have left some out, so the work comes round again.
    fn end_some(&mut self, batch: Vec<Arc<Pod>>, cause: Cause, work: Work) {
        batch.iter().for_each(|pod| self.end_pod(pod.key(), cause.clone(), None));
        if batch.len() == MAX_DELETED {
            self.work_queue.push(work);
        }
    }

    pub(in crate::cluster) fn orphan_children(&mut self, namespace: &Text, uid: &Text) {
        let (pods, objects) = self.owned_by(namespace, uid);
        pods.values().for_each(|pod| self.set_pod_owner(pod, None));
        for object in objects {
            self.edit_object(&object.kind, &object.meta.key, |_, tree| {
                tree.set("metadata.ownerReferences", Json::Null)
            });
        }
    }

    pub(in crate::cluster) fn is_closing(&self, namespace: &str) -> bool {
        self.store
            .get(&Kind::Namespace, &NamespacedName::global(namespace))
            .is_some_and(|found| found.meta.deletion.is_some())
    }

    /// The namespace itself goes when its last pod has.
    pub(super) fn empty_namespace(&mut self, name: &Text) {
        let objects = self.store.kinds().flat_map(|kind| self.store.in_namespace(kind, name));
        for object in objects.cloned().collect::<Vec<_>>() {
            self.remove_object(&object.kind, &object.meta.key);
        }
        let staying = self.pods_in(name).filter(|pod| !pod.is_terminating()).take(MAX_DELETED).cloned().collect();
        self.end_some(staying, Cause::NamespaceDeleted, Work::Namespace(name.clone()));
        if self.pods_in(name).next().is_none() {
            self.events.remove_all(&|event| event.key.namespace == *name);
            self.remove_object(&Kind::Namespace, &NamespacedName::global(name));
        }
    }

    pub(super) fn pods_in<'a>(&'a self, namespace: &'a Text) -> impl Iterator<Item = &'a Arc<Pod>> {
        let onward = self.pods.onward(&NamespacedName::first_in(namespace)).map(|(_, pod)| pod);
        onward.take_while(move |pod| pod.key().namespace == *namespace)
    }

    /// The pods that no kubelet will ever finish, and how long the collector takes to notice.
    fn garbage_on(&self, name: &str) -> (Vec<Arc<Pod>>, Seconds) {
        match self.node(name) {
            None => (self.pods_on(name), MISSING_NODE_WAIT),
            Some(node)
                if node.taints.iter().any(|t| &*t.key == "node.kubernetes.io/out-of-service") && !node.is_ready() =>
            {
                (self.pods_on(name).into_iter().filter(|pod| pod.is_terminating()).collect(), OUT_OF_SERVICE_WAIT)
            }
            Some(_) => (Vec::new(), 0),
        }
    }

    pub(in crate::cluster) fn watch_for_garbage_on(&mut self, node: &Text) {
        let timer = Work::PodGc(node.clone());
        if self.work_queue.deadline(&timer).is_none()
            && let (pods, wait) = self.garbage_on(node)
            && !pods.is_empty()
        {
            self.work_queue.set_timer(self.now + wait, timer);
        }
    }

    pub(super) fn collect_pods_on(&mut self, node: &str) {
        self.garbage_on(node).0.iter().for_each(|pod| self.end_pod(pod.key(), Cause::NodeGone, Some(0)));
    }
}
