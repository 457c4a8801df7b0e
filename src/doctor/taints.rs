//! What a taint is for, and which nodes it sets apart.

use crate::{
    api::{Effect, HOSTNAME, Node, Pod, Taint, Text, untolerated},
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

/// The label that names the node's pool, and its value.
pub fn pool_of(node: &Node) -> Option<(&'static str, &str)> {
    POOL_LABELS.into_iter().find_map(|key| Some((key, node.label(key)?)))
}

/// Whether nothing lasting keeps the pod off the node.
pub fn is_open_to(node: &Node, pod: &Pod) -> bool {
    pod.spec.node_rules.allow(node)
        && untolerated(&node.taints, &pod.spec.tolerations).all(|taint| purpose(&taint.key) == Purpose::Condition)
        && pod.spec.requests.others.iter().all(|(resource, amount)| *amount <= node.allocatable.get(resource))
}

/// Whether the pod only prefers some nodes, or must spread, and so is not to be held to one pool.
pub fn wants_other_nodes(pod: &Pod) -> bool {
    let is_apart = pod.spec.spread.iter().any(|one| one.hard) || !pod.spec.anti_affinity.is_empty();
    is_apart || !pod.spec.node_rules.preferred.is_empty()
}

/// A label that these nodes share, and by which a node selector holds the pod to nodes with the taint.
pub fn marking_label<'a>(
    cluster: &Cluster,
    taint: &Taint,
    nodes: &[&'a Node],
    pod: &Pod,
) -> Option<(&'a str, &'a str)> {
    let marks = |(key, value): &(&str, &str)| {
        let mut others = cluster.nodes().filter(|node| !node.taints.contains(taint) && pod.spec.node_rules.allow(node));
        nodes.iter().all(|node| node.label(key) == Some(value)) && others.all(|node| node.label(key) != Some(value))
    };
    // A name or a place may mark them today, and not after the next node has joined.
    let rank = |(key, _): &(&str, &str)| match *key {
        key if key == &*taint.key => 0,
        key if POOL_LABELS.contains(&key) => 1,
        HOSTNAME => 4,
        key if key.contains("kubernetes.io/") => 3,
        _ => 2,
    };
    nodes.first()?.meta.labels.iter().filter(marks).min_by_key(rank)
}
