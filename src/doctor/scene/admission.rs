//! What admission adds to pods on a real cluster. The engine does not do that, so it is written into the specs.

use crate::{
    api::{Effect, Json, Kind, Text, Toleration, effective_list},
    paste::{Found, InputFormat, Paste},
};

/// The starts of node labels of EKS, GKE and AKS, which all run the plugin ExtendedResourceToleration.
const MANAGED: [&str; 3] = ["eks.amazonaws.com/", "cloud.google.com/gke-", "kubernetes.azure.com/"];

/// The class that the object names, unless an API server may have added it already.
pub fn runtime_class<'a>(paste: &'a Paste, found: &Found) -> Option<&'a Json> {
    let name = found.tree.at(found.pod_spec_path()?)["runtimeClassName"].some_text()?;
    let is_written = found.form != InputFormat::Stored && found.tree.at("status.phase").is_null();
    if !is_written {
        return None;
    }
    let mut classes = paste.objects.iter().filter(|it| it.kind.name() == "RuntimeClass");
    classes.find(|class| class.key().name == name).map(|class| &class.tree)
}

/// The extended resources whose taint a managed cluster tolerates for every pod that asks for them.
pub fn tolerated_resources(paste: &Paste) -> Vec<Text> {
    let is_managed = |node: &&Found| {
        let labels = node.tree.at("metadata.labels").entries();
        labels.iter().any(|(key, _)| MANAGED.iter().any(|start| key.starts_with(start)))
    };
    let taints = paste.nodes().filter(is_managed).flat_map(|node| node.tree.at("spec.taints").items());
    let mut keys: Vec<Text> = taints.map(|taint| taint["key"].text()).filter(|key| key.contains('/')).collect();
    keys.sort();
    keys.dedup();
    keys
}

/// The tolerations that such a cluster adds to pods of this spec, and that it does not have by itself.
pub fn added_tolerations(resources: &[Text], spec: &Json) -> Vec<Json> {
    if resources.is_empty() {
        return Vec::new();
    }
    let asked = ["requests", "limits"].map(|side| effective_list(spec, side, &[]));
    let is_named = |key: &Text| {
        spec["tolerations"].items().iter().any(|own| own["key"].str() == &**key && own["operator"].str() == "Exists")
    };
    let wanted = resources.iter().filter(|key| asked.iter().any(|list| list.contains_key(*key)) && !is_named(key));
    wanted.map(|key| Toleration::exists(key, Effect::NoSchedule, None).tree()).collect()
}

/// Changes a tree that stands for `found`.
pub fn add_to(tree: &mut Json, found: &Found, paste: &Paste, resources: &[Text]) {
    let is_admitted = found.kind == Kind::Pod && !found.tree.at("status.phase").is_null();
    if is_admitted {
        return;
    }
    let Some(path) = found.pod_spec_path() else { return };
    let mut tolerations = added_tolerations(resources, tree.at(path));
    if let Some(class) = runtime_class(paste, found) {
        let spec = tree.slot_at(path);
        for (key, value) in class.at("scheduling.nodeSelector").entries() {
            *spec.slot("nodeSelector").slot(key) = value.clone();
        }
        tolerations.extend_from_slice(class.at("scheduling.tolerations").items());
        spec.set_default("overhead", class.at("overhead.podFixed"));
    }
    if !tolerations.is_empty() {
        tree.slot_at(path).slot("tolerations").items_mut().extend(tolerations);
    }
}
