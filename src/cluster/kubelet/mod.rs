//! What a kubelet does with its pods: it admits them, starts them and lets them stop.

pub mod node_state;

use std::sync::Arc;

use super::{Cause, Cluster, Pods, apiserver::watch::WatchEvent, work_queue::Work};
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

impl Cluster {
    pub fn set_kubelet(&mut self, kubelet: Kubelet) {
        self.kubelet = kubelet;
    }

    pub(in crate::cluster) fn tend(&mut self, key: &NamespacedName) {
        let Some(pod) = self.pod(key).cloned() else { return };
        let reachable = pod.node.as_ref().filter(|name| self.node_state(name) != NodeState::Offline);
        let Some(node) = reachable.and_then(|name| self.node(name)).cloned() else { return };
        // The kubelet judges a new pod even if the taint eviction controller was quicker, and then nothing has to stop.
        let is_new = self.kubelet == Kubelet::Lifelike && pod.started.is_none() && !pod.is_finished();
        if let Some((reason, text)) = is_new.then(|| self.objection(&node, &pod)).flatten() {
            return self.reject(&pod, &reason, &text);
        }
        let due =
            pod.meta.deletion.or(pod.started.filter(|_| pod.phase == Phase::Pending).map(|at| at + START_SECONDS));
        match due {
            Some(due) if due > self.now && !pod.is_finished() => {
                self.work_queue.set_timer(due, Work::Kubelet(key.clone()))
            }
            _ if pod.is_terminating() => {
                self.remove_pod(key);
                self.mirror_again(&pod);
            }
            _ if pod.is_finished() || pod.is_ready() || is_failing(&pod) => {}
            _ => self.set_containers(&pod, !is_new),
        }
    }

    /// A static pod goes on running when its mirror is deleted, and the kubelet makes the mirror again.
    fn mirror_again(&mut self, pod: &Pod) {
        if pod.is_mirror() && pod.meta.has_owner_of_kind(&Kind::Node) {
            let mut tree = pod.tree.clone();
            self.stamp(&Kind::Pod, &mut tree);
            tree.set("status.startTime", pod.tree.at("status.startTime"));
            self.put(&Kind::Pod, tree);
        }
    }

    fn set_containers(&mut self, pod: &Pod, running: bool) {
        let (mut tree, now) = (pod.tree.clone(), Json::from(timestamp::write(self.now)));
        let ready = if running { "True" } else { "False" };
        for (kind, status) in
            [("PodScheduled", "True"), ("Initialized", "True"), ("ContainersReady", ready), ("Ready", ready)]
        {
            self.set_condition(&mut tree, kind, status, "", "");
        }
        let state = match running {
            true => object! { "running" => object! { "startedAt" => &now } },
            false => object! { "waiting" => object! { "reason" => "ContainerCreating" } },
        };
        let status = |container: &Json| {
            let (name, image) = (&container["name"], &container["image"]);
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
        if running && self.kubelet == Kubelet::Lifelike {
            let subnet = pod.node.as_ref().and_then(|node| self.snapshot.position(node)).unwrap_or(0);
            tree.set_default("status.podIP", format!("10.244.{}.{}", subnet % 256, 2 + self.writes % 250));
        }
        self.put_pod(Pod::with_spec(tree, pod.spec.clone(), Order { started: self.command, ..pod.order }));
    }

    fn reject(&mut self, pod: &Arc<Pod>, reason: &str, text: &str) {
        let mut tree = pod.tree.clone();
        tree.set("status.phase", "Failed");
        tree.set("status.reason", reason);
        tree.set("status.message", format!("Pod was rejected: {text}"));
        self.note_ending(pod, Cause::Rejected(text.into()));
        self.edit_pod(pod, tree);
        self.record("kubelet", &Kind::Pod, &pod.meta, reason, text.into());
    }

    /// The reason and text with which the kubelet turns a pod away.
    fn objection(&self, node: &Arc<Node>, pod: &Pod) -> Option<(String, String)> {
        let pressure = PRESSURES.iter().find(|pressure| pressure.state == self.node_state(node.name()));
        if let Some(pressure) = pressure.filter(|pressure| !is_exempt(pod, pressure)) {
            return Some(("Evicted".into(), format!("The node had condition: [{}]. ", pressure.condition)));
        }
        let neighbours = self.pods_by_node.get(node.name()).into_iter().flat_map(Pods::values);
        let admitted = Snapshot::of_kubelet(node, neighbours.filter(|other| other.started.is_some()));
        let judged = Cycle { pod, snapshot: &admitted, store: &self.store }.filtered();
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
