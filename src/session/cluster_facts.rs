//! Facts about a cluster that forms, gestures and views share.

use crate::{
    api::{HOSTNAME, Kind, Pod, Text, Toleration, ZONE, defaults},
    cluster::Cluster,
    doctor::taints::POOL_LABELS,
};

/// The most entries in a drop-down list of labels or workloads.
pub const MAX_CHOICES: usize = 60;

/// The name of a pod's workload: its top owner's name, or for a bare pod its `app` label or its own name.
pub fn workload_of(cluster: &Cluster, pod: &Pod) -> String {
    let owner = cluster.store().top_owner_of(&pod.meta).map(|owner| &*owner.meta.key.name);
    let name = owner.or_else(|| pod.meta.labels.get("app")).unwrap_or(pod.name());
    if &*pod.key().namespace == "default" { name.into() } else { format!("{}/{name}", pod.key().namespace) }
}

/// The labels by which nodes can be grouped. Those of zones and pools come first.
pub fn node_label_keys(cluster: &Cluster) -> Vec<Text> {
    let is_used = |key: &&str| cluster.nodes().any(|node| node.label(key).is_some());
    let mut labels: Vec<Text> = [ZONE].into_iter().chain(POOL_LABELS).filter(is_used).map(Text::from).collect();
    labels.push(HOSTNAME.into());
    for (key, _) in cluster.nodes().flat_map(|node| node.meta.labels.iter()) {
        if !key.starts_with("beta.") && !labels.iter().any(|known| &**known == key) && labels.len() < MAX_CHOICES {
            labels.push(key.into());
        }
    }
    labels
}

/// Whether the script names one of the cluster's workloads, and makes none of its own.
pub fn is_about_workloads(cluster: &Cluster, script: &str) -> bool {
    names_workload(cluster, script) && !["create", "run", "apply"].into_iter().any(|verb| has_word(script, verb))
}

pub fn names_workload(cluster: &Cluster, text: &str) -> bool {
    cluster.pods().any(|pod| has_word(text, &workload_of(cluster, pod)))
}

fn has_word(text: &str, wanted: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == wanted)
}

/// Every node has these labels, so the board does not show them.
pub const STANDARD_LABELS: [&str; 5] = [
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "kubernetes.io/arch",
    "beta.kubernetes.io/os",
    "beta.kubernetes.io/arch",
];

/// The tolerations that the user gave the pod, without those that admission or the DaemonSet controller adds.
pub fn own_tolerations(pod: &Pod) -> Vec<Toleration> {
    let defaults = defaults::default_tolerations();
    let is_daemon = pod.meta.has_owner_of_kind(&Kind::DaemonSet);
    let is_automatic = |toleration: &Toleration| {
        defaults.contains(toleration) || (is_daemon && toleration.key.starts_with("node.kubernetes.io/"))
    };
    pod.spec.tolerations.iter().filter(|toleration| !is_automatic(toleration)).cloned().collect()
}
