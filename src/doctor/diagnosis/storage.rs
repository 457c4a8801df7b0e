//! What a paste tells of a pod's volumes, which are not simulated.

use crate::{
    api::{Json, Kind, NamespacedName, NodeRules, Pod, REGION, REQUIRED_NODE_TERMS, Text, ZONE, list, object},
    doctor::{Name, phrases::list_of, scene::Scene},
    text::{Message, msg},
    wording::node_list,
};

/// The command that prints the claims and their volumes.
pub const GET_VOLUMES: &str = "kubectl get pvc,pv -A -o json";

pub fn claims(spec: &Json) -> impl Iterator<Item = Text> {
    spec["volumes"].items().iter().filter_map(|volume| volume.at("persistentVolumeClaim.claimName").some_text())
}

/// A sentence for each claim of the pod that the paste shows to be unbound.
pub fn unbound(scene: &Scene, pod: &Pod) -> Message {
    let mut sentences = Vec::new();
    for (claim, tree) in pasted_claims(scene, pod) {
        let class = tree.at("spec.storageClassName").str();
        // Such a claim waits for its pod, and not the other way round.
        let waits_for_pod = global(scene, "StorageClass", class)["volumeBindingMode"].str() == "WaitForFirstConsumer";
        if matches!(tree.at("status.phase").str(), "Pending" | "Lost") && !waits_for_pod {
            sentences.push(msg!("doctor-claim-unbound", claim, class, has_class = !class.is_empty()));
        }
    }
    Message::sentences(sentences)
}

/// A sentence for each volume of the pod that can be reached only from certain nodes.
pub fn volume_limits(scene: &Scene, pod: &Pod) -> Message {
    let describe = |(claim, tree): (Text, &Json)| {
        let volume = tree.at("spec.volumeName").str();
        let rules = reach(scene, tree)?;
        let labels = list_of(&rules.required.first()?.expressions.0);
        let allowed = scene.cluster().nodes().filter(|node| rules.allow(node));
        let nodes: Vec<Text> = allowed.map(|node| node.name().clone()).collect();
        Some(if !scene.knows(|known| known.labels) {
            msg!("doctor-volume-needs", claim, volume, labels)
        } else if nodes.is_empty() {
            msg!("doctor-volume-no-node", claim, volume, labels)
        } else {
            msg!("doctor-volume-leaves", claim, volume, labels, nodes = node_list(&nodes))
        })
    };
    Message::sentences(pasted_claims(scene, pod).into_iter().filter_map(describe))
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
        if rules.is_empty() || !scene.known_of_node(name).labels {
            return true;
        }
        scene.cluster().node(name).is_none_or(|node| rules.iter().all(|rules| rules.allow(node)))
    };
    nodes.filter(can_reach).cloned().collect()
}

/// Why the pod can use none of these nodes, which would otherwise take it.
pub fn out_of_reach<'a>(scene: &Scene, pod: &Pod, open: impl Iterator<Item = &'a Text>) -> Option<Message> {
    let mut open = open.peekable();
    (open.peek().is_some() && within_reach(scene, pod, open).is_empty()).then(|| volume_limits(scene, pod))
}

/// Says so if the pod has a ReadWriteOncePod claim that other pods need too.
pub fn exclusive_claim_conflict(scene: &Scene, pod: &Pod) -> Option<Message> {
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
            return Some(msg!("doctor-claim-exclusive", claim = name, count = users.len()));
        }
    }
    None
}

/// The pod's claims whose volume is not in the paste, each with its storage class if that limits where it can be.
pub fn without_volume(scene: &Scene, pod: &Pod) -> Vec<(Text, Option<Text>)> {
    let pasted = pasted_claims(scene, pod);
    let if_missing = |name: Text| {
        let Some((_, claim)) = pasted.iter().find(|(own, _)| *own == name) else { return Some((name, None)) };
        let class = claim.at("spec.storageClassName").text();
        let tree = global(scene, "StorageClass", &class);
        let limits =
            !tree["allowedTopologies"].is_null() || tree["provisioner"].str() == "kubernetes.io/no-provisioner";
        reach(scene, claim).is_none().then(|| (name, limits.then_some(class)))
    };
    claims(&pod.tree["spec"]).filter_map(if_missing).collect()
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
