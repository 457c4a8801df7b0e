//! What a paste tells of a pod's volumes, which are not simulated.

use crate::{
    api::{Json, Kind, NamespacedName, NodeRules, Pod, REGION, REQUIRED_NODE_TERMS, Text, ZONE, list, object},
    doctor::{Name, scene::Scene},
    old_wording::phrases,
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
        let (volume, rules) = (claim.at("spec.volumeName").str(), reach(scene, claim)?);
        let wanted = phrases::all(&rules.required.first()?.expressions.0);
        let near = scene.cluster().nodes().filter(|node| rules.allow(node)).map(|node| node.name().clone());
        let near = match phrases::nodes(&near.collect::<Vec<_>>()) {
            _ if !scene.knows(|known| known.labels) => String::new(),
            nodes if nodes.is_empty() => ", and no node is there".into(),
            nodes => format!(", which leaves {nodes}"),
        };
        Some(format!("Its claim {name} is bound to the volume {volume}, which needs {wanted}{near}."))
    };
    pasted_claims(scene, pod).into_iter().filter_map(tell).collect()
}

/// The nodes from which the claim's volume can be used, if the paste has that volume.
fn reach(scene: &Scene, claim: &Json) -> Option<NodeRules> {
    let volume = Some(global(scene, "PersistentVolume", claim.at("spec.volumeName").str())).filter(|it| it.is_map())?;
    // Old volumes name their zones in a label.
    let by_label = |key: &str| {
        let values = volume.at("metadata.labels").get(key)?.str().split("__").map(Json::from).collect::<Vec<_>>();
        Some(list![
            object! { "matchExpressions" => list![object! { "key" => key, "operator" => "In", "values" => values }] }
        ])
    };
    let terms = volume.at("spec.nodeAffinity.required").get("nodeSelectorTerms").cloned();
    let mut spec = Json::Null;
    spec.set(REQUIRED_NODE_TERMS, terms.or_else(|| by_label(ZONE)).or_else(|| by_label(REGION)));
    Some(NodeRules::of(&spec))
}

/// Those of the nodes from which all the pod's volumes in the paste can be used.
pub fn within_reach<'a>(scene: &Scene, pod: &Pod, nodes: impl Iterator<Item = &'a Text>) -> Vec<Text> {
    let rules: Vec<NodeRules> = pasted_claims(scene, pod).iter().filter_map(|(_, claim)| reach(scene, claim)).collect();
    let can_reach = |name: &&Text| {
        let node = scene.cluster().node(name).filter(|_| !rules.is_empty() && scene.known_of_node(name).labels);
        node.is_none_or(|node| rules.iter().all(|rules| rules.allow(node)))
    };
    nodes.filter(can_reach).cloned().collect()
}

/// Why the pod can use none of these nodes, which would otherwise take it.
pub fn out_of_reach<'a>(scene: &Scene, pod: &Pod, open: impl Iterator<Item = &'a Text>) -> Option<String> {
    let mut open = open.peekable();
    (open.peek().is_some() && within_reach(scene, pod, open).is_empty()).then(|| phrases::joined(&ties(scene, pod)))
}

/// Says so if the pod has a ReadWriteOncePod claim that other pods need too.
pub fn exclusive_claim_conflict(scene: &Scene, pod: &Pod) -> Option<String> {
    for (name, claim) in pasted_claims(scene, pod) {
        if !claim.at("spec.accessModes").items().iter().any(|mode| mode.str() == "ReadWriteOncePod") {
            continue;
        }
        let uses_claim = |other: &Pod| {
            other.key().namespace == pod.key().namespace && claims(&other.tree["spec"]).any(|own| own == name)
        };
        let users: Vec<_> = scene.cluster().pods().filter(|other| other.is_active() && uses_claim(other)).collect();
        // The pods of Jobs finish, so they can use the claim one after another.
        let take_turns = users.iter().all(|user| user.meta.has_owner_of_kind(&Kind::Job));
        if users.len() > 1 && !take_turns {
            return Some(format!(
                "Its claim {name} is ReadWriteOncePod, and {} pods need it. Only one of them can run.",
                users.len()
            ));
        }
    }
    None
}

/// The pod's claims whose volume is not in the paste, each with its storage class if that limits where it can be.
pub fn without_volume(scene: &Scene, pod: &Pod) -> Vec<(Text, Option<Text>)> {
    let pasted = pasted_claims(scene, pod);
    let tell = |name: Text| {
        let Some((_, claim)) = pasted.iter().find(|(own, _)| *own == name) else { return Some((name, None)) };
        let class = claim.at("spec.storageClassName").text();
        let tree = global(scene, "StorageClass", &class);
        let limits =
            !tree["allowedTopologies"].is_null() || tree["provisioner"].str() == "kubernetes.io/no-provisioner";
        reach(scene, claim).is_none().then(|| (name, limits.then_some(class)))
    };
    claims(&pod.tree["spec"]).filter_map(tell).collect()
}

fn pasted_claims<'a>(scene: &'a Scene, pod: &Pod) -> Vec<(Text, &'a Json)> {
    let find = |key: &NamespacedName| scene.found(&Name::new("PersistentVolumeClaim", key));
    // A table of claims does not always show their namespace.
    let pasted = |name: Text| {
        let found = find(&pod.key().beside(&name)).or_else(|| find(&NamespacedName::new("default", &name)))?;
        Some((name, &found.tree))
    };
    claims(&pod.tree["spec"]).filter_map(pasted).collect()
}

fn global<'a>(scene: &'a Scene, kind: &str, name: &str) -> &'a Json {
    scene.found(&Name::new(kind, &NamespacedName::global(name))).map_or(&Json::Null, |found| &found.tree)
}
