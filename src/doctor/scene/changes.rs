//! A manifest of a workload that already runs is a change to it, and is judged by the rollout that it starts.

use super::stand_ins::{is_stand_in, launch};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Object, Pod, RESTARTED_AT, Seconds},
    cluster::{Action, Cluster},
    doctor::workload,
    paste::Autoscaler,
};

/// A rollout goes a pod at a time, and each may have a long grace period.
const MAX_ROLLOUT_SECONDS: Seconds = 365 * 24 * 3600;
/// The fields that keep a controller from making pods.
const HOLDS: [&str; 3] = ["spec.paused", "spec.suspend", "spec.jobTemplate.spec.suspend"];

/// Applies the fields of a manifest that decide its pods to the workload that the cluster has.
pub fn apply(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName, manifest: &Json) -> Result<(), ApiError> {
    let Some(live) = cluster.get(kind, key) else { return Ok(()) };
    let mut tree = live.clone();
    for path in ["spec.selector", "spec.template"] {
        tree.set(path, manifest.at(path));
    }
    // `kubectl apply` leaves what a manifest does not name, and an autoscaler may have set the replicas.
    for path in ["spec.replicas", "spec.strategy", "spec.updateStrategy"] {
        if !manifest.at(path).is_null() {
            tree.set(path, manifest.at(path));
        }
    }
    if let Some(stamp) = live.at("spec.template.metadata.annotations").get(RESTARTED_AT) {
        let own = tree.slot_at("spec.template.metadata.annotations").slot(RESTARTED_AT);
        if own.is_null() {
            *own = stamp.clone();
        }
    }
    let mut defaulted = tree.clone();
    crate::api::defaults::fill(kind, &mut defaulted);
    if defaulted.at("spec.template") != live.at("spec.template") {
        unblock_rollout(&mut tree);
    }
    update(cluster, kind, tree)
}

/// Removes the fields that pause or slow a rollout, since it will happen in the end.
fn unblock_rollout(tree: &mut Json) {
    for path in ["spec.paused", "spec.minReadySeconds", "spec.updateStrategy.rollingUpdate.partition"] {
        tree.set(path, Json::Null);
    }
    if tree.at("spec.updateStrategy.type").str() == "OnDelete" {
        tree.set("spec.updateStrategy", Json::Null);
    }
}

/// A new workload that is paused or suspended is meant to run later, so it is judged as if it were resumed.
pub fn resume_new(tree: &mut Json) {
    for path in HOLDS {
        if tree.at(path).is_true() {
            tree.set(path, Json::Null);
        }
    }
}

pub fn is_paused(tree: &Json) -> bool {
    HOLDS.iter().any(|path| tree.at(path).is_true())
}

/// Brings the replicas of a workload within the bounds of its autoscaler.
pub fn autoscale(cluster: &mut Cluster, kind: &Kind, autoscaler: &Autoscaler) -> Result<(), ApiError> {
    let Some(mut tree) = cluster.get(kind, &autoscaler.target) else { return Ok(()) };
    let replicas = tree.at("spec.replicas").int().unwrap_or(1);
    let bounded = replicas.clamp(autoscaler.min_replicas, autoscaler.max_replicas);
    if bounded == replicas {
        return Ok(());
    }
    tree.set("spec.replicas", bounded);
    update(cluster, kind, tree)?;
    launch(cluster, kind, &autoscaler.target)
}

fn update(cluster: &mut Cluster, kind: &Kind, tree: Json) -> Result<(), ApiError> {
    let mut next = cluster.clone();
    next.begin_command();
    next.apply(Action::Update(kind.clone(), tree))?;
    next.settle()?;
    *cluster = next;
    Ok(())
}

/// Pods that come without their owner are taken to be of its manifest's template. If that differs from them in what
/// can be compared, applying it starts a rollout.
pub fn roll_if_changed(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) {
    let Some(owner) = cluster.store().get(kind, key).cloned() else { return };
    let mut sets = cluster.children(&owner.meta, &Kind::ReplicaSet);
    sets.retain(|set| is_stand_in(&set.tree));
    let mut pods = sets.iter().chain([&owner]).flat_map(|set| cluster.pods_of(&set.meta));
    if pods.next().is_some_and(|pod| !is_made_from(cluster, &pod, &owner)) {
        let mut tree = owner.tree.clone();
        *tree.slot_at("spec.template.metadata.annotations").slot("lunch-rush/applied") = "true".into();
        unblock_rollout(&mut tree);
        // This update is ours, so its error is not one to show the user. `update` then leaves the cluster as it was.
        update(cluster, kind, tree).ok();
    }
}

fn is_made_from(cluster: &Cluster, pod: &Pod, owner: &Object) -> bool {
    let template = workload::template_pod(Some(cluster), owner, "spec.template.spec");
    let old = &pod.spec;
    let new = &template.spec;
    let images =
        |pod: &Pod| pod.tree.at("spec.containers").items().iter().map(|it| it["image"].text()).collect::<Vec<_>>();
    // A daemon pod's node affinity is replaced by the name of its node.
    let has_same_nodes = match owner.kind {
        Kind::DaemonSet => old.node_rules.selector == new.node_rules.selector,
        _ => old.node_rules == new.node_rules,
    };
    has_same_nodes
        && old.requests == new.requests
        && (old.spread.len(), old.anti_affinity.len()) == (new.spread.len(), new.anti_affinity.len())
        && old.tolerations.len() == new.tolerations.len()
        && new.tolerations.iter().all(|own| old.tolerations.contains(own))
        && images(&template).iter().all(|image| images(pod).contains(image))
}

/// Lets the clock run while pods are leaving, since new ones may have to wait for those that they replace or preempt.
pub fn play_out(cluster: &mut Cluster) -> Result<(), ApiError> {
    let mut later = cluster.clone();
    let start = later.now();
    later.begin_command();
    later.wait_until(Some(MAX_ROLLOUT_SECONDS), |cluster| {
        // Replacements may be evicted in their turn for ever.
        let is_leaving =
            |pod: &Pod| pod.meta.created <= start && pod.meta.deletion.is_some_and(|end| end > cluster.now());
        !cluster.pods().any(|pod| is_leaving(pod))
    })?;
    *cluster = later;
    Ok(())
}
