//! The template that pods were made from, read back from the pods.

use std::sync::Arc;

use crate::{
    api::{JOB_INDEX, Json, Kind, POD_INDEX, POD_NAME, Pod, Toleration, defaults, object},
    cluster::controllers::revisions::REVISION_HASH,
};

/// Labels that a controller adds to each pod.
const ADDED_LABELS: [&str; 5] = [REVISION_HASH, "pod-template-generation", POD_INDEX, POD_NAME, JOB_INDEX];
const ADDED_FIELDS: [&str; 4] = ["nodeName", "priority", "preemptionPolicy", "ephemeralContainers"];

/// The newest active pod, or the newest of all if none is active.
pub fn newest_preferring_active(pods: &[Arc<Pod>]) -> Option<&Arc<Pod>> {
    pods.iter().max_by_key(|pod| (pod.is_active(), pod.meta.created))
}

/// The newest pod's spec without what controllers and admission added, and the labels that all the pods share.
pub fn infer_from_pods(owner: &Kind, pods: &[Arc<Pod>]) -> Json {
    let Some(pod) = newest_preferring_active(pods) else { return Json::Null };
    let labels = pod.tree.at("metadata.labels").entries().iter().filter(|(key, value)| {
        !ADDED_LABELS.contains(&&**key) && pods.iter().all(|pod| pod.meta.labels.get(key) == Some(value.str()))
    });
    let mut spec = pod.tree["spec"].clone();
    for field in &ADDED_FIELDS {
        spec.remove(field);
    }
    let own = |tree: &&Json| !defaults::default_tolerations().contains(&Toleration::of(tree));
    spec.set_unless_empty("tolerations", spec["tolerations"].items().iter().filter(own).cloned().collect::<Vec<_>>());
    defaults::unmerge_label_keys(&mut spec);
    match owner {
        Kind::DaemonSet => {
            // The controller replaced the required node affinity with the name of the pod's node.
            spec.remove_at("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution");
        }
        Kind::StatefulSet => {
            spec.remove("hostname");
            spec.remove("subdomain");
        }
        _ => {}
    }
    object! { "metadata" => object! { "labels" => Json::map(labels.cloned().collect()) }, "spec" => spec }
}
