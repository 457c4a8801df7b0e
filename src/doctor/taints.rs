//! What a taint is for, and which nodes it sets apart.

use crate::{
    api::{Effect, HOSTNAME, Json, Node, Pod, ROLE_PREFIX, Taint, Text, untolerated},
    cluster::Cluster,
};

/// Labels by which providers and people name a pool of nodes.
pub const POOL_LABELS: [&str; 11] = [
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

/// A Fargate node is made for one pod. No other pod can run there, whatever it tolerates.
pub const FARGATE: &str = "eks.amazonaws.com/compute-type";

/// Whether a cloud provider sets the taint, and puts it back or refuses if it is removed.
pub fn is_providers(key: &str) -> bool {
    [FARGATE, "kubernetes.azure.com/scalesetpriority", "kubernetes.io/arch", "sandbox.gke.io/runtime"].contains(&key)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Somebody keeps the node for certain pods.
    Reserved,
    /// It keeps the node for the control plane or the cluster's add-ons.
    System,
    /// A controller says that the node is cordoned, sick, starting or leaving.
    Condition,
}

/// What a taint of `Purpose::Condition` says about its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeCondition {
    NotReady,
    Unreachable,
    MemoryPressure,
    DiskPressure,
    PidPressure,
    NoNetwork,
    OutOfService,
    ImpairedVolumes,
    Transient,
    Starting,
    Leaving,
}

/// The taints that a controller puts on a node while it starts, is unwell or is about to go: a part of the key in
/// lower case, and the node's state. Tolerating one sends pods to a node that cannot keep them. The first match counts.
const CONDITIONS: [(&str, NodeCondition); 31] = [
    ("node.kubernetes.io/not-ready", NodeCondition::NotReady),
    ("node.kubernetes.io/unreachable", NodeCondition::Unreachable),
    ("node.kubernetes.io/memory-pressure", NodeCondition::MemoryPressure),
    ("node.kubernetes.io/disk-pressure", NodeCondition::DiskPressure),
    ("node.kubernetes.io/pid-pressure", NodeCondition::PidPressure),
    ("node.kubernetes.io/network-unavailable", NodeCondition::NoNetwork),
    ("node.kubernetes.io/out-of-service", NodeCondition::OutOfService),
    ("node.cloudprovider.kubernetes.io/shutdown", NodeCondition::OutOfService),
    ("nodewithimpairedvolumes", NodeCondition::ImpairedVolumes),
    ("status-taint.cluster-autoscaler.kubernetes.io/", NodeCondition::Transient),
    ("ignore-taint.cluster-autoscaler.kubernetes.io/", NodeCondition::Starting),
    ("karpenter.sh/unregistered", NodeCondition::Starting),
    ("readiness.k8s.io/", NodeCondition::Starting),
    ("readiness.kubernetes.io/", NodeCondition::Starting),
    ("not-ready", NodeCondition::Starting),
    ("notready", NodeCondition::Starting),
    ("startup-taint", NodeCondition::Starting),
    ("uninitialized", NodeCondition::Starting),
    ("aws-node-termination-handler/", NodeCondition::Leaving),
    ("cloud.google.com/active-node-maintenance", NodeCondition::Leaving),
    ("cloud.google.com/impending-node-termination", NodeCondition::Leaving),
    ("clusterautoscaler", NodeCondition::Leaving),
    ("karpenter.sh/disrupt", NodeCondition::Leaving),
    ("/disrupted", NodeCondition::Leaving),
    ("node.cloudprovider.kubernetes.io/", NodeCondition::Leaving),
    ("node.cluster.x-k8s.io/", NodeCondition::Leaving),
    ("node.kubernetes.io/", NodeCondition::Leaving),
    ("remediator.kubernetes.azure.com/", NodeCondition::Leaving),
    ("terminating", NodeCondition::Leaving),
    ("updateinprogress", NodeCondition::Leaving),
    ("weave.works/kured", NodeCondition::Leaving),
];

/// The state of a node that has a taint with this key, if the taint tells of one.
pub fn condition(key: &str) -> Option<NodeCondition> {
    let key = key.to_ascii_lowercase();
    CONDITIONS.iter().find(|(part, _)| key.contains(part)).map(|(_, state)| *state)
}

pub fn purpose(key: &str) -> Purpose {
    let system = ["/control-plane", "/controlplane", "/master", "/etcd"];
    let ends = |ends: &[&str]| ends.iter().any(|end| key.ends_with(end));
    if key == "CriticalAddonsOnly" || (key.starts_with(ROLE_PREFIX) && ends(&system)) {
        Purpose::System
    } else if condition(key).is_some() {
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
pub fn tolerated_reservation<'a>(pod: &Pod, node: &'a Node) -> Option<&'a Taint> {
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

/// Whether these labels give a node the control plane's role, by its present or its former name.
pub fn has_control_plane_role(labels: &Json) -> bool {
    ["control-plane", "master"].iter().any(|role| labels.get(&format!("{ROLE_PREFIX}{role}")).is_some())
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
