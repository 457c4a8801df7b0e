//! What a taint is for, and which nodes it sets apart.

use crate::{
    api::{Effect, HOSTNAME, Node, Pod, Taint, Text, Toleration, untolerated},
    cluster::Cluster,
};

/// Labels by which providers and people name a pool of nodes.
const POOL_LABELS: [&str; 11] = [
    "eks.amazonaws.com/nodegroup",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "karpenter.sh/nodepool",
    "kops.k8s.io/instancegroup",
    "doks.digitalocean.com/node-pool",
    "agentpool",
    "nodepool",
    "node-pool",
    "nodegroup",
    "pool",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Somebody keeps the node for certain pods.
    Reserved,
    /// It keeps the node for the control plane or the cluster's add-ons.
    System,
    /// A controller says that the node is cordoned, sick, starting or leaving.
    Condition,
}

pub fn purpose(key: &str) -> Purpose {
    let system = ["/control-plane", "/controlplane", "/master", "/etcd"];
    let passing = ["ByClusterAutoscaler", "OfClusterAutoscaler", "agent-not-ready", "/disrupted", "/unregistered"];
    let owned = ["node.kubernetes.io/", "node.cloudprovider.kubernetes.io/", "karpenter.sh/disruption"];
    let ends = |ends: &[&str]| ends.iter().any(|end| key.ends_with(end));
    if key == "CriticalAddonsOnly" || (key.starts_with("node-role.kubernetes.io/") && ends(&system)) {
        Purpose::System
    } else if ends(&passing) || owned.iter().any(|start| key.starts_with(start)) {
        Purpose::Condition
    } else {
        Purpose::Reserved
    }
}

/// Whether it keeps the node for certain workloads, and keeps the others out.
pub fn reserves(taint: &Taint) -> bool {
    taint.effect != Effect::PreferNoSchedule && purpose(&taint.key) == Purpose::Reserved
}

/// A taint that reserves the node, and that one of the pod's tolerations names.
pub fn invitation<'a>(pod: &Pod, node: &'a Node) -> Option<&'a Taint> {
    node.taints.iter().find(|taint| reserves(taint) && is_named_by(taint, pod))
}

/// Tolerated, and not just by a wildcard.
pub fn is_named_by(taint: &Taint, pod: &Pod) -> bool {
    pod.spec.tolerations.iter().any(|own| !own.key.is_empty() && own.tolerates(taint))
}

/// Whether some node with this taint has no other lasting one that keeps the pod out.
pub fn lets_in(cluster: &Cluster, taint: &Taint, pod: &Pod) -> bool {
    let mut nodes = cluster.nodes().filter(|node| node.taints.contains(taint));
    nodes.any(|node| !untolerated(&node.taints, &pod.spec.tolerations).any(reserves))
}

/// Each distinct taint with its nodes, by the name of the first.
pub fn in_use(cluster: &Cluster) -> Vec<(Taint, Vec<Text>)> {
    let mut all: Vec<(Taint, Vec<Text>)> = Vec::new();
    for (node, taint) in cluster.nodes().flat_map(|node| node.taints.iter().map(move |taint| (node.name(), taint))) {
        match all.iter_mut().find(|(known, _)| known == taint) {
            Some((_, nodes)) => nodes.push(node.clone()),
            None => all.push((taint.clone(), vec![node.clone()])),
        }
    }
    all
}

/// The toleration that tolerates this taint and no other.
pub fn toleration_for(taint: &Taint) -> Toleration {
    let value = (!taint.value.is_empty()).then(|| taint.value.clone());
    Toleration { key: taint.key.clone(), value, effect: Some(taint.effect), seconds: None }
}

/// The label that names the node's pool, and its value.
pub fn pool_of(node: &Node) -> Option<(&'static str, &str)> {
    POOL_LABELS.into_iter().find_map(|key| Some((key, node.label(key)?)))
}

/// A label that all nodes with this taint have and no other has, so that a node selector can hold a pod to them.
pub fn marking_label<'a>(cluster: &'a Cluster, taint: &Taint) -> Option<(&'a str, &'a str)> {
    let first = cluster.nodes().find(|node| node.taints.contains(taint))?;
    let marks = |(key, value): &(&str, &str)| {
        cluster.nodes().all(|node| (node.label(key) == Some(value)) == node.taints.contains(taint))
    };
    // A name or a place may mark them today, and not after the next node has joined.
    let rank = |(key, _): &(&str, &str)| match *key {
        key if key == &*taint.key => 0,
        key if POOL_LABELS.contains(&key) => 1,
        HOSTNAME => 4,
        key if key.contains("kubernetes.io/") => 3,
        _ => 2,
    };
    first.meta.labels.iter().filter(marks).min_by_key(rank)
}
