//! The ReplicaSet controller: keeps the number of active pods, and knows nothing of zones or budgets.

use std::{cmp::Reverse, sync::Arc};

use super::{
    Controller, Reconciler, deployment,
    owner::{self, MAX_DELETED, unless_zero},
};
use crate::{
    api::{Kind, Object, Pod, condition, object},
    cluster::{
        Cause, Cluster,
        apiserver::{
            conditions,
            watch::{self, WatchEvent},
        },
        work_queue::Stage,
    },
};

/// The condition that tells why the API server refuses a set's pods.
pub(super) const REPLICA_FAILURE: &str = "ReplicaFailure";

pub const CONTROLLER: Controller = Controller {
    name: "replicaset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::ReplicaSet, stage: Stage::Pods, sync }),
    tasks: &[],
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        watch::queue_owner_or_adopters(cluster, &Kind::ReplicaSet, &pod.meta);
    }
}

fn sync(cluster: &mut Cluster, set: &Object) {
    // Keep only the count: while the `OwnedPods` is held, each change to a pod would have to copy part of it.
    let active = owner::claim_pods(cluster, set).count_where(&|_, state| state.active);
    let wanted = set.replicas() as usize;
    let created = owner::create_replicas(cluster, set, wanted.saturating_sub(active));
    if active > wanted {
        let outdated = cluster.store.owner_of(&set.meta).is_some_and(|owner| !deployment::is_current(owner, set));
        for pod in pods_to_delete(cluster, set, active - wanted) {
            owner::delete_own_pod(cluster, set, &pod, if outdated { Cause::Replaced } else { Cause::ScaledDown });
        }
    }
    let owned_pods = cluster.owned_pods(&set.meta);
    let active = owned_pods.count_where(&|_, state| state.active);
    let (ready, available) = owner::count_ready(cluster, set, &owned_pods, |state| state.active);
    let mut status = object! {
        "replicas" => active,
        "fullyLabeledReplicas" => unless_zero(active),
        "readyReplicas" => unless_zero(ready),
        "availableReplicas" => unless_zero(available),
    };
    if let Err(owner::NotCreated::Refused(refusal)) = created {
        let mut tree = set.tree.clone();
        // The condition keeps its first message for as long as pods are refused.
        if condition(&tree, REPLICA_FAILURE).is_null() {
            conditions::set(cluster, &mut tree, REPLICA_FAILURE, "True", "FailedCreate", &refusal.to_string());
        }
        status.set("conditions", tree.at("status.conditions"));
    }
    owner::set_status(cluster, set, status);
}

/// The active pods that one sync deletes. They are ranked once, so a crowded node loses all its pods before the
/// next loses one.
pub(super) fn pods_to_delete(cluster: &Cluster, owner: &Object, surplus: usize) -> Vec<Arc<Pod>> {
    if surplus == 0 {
        return Vec::new();
    }
    // Only the ReplicaSets of a Deployment, or of another owner, look at crowding.
    let related = cluster.store.owner_of(&owner.meta).map(|top| cluster.children(&top.meta, &Kind::ReplicaSet));
    let related: Vec<_> = related.iter().flatten().map(|set| cluster.owned_pods(&set.meta)).collect();
    let owned_pods = cluster.owned_pods(&owner.meta);
    let count = surplus.min(MAX_DELETED);
    // The `count` pods of lowest rank so far, in order.
    let mut first = Vec::new();
    for (node, on_node) in owned_pods.deletion_order.iter() {
        let crowding: usize =
            related.iter().filter_map(|owned_pods| Some(owned_pods.deletion_order.get(node)?.len())).sum();
        for ((before_crowding, after_crowding), pod) in on_node.iter() {
            let rank = (before_crowding, Reverse(crowding), after_crowding);
            let place = first.partition_point(|(other, _)| *other <= rank);
            if place == count {
                break;
            }
            first.truncate(count - 1);
            first.insert(place, (rank, pod));
        }
    }
    first.into_iter().map(|(_, pod)| pod.clone()).collect()
}
