//! What all pod owners share: claiming pods, making them, and the guard against a loop that never ends.

use std::collections::{BTreeMap, BTreeSet};

use super::controller_for;
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Object, Pod, Seconds, Selector, SharedMap, Text, list, object},
    cluster::{
        Cause, Cluster,
        apiserver::{admission, deletion, events, storage},
        owner_index::{OwnedPods, PodState, ordinal},
        work_queue::Work,
    },
    task::budget,
    text::msg,
};

/// The most pods that one sync makes or deletes, as in the real controllers. Each change to a pod asks for the next
/// sync, so no single piece of work is long.
pub const MAX_CREATED: usize = 250;
pub const MAX_DELETED: usize = 500;

/// How many pods an owner may lose in the instant in which it made them, beyond twice its own number.
const MAX_LOST_AT_ONCE: usize = 20;

/// Finds owners whose pods end as fast as they are made. A real cluster spins in such a loop; here it
/// would never let the clock move.
#[derive(Clone, Debug, Default)]
pub struct LoopGuard {
    created_now: SharedMap<Text, ()>,
    lost_at_once: BTreeMap<Text, usize>,
    pub stopped: BTreeSet<(Kind, NamespacedName)>,
}

impl LoopGuard {
    pub fn record_ending(&mut self, pod: &Pod) {
        if let Some(owner) = pod.meta.owner.as_ref().filter(|_| self.created_now.remove(&pod.meta.uid).is_some()) {
            *self.lost_at_once.entry(owner.uid.clone()).or_default() += 1;
        }
    }

    pub fn end_instant(&mut self) {
        self.created_now = SharedMap::default();
        self.lost_at_once.clear();
    }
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

/// After an error there is no point in trying the pod's fellows. It holds the API server's refusal, if that
/// and not a limit of the simulator was the cause.
pub(super) fn create_pod(cluster: &mut Cluster, owner: &Object, pod: Json) -> Result<Json, Option<ApiError>> {
    if is_looping(cluster, owner) {
        return Err(None);
    }
    let wanted = pod.at("metadata.name").text();
    let created = admission::admit(cluster, &Kind::Pod, pod).map(|tree| admission::put(cluster, &Kind::Pod, tree));
    report_creation(cluster, owner, &wanted, created)
}

/// Pods that differ only in name and uid. They pass admission once, and share all the rest.
pub(super) fn create_replicas(cluster: &mut Cluster, owner: &Object, count: usize) -> Result<(), Option<ApiError>> {
    if count == 0 {
        return Ok(());
    }
    let first = create_pod(cluster, owner, pod_from(owner, owner.tree.at("spec.template")))?;
    let first = cluster.pod(&NamespacedName::of(&first)).cloned().ok_or(None)?;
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
) -> Result<Json, Option<ApiError>> {
    let stateful = |outcome: &str| format!("create Pod {wanted} in StatefulSet {} {outcome}", owner.meta.key.name);
    let (reason, message) = match (&created, &owner.kind) {
        (Err(limit @ ApiError::Simulator(_)), _) => {
            cluster.limit_reached = Some(limit.clone());
            return Err(None);
        }
        (Ok(_), Kind::StatefulSet) => ("SuccessfulCreate", stateful("successful")),
        (Ok(pod), _) => ("SuccessfulCreate", format!("Created pod: {}", pod.at("metadata.name").str())),
        (Err(error), Kind::StatefulSet) => ("FailedCreate", stateful(&format!("failed error: {error}"))),
        (Err(error), _) => ("FailedCreate", format!("Error creating: {error}")),
    };
    events::record(cluster, source(owner), &owner.kind, &owner.meta, reason, message);
    let pod = created?;
    cluster.loop_guard.created_now.insert(pod.at("metadata.uid").text(), ());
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

fn is_looping(cluster: &mut Cluster, owner: &Object) -> bool {
    let size = if owner.kind == Kind::DaemonSet { cluster.snapshot.nodes().len() } else { owner.replicas() as usize };
    let identity = (owner.kind.clone(), owner.meta.key.clone());
    if cluster.loop_guard.lost_at_once.get(&owner.meta.uid).is_some_and(|lost| *lost > MAX_LOST_AT_ONCE + 2 * size)
        && cluster.loop_guard.stopped.insert(identity.clone())
    {
        let owner = format!("{}/{}", owner.kind.qualified(), owner.meta.key.name);
        cluster.notices.push(msg!("cluster-loop-stopped", owner));
    }
    cluster.loop_guard.stopped.contains(&identity)
}

pub fn resume_looping_owners(cluster: &mut Cluster) {
    for (kind, key) in std::mem::take(&mut cluster.loop_guard.stopped) {
        cluster.work_queue.push(Work::Sync(kind, key));
    }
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
    let recent = owned_pods.ready_after(cluster.now - owner.min_ready).filter(|((_, state), _)| counts(*state));
    let not_yet_available = recent.filter(|((since, _), _)| !is_past_min_ready(cluster, owner, *since));
    (ready, ready - not_yet_available.map(|(_, count)| count).sum::<usize>())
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
