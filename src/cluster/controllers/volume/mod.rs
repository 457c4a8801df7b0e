//! The controllers of claims and volumes, and the stand-in for every CSI driver's provisioner.

pub mod binder;
pub mod ephemeral;
pub mod protection;
mod provisioner;
pub mod reclaim;

use crate::{
    api::{Json, Object, timestamp},
    cluster::{Cluster, apiserver::events},
};

const SOURCE: &str = "persistentvolume-controller";

fn warn(cluster: &mut Cluster, about: &Object, reason: &str, message: String) {
    events::record_as(cluster, true, SOURCE, &about.kind, &about.meta, reason, message);
}

/// The real controller repeats these every 15 seconds. Here each is recorded once.
fn inform(cluster: &mut Cluster, about: &Object, reason: &str, message: String) {
    if !cluster.events().any(|event| event.uid == about.meta.uid && event.message == message) {
        events::record_as(cluster, false, SOURCE, &about.kind, &about.meta, reason, message);
    }
}

fn set_volume_phase(cluster: &Cluster, volume: &mut Json, phase: &str) {
    if volume.at("status.phase").str() != phase {
        volume.set("status.phase", phase);
        volume.set("status.lastPhaseTransitionTime", timestamp::write(cluster.now));
        volume.remove_at("status.message");
    }
}
