//! The template that pods were made from, read back from the pods.

use std::sync::Arc;

use crate::{
    api::{JOB_INDEX, Json, Kind, POD_INDEX, POD_NAME, Pod, REQUIRED_NODE_TERMS, Toleration, defaults, object},
    cluster::controllers::revisions::REVISION_HASH,
};

/// Labels that a controller adds to each pod.
const ADDED_LABELS: [&str; 5] = [REVISION_HASH, "pod-template-generation", POD_INDEX, POD_NAME, JOB_INDEX];
const ADDED_FIELDS: [&str; 4] = ["nodeName", "priority", "preemptionPolicy", "ephemeralContainers"];

pub fn newest(pods: &[Arc<Pod>]) -> Option<&Arc<Pod>> {
    pods.iter().max_by_key(|pod| (pod.is_active(), pod.meta.created))
}

/// The newest pod's spec without what controllers and admission added, and the labels that all the pods share.
pub fn behind(owner: &Kind, pods: &[Arc<Pod>]) -> Json {
    let Some(pod) = newest(pods) else { return Json::Null };
    let labels = pod.tree.at("metadata.labels").entries().iter().filter(|(key, value)| {
        !ADDED_LABELS.contains(&&**key) && pods.iter().all(|pod| pod.meta.labels.get(key) == Some(value.str()))
    });
    let mut spec = pod.tree["spec"].clone();
    for field in &ADDED_FIELDS {
        spec.remove(field);
    }
    let own = |tree: &&Json| !defaults::default_tolerations().contains(&Toleration::of(tree));
    spec.set_unless_empty("tolerations", spec["tolerations"].items().iter().filter(own).cloned().collect::<Vec<_>>());
    unmerge_label_keys(&mut spec);
    match owner {
        Kind::DaemonSet => {
            let required = REQUIRED_NODE_TERMS.rsplit_once('.').map_or("", |(parent, _)| parent);
            spec.set(required, Json::Null);
        }
        Kind::StatefulSet => {
            spec.remove("hostname");
            spec.remove("subdomain");
        }
        _ => {}
    }
    object! { "metadata" => object! { "labels" => Json::map(labels.cloned().collect()) }, "spec" => spec }
}

/// Takes out of a selector what the API server wrote into it from `matchLabelKeys`, wherever one is.
pub fn unmerge_label_keys(spec: &mut Json) {
    fn unmerge(term: &mut Json) {
        let keys = [term["matchLabelKeys"].items(), term["mismatchLabelKeys"].items()].concat();
        let expressions = term.at("labelSelector.matchExpressions").items().iter();
        let own: Vec<Json> = expressions.filter(|expression| !keys.contains(&expression["key"])).cloned().collect();
        term.set_unless_empty("labelSelector.matchExpressions", own);
    }
    spec.each_at("topologySpreadConstraints", unmerge);
    for side in ["podAffinity", "podAntiAffinity"] {
        spec.each_at(&format!("affinity.{side}.requiredDuringSchedulingIgnoredDuringExecution"), unmerge);
        spec.each_at(&format!("affinity.{side}.preferredDuringSchedulingIgnoredDuringExecution"), |weighted| {
            unmerge(weighted.slot("podAffinityTerm"));
        });
    }
}
