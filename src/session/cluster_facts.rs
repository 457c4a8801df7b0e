//! Facts about a cluster that forms, gestures and views share.

use crate::{
    api::{HOSTNAME, Kind, Pod, Text, Toleration, defaults},
    cluster::Cluster,
};

pub const MAX_CHOICES: usize = 60;

/// The name by which a tray's workload is watched: its owner's, or for a bare pod its `app` label or own name.
pub fn workload_of(cluster: &Cluster, pod: &Pod) -> String {
    let owner = cluster.store().top_owner_of(&pod.meta).map(|owner| &*owner.meta.key.name);
    let name = owner.or_else(|| pod.meta.labels.get("app")).unwrap_or(pod.name());
    if &*pod.key().namespace == "default" { name.into() } else { format!("{}/{name}", pod.key().namespace) }
}

/// The labels by which stalls can be grouped.
pub fn node_label_keys(cluster: &Cluster) -> Vec<Text> {
    let mut labels: Vec<Text> = vec![HOSTNAME.into()];
    for (key, _) in
        cluster.nodes().flat_map(|node| node.meta.labels.iter()).filter(|(key, _)| !key.starts_with("beta."))
    {
        if !labels.iter().any(|known| &**known == key) && labels.len() < MAX_CHOICES {
            labels.push(key.into());
        }
    }
    labels
}

/// Every node has these, so they would only be noise on a stall.
pub const USUAL_LABELS: [&str; 5] = [
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "kubernetes.io/arch",
    "beta.kubernetes.io/os",
    "beta.kubernetes.io/arch",
];

/// The keys that somebody gave the pod, as against those that admission adds to all.
pub fn own_tolerations(pod: &Pod) -> Vec<Toleration> {
    let given = defaults::default_tolerations();
    let for_daemons =
        |key: &Toleration| pod.meta.has_owner_of_kind(&Kind::DaemonSet) && key.key.starts_with("node.kubernetes.io/");
    pod.spec.tolerations.iter().filter(|key| !given.contains(key) && !for_daemons(key)).cloned().collect()
}
