//! Resizing a Deployment's ReplicaSets, in proportion when the Deployment is scaled in mid-rollout.

use std::{cmp::Reverse, sync::Arc};

use super::{deployment::Rollout, owner::source};
use crate::{
    api::Object,
    cluster::{
        Cluster,
        apiserver::{events, storage},
    },
};

/// Each set remembers the Deployment's size, without and with surge, from when it was last resized.
pub(super) const DESIRED: &str = "deployment.kubernetes.io/desired-replicas";
pub(super) const MAX_REPLICAS: &str = "deployment.kubernetes.io/max-replicas";

impl Rollout<'_> {
    pub fn was_rescaled(&self) -> bool {
        let active = self.sets().filter(|set| set.replicas() > 0);
        active
            .filter_map(|set| set.annotation(DESIRED).parse::<i64>().ok())
            .any(|size| size != self.deployment.replicas())
    }
}

/// Returns whether the size changed.
pub(super) fn resize(cluster: &mut Cluster, rollout: &Rollout, set: &Object, size: i64) -> bool {
    let deployment = rollout.deployment;
    let key = &set.meta.key;
    let Some(from) = cluster.store.get(&set.kind, key).map(|current| current.replicas()) else { return false };
    if from == 0 && size == 0 && !set.annotation(DESIRED).is_empty() {
        return false;
    }
    storage::edit_object(cluster, &set.kind, key, |_, tree| {
        tree.set("spec.replicas", size);
        let annotations = tree.slot_at("metadata.annotations");
        *annotations.slot(DESIRED) = deployment.replicas().to_string().into();
        *annotations.slot(MAX_REPLICAS) = (deployment.replicas() + rollout.surge).to_string().into();
    });
    if from != size {
        let direction = if size > from { "up" } else { "down" };
        let message = format!("Scaled {direction} replica set {} from {from} to {size}", key.name);
        events::record(cluster, source(deployment), &deployment.kind, &deployment.meta, "ScalingReplicaSet", message);
    }
    from != size
}

pub(super) fn rescale(cluster: &mut Cluster, rollout: &Rollout) {
    let wanted = rollout.deployment.replicas();
    let mut active: Vec<&Arc<Object>> = rollout.sets().filter(|set| set.replicas() > 0).collect();
    if active.len() <= 1 {
        if let Some(only) = active.first().copied().or(rollout.sets().next_back()) {
            resize(cluster, rollout, only, wanted);
        }
        return;
    }
    let saturated = |new: &&Arc<Object>| new.replicas() == wanted && new.status("availableReplicas") == wanted;
    if let Some(new) = rollout.new.as_ref().filter(saturated) {
        for set in active {
            resize(cluster, rollout, set, if Arc::ptr_eq(set, new) { wanted } else { 0 });
        }
        return;
    }
    let allowed = if wanted == 0 { 0 } else { wanted + rollout.surge };
    let mut change = allowed - rollout.total();
    // Largest first; among equals, the newer grows first and the older shrinks first.
    if change > 0 {
        active.reverse();
    }
    active.sort_by_key(|set| Reverse(set.replicas()));
    let mut sizes = Vec::new();
    for set in &active {
        let before = set.annotation(MAX_REPLICAS).parse().unwrap_or(rollout.total()).max(1);
        let share = ((set.replicas() * allowed) as f64 / before as f64).round() as i64 - set.replicas();
        let share = match change {
            0 => 0,
            1.. => share.min(change),
            _ => share.max(change),
        };
        sizes.push(set.replicas() + share);
        change -= share;
    }
    // The largest set takes what rounding left over.
    sizes[0] = (sizes[0] + change).max(0);
    for (set, size) in active.into_iter().zip(sizes) {
        resize(cluster, rollout, set, size);
    }
}
