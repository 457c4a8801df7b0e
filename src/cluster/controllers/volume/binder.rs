//! The claims' half of the PersistentVolume controller: it finds each claim a volume, or has one made.

use super::{SOURCE, inform, provisioner, set_volume_phase, warn};
use crate::{
    api::{
        Json, Kind, NamespacedName, Object, Text, object,
        volume::{
            BIND_COMPLETED, BOUND_BY_CONTROLLER, Claim, Class, SELECTED_NODE, STORAGE_PROVISIONER, Volume, annotate,
            class_of,
        },
    },
    cluster::{
        Cluster,
        apiserver::{storage, watch::WatchEvent},
        controllers::{Controller, Task},
        work_queue::Stage,
    },
};

pub const CONTROLLER: Controller =
    Controller { name: SOURCE, watch, reconciler: None, tasks: &[SYNC, SYNC_LATER, RESYNC] };

pub const SYNC: Task = Task::new("sync-claim", Stage::Pods, sync_claim);
/// These two stand for the real controller's round every 15 seconds. They come last in an instant, and so see all
/// the volumes of one `kubectl apply`.
const SYNC_LATER: Task = Task::new("resync-claim", Stage::Kubelet, sync_claim);
const RESYNC: Task = Task::new("resync-claims", Stage::Kubelet, |cluster, _| {
    for claim in cluster.store.all(&Kind::PersistentVolumeClaim).filter(|claim| !Claim(claim).is_bound()) {
        cluster.work_queue.push(SYNC_LATER.on(&claim.meta.key));
    }
});

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    if !cluster.simulates_volumes {
        return;
    }
    let resync = || RESYNC.on(&NamespacedName::default());
    match (event, event.respecified_object()) {
        (_, Some(claim)) if claim.kind == Kind::PersistentVolumeClaim => {
            cluster.work_queue.push(SYNC.on(&claim.meta.key))
        }
        (_, Some(class)) if class.kind == Kind::StorageClass => cluster.work_queue.push(resync()),
        (WatchEvent::Object { new: Some(volume), .. }, _) if volume.kind == Kind::PersistentVolume => {
            if Volume(volume).phase() == "Available" {
                cluster.work_queue.push(resync());
            }
        }
        (WatchEvent::Object { old: Some(gone), new: None }, _) if gone.kind == Kind::PersistentVolume => {
            if let Some(claim) = Volume(gone).claim_key() {
                cluster.work_queue.push(SYNC.on(&claim));
            }
        }
        (WatchEvent::Pod { new: Some(pod), .. }, _) if pod.spec.volumes.has_claims() && pod.is_stuck() => {
            for (claim, _) in pod.claims() {
                cluster.work_queue.push(SYNC_LATER.on(&claim));
            }
        }
        _ => {}
    }
}

pub fn sync_claim(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(object) = cluster.store.get(&Kind::PersistentVolumeClaim, key).cloned() else { return };
    let claim = Claim(&object);
    if claim.volume_name().is_empty() {
        return find_volume(cluster, claim);
    }
    let name = claim.volume_name();
    let named = claim.volume(&cluster.store).map(|volume| volume.0.clone());
    match named.as_ref().map(Volume) {
        Some(volume) if volume.is_reserved_for(claim) => bind(cluster, claim, volume),
        Some(volume) if volume.claim_key().is_none() => match mismatch(claim, volume).filter(|_| !claim.is_bound()) {
            Some(why) => {
                warn(cluster, claim.0, "VolumeMismatch", format!("Cannot bind to requested volume {name:?}: {why}"))
            }
            None => bind(cluster, claim, volume),
        },
        Some(_) if claim.is_bound() => {
            lose(
                cluster,
                claim,
                "ClaimMisbound",
                "Two claims are bound to the same volume, this one is bound incorrectly",
            );
        }
        Some(_) => {
            warn(cluster, claim.0, "FailedBinding", format!("volume {name:?} already bound to a different claim."))
        }
        None if claim.is_bound() => {
            lose(cluster, claim, "ClaimLost", "Bound claim has lost its PersistentVolume. Data on the volume is lost!");
        }
        None => {}
    }
}

/// Why a claim cannot have the volume that it names.
fn mismatch(claim: Claim, volume: Volume) -> Option<String> {
    if volume.0.meta.deletion.is_some() {
        return Some(format!("the volume is marked for deletion {:?}", volume.name()));
    }
    let differs = |field: &str| volume.spec()[field] != claim.spec()[field];
    let checks = [
        (claim.size().exceeds(volume.size()), "requested PV is too small"),
        (claim.class_name() != volume.class_name(), "storageClassName does not match"),
        (differs("volumeAttributesClassName"), "volumeAttributesClassName does not match"),
        (differs("volumeMode"), "incompatible volumeMode"),
        (!volume.has_modes_of(claim), "incompatible accessMode"),
    ];
    checks.into_iter().find(|(fails, _)| *fails).map(|(_, why)| why.into())
}

/// Of the volumes with the fewest access modes: one that is reserved for the claim, or else the smallest.
fn best_match(cluster: &Cluster, claim: Claim) -> Option<Object> {
    let waits = claim.waits_for_consumer(&cluster.store);
    let suited = Volume::suited_to(&cluster.store, claim).filter(|it| !waits || it.is_reserved_for(claim));
    let rank = |it: &Volume| (it.spec()["accessModes"].items().len(), !it.is_reserved_for(claim), it.size().units());
    suited.min_by_key(rank).map(|volume| volume.0.clone())
}

