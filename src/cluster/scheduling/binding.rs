//! The binding cycle: from the choice of a node to `spec.nodeName`.

use super::{SCHEDULER_NAME, handle_failure, queue};
use crate::{
    api::{Feature, Json, Kind, NamespacedName, Node, Pod, REGION, Store, Text, ZONE},
    cluster::{
        Cluster,
        apiserver::{conditions, events, storage},
        controllers::volume::binder,
    },
    scheduler::{Handle, Prepared, prepare_binding, unreserve},
};

struct PluginHandle<'a>(&'a mut Cluster);

impl Handle for PluginHandle<'_> {
    fn store(&self) -> &Store {
        &self.0.store
    }

    fn node(&self, name: &str) -> Option<&Node> {
        self.0.node(name).map(|node| &**node)
    }

    fn put(&mut self, kind: &Kind, tree: Json) {
        storage::put_object(self.0, kind, tree);
    }

    fn await_binding(&mut self, claim: &NamespacedName) {
        binder::sync_claim(self.0, claim);
    }
}

pub fn run_cycle(cluster: &mut Cluster, pod: &Pod, node: &Text) {
    // Before PreBind, which ties the pod's new volumes to the node.
    cluster.record_placement(pod);
    match prepare_binding(cluster.profile, &mut PluginHandle(cluster), pod, node) {
        Prepared::Ready => bind(cluster, pod, node),
        Prepared::Failed(failure) => handle_failure(cluster, pod, failure),
        // The nomination holds the pod's room, and makes its next attempt try this node first.
        Prepared::Waiting(plugin) => {
            let mut tree = pod.tree.clone();
            tree.set("status.nominatedNodeName", node);
            storage::edit_pod(cluster, pod, tree);
            queue::add_unschedulable(cluster, pod.key(), plugin);
        }
    }
}

fn bind(cluster: &mut Cluster, pod: &Pod, node: &Text) {
    let mut tree = pod.tree.clone();
    tree.set("spec.nodeName", node);
    if cluster.kubernetes.has(Feature::BINDING_CLEARS_NOMINATION) {
        tree.set("status.nominatedNodeName", Json::Null);
    }
    if cluster.kubernetes.has(Feature::POD_TOPOLOGY_LABELS) {
        for key in [ZONE, REGION] {
            if let Some(value) = cluster.node(node).and_then(|node| node.label(key)) {
                *tree.slot_at("metadata.labels").slot(key) = value.into();
            }
        }
    }
    conditions::set(cluster, &mut tree, "PodScheduled", "True", "", "");
    storage::edit_pod(cluster, pod, tree);
    let message = format!("Successfully assigned {} to {node}", pod.key());
    events::record(cluster, SCHEDULER_NAME, &Kind::Pod, &pod.meta, "Scheduled", message);
}

/// Runs Unreserve if a pod that was nominated to a node is deleted, or is no longer going there.
pub fn release_nomination(cluster: &mut Cluster, old: &Pod, new: Option<&Pod>) {
    let (None, Some(node)) = (&old.node, &old.nominated_node) else { return };
    let destination = new.and_then(|new| new.node.as_ref().or(new.nominated_node.as_ref()));
    if destination != Some(node) {
        unreserve(cluster.profile, &mut PluginHandle(cluster), old, node);
    }
}
