//! What a paste tells of a pod's volumes, which are not simulated.

use crate::{
    api::{Json, Key, NodeRules, Pod, REQUIRED_NODE_TERMS, Text},
    doctor::{Name, scene::Scene, words},
};

pub fn claims(spec: &Json) -> impl Iterator<Item = Text> {
    spec["volumes"].items().iter().filter_map(|volume| volume.at("persistentVolumeClaim.claimName").some_text())
}

/// A sentence for each claim of the pod that the paste shows to be unbound.
pub fn unbound(scene: &Scene, pod: &Pod) -> Vec<String> {
    let tell = |(name, claim): (Text, &Json)| {
        let class = claim.at("spec.storageClassName").str();
        // Such a claim waits for its pod, and not the other way round.
        let is_patient = global(scene, "StorageClass", class)["volumeBindingMode"].str() == "WaitForFirstConsumer";
        let of = if class.is_empty() { String::new() } else { format!(", of the storage class {class},") };
        (matches!(claim.at("status.phase").str(), "Pending" | "Lost") && !is_patient)
            .then(|| format!("Its PersistentVolumeClaim {name}{of} is unbound."))
    };
    pasted_claims(scene, pod).into_iter().filter_map(tell).collect()
}

/// A sentence for each volume of the pod that can be reached only from certain nodes.
pub fn ties(scene: &Scene, pod: &Pod) -> Vec<String> {
    let tell = |(name, claim): (Text, &Json)| {
        let (volume, mut spec) = (claim.at("spec.volumeName").str(), Json::Null);
        let terms = global(scene, "PersistentVolume", volume).at("spec.nodeAffinity.required.nodeSelectorTerms");
        spec.set(REQUIRED_NODE_TERMS, terms);
        let rules = NodeRules::of(&spec);
        let wanted = words::all(&rules.required.first()?.expressions.0);
        let near = scene.cluster().nodes().filter(|node| rules.allow(node)).map(|node| node.name().clone());
        let near = match words::nodes(&near.collect::<Vec<_>>()) {
            _ if !scene.knows(|known| known.labels) => String::new(),
            nodes if nodes.is_empty() => ", and no node is there".into(),
            nodes => format!(", which leaves {nodes}"),
        };
        Some(format!("Its claim {name} is bound to the volume {volume}, which needs {wanted}{near}."))
    };
    pasted_claims(scene, pod).into_iter().filter_map(tell).collect()
}

fn pasted_claims<'a>(scene: &'a Scene, pod: &Pod) -> Vec<(Text, &'a Json)> {
    let find = |key: &Key| scene.found(&Name::new("PersistentVolumeClaim", key));
    // A table of claims does not always show their namespace.
    let pasted = |name: Text| {
        let found = find(&pod.key().beside(&name)).or_else(|| find(&Key::new("default", &name)))?;
        Some((name, &found.tree))
    };
    claims(&pod.tree["spec"]).filter_map(pasted).collect()
}

fn global<'a>(scene: &'a Scene, kind: &str, name: &str) -> &'a Json {
    scene.found(&Name::new(kind, &Key::global(name))).map_or(&Json::Null, |found| &found.tree)
}