fn find_volume(cluster: &mut Cluster, claim: Claim) {
    if let Some(volume) = best_match(cluster, claim) {
        return bind(cluster, claim, Volume(&volume));
    }
    if class_of(&claim.0.tree).is_null()
        && let Some(class) = Class::default_in(&cluster.store).map(|class| Text::from(class.name()))
    {
        return storage::edit_object(cluster, &claim.0.kind, claim.key(), |_, tree| {
            tree.set("spec.storageClassName", class)
        });
    }
    if claim.waits_for_consumer(&cluster.store) && claim.selected_node().is_none() {
        report_waiting(cluster, claim);
    } else if claim.class_name().is_empty() {
        let message = "no persistent volumes available for this claim and no storage class is set";
        inform(cluster, claim.0, "FailedBinding", message.into());
    } else {
        ask_provisioner(cluster, claim);
    }
}

fn report_waiting(cluster: &mut Cluster, claim: Claim) {
    let users = cluster.pods_using(claim.key());
    // A pod that has not been tried yet may be placed in this same instant.
    let waiting =
        Vec::from_iter(users.iter().filter(|pod| pod.is_waiting() && pod.is_stuck()).map(|pod| &**pod.name()));
    let (reason, message) = match waiting[..] {
        [] => ("WaitForFirstConsumer", "waiting for first consumer to be created before binding".into()),
        [pod] => ("WaitForPodScheduled", format!("waiting for pod {pod} to be scheduled")),
        _ => ("WaitForPodScheduled", format!("waiting for pods {} to be scheduled", waiting.join(","))),
    };
    inform(cluster, claim.0, reason, message);
}

fn ask_provisioner(cluster: &mut Cluster, claim: Claim) {
    let Some(class) = claim.class(&cluster.store).map(|class| class.0.clone()) else {
        let message = format!("storageclass.storage.k8s.io {:?} not found", claim.class_name());
        return warn(cluster, claim.0, "ProvisioningFailed", message);
    };
    let class = Class(&class);
    let Some(driver) = class.driver() else {
        let message = format!("no volume plugin matched name: {}", class.provisioner());
        return warn(cluster, claim.0, "ProvisioningFailed", message);
    };
    // A claim that has been asked for already comes from a dump, whose provisioner has not answered.
    if !claim.0.annotation(STORAGE_PROVISIONER).is_empty() && !class.waits_for_consumer() {
        return;
    }
    storage::edit_object(cluster, &claim.0.kind, claim.key(), |_, tree| {
        annotate(tree, "volume.beta.kubernetes.io/storage-provisioner", driver);
        annotate(tree, STORAGE_PROVISIONER, driver);
    });
    let message = format!(
        "Waiting for a volume to be created either by the external provisioner '{driver}' or manually by the system \
         administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered."
    );
    inform(cluster, claim.0, "ExternalProvisioning", message);
    if let Some(volume) = provisioner::provision(cluster, claim, class, driver) {
        bind(cluster, claim, Volume(&volume));
    }
}

fn bind(cluster: &mut Cluster, claim: Claim, volume: Volume) {
    storage::edit_object(cluster, &volume.0.kind, &volume.0.meta.key, |cluster, tree| {
        if tree.at("spec.claimRef.uid").str() != &*claim.0.meta.uid {
            tree.set("spec.claimRef", claim.reference());
        }
        if volume.claim_key().is_none() {
            annotate(tree, BOUND_BY_CONTROLLER, "yes");
        }
        set_volume_phase(cluster, tree, "Bound");
    });
    storage::edit_object(cluster, &claim.0.kind, claim.key(), |_, tree| {
        if claim.volume_name().is_empty() {
            tree.set("spec.volumeName", volume.name());
            annotate(tree, BOUND_BY_CONTROLLER, "yes");
        }
        annotate(tree, BIND_COMPLETED, "yes");
        if claim.phase() != "Bound" {
            let [modes, capacity]: [&Json; 2] = ["accessModes", "capacity"].map(|field| &volume.spec()[field]);
            tree.set("status", object! { "phase" => "Bound", "accessModes" => modes, "capacity" => capacity });
        }
    });
}

impl Cluster {
    /// Removes a claim's volume, so that the claim waits for its first pod again. For a copy that is only looked at.
    pub fn undo_provisioning(&mut self, key: &NamespacedName) {
        let Some(volume) = Claim::find(&self.store, key).map(|it| NamespacedName::global(it.volume_name())) else {
            return;
        };
        storage::edit_object(self, &Kind::PersistentVolumeClaim, key, |_, tree| {
            tree.remove_at("spec.volumeName");
            tree.slot_at("metadata.annotations").remove(BIND_COMPLETED);
            tree.slot_at("metadata.annotations").remove(SELECTED_NODE);
            tree.set("status", object! { "phase" => "Pending" });
        });
        storage::remove_object(self, &Kind::PersistentVolume, &volume);
    }
}

fn lose(cluster: &mut Cluster, claim: Claim, reason: &str, message: &str) {
    if claim.phase() != "Lost" {
        storage::edit_object(cluster, &claim.0.kind, claim.key(), |_, tree| {
            tree.set("status", object! { "phase" => "Lost" })
        });
        warn(cluster, claim.0, reason, message.into());
    }
}
