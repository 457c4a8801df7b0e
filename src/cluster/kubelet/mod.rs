//! What a kubelet does with its pods: it admits them, starts them and lets them stop.

pub mod node_state;

use std::sync::Arc;

use super::{
    Cause, Cluster, Pods,
    apiserver::{admission, conditions, deletion, events, storage, watch::WatchEvent},
    work_queue::Work,
};
use crate::{
    api::{
        Effect, Json, Kind, NamespacedName, Node, Order, Phase, Pod, Seconds, Taint, condition, object, timestamp,
        untolerated,
    },
    scheduler::{Cycle, Refusal, Snapshot},
};
use node_state::{MEMORY_PRESSURE, NodeState, PRESSURES, Pressure};

const START_SECONDS: Seconds = 3;
const LOWEST_CRITICAL_PRIORITY: i64 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kubelet {
    /// Admits every pod and starts it at once, like the stand-in behind the recordings.
    Instant,
    /// Makes its own checks and takes a few seconds to start a pod, so that it can be watched.
    Lifelike,
}

pub(super) fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { new: Some(pod), .. } if pod.node.is_some() && (pod.is_terminating() || !pod.is_ready()) => {
            cluster.work_queue.push(Work::Kubelet(pod.key().clone()));
        }
        WatchEvent::Pod { old: Some(gone), new: None, .. } => {
            cluster.work_queue.cancel(&Work::Kubelet(gone.key().clone()));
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

pub fn sync_pod(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(pod) = cluster.pod(key).cloned() else { return };
    let reachable = pod.node.as_ref().filter(|name| cluster.node_state(name) != NodeState::Offline);
    let Some(node) = reachable.and_then(|name| cluster.node(name)).cloned() else { return };
    // The kubelet judges a new pod even if the taint eviction controller was quicker, and then nothing has to stop.
    let is_new = cluster.kubelet == Kubelet::Lifelike && pod.started.is_none() && !pod.is_finished();
    if let Some((reason, text)) = is_new.then(|| admission_failure(cluster, &node, &pod)).flatten() {
        return reject(cluster, &pod, &reason, &text);
    }
    let due = pod.meta.deletion.or(pod.started.filter(|_| pod.phase == Phase::Pending).map(|at| at + START_SECONDS));
    match due {
        Some(due) if due > cluster.now && !pod.is_finished() => {
            cluster.work_queue.set_timer(due, Work::Kubelet(key.clone()))
        }
        _ if pod.is_terminating() => {
            storage::remove_pod(cluster, key);
            recreate_mirror_pod(cluster, &pod);
        }
        _ if pod.is_finished() || pod.is_ready() || is_failing(&pod) => {}
        _ => set_container_statuses(cluster, &pod, !is_new),
    }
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

fn set_container_statuses(cluster: &mut Cluster, pod: &Pod, running: bool) {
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
    if running && cluster.kubelet == Kubelet::Lifelike {
        let subnet = pod.node.as_ref().and_then(|node| cluster.snapshot.position(node)).unwrap_or(0);
        tree.set_default("status.podIP", format!("10.244.{}.{}", subnet % 256, 2 + cluster.writes % 250));
    }
    storage::put_pod(cluster, Pod::with_spec(tree, pod.spec.clone(), Order { started: cluster.command, ..pod.order }));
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

/// The reason and text with which the kubelet turns a pod away.
fn admission_failure(cluster: &Cluster, node: &Arc<Node>, pod: &Pod) -> Option<(String, String)> {
    let pressure = PRESSURES.iter().find(|pressure| pressure.state == cluster.node_state(node.name()));
    if let Some(pressure) = pressure.filter(|pressure| !is_exempt(pod, pressure)) {
        return Some(("Evicted".into(), format!("The node had condition: [{}]. ", pressure.condition)));
    }
    let neighbours = cluster.pods_by_node.get(node.name()).into_iter().flat_map(Pods::values);
    let admitted = Snapshot::of_kubelet(node, neighbours.filter(|other| other.started.is_some()));
    let judged = Cycle { snapshot: &admitted, ..cluster.cycle(pod) }.filtered();
    let refusals: Vec<&Refusal> = judged.first()?.refusals().collect();
    let failed = |name: &str, why: &str| (name.to_string(), format!("Predicate {name} failed: {why}"));
    let shortage = refusals.iter().find_map(|refusal| match refusal {
        Refusal::Shortages(shortages) => shortages.first().map(|short| {
            let amounts =
                format!("requested: {}, used: {}, capacity: {}", short.requested, short.used, short.allocatable);
            (
                format!("OutOf{}", short.resource),
                format!("Node didn't have enough resource: {}, {amounts}", short.resource),
            )
        }),
        _ => None,
    });
    let mismatch = refusals.iter().find_map(|refusal| match refusal {
        Refusal::NodeAffinity => Some(failed("NodeAffinity", &refusal.reasons().concat())),
        Refusal::Port(_) => Some(failed("NodePorts", &refusal.reasons().concat())),
        _ => None,
    });
    let evicting = untolerated(&node.taints, &pod.spec.tolerations).any(|taint| taint.effect == Effect::NoExecute);
    shortage
        .or(mismatch)
        .or(evicting.then(|| failed("TaintToleration", "node(s) had taints that the pod didn't tolerate")))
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

fn is_exempt(pod: &Pod, pressure: &Pressure) -> bool {
    let taint = Taint::new(MEMORY_PRESSURE, "", Effect::NoSchedule);
    let copes = pod.tree.at("status.qosClass").str() != "BestEffort" || taint.is_tolerated_by(&pod.spec.tolerations);
    pod.spec.priority >= LOWEST_CRITICAL_PRIORITY || (pressure.state == NodeState::MemoryPressure && copes)
}
