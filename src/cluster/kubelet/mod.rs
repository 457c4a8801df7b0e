//! What a kubelet does with its pods: it admits them, starts them and lets them stop.

pub mod lifetime;
pub mod node_state;
mod pod_admission;

use std::sync::Arc;

use super::{
    Cause, Cluster,
    apiserver::{admission, conditions, deletion, events, storage, watch::WatchEvent},
    work_queue::Work,
};
use crate::api::{Json, Kind, NamespacedName, Order, Phase, Pod, Seconds, condition, object, timestamp, volume::Claim};
use node_state::NodeState;

pub const START_SECONDS: Seconds = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kubelet {
    /// Admits every pod and starts it at once, like the stand-in behind the recordings.
    Instant,
    /// Makes its own checks and takes a few seconds to start a pod, so that it can be watched.
    Lifelike,
}

pub(super) fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { new: Some(pod), .. } if pod.node.is_some() && has_work_left(pod) => {
            cluster.work_queue.push(Work::Kubelet(pod.key().clone()));
        }
        WatchEvent::Pod { old: Some(gone), new: None, .. } => {
            cluster.work_queue.cancel(&Work::Kubelet(gone.key().clone()));
        }
        WatchEvent::Object { new: Some(claim), .. } if claim.kind == Kind::PersistentVolumeClaim => {
            for pod in cluster.pods_using(&claim.meta.key).iter().filter(|it| it.node.is_some() && !it.is_ready()) {
                cluster.work_queue.push(Work::Kubelet(pod.key().clone()));
            }
        }
        // Pods can be bound to a node before it exists.
        WatchEvent::Node { old: None, new: Some(node) } => {
            for pod in cluster.pods_on(node.name()) {
                cluster.work_queue.push(Work::Kubelet(pod.key().clone()));
            }
        }
        _ => {}
    }
}

fn has_work_left(pod: &Pod) -> bool {
    pod.is_terminating() || !pod.is_ready() || lifetime::finish_time(pod).is_some()
}

pub fn sync_pod(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(pod) = cluster.pod(key).cloned() else { return };
    let Some(node) = pod.node.as_ref().and_then(|name| cluster.node(name)).cloned() else { return };
    if cluster.node_state(node.name()) == NodeState::Offline {
        return;
    }
    // The kubelet judges a new pod even if the taint eviction controller was quicker, and then nothing has to stop.
    let is_new = cluster.kubelet == Kubelet::Lifelike && pod.started.is_none() && !pod.is_finished();
    if is_new && let Some((reason, text)) = pod_admission::refusal(cluster, &node, &pod) {
        return reject(cluster, &pod, &reason, &text);
    }
    // When its grace period ends, or else when its containers have started or have finished.
    let due = match (pod.meta.deletion, pod.started) {
        (Some(end), _) => Some(end),
        (None, Some(started)) if pod.phase == Phase::Pending => Some(started + lifetime::start_seconds(&pod)),
        _ => lifetime::finish_time(&pod),
    };
    match due {
        Some(due) if due > cluster.now && !pod.is_finished() => {
            cluster.work_queue.set_timer(due, Work::Kubelet(key.clone()))
        }
        _ if pod.is_terminating() => {
            storage::remove_pod(cluster, key);
            recreate_mirror_pod(cluster, &pod);
        }
        Some(_) if pod.phase == Phase::Running => lifetime::finish(cluster, &pod),
        _ if pod.is_finished() || pod.is_ready() || is_failing(&pod) => {}
        // Only a pod that skipped the scheduler, or whose claim was lost on the way, has to wait for a volume.
        _ if pod.phase == Phase::Pending && awaits_a_volume(cluster, &pod) => {
            if is_new {
                set_container_statuses(cluster, &pod, false);
            }
        }
        _ => set_container_statuses(cluster, &pod, !is_new),
    }
}

fn awaits_a_volume(cluster: &Cluster, pod: &Pod) -> bool {
    let is_bound =
        |key: &NamespacedName| Claim::find(&cluster.store, key).is_some_and(|claim| claim.phase() == "Bound");
    cluster.simulates_volumes && pod.claims().any(|(key, _)| !is_bound(&key))
}

