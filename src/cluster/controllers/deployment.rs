//! The Deployment controller: one ReplicaSet for each template, and the rollout from old ones to the new.

use std::sync::Arc;

use super::{
    Controller, Reconciler,
    deployment_scaling::{self, DESIRED, MAX_REPLICAS},
    deployment_status, refusals,
};
use crate::{
    api::{ApiError, Json, Kind, Object, Text, list, object, scaled},
    cluster::{
        Cluster,
        apiserver::{
            admission, events,
            names::template_hash,
            storage,
            watch::{self, WatchEvent},
        },
        work_queue::Stage,
    },
};

pub const REVISION: &str = "deployment.kubernetes.io/revision";
pub const TEMPLATE_HASH: &str = "pod-template-hash";
pub(super) const SET_REFUSED: &str = "ReplicaSetCreateError";
/// A Deployment's other annotations go to its current ReplicaSet.
const NOT_COPIED: [&str; 6] = [
    REVISION,
    DESIRED,
    MAX_REPLICAS,
    "deployment.kubernetes.io/revision-history",
    "deprecated.deployment.rollback.to",
    crate::api::LAST_APPLIED,
];

/// A ReplicaSet's template as its Deployment had it.
pub fn template_of(set: &Object) -> Json {
    let mut template = set.tree.at("spec.template").clone();
    template.slot_at("metadata.labels").remove(TEMPLATE_HASH);
    template
}

pub fn is_current(deployment: &Object, set: &Object) -> bool {
    template_of(set) == template_of(deployment)
}

pub fn revision(object: &Object) -> i64 {
    object.annotation(REVISION).parse().unwrap_or(0)
}

/// A Deployment with its ReplicaSets.
pub(super) struct Rollout<'a> {
    pub deployment: &'a Object,
    pub new: Option<Arc<Object>>,
    /// Oldest first.
    pub old: Vec<Arc<Object>>,
    pub surge: i64,
    pub unavailable: i64,
}

impl Rollout<'_> {
    pub fn sets(&self) -> impl DoubleEndedIterator<Item = &Arc<Object>> {
        self.old.iter().chain(&self.new)
    }

    /// What all the sets ask for. Terminating pods take no room.
    pub fn total(&self) -> i64 {
        self.sets().map(|set| set.replicas()).sum()
    }

    pub fn count(&self, field: &str) -> i64 {
        self.sets().map(|set| set.status(field)).sum()
    }

    pub fn is_rolling(&self) -> bool {
        self.deployment.tree.at("spec.strategy.type").str() == "RollingUpdate"
    }

    /// The largest size that the strategy now allows the new set.
    fn room_for_new(&self) -> i64 {
        let wanted = self.deployment.replicas();
        let size = self.new.as_ref().map_or(0, |new| new.replicas());
        if self.is_rolling() { (size + (wanted + self.surge - self.total()).max(0)).min(wanted) } else { wanted }
    }
}

pub const CONTROLLER: Controller = Controller {
    name: "deployment-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::Deployment, stage: Stage::Deployments, sync }),
    tasks: &[deployment_status::PROGRESS_DEADLINE],
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        if let Some(set) = cluster.store.owner_of(&pod.meta).cloned() {
            watch::queue_owner(cluster, &Kind::Deployment, &set.meta);
        }
    }
    if let WatchEvent::Object { new: Some(set), .. } = event
        && set.kind == Kind::ReplicaSet
    {
        watch::queue_owner_or_adopters(cluster, &Kind::Deployment, &set.meta);
    }
}

pub(super) fn rollout_of<'a>(cluster: &Cluster, deployment: &'a Object) -> Rollout<'a> {
    let mut old = cluster.children(&deployment.meta, &Kind::ReplicaSet);
    // Among sets with the same template the choice must not depend on the revision, which follows from it.
    let current = old.iter().enumerate().filter(|(_, set)| is_current(deployment, set));
    let first = current.min_by_key(|(_, set)| (set.meta.created, &set.meta.key)).map(|(index, _)| index);
    let new = first.map(|index| old.remove(index));
    let rolling = deployment.tree.at("spec.strategy.rollingUpdate");
    let wanted = deployment.replicas();
    let surge = scaled(&rolling["maxSurge"], wanted, true).min(i32::MAX.into());
    let unavailable = match scaled(&rolling["maxUnavailable"], wanted, false) {
        0 if surge == 0 && !rolling.is_null() => 1,
        unavailable => unavailable,
    };
    Rollout { deployment, new, old, surge, unavailable: unavailable.min(wanted) }
}

fn sync(cluster: &mut Cluster, deployment: &Object) {
    adopt_replica_sets(cluster, deployment);
    let rollout = rollout_of(cluster, deployment);
    update_revision(cluster, &rollout);
    if deployment.tree.at("spec.paused").is_true() || rollout.was_rescaled() {
        deployment_scaling::rescale(cluster, &rollout);
    } else if rollout.is_rolling() {
        rolling_update(cluster, &rollout);
    } else {
        recreate(cluster, &rollout);
    }
    let rollout = rollout_of(cluster, deployment);
    deployment_status::update(cluster, &rollout);
    clean_up_history(cluster, &rollout);
}

fn adopt_replica_sets(cluster: &mut Cluster, deployment: &Object) {
    let sets = cluster.store.owned_by(&Text::default(), &Kind::ReplicaSet, &deployment.meta.key.namespace);
    let orphans = sets.filter(|set| set.meta.owner.is_none() && deployment.selects(&set.meta.labels));
    for set in orphans.cloned().collect::<Vec<_>>() {
        let owners = list![deployment.reference()];
        storage::edit_object(cluster, &set.kind, &set.meta.key, |_, tree| tree.set("metadata.ownerReferences", owners));
    }
}

