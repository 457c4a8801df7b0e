//! What a paste leaves open about its claims and classes.

use crate::api::{
    Json, Kind, STAND_IN, ZONE,
    volume::{Class, NO_PROVISIONER, PodVolumes, annotate, class_of},
};

/// `trees` are the paste's objects.
pub fn complete(trees: &mut [(Kind, Json)]) {
    let needs_look = |(kind, tree): &(Kind, Json)| {
        *kind == Kind::StorageClass || (*kind == Kind::PersistentVolumeClaim && lacks_namespace(tree))
    };
    for index in 0..trees.len() {
        if needs_look(&trees[index]) {
            let (kind, mut tree) = trees[index].clone();
            match kind {
                Kind::StorageClass => mark_if_unpredictable(&mut tree, trees),
                _ => tree.set("metadata.namespace", namespace_of_user(&tree, trees)),
            }
            trees[index].1 = tree;
        }
    }
}

/// A table of claims does not always show their namespace.
fn lacks_namespace(claim: &Json) -> bool {
    claim.at("metadata.namespace").is_null() && !claim.at("status.phase").is_null()
}

fn namespace_of_user(claim: &Json, trees: &[(Kind, Json)]) -> Json {
    let name = claim.at("metadata.name").text();
    let is_user = |(kind, tree): &&(Kind, Json)| {
        kind.pod_spec_path().is_some_and(|path| PodVolumes::of(tree.at(path)).named_claims().any(|own| *own == name))
    };
    trees.iter().find(is_user).map(|(_, tree)| tree.at("metadata.namespace").clone()).unwrap_or_default()
}

/// The simulator's provisioner would guess a zone, which must not decide a diagnosis. So a class that makes its volumes
/// wherever it likes, or whose ready-made volumes were not pasted, counts as a stand-in.
fn mark_if_unpredictable(class: &mut Json, trees: &[(Kind, Json)]) {
    let is_listed = |(kind, tree): &(Kind, Json)| {
        let is_own = class_of(tree) == class.at("metadata.name");
        match kind {
            Kind::PersistentVolume => is_own || !tree.at("metadata.uid").is_null(),
            // The cluster itself has found no volume for this claim.
            Kind::PersistentVolumeClaim => is_own && tree.at("status.phase").str() == "Pending",
            _ => false,
        }
    };
    if class["provisioner"].str() == NO_PROVISIONER {
        if trees.iter().any(is_listed) {
            return;
        }
        class.set("provisioner", "unknown");
    } else {
        let rules = class["allowedTopologies"].items().iter().flat_map(|term| term["matchLabelExpressions"].items());
        let has_one_place =
            rules.filter(|rule| rule["key"].str() == ZONE).flat_map(|rule| rule["values"].items()).count() == 1;
        let follows_pod = class["volumeBindingMode"].str() == "WaitForFirstConsumer"
            && !trees
                .iter()
                .any(|(kind, tree)| *kind == Kind::PersistentVolumeClaim && wants_shared_volume(tree, class));
        if follows_pod || has_one_place {
            return;
        }
    }
    annotate(class, STAND_IN, "true");
}

/// Whether the claim needs a new ReadWriteMany volume of the class. That is seldom tied to its first pod's zone.
fn wants_shared_volume(claim: &Json, class: &Json) -> bool {
    let named = class_of(claim);
    (named == class.at("metadata.name") || (named.is_null() && Class::is_default(class)))
        && claim.at("spec.volumeName").is_null()
        && claim.at("spec.accessModes").items().iter().any(|mode| mode.str() == "ReadWriteMany")
}
