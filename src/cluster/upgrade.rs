//! The cluster's version of Kubernetes, and changing it.

use super::{Cluster, apiserver::storage, scheduling::queue};
use crate::api::{ApiError, Json, Kind, KubernetesVersion, NamespacedName, schema};

impl Cluster {
    pub fn kubernetes(&self) -> KubernetesVersion {
        self.kubernetes
    }

    /// For a cluster that is still empty. `Action::SetKubernetes` changes one that runs.
    #[must_use]
    pub fn with_kubernetes(mut self, kubernetes: KubernetesVersion) -> Cluster {
        self.kubernetes = kubernetes;
        self
    }

    /// The tree as this cluster's API server decodes it. An object that already has fields of
    /// another version, from a dump or from before a change of version, can still be updated.
    pub fn decode(&self, kind: &Kind, tree: &Json) -> Result<schema::Decoded, ApiError> {
        let strictly = |tree: &Json| schema::decode_in(Some(self.kubernetes), kind, tree);
        let is_whole = |decoded: &schema::Decoded| decoded.unknown.is_empty() && decoded.gated.is_empty();
        let decoded = strictly(tree)?;
        let has_other_fields = |old: Json| strictly(&old).is_ok_and(|old| !is_whole(&old));
        if !is_whole(&decoded) && self.get(kind, &NamespacedName::of(tree)).is_some_and(has_other_fields) {
            return schema::decode_in(None, kind, tree);
        }
        Ok(decoded)
    }
}

/// Replaces the control plane and the kubelets at once. A new scheduler tries every waiting pod again.
pub(super) fn set_kubernetes(cluster: &mut Cluster, kubernetes: KubernetesVersion) {
    cluster.kubernetes = kubernetes;
    cluster.writes += 1;
    cluster.notices.extend(kubernetes.caveat());
    for mut tree in cluster.nodes().map(|node| node.tree.clone()).collect::<Vec<_>>() {
        tree.set("status.nodeInfo.kubeletVersion", kubernetes.tag());
        storage::put_node(cluster, tree);
    }
    queue::activate_all(cluster);
}
