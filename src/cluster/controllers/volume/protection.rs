//! The two protection controllers: a deleted claim stays while a pod uses it, and a deleted volume while it is bound.

use crate::{
    api::{
        Json, Kind, NamespacedName, Object,
        volume::{CLAIM_PROTECTION, VOLUME_PROTECTION, Volume},
    },
    cluster::{
        Cluster,
        apiserver::{storage, watch::WatchEvent},
        controllers::{Controller, Task},
        work_queue::Stage,
    },
};

pub const CONTROLLER: Controller = Controller {
    name: "storage-protection-controller",
    watch,
    reconciler: None,
    tasks: &[RELEASE_CLAIM, RELEASE_VOLUME],
};

const RELEASE_CLAIM: Task = Task::new("release-claim", Stage::Deletions, |cluster, key| {
    let is_used = cluster.pods_using(key).iter().any(|pod| pod.node.is_some());
    release(cluster, &Kind::PersistentVolumeClaim, key, CLAIM_PROTECTION, is_used);
});

const RELEASE_VOLUME: Task = Task::new("release-volume", Stage::Deletions, |cluster, key| {
    let is_used = Volume::find(&cluster.store, &key.name).is_some_and(|volume| volume.phase() == "Bound");
    release(cluster, &Kind::PersistentVolume, key, VOLUME_PROTECTION, is_used);
});

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    if !cluster.simulates_volumes {
        return;
    }
    match event {
        WatchEvent::Object { new: Some(Object { kind, meta, .. }), .. } if meta.deletion.is_some() => match kind {
            Kind::PersistentVolumeClaim => cluster.work_queue.push(RELEASE_CLAIM.on(&meta.key)),
            Kind::PersistentVolume => cluster.work_queue.push(RELEASE_VOLUME.on(&meta.key)),
            _ => {}
        },
        WatchEvent::Pod { old: Some(gone), new: None, .. } => {
            for (claim, _) in gone.claims() {
                cluster.work_queue.push(RELEASE_CLAIM.on(&claim));
            }
        }
        _ => {}
    }
}

/// Takes the finalizer off a deleted object that is not in use, and removes one that has no finalizer left.
fn release(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName, finalizer: &str, is_used: bool) {
    let Some(object) = cluster.store.get(kind, key).filter(|object| object.meta.deletion.is_some()) else { return };
    let finalizers = object.tree.at("metadata.finalizers").items().iter();
    let left: Vec<Json> = finalizers.filter(|own| is_used || own.str() != finalizer).cloned().collect();
    if left.is_empty() {
        storage::remove_object(cluster, kind, key);
    } else {
        storage::edit_object(cluster, kind, key, |_, tree| tree.set("metadata.finalizers", left));
    }
}
