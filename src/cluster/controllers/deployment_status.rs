//! A Deployment's counts and conditions, and its progress deadline, which rolls nothing back.

use super::{
    Task,
    deployment::{self, Rollout},
    owner::unless_zero,
    replica_set::REPLICA_FAILURE,
};
use crate::{
    api::{Json, Kind, NamespacedName, condition},
    cluster::{
        Cluster,
        apiserver::{conditions, storage},
        work_queue::Stage,
    },
};

pub const PROGRESS_DEADLINE: Task =
    Task { is_quiet: true, ..Task::new("progress-deadline", Stage::Deployments, mark_deadline_exceeded) };

impl Rollout<'_> {
    fn updated(&self) -> i64 {
        self.new.as_ref().map_or(0, |new| new.status("replicas"))
    }

    pub fn is_complete(&self) -> bool {
        [self.updated(), self.count("replicas"), self.count("availableReplicas")] == [self.deployment.replicas(); 3]
    }

    /// What the `Progressing` condition's message starts with.
    fn subject(&self) -> String {
        let named = self.new.as_deref().unwrap_or(self.deployment);
        format!("{} {:?}", named.kind.name(), named.meta.key.name)
    }
}

pub(super) fn update(cluster: &mut Cluster, rollout: &Rollout) {
    let deployment = rollout.deployment;
    let available = rollout.count("availableReplicas");
    let counts = [
        ("replicas", rollout.count("replicas")),
        ("updatedReplicas", rollout.updated()),
        ("readyReplicas", rollout.count("readyReplicas")),
        ("availableReplicas", available),
        ("unavailableReplicas", (rollout.total() - available).max(0)),
    ];
    let progress = track_progress(cluster, rollout);
    storage::edit_object(cluster, &deployment.kind, &deployment.meta.key, |cluster, tree| {
        for (field, count) in counts {
            tree.slot("status").set(field, unless_zero(count as usize));
        }
        tree.set("status.observedGeneration", tree.at("metadata.generation").clone());
        let (status, reason, message) = if available >= deployment.replicas() - rollout.unavailable {
            ("True", "MinimumReplicasAvailable", "Deployment has minimum availability.")
        } else {
            ("False", "MinimumReplicasUnavailable", "Deployment does not have minimum availability.")
        };
        conditions::append(cluster, tree, "Available", status, reason, message);
        if let Some((status, reason, message)) = &progress {
            conditions::append(cluster, tree, "Progressing", status, reason, message);
        }
        let mut failures = rollout.sets().rev().map(|set| condition(&set.tree, REPLICA_FAILURE));
        match failures.find(|failure| !failure.is_null()) {
            Some(failure) => {
                let [reason, message] = ["reason", "message"].map(|field| failure[field].str());
                conditions::append(cluster, tree, REPLICA_FAILURE, "True", reason, message);
            }
            None => tree.slot_at("status.conditions").items_mut().retain(|c| c["type"].str() != REPLICA_FAILURE),
        }
    });
}

/// Restarts or stops the deadline's timer. Returns the status, reason and message of `Progressing`, if that changes.
fn track_progress(cluster: &mut Cluster, rollout: &Rollout) -> Option<(&'static str, &'static str, String)> {
    let deployment = rollout.deployment;
    let timer = PROGRESS_DEADLINE.on(&deployment.meta.key);
    let subject = rollout.subject();
    if deployment.tree.at("spec.paused").is_true() {
        cluster.work_queue.cancel(&timer);
        return Some(("Unknown", "DeploymentPaused", "Deployment is paused".into()));
    }
    if let Some(refusal) = cluster.refusals.get(&(deployment.meta.key.clone(), Kind::Deployment)) {
        cluster.work_queue.cancel(&timer);
        return Some(("False", deployment::SET_REFUSED, refusal.to_string()));
    }
    if rollout.is_complete() && rollout.new.is_some() {
        cluster.work_queue.cancel(&timer);
        return Some(("True", "NewReplicaSetAvailable", format!("{subject} has successfully progressed.")));
    }
    let previous = condition(&deployment.tree, "Progressing");
    let is_same_rollout = previous["message"].str().starts_with(&subject);
    let outdated_pods = rollout.count("replicas") - rollout.updated();
    // A finished rollout stays finished while its pods come and go.
    let is_finished = previous["reason"].str() == "NewReplicaSetAvailable" && outdated_pods == 0;
    let has_advanced = rollout.updated() > deployment.status("updatedReplicas")
        || ["readyReplicas", "availableReplicas"].iter().any(|field| rollout.count(field) > deployment.status(field))
        || outdated_pods < deployment.status("replicas") - deployment.status("updatedReplicas");
    if is_same_rollout && (is_finished || !has_advanced) {
        return None;
    }
    let deadline = cluster.now + deployment.tree.at("spec.progressDeadlineSeconds").count() + 1;
    cluster.work_queue.set_timer(deadline, timer);
    Some(("True", "ReplicaSetUpdated", format!("{subject} is progressing.")))
}

fn mark_deadline_exceeded(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(deployment) = cluster.store.get(&Kind::Deployment, key).cloned() else { return };
    let message = format!("{} has timed out progressing.", deployment::rollout_of(cluster, &deployment).subject());
    storage::edit_object(cluster, &Kind::Deployment, key, |cluster, tree: &mut Json| {
        conditions::append(cluster, tree, "Progressing", "False", "ProgressDeadlineExceeded", &message);
    });
}