/// A static pod goes on running when its mirror is deleted, and the kubelet makes the mirror again.
fn recreate_mirror_pod(cluster: &mut Cluster, pod: &Pod) {
    if pod.is_mirror() && pod.meta.has_owner_of_kind(&Kind::Node) {
        let mut tree = pod.tree.clone();
        admission::set_server_fields(cluster, &Kind::Pod, &mut tree);
        tree.set("status.startTime", pod.tree.at("status.startTime"));
        admission::put(cluster, &Kind::Pod, tree);
    }
}

/// One change to a pod's status, with all that it depends on. The pods of one app start together and change alike, so
/// they share the outcome.
#[derive(Clone, Default)]
pub struct StatusChange {
    now: Seconds,
    running: bool,
    containers: Json,
    before: Json,
    after: Json,
}

fn set_container_statuses(cluster: &mut Cluster, pod: &Pod, running: bool) {
    let containers = pod.tree.at("spec.containers");
    let before = &pod.tree["status"];
    let last = &cluster.last_status_change;
    if last.after.is_null()
        || (last.now, last.running, &last.containers, &last.before) != (cluster.now, running, containers, before)
    {
        let after = new_status(cluster, pod, running);
        cluster.last_status_change =
            StatusChange { now: cluster.now, running, containers: containers.clone(), before: before.clone(), after };
    }
    let mut tree = pod.tree.clone();
    tree.set("status", &cluster.last_status_change.after);
    if running && cluster.kubelet == Kubelet::Lifelike {
        let subnet = pod.node.as_ref().and_then(|node| cluster.snapshot.position(node)).unwrap_or(0);
        tree.set_default("status.podIP", format!("10.244.{}.{}", subnet % 256, 2 + cluster.writes % 250));
    }
    storage::put_pod(cluster, Pod::with_spec(tree, pod.spec.clone(), Order { started: cluster.command, ..pod.order }));
}

fn new_status(cluster: &Cluster, pod: &Pod, running: bool) -> Json {
    let mut tree = pod.tree.clone();
    let now = Json::from(timestamp::write(cluster.now));
    let ready = if running { "True" } else { "False" };
    for (kind, status) in
        [("PodScheduled", "True"), ("Initialized", "True"), ("ContainersReady", ready), ("Ready", ready)]
    {
        conditions::set(cluster, &mut tree, kind, status, "", "");
    }
    let state = match running {
        true => object! { "running" => object! { "startedAt" => &now } },
        false => object! { "waiting" => object! { "reason" => "ContainerCreating" } },
    };
    let status = |container: &Json| {
        let name = &container["name"];
        let image = &container["image"];
        object! { "name" => name, "image" => image, "ready" => running, "restartCount" => 0, "state" => &state }
    };
    if pod.phase != Phase::Running {
        tree.set(
            "status.containerStatuses",
            pod.tree.at("spec.containers").items().iter().map(status).collect::<Vec<_>>(),
        );
        tree.set("status.phase", if running { "Running" } else { "Pending" });
    }
    tree.set_default("status.startTime", now);
    tree["status"].clone()
}

fn reject(cluster: &mut Cluster, pod: &Arc<Pod>, reason: &str, text: &str) {
    let mut tree = pod.tree.clone();
    tree.set("status.phase", "Failed");
    tree.set("status.reason", reason);
    tree.set("status.message", format!("Pod was rejected: {text}"));
    deletion::record_ending(cluster, pod, Cause::Rejected(text.into()));
    storage::edit_pod(cluster, pod, tree);
    events::record(cluster, "kubelet", &Kind::Pod, &pod.meta, reason, text.into());
}

/// A pod that a dump shows crashing, or without its image, stays so: nothing here would mend it.
fn is_failing(pod: &Pod) -> bool {
    let status = &pod.tree["status"];
    let mut containers = status["containerStatuses"].items().iter().chain(status["initContainerStatuses"].items());
    let is_stuck =
        |it: &Json| !matches!(it.at("state.waiting.reason").str(), "" | "ContainerCreating" | "PodInitializing");
    containers.any(is_stuck)
        || (pod.phase == Phase::Running && condition(&pod.tree, "ContainersReady")["status"].str() == "False")
}
