//! What all pod owners share: claiming, creating, deleting and counting their pods.

use super::{controller_for, loop_guard, refusals};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Object, Pod, Seconds, Selector, Text, list, object},
    cluster::{
        Cause, Cluster,
        apiserver::{admission, deletion, events, storage},
        owner_index::{OwnedPods, PodState, ordinal},
        work_queue::Work,
    },
    task::budget,
};

/// The most pods that one sync makes or deletes, as in the real controllers. Each change to a pod asks for the next
/// sync, so no single piece of work is long.
pub const MAX_CREATED: usize = 250;
pub const MAX_DELETED: usize = 500;

/// Why an owner got no pod. Its other pods would fail too, so the sync stops creating them.
pub(super) enum NotCreated {
    Refused(ApiError),
    /// The simulator stopped it, at a limit or in a loop.
    Stopped,
}

/// The name under which an owner's controller reports events.
pub fn source(owner: &Object) -> &'static str {
    controller_for(&owner.kind).map_or("", |controller| controller.name)
}

/// A pod as its owner sends it to the API server.
pub fn pod_from(owner: &Object, template: &Json) -> Json {
    object! {
        "apiVersion" => "v1",
        "kind" => "Pod",
        "metadata" => object! {
            "generateName" => format!("{}-", owner.meta.key.name),
            "namespace" => &owner.meta.key.namespace,
            "labels" => template.at("metadata.labels"),
            "annotations" => template.at("metadata.annotations"),
            "ownerReferences" => list![owner.reference()],
        },
        "spec" => &template["spec"],
    }
}

/// A count as a status holds it: left out when it is zero.
pub fn unless_zero(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}

/// The owner's pods, after it has adopted the orphans that it selects and released those that it does not.
pub(super) fn claim_pods(cluster: &mut Cluster, owner: &Object) -> OwnedPods {
    let own = cluster.owned_pods(&owner.meta);
    let key = &owner.meta.key;
    let is_stateful = owner.kind == Kind::StatefulSet;
    // The counts tell whether any pod may have to be released, so most syncs need not look at each one.
    let has_strays = owner.selector.as_ref().is_some_and(Selector::looks_at_identity)
        || own.count_where(&|labels, state| state.active && !owner.selects(labels)) > 0
        || (is_stateful && own.by_ordinal.len() != own.pods.len());
    let orphans = cluster.owned_pods_in(&key.namespace, &Text::default()).pods;
    for pods in [has_strays.then_some(own.pods), Some(orphans)].into_iter().flatten() {
        budget::spend(pods.len() / 10);
        for pod in pods.values().filter(|pod| pod.is_active()) {
            let wanted = owner.selects(&pod.meta.labels) && (!is_stateful || ordinal(&key.name, pod).is_some());
            if wanted != pod.meta.owner.is_some() {
                set_pod_owner(cluster, pod, wanted.then_some(owner));
            }
        }
    }
    cluster.owned_pods(&owner.meta)
}

pub(super) fn set_pod_owner(cluster: &mut Cluster, pod: &Pod, owner: Option<&Object>) {
    let mut tree = pod.tree.clone();
    tree.set("metadata.ownerReferences", owner.map(|owner| list![owner.reference()]));
    storage::edit_pod(cluster, pod, tree);
}

pub(super) fn create_pod(cluster: &mut Cluster, owner: &Object, pod: Json) -> Result<Json, NotCreated> {
    if loop_guard::is_looping(cluster, owner) {
        return Err(NotCreated::Stopped);
    }
    let wanted = pod.at("metadata.name").text();
    let created = admission::admit(cluster, &Kind::Pod, pod).map(|tree| admission::put(cluster, &Kind::Pod, tree));
    report_creation(cluster, owner, &wanted, created)
}

