//! RuntimeClass: gives a pod the overhead, the node selector and the tolerations of its class.

use super::{Plugin, Request, Warnings, pod_node_selector};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Object, Resources},
    cluster::Cluster,
};

pub const PLUGIN: Plugin = Plugin {
    kinds: &[Kind::RuntimeClass],
    mutate: Some(mutate),
    validate: Some(validate),
    ..Plugin::named("RuntimeClass")
};

pub fn class_of<'a>(cluster: &'a Cluster, pod: &Json) -> Option<&'a Object> {
    let name = pod.at("spec.runtimeClassName").some_text()?;
    cluster.store.get(&Kind::RuntimeClass, &NamespacedName::global(&name)).map(|class| &**class)
}

pub fn is_missing(cluster: &Cluster, pod: &Json) -> bool {
    !pod.at("spec.runtimeClassName").is_null() && class_of(cluster, pod).is_none()
}

fn mutate(cluster: &Cluster, pod: &mut Json) -> Result<(), String> {
    if is_missing(cluster, pod) {
        return Err(format!("pod rejected: RuntimeClass {} not found", pod.at("spec.runtimeClassName")));
    }
    let Some(class) = class_of(cluster, pod) else { return Ok(()) };
    if let Some(overhead) = class.tree["overhead"].get("podFixed") {
        if pod["spec"].get("overhead").is_some_and(|own| !is_same_overhead(own, overhead)) {
            return Err("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead".into());
        }
        pod.set("spec.overhead", overhead);
    }
    let Some(scheduling) = class.tree.get("scheduling") else { return Ok(()) };
    let labels = scheduling["nodeSelector"].entries().iter().map(|(key, value)| (key.clone(), value.text()));
    pod_node_selector::merge(pod, labels.collect()).map_err(|(key, value)| {
        let own = pod.at("spec.nodeSelector")[&*key].str();
        format!("conflict: runtimeClass.scheduling.nodeSelector[{key}] = {value}; pod.spec.nodeSelector[{key}] = {own}")
    })?;
    let all = [pod.at("spec.tolerations").items(), scheduling["tolerations"].items()].concat();
    pod.set_unless_empty("spec.tolerations", without_redundant(&all));
    Ok(())
}

fn is_same_overhead(own: &Json, wanted: &Json) -> bool {
    Resources::of(own) == Resources::of(wanted)
}

/// Drops each toleration that another one covers.
fn without_redundant(all: &[Json]) -> Vec<Json> {
    // Each is compared with each. Keeping those of an absurdly long list changes no placement.
    if all.len() > 200 {
        return all.to_vec();
    }
    let mut kept: Vec<Json> = Vec::new();
    for (index, toleration) in all.iter().enumerate() {
        let later = all[index + 1..].iter().filter(|later| *later != toleration);
        if !kept.iter().chain(later).any(|other| covers(other, toleration)) {
            kept.push(toleration.clone());
        }
    }
    kept
}

fn covers(wide: &Json, narrow: &Json) -> bool {
    let is_exists = wide["operator"].str() == "Exists";
    let has_key = wide["key"] == narrow["key"] || (wide["key"].is_null() && is_exists);
    let has_effect = wide["effect"].is_null() || wide["effect"] == narrow["effect"];
    let lasts = match wide["tolerationSeconds"].int().filter(|_| wide["effect"].str() == "NoExecute") {
        Some(seconds) => narrow["tolerationSeconds"].int().is_some_and(|own| own <= seconds),
        None => true,
    };
    let has_value = is_exists || (narrow["operator"].str() == "Equal" && narrow["value"] == wide["value"]);
    wide == narrow || (has_key && has_effect && lasts && has_value)
}

fn validate(cluster: &mut Cluster, request: &Request) -> Result<Warnings, ApiError> {
    let pod = request.object;
    let is_new_pod = *request.kind == Kind::Pod && request.is_write() && request.old.is_null();
    if is_new_pod
        && !pod.at("spec.overhead").is_null()
        && class_of(cluster, pod).is_none_or(|class| class.tree["overhead"].is_null())
    {
        let why = "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead";
        return Err(request.forbidden(why.into()));
    }
    Ok(Warnings::new())
}
