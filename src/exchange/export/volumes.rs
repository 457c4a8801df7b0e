//! Claims, volumes and classes as somebody would write them, for another scene, a real cluster or kind.

use crate::api::{
    Json, Kind, Meta, Object, Store, object,
    volume::{
        BIND_COMPLETED, BOUND_BY_CONTROLLER, Claim, NO_PROVISIONER, PROVISIONED_BY, SELECTED_NODE, STORAGE_PROVISIONER,
        Volume, source_of,
    },
};

const ADDED_ANNOTATIONS: [&str; 5] = [
    BIND_COMPLETED,
    BOUND_BY_CONTROLLER,
    SELECTED_NODE,
    STORAGE_PROVISIONER,
    "volume.beta.kubernetes.io/storage-provisioner",
];

/// Whether it is an ephemeral volume or its claim, which a new pod gets anew.
pub fn goes_with_its_pod(store: &Store, object: &Object) -> bool {
    let is_pods = |meta: &Meta| meta.has_owner_of_kind(&Kind::Pod);
    match object.kind {
        Kind::PersistentVolumeClaim => is_pods(&object.meta),
        Kind::PersistentVolume => Volume(object)
            .claim_key()
            .and_then(|key| Claim::find(store, &key))
            .is_some_and(|claim| is_pods(&claim.0.meta)),
        _ => false,
    }
}

/// Whether a provisioner or a driver made the object, and a real cluster would make its own.
pub fn is_made_by_a_driver(kind: &Kind, stored: &Json) -> bool {
    matches!(kind, Kind::CsiNode | Kind::CsiStorageCapacity | Kind::VolumeAttachment)
        || stored.at("metadata.annotations").get(PROVISIONED_BY).is_some()
}

/// Takes out what the binder wrote. A volume stays reserved for its claim by name, so that the two meet again.
pub fn unbind(kind: &Kind, tree: &mut Json, stored: &Json) {
    let annotations = stored.at("metadata.annotations");
    let kept = tree.at("metadata.annotations").entries().iter().filter(|(key, _)| !ADDED_ANNOTATIONS.contains(&&**key));
    tree.set_unless_empty("metadata.annotations", Json::map(kept.cloned().collect()));
    if *kind == Kind::PersistentVolumeClaim && !annotations[BOUND_BY_CONTROLLER].is_null() {
        tree.remove_at("spec.volumeName");
    }
    if let Some(claim) = stored["spec"].get("claimRef") {
        // The uid of a claim that is gone keeps the volume Released.
        let uid = matches!(stored.at("status.phase").str(), "Released" | "Failed").then_some(&claim["uid"]);
        tree.set(
            "spec.claimRef",
            object! { "namespace" => &claim["namespace"], "name" => &claim["name"], "uid" => uid },
        );
    }
    if !stored.at("spec.csi").is_null() {
        tree.set_default("spec.csi.volumeHandle", stored.at("metadata.name"));
    }
}

/// kind has no CSI driver. A volume becomes a folder on its nodes, and a class uses kind's own provisioner.
pub fn for_kind(kind: &Kind, tree: &mut Json) {
    match kind {
        Kind::PersistentVolume => {
            if let Some(source) = source_of(&tree["spec"]).map(|(source, _)| source.to_string()) {
                tree.slot("spec").remove(&source);
            }
            let path = format!("/tmp/lunch-rush/{}", tree.at("metadata.name").str());
            tree.set("spec.hostPath", object! { "path" => path, "type" => "DirectoryOrCreate" });
        }
        Kind::StorageClass if tree["provisioner"].str() != NO_PROVISIONER => {
            tree.set("provisioner", "rancher.io/local-path");
            tree.set("volumeBindingMode", "WaitForFirstConsumer");
            tree.remove("parameters");
        }
        _ => {}
    }
}