/// Pods that differ only in name and uid. They pass admission once, and share all the rest.
pub(super) fn create_replicas(cluster: &mut Cluster, owner: &Object, count: usize) -> Result<(), NotCreated> {
    if count == 0 {
        return Ok(());
    }
    let first = create_pod(cluster, owner, pod_from(owner, owner.tree.at("spec.template")))?;
    let first = cluster.pod(&NamespacedName::of(&first)).cloned().ok_or(NotCreated::Stopped)?;
    for _ in 1..count.min(MAX_CREATED) {
        let created = admission::admit_replica(cluster, &first);
        report_creation(cluster, owner, "", created)?;
    }
    Ok(())
}

fn report_creation(
    cluster: &mut Cluster,
    owner: &Object,
    wanted: &str,
    created: Result<Json, ApiError>,
) -> Result<Json, NotCreated> {
    let stateful = |outcome: &str| format!("create Pod {wanted} in StatefulSet {} {outcome}", owner.meta.key.name);
    let (reason, message) = match (&created, &owner.kind) {
        (Err(limit @ ApiError::Simulator(_)), _) => {
            cluster.limit_reached = Some(limit.clone());
            return Err(NotCreated::Stopped);
        }
        (Ok(_), Kind::StatefulSet) => ("SuccessfulCreate", stateful("successful")),
        (Ok(pod), _) => ("SuccessfulCreate", format!("Created pod: {}", pod.at("metadata.name").str())),
        (Err(error), Kind::StatefulSet) => ("FailedCreate", stateful(&format!("failed error: {error}"))),
        (Err(error), _) => ("FailedCreate", format!("Error creating: {error}")),
    };
    events::record(cluster, source(owner), &owner.kind, &owner.meta, reason, message);
    if let Err(error) = &created {
        refusals::record(cluster, owner, error);
    }
    let pod = created.map_err(NotCreated::Refused)?;
    cluster.loop_guard.record_creation(pod.at("metadata.uid").text());
    Ok(pod)
}

pub(super) fn delete_own_pod(cluster: &mut Cluster, owner: &Object, pod: &Pod, cause: Cause) {
    deletion::delete_pod(cluster, pod.key(), cause, None);
    let message = match owner.kind {
        Kind::StatefulSet => format!("delete Pod {} in StatefulSet {} successful", pod.name(), owner.meta.key.name),
        _ => format!("Deleted pod: {}", pod.name()),
    };
    events::record(cluster, source(owner), &owner.kind, &owner.meta, "SuccessfulDelete", message);
}

/// Ready for at least the owner's `minReadySeconds`. If it is only a matter of time, the owner is synced then.
pub(super) fn is_available(cluster: &mut Cluster, owner: &Object, pod: &Pod) -> bool {
    pod.ready_since.is_some_and(|since| is_past_min_ready(cluster, owner, since))
}

/// Of the pods that count: how many are ready, and how many of those are available.
pub(super) fn count_ready(
    cluster: &mut Cluster,
    owner: &Object,
    owned_pods: &OwnedPods,
    counts: fn(PodState) -> bool,
) -> (usize, usize) {
    let ready = owned_pods.count_where(&|_, state| state.ready && counts(state));
    let mut available = ready;
    for ((since, state), count) in owned_pods.ready_after(cluster.now - owner.min_ready) {
        if counts(*state) && !is_past_min_ready(cluster, owner, *since) {
            available -= count;
        }
    }
    (ready, available)
}

fn is_past_min_ready(cluster: &mut Cluster, owner: &Object, ready_since: Seconds) -> bool {
    let from = ready_since + owner.min_ready;
    if from > cluster.now {
        cluster.work_queue.set_timer_by(from, Work::Sync(owner.kind.clone(), owner.meta.key.clone()));
    }
    from <= cluster.now
}

pub(super) fn set_status(cluster: &mut Cluster, owner: &Object, mut status: Json) {
    storage::edit_object(cluster, &owner.kind, &owner.meta.key, |_, tree| {
        status.set("observedGeneration", tree.at("metadata.generation"));
        tree.set("status", status);
    });
}
