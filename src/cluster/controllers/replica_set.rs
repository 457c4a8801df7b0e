//! The ReplicaSet controller: keeps the number of active pods, and knows nothing of zones or budgets.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::owner::{pod_from, unless_zero};
use crate::{
    api::{Kind, Object, Pod, Text, object},
    cluster::{Cause, Cluster},
};

/// The condition that tells why the API server refuses a set's pods.
pub(super) const REPLICA_FAILURE: &str = "ReplicaFailure";

impl Cluster {
    pub(super) fn sync_replica_set(&mut self, set: &Object) {
        let active = |pods: Vec<Arc<Pod>>| pods.into_iter().filter(|pod| pod.is_active()).collect::<Vec<_>>();
        let (pods, wanted) = (active(self.claim_pods(set)), set.replicas() as usize);
        let created =
            (pods.len()..wanted).try_for_each(|_| self.create_pod(set, pod_from(set, set.tree.at("spec.template"))));
        if pods.len() > wanted {
            let outdated = self.store.owner_of(&set.meta).is_some_and(|top| !super::deployment::is_current(top, set));
            let (surplus, cause) = (pods.len() - wanted, if outdated { Cause::Replaced } else { Cause::ScaledDown });
            for pod in self.first_to_go(set, pods).iter().take(surplus) {
                self.delete_own_pod(set, pod, cause.clone());
            }
        }
        let pods = active(self.pods_of(&set.meta));
        let mut status = object! {
            "replicas" => pods.len(),
            "fullyLabeledReplicas" => unless_zero(pods.len()),
            "readyReplicas" => unless_zero(pods.iter().filter(|pod| pod.is_ready()).count()),
            "availableReplicas" => unless_zero(pods.iter().filter(|pod| self.is_available(set, pod)).count()),
        };
        if let Err(Some(refusal)) = created {
            let mut tree = set.tree.clone();
            self.set_condition(&mut tree, REPLICA_FAILURE, "True", "FailedCreate", &refusal.to_string());
            status.set("conditions", tree.at("status.conditions"));
        }
        self.set_status(set, status);
    }

    /// The scale-down order. It is sorted once, so a crowded node loses all its pods before the next loses one.
    pub(super) fn first_to_go(&self, owner: &Object, mut pods: Vec<Arc<Pod>>) -> Vec<Arc<Pod>> {
        // Only the ReplicaSets of a Deployment, or of another owner, look at crowding.
        let related = self.store.owner_of(&owner.meta).map(|top| self.children(&top.meta, &Kind::ReplicaSet));
        let mut crowding: BTreeMap<Option<Text>, usize> = BTreeMap::new();
        for pod in related.iter().flatten().flat_map(|set| self.pods_of(&set.meta)).filter(|pod| pod.is_active()) {
            *crowding.entry(pod.node.clone()).or_default() += 1;
        }
        // Upstream compares ages by their power of two and leaves near ones to the uid, which is to chance. Commands
        // take no time here, so ages seem nearer than they would be; the younger going first is right either way.
        pods.sort_by_cached_key(|pod| {
            let cost = pod.tree.at("metadata.annotations")["controller.kubernetes.io/pod-deletion-cost"].str();
            (
                (pod.node.is_some(), pod.phase, pod.is_ready()),
                cost.parse::<i32>().unwrap_or(0),
                Reverse(crowding.get(&pod.node).copied()),
                Reverse((pod.ready_since, pod.order.started)),
                Reverse((pod.meta.created, pod.order.created)),
                pod.meta.uid.clone(),
            )
        });
        pods
    }
}
