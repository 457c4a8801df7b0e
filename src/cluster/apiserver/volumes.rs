//! What the API server does for claims and volumes: the default class, the protection finalizers and validation.

use super::admission;
use crate::{
    api::{
        ApiError, Json, Kind, NamespacedName, Quantity, object, timestamp, validate,
        volume::{CLAIM_PROTECTION, Class, VOLUME_PROTECTION, class_of},
    },
    cluster::Cluster,
    text::msg,
};

/// For a new object, before it is validated.
pub fn admit(cluster: &Cluster, kind: &Kind, tree: &mut Json) {
    if !cluster.simulates_volumes {
        return;
    }
    let finalizer = match kind {
        Kind::PersistentVolumeClaim => CLAIM_PROTECTION,
        Kind::PersistentVolume => VOLUME_PROTECTION,
        _ => return,
    };
    if !tree.at("metadata.finalizers").items().contains(&finalizer.into()) {
        tree.slot_at("metadata.finalizers").items_mut().push(finalizer.into());
    }
    if *kind == Kind::PersistentVolumeClaim && class_of(tree).is_null() {
        tree.set("spec.storageClassName", Class::default_in(&cluster.store).map(Class::name));
    }
}

/// Null for the kinds that have none.
pub fn first_status(cluster: &Cluster, kind: &Kind) -> Json {
    match kind {
        Kind::PersistentVolumeClaim => object! { "phase" => "Pending" },
        Kind::PersistentVolume => {
            object! { "phase" => "Pending", "lastPhaseTransitionTime" => timestamp::write(cluster.now) }
        }
        Kind::VolumeAttachment => object! { "attached" => false },
        _ => Json::Null,
    }
}

/// For a user's write. `old` is the stored object, for an update.
pub fn check(cluster: &mut Cluster, kind: &Kind, tree: &Json, old: Option<&Json>) -> Result<(), ApiError> {
    if !cluster.simulates_volumes {
        if old.is_none() && crate::cluster::uses_volumes(kind, tree) {
            cluster.notices.push(msg!("cluster-volumes-ignored"));
        }
        return Ok(());
    }
    validate::storage(cluster.kubernetes, kind, tree, old)?;
    let size = |claim: &Json| Quantity::of(claim.at("spec.resources.requests.storage"));
    let can_grow = || {
        Class::find(&cluster.store, class_of(tree).str()).is_some_and(|it| it.0.tree["allowVolumeExpansion"].is_true())
    };
    if *kind == Kind::PersistentVolumeClaim && old.is_some_and(|old| size(tree).exceeds(size(old))) && !can_grow() {
        let why = "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize";
        return Err(ApiError::Forbidden(kind.clone(), NamespacedName::of(tree).name, why.into()));
    }
    Ok(())
}

/// Decodes a user's write. A cluster that does not simulate volumes keeps their kinds whatever their fields are.
pub fn decode(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<Json, ApiError> {
    if cluster.simulates_volumes || !kind.is_storage() {
        return admission::decode(cluster, kind, tree);
    }
    let mut kept = tree.clone();
    kept.set("metadata", &admission::decode(cluster, kind, &object! { "metadata" => &tree["metadata"] })?["metadata"]);
    Ok(kept)
}
