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
    let was = condition(&deployment.tree, "Progressing");
    let advanced = counts[1..4].iter().any(|(field, count)| *count > deployment.status(field))
        || rollout.count("replicas") - rollout.updated()
            < deployment.status("replicas") - deployment.status("updatedReplicas");
    // A finished rollout stays finished while its pods come and go.
    let finished = was["reason"].str() == "NewReplicaSetAvailable"
        && was["message"].str().starts_with(&rollout.subject())
        && rollout.count("replicas") == rollout.updated();
    let timer = PROGRESS_DEADLINE.on(&deployment.meta.key);
    let progress = if deployment.tree.at("spec.paused").is_true() {
        cluster.work_queue.cancel(&timer);
        Some(("Unknown", "DeploymentPaused", "Deployment is paused".to_string()))
    } else if rollout.is_complete() && rollout.new.is_some() {
        cluster.work_queue.cancel(&timer);
        Some(("True", "NewReplicaSetAvailable", format!("{} has successfully progressed.", rollout.subject())))
    } else if !finished && (advanced || !was["message"].str().starts_with(&rollout.subject())) {
        cluster
            .work_queue
            .set_timer(cluster.now + deployment.tree.at("spec.progressDeadlineSeconds").count() + 1, timer);
        Some(("True", "ReplicaSetUpdated", format!("{} is progressing.", rollout.subject())))
    } else {
        None
    };
    storage::edit_object(cluster, &deployment.kind, &deployment.meta.key, |cluster, tree| {
        for (field, count) in counts.iter() {
            tree.slot("status").set(field, unless_zero(*count as usize));
        }
        tree.set("status.observedGeneration", tree.at("metadata.generation").clone());
        let (status, reason, has) = match available >= deployment.replicas() - rollout.unavailable {
            true => ("True", "MinimumReplicasAvailable", "has"),
            false => ("False", "MinimumReplicasUnavailable", "does not have"),
        };
        let message = format!("Deployment {has} minimum availability.");
        conditions::append(cluster, tree, "Available", status, reason, &message);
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

pub(super) fn mark_deadline_exceeded(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(deployment) = cluster.store.get(&Kind::Deployment, key).cloned() else { return };
    let message = format!("{} has timed out progressing.", deployment::rollout_of(cluster, &deployment).subject());
    storage::edit_object(cluster, &Kind::Deployment, key, |cluster, tree: &mut Json| {
        conditions::append(cluster, tree, "Progressing", "False", "ProgressDeadlineExceeded", &message);
    });
}
