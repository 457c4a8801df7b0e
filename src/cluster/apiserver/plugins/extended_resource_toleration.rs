//! ExtendedResourceToleration: a pod that asks for an extended resource tolerates the NoSchedule taint of that name.

use std::collections::BTreeSet;

use super::Plugin;
use crate::{
    api::{Effect, Json, Text, Toleration, is_extended_resource},
    cluster::Cluster,
};

pub const PLUGIN: Plugin = Plugin {
    is_on_by_default: false,
    mutate: Some(mutate),
    mutates_updates: true,
    ..Plugin::named("ExtendedResourceToleration")
};

/// What the plugin gives to a pod of this spec. A template may have a limit alone, which becomes its pods' request.
pub fn tolerations_for(spec: &Json) -> Vec<Toleration> {
    let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
    let lists = containers.flat_map(|container| ["requests", "limits"].map(|side| &container["resources"][side]));
    let names: BTreeSet<&Text> =
        lists.flat_map(Json::entries).map(|(name, _)| name).filter(|name| is_extended_resource(name)).collect();
    names.into_iter().map(|name| Toleration::exists(name, Effect::NoSchedule, None)).collect()
}

fn mutate(_: &Cluster, pod: &mut Json) -> Result<(), String> {
    for added in tolerations_for(&pod["spec"]) {
        if !pod.at("spec.tolerations").items().iter().any(|own| Toleration::of(own) == added) {
            pod.slot_at("spec.tolerations").items_mut().push(added.tree());
        }
    }
    Ok(())
}
