//! The ReplicaSet controller: keeps the number of active pods, and knows nothing of zones or budgets.

use std::{cmp::Reverse, sync::Arc};

use super::{
    Controller, Reconciler,
    owner::{MAX_DELETED, unless_zero},
};
use crate::{
    api::{Kind, Object, Pod, object},
    cluster::{Cause, Cluster, apiserver::watch::WatchEvent, work_queue::Stage},
};

/// The condition that tells why the API server refuses a set's pods.
pub(super) const REPLICA_FAILURE: &str = "ReplicaFailure";

pub const CONTROLLER: Controller = Controller {
    name: "replicaset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::ReplicaSet, stage: Stage::Pods, sync: Cluster::sync_replica_set }),
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        cluster.queue_owner_or_adopters(&Kind::ReplicaSet, &pod.meta);
    }
}

impl Cluster {
    fn sync_replica_set(&mut self, set: &Object) {
        // A family that is still held when its pods change has to be copied.
        let (active, wanted) = (self.claim_pods(set).how_many(&|_, standing| standing.active), set.replicas() as usize);
        let created = self.create_alike(set, wanted.saturating_sub(active));
        if active > wanted {
            let outdated = self.store.owner_of(&set.meta).is_some_and(|top| !super::deployment::is_current(top, set));
            for pod in self.first_to_go(set, active - wanted) {
                self.delete_own_pod(set, &pod, if outdated { Cause::Replaced } else { Cause::ScaledDown });
            }
        }
        let owned_pods = self.owned_pods(&set.meta);
        let active = owned_pods.how_many(&|_, standing| standing.active);
        let (ready, available) = self.count_ready(set, &owned_pods, |standing| standing.active);
        let mut status = object! {
            "replicas" => active,
            "fullyLabeledReplicas" => unless_zero(active),
            "readyReplicas" => unless_zero(ready),
            "availableReplicas" => unless_zero(available),
        };
        if let Err(Some(refusal)) = created {
            let mut tree = set.tree.clone();
            self.set_condition(&mut tree, REPLICA_FAILURE, "True", "FailedCreate", &refusal.to_string());
            status.set("conditions", tree.at("status.conditions"));
        }
        self.set_status(set, status);
    }

    /// The active pods that one sync deletes. They are ranked once, so a crowded node loses all its pods before the
    /// next loses one.
    pub(super) fn first_to_go(&self, owner: &Object, surplus: usize) -> Vec<Arc<Pod>> {
        if surplus == 0 {
            return Vec::new();
        }
        // Only the ReplicaSets of a Deployment, or of another owner, look at crowding.
        let related = self.store.owner_of(&owner.meta).map(|top| self.children(&top.meta, &Kind::ReplicaSet));
        let related: Vec<_> = related.iter().flatten().map(|set| self.owned_pods(&set.meta)).collect();
        let (owned_pods, count) = (self.owned_pods(&owner.meta), surplus.min(MAX_DELETED));
        let mut first = Vec::new();
        for (node, line) in owned_pods.lines.iter() {
            let crowding: usize = related.iter().filter_map(|owned_pods| Some(owned_pods.lines.get(node)?.len())).sum();
            for ((weightier, lighter), pod) in line.iter() {
                let rank = (weightier, Reverse(crowding), lighter);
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
}
