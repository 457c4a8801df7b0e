//! OpenShift's OriginPodNodeEnvironment: adds a project's node selector, or else the cluster's default one, to new pods.

use super::{Plugin, pod_node_selector};
use crate::{
    api::{Json, Kind, Text},
    cluster::Cluster,
};

pub const PLUGIN: Plugin =
    Plugin { is_on_by_default: false, mutate: Some(mutate), ..Plugin::named("OriginPodNodeEnvironment") };

pub const ANNOTATION: &str = "openshift.io/node-selector";

/// Whether it is the kind that holds the cluster's default selector.
pub fn is_configuration(kind: &Kind) -> bool {
    matches!(kind, Kind::Unsimulated(_)) && (kind.group(), kind.name()) == ("config.openshift.io", "Scheduler")
}

/// The labels that the plugin adds in this namespace. OpenShift's DaemonSet controller follows them too.
pub fn selector_of(cluster: &Cluster, namespace: &str) -> Vec<(Text, Text)> {
    // A namespace with Kubernetes' own annotation is left to PodNodeSelector.
    if !cluster.admission.has(&PLUGIN)
        || pod_node_selector::annotation(cluster, namespace, pod_node_selector::ANNOTATION).is_some()
    {
        return Vec::new();
    }
    let default = || {
        let mut all =
            cluster.store.kinds().filter(|kind| is_configuration(kind)).flat_map(|kind| cluster.store.all(kind));
        Some(all.next()?.tree.at("spec.defaultNodeSelector").str())
    };
    let selector = pod_node_selector::annotation(cluster, namespace, ANNOTATION).or_else(default);
    selector.and_then(pod_node_selector::parse).unwrap_or_default()
}

fn mutate(cluster: &Cluster, pod: &mut Json) -> Result<(), String> {
    let labels = selector_of(cluster, pod.at("metadata.namespace").str());
    pod_node_selector::merge(pod, labels)
        .map_err(|_| "pod node label selector conflicts with its project node label selector".into())
}
