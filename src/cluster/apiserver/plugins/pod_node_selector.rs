//! PodNodeSelector: adds the node selector in a namespace's annotation to its new pods.

use super::Plugin;
use crate::{
    api::{Json, Kind, NamespacedName, Text},
    cluster::Cluster,
};

pub const PLUGIN: Plugin = Plugin { is_on_by_default: false, mutate: Some(mutate), ..Plugin::named("PodNodeSelector") };

pub const ANNOTATION: &str = "scheduler.alpha.kubernetes.io/node-selector";

/// `None` if the namespace has no such annotation. An empty one means something to OpenShift.
pub(super) fn annotation<'a>(cluster: &'a Cluster, namespace: &str, key: &str) -> Option<&'a str> {
    let namespace = cluster.store.get(&Kind::Namespace, &NamespacedName::global(namespace))?;
    namespace.tree.at("metadata.annotations").get(key).map(Json::str)
}

/// Reads `a=b, c=d`.
pub fn parse(selector: &str) -> Option<Vec<(Text, Text)>> {
    if selector.is_empty() {
        return Some(Vec::new());
    }
    let pair = |text: &str| {
        let (key, value) = text.split_once('=').filter(|(_, value)| !value.contains('='))?;
        Some((key.trim().into(), value.trim().into()))
    };
    selector.split(',').map(pair).collect()
}

/// Adds the labels to the pod's node selector. An error has the first label to which the pod gives another value.
pub(super) fn merge(pod: &mut Json, labels: Vec<(Text, Text)>) -> Result<(), (Text, Text)> {
    for (key, value) in labels {
        if pod.at("spec.nodeSelector").get(&key).is_some_and(|own| own.str() != &*value) {
            return Err((key, value));
        }
        *pod.slot_at("spec.nodeSelector").slot(&key) = value.into();
    }
    Ok(())
}

fn mutate(cluster: &Cluster, pod: &mut Json) -> Result<(), String> {
    let selector = annotation(cluster, pod.at("metadata.namespace").str(), ANNOTATION).unwrap_or_default();
    let labels = parse(selector).ok_or_else(|| format!("invalid selector: [{selector}]"))?;
    merge(pod, labels).map_err(|_| "pod node label selector conflicts with its namespace node label selector".into())
}
