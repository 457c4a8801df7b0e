//! The volumes' half of the PersistentVolume controller: their phases, and what becomes of one whose claim is gone.

use super::{SOURCE, binder, set_volume_phase, warn};
use crate::{
    api::{
        Json, Kind, NamespacedName,
        volume::{BOUND_BY_CONTROLLER, Claim, PROVISIONED_BY, VOLUME_PROTECTION, Volume, source_of},
    },
    cluster::{
        Cluster,
        apiserver::{deletion, storage, watch::WatchEvent},
        controllers::{Controller, Task},
        work_queue::Stage,
    },
};

pub const CONTROLLER: Controller = Controller { name: SOURCE, watch, reconciler: None, tasks: &[SYNC] };

const SYNC: Task = Task::new("sync-volume", Stage::Deletions, sync_volume);

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    if !cluster.simulates_volumes {
        return;
    }
    if let Some(volume) = event.respecified_object().filter(|object| object.kind == Kind::PersistentVolume) {
        cluster.work_queue.push(SYNC.on(&volume.meta.key));
    }
    if let WatchEvent::Object { old: Some(gone), new: None } = event
        && gone.kind == Kind::PersistentVolumeClaim
    {
        cluster.work_queue.push(SYNC.on_name(&Claim(gone).volume_name().into()));
    }
}

fn edit(cluster: &mut Cluster, volume: Volume, phase: &str, change: impl FnOnce(&mut Json)) {
    storage::edit_object(cluster, &volume.0.kind, &volume.0.meta.key, |cluster, tree| {
        set_volume_phase(cluster, tree, phase);
        change(tree);
    });
}

pub fn sync_volume(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(object) = cluster.store.get(&Kind::PersistentVolume, key).cloned() else { return };
    let volume = Volume(&object);
    let Some(claim_key) = volume.claim_key().filter(|_| !volume.spec().at("claimRef.uid").is_null()) else {
        return edit(cluster, volume, "Available", |_| {});
    };
    let claim = Claim::find(&cluster.store, &claim_key).filter(|claim| volume.is_reserved_for(*claim));
    match claim.map(Claim::volume_name) {
        None => reclaim(cluster, volume),
        Some(name) if name.is_empty() || name == &*key.name => cluster.work_queue.push(binder::SYNC.on(&claim_key)),
        // The claim has been bound to another volume.
        Some(_) if volume.reclaim_policy() == "Delete" && !object.annotation(PROVISIONED_BY).is_empty() => {
            reclaim(cluster, volume);
        }
        Some(_) => unbind(cluster, volume),
    }
}

/// A reservation that a person made stays, for the next claim of that name.
fn unbind(cluster: &mut Cluster, volume: Volume) {
    edit(cluster, volume, "Available", |tree| {
        if volume.0.annotation(BOUND_BY_CONTROLLER).is_empty() {
            tree.remove_at("spec.claimRef.uid");
        } else {
            tree.remove_at("spec.claimRef");
            tree.slot_at("metadata.annotations").remove(BOUND_BY_CONTROLLER);
        }
    });
}

fn reclaim(cluster: &mut Cluster, volume: Volume) {
    let (source, fields) = source_of(volume.spec()).unwrap_or(("", &Json::Null));
    let path = fields["path"].str();
    let is_provisioned = !volume.0.annotation(PROVISIONED_BY).is_empty();
    let (reason, message) = match (volume.reclaim_policy(), source) {
        ("Delete", _) if is_provisioned => return delete(cluster, volume),
        ("Delete", "hostPath") if path.starts_with("/tmp/") => return delete(cluster, volume),
        ("Delete", "hostPath") => {
            ("VolumeFailedDelete", format!("host_path deleter only supports /tmp/.+ but received provided {path}"))
        }
        ("Delete", source) if source != "csi" => {
            let name = volume.name();
            (
                "VolumeFailedDelete",
                format!("error getting deleter volume plugin for volume {name:?}: no deletable volume plugin matched"),
            )
        }
        ("Recycle", "hostPath" | "nfs") => return unbind(cluster, volume),
        ("Recycle", _) => ("VolumeFailedRecycle", "No recycler plugin found for the volume!".into()),
        _ => return edit(cluster, volume, "Released", |_| {}),
    };
    edit(cluster, volume, "Failed", |tree| tree.set("status.message", &*message));
    warn(cluster, volume.0, reason, message);
}

/// As the volume's provisioner does, which also takes off its own finalizers.
fn delete(cluster: &mut Cluster, volume: Volume) {
    edit(cluster, volume, "Released", |tree| tree.set("metadata.finalizers", vec![Json::from(VOLUME_PROTECTION)]));
    deletion::delete_object(cluster, &volume.0.kind, &volume.0.meta.key);
}
