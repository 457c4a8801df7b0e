//! The columns of `kubectl get` for claims, volumes and the kinds that describe storage.

use super::{
    columns::{ALWAYS, Cell, WIDE},
    or_none,
};
use crate::api::{
    Json, Kind,
    volume::{ACCESS_MODES, Class, class_of},
};

/// Such as `RWO,RWX`.
pub fn access_modes(modes: &Json) -> String {
    let held = ACCESS_MODES.iter().filter(|(mode, _)| modes.items().iter().any(|own| own.str() == *mode));
    held.map(|(_, short)| *short).collect::<Vec<_>>().join(",")
}

/// A claim's capacity and access modes, which it shows only once it names a volume.
pub fn claim_size_and_modes(claim: &Json) -> (String, String) {
    if claim.at("spec.volumeName").is_null() {
        return Default::default();
    }
    let status = &claim["status"];
    (status["capacity"].get("storage").map_or("0".into(), Json::plain), access_modes(&status["accessModes"]))
}

/// Such as `default/orders`, or empty.
pub fn claim_of(volume: &Json) -> String {
    let claim = volume["spec"].get("claimRef");
    claim.map(|claim| format!("{}/{}", claim["namespace"].str(), claim["name"].str())).unwrap_or_default()
}

/// What follows the name in the NAME column.
pub fn name_suffix(kind: &Kind, tree: &Json) -> &'static str {
    if *kind == Kind::StorageClass && Class::is_default(tree) { " (default)" } else { "" }
}

pub(super) fn columns(kind: &Kind, tree: &Json, age: Cell) -> Vec<Cell> {
    let cell = |header, text: &str| (header, ALWAYS, text.to_string());
    let text = |header, path: &str| cell(header, tree.at(path).str());
    let flag = |header, path: &str| (header, ALWAYS, tree.at(path).is_true().to_string());
    let or_unset = |value: &Json| value.some_text().as_deref().unwrap_or("<unset>").to_string();
    let is_deleted = !tree.at("metadata.deletionTimestamp").is_null();
    let status = if is_deleted { cell("STATUS", "Terminating") } else { text("STATUS", "status.phase") };
    let class = cell("STORAGECLASS", class_of(tree).str());
    let attributes = ("VOLUMEATTRIBUTESCLASS", ALWAYS, or_unset(tree.at("spec.volumeAttributesClassName")));
    let mode = ("VOLUMEMODE", WIDE, or_unset(tree.at("spec.volumeMode")));
    match kind {
        Kind::PersistentVolumeClaim => {
            let (size, modes) = claim_size_and_modes(tree);
            let volume = text("VOLUME", "spec.volumeName");
            vec![status, volume, cell("CAPACITY", &size), cell("ACCESS MODES", &modes), class, attributes, age, mode]
        }
        Kind::PersistentVolume => vec![
            text("CAPACITY", "spec.capacity.storage"),
            cell("ACCESS MODES", &access_modes(tree.at("spec.accessModes"))),
            text("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy"),
            status,
            cell("CLAIM", &claim_of(tree)),
            class,
            attributes,
            text("REASON", "status.reason"),
            age,
            mode,
        ],
        Kind::StorageClass => vec![
            text("PROVISIONER", "provisioner"),
            text("RECLAIMPOLICY", "reclaimPolicy"),
            text("VOLUMEBINDINGMODE", "volumeBindingMode"),
            flag("ALLOWVOLUMEEXPANSION", "allowVolumeExpansion"),
            age,
        ],
        Kind::CsiNode => vec![cell("DRIVERS", &tree.at("spec.drivers").items().len().to_string()), age],
        Kind::CsiDriver => {
            let audiences = Vec::from_iter(tree.at("spec.tokenRequests").items().iter().map(|it| it["audience"].str()));
            let modes = Vec::from_iter(tree.at("spec.volumeLifecycleModes").items().iter().map(Json::str));
            vec![
                flag("ATTACHREQUIRED", "spec.attachRequired"),
                flag("PODINFOONMOUNT", "spec.podInfoOnMount"),
                flag("STORAGECAPACITY", "spec.storageCapacity"),
                ("TOKENREQUESTS", ALWAYS, or_unset(&audiences.join(",").into())),
                flag("REQUIRESREPUBLISH", "spec.requiresRepublish"),
                cell("MODES", &or_none(modes.join(","))),
                age,
            ]
        }
        Kind::VolumeAttachment => vec![
            text("ATTACHER", "spec.attacher"),
            text("PV", "spec.source.persistentVolumeName"),
            text("NODE", "spec.nodeName"),
            flag("ATTACHED", "status.attached"),
            age,
        ],
        _ => vec![text("CREATED AT", "metadata.creationTimestamp")],
    }
}