/// The current set carries the highest revision, also when a rollback makes an old one current.
fn update_revision(cluster: &mut Cluster, rollout: &Rollout) {
    let Some(new) = &rollout.new else { return };
    let deployment = rollout.deployment;
    let number = revision(new).max(rollout.old.iter().map(|set| revision(set).saturating_add(1)).max().unwrap_or(1));
    storage::edit_object(cluster, &new.kind, &new.meta.key, |_, tree| {
        let own = deployment.tree.at("metadata.annotations").entries().iter();
        for (key, value) in own.filter(|(key, _)| !NOT_COPIED.contains(&&**key)) {
            *tree.slot_at("metadata.annotations").slot(key) = value.clone();
        }
        *tree.slot_at("metadata.annotations").slot(REVISION) = number.to_string().into();
        tree.set("spec.minReadySeconds", deployment.tree.at("spec.minReadySeconds"));
    });
    storage::edit_object(cluster, &deployment.kind, &deployment.meta.key, |_, tree| {
        *tree.slot_at("metadata.annotations").slot(REVISION) = number.to_string().into();
    });
}

/// Makes the new set if there is none, or brings it to the size that the strategy allows. Returns false if it
/// already had that size.
fn scale_new_set(cluster: &mut Cluster, rollout: &Rollout) -> bool {
    let size = rollout.room_for_new();
    if let Some(new) = &rollout.new {
        return deployment_scaling::resize(cluster, rollout, new, size);
    }
    if let Some(new) = create_replica_set(cluster, rollout.deployment) {
        deployment_scaling::resize(cluster, rollout, &new, size);
    }
    true
}

fn create_replica_set(cluster: &mut Cluster, deployment: &Object) -> Option<Object> {
    let key = &deployment.meta.key;
    let spec = &deployment.tree["spec"];
    // A name has at most 253 characters, of which the dash and the hash may take 11.
    let prefix: String = key.name.chars().take(242).collect();
    let name = |hash: &str| key.beside(&format!("{prefix}-{hash}").into());
    let mut hashes = (0..=u8::MAX).map(|collisions| template_hash(&spec["template"], collisions));
    let hash = hashes.find(|hash| cluster.store.get(&Kind::ReplicaSet, &name(hash)).is_none())?;
    let mut template = spec["template"].clone();
    let mut selector = spec["selector"].clone();
    template.slot_at("metadata.labels").set(TEMPLATE_HASH, hash.as_str());
    selector.slot("matchLabels").set(TEMPLATE_HASH, hash.as_str());
    let set = object! {
        "apiVersion" => "apps/v1",
        "kind" => "ReplicaSet",
        "metadata" => object! {
            "name" => name(&hash).name,
            "namespace" => &key.namespace,
            "labels" => template.at("metadata.labels"),
            "ownerReferences" => list![deployment.reference()],
        },
        "spec" => object! { "replicas" => 0, "selector" => selector, "template" => template, "minReadySeconds" => &spec["minReadySeconds"] },
    };
    match admission::admit(cluster, &Kind::ReplicaSet, set) {
        Ok(tree) => return Some(Object::new(Kind::ReplicaSet, storage::put_object(cluster, &Kind::ReplicaSet, tree))),
        Err(limit @ ApiError::Simulator(_)) => cluster.limit_reached = Some(limit),
        Err(error) => {
            let message = format!("Failed to create new replica set {:?}: {error}", name(&hash).name);
            refusals::record(cluster, deployment, &message);
            events::record(cluster, CONTROLLER.name, &deployment.kind, &deployment.meta, SET_REFUSED, message);
        }
    }
    None
}

fn rolling_update(cluster: &mut Cluster, rollout: &Rollout) {
    // A change to the new set queues another sync, which goes on from there.
    if scale_new_set(cluster, rollout) {
        return;
    }
    let Some(new) = &rollout.new else { return };
    let least_available = rollout.deployment.replicas() - rollout.unavailable;
    let mut spare = rollout.total() - least_available - (new.replicas() - new.status("availableReplicas"));
    if spare <= 0 {
        return;
    }
    // Replicas that are not available go first, since that costs nothing; then as many as can be spared.
    let mut sizes: Vec<i64> = rollout.old.iter().map(|set| set.replicas()).collect();
    for (set, size) in rollout.old.iter().zip(&mut sizes) {
        let cut = (*size - set.status("availableReplicas")).clamp(0, spare);
        *size -= cut;
        spare -= cut;
        deployment_scaling::resize(cluster, rollout, set, *size);
    }
    let mut surplus = (rollout.count("availableReplicas") - least_available).max(0);
    for (set, size) in rollout.old.iter().zip(sizes) {
        deployment_scaling::resize(cluster, rollout, set, size - size.min(surplus));
        surplus -= size.min(surplus);
    }
}

fn recreate(cluster: &mut Cluster, rollout: &Rollout) {
    for set in &rollout.old {
        deployment_scaling::resize(cluster, rollout, set, 0);
    }
    if rollout.old.iter().all(|set| cluster.owned_pods(&set.meta).pods.values().all(|pod| pod.is_finished())) {
        scale_new_set(cluster, rollout);
    }
}

fn clean_up_history(cluster: &mut Cluster, rollout: &Rollout) {
    let kept = rollout.deployment.tree.at("spec.revisionHistoryLimit").count() as usize;
    let mut old = rollout.old.clone();
    old.sort_by_key(|set| revision(set));
    for set in &old[..old.len().saturating_sub(kept)] {
        if rollout.is_complete() && set.replicas() == 0 && set.status("replicas") == 0 {
            storage::remove_object(cluster, &set.kind, &set.meta.key);
        }
    }
}
