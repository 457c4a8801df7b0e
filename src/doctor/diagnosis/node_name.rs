//! A pod with a `nodeName` skips the scheduler. It still needs that node to exist, and its kubelet to admit the pod.

use std::collections::BTreeSet;

use crate::{
    api::{Effect, Kind, KubernetesVersion, untolerated},
    doctor::{
        Cause, NodeGroup, near_miss,
        obstacle::Obstacle,
        rules::{Rule, pending as rule},
        scene::Scene,
        workload::Workload,
    },
    scheduler::NodeInfo,
    text::{Message, msg},
};

/// Why some or all of a workload's new pods cannot start on the node that they name.
pub struct Failure {
    pub rule: &'static Rule,
    pub explanation: Message,
    /// How many of them start all the same.
    pub admitted: usize,
}

pub fn failure(scene: &Scene, workload: &Workload, groups: &[NodeGroup]) -> Option<Failure> {
    match scene.absent_node(workload) {
        Some(name) => {
            Some(Failure { rule: &rule::NO_MATCHING_NODE, explanation: explain_absent_node(scene, name), admitted: 0 })
        }
        None => kubelet_rejection(scene, workload, groups),
    }
}

fn explain_absent_node(scene: &Scene, node: &str) -> Message {
    let mut sentences = vec![msg!("doctor-node-name-absent", node)];
    if let Some(node) = near_miss::nearest_node(scene.cluster(), node) {
        sentences.push(msg!("doctor-node-name-similar", node));
    }
    sentences.push(msg!("doctor-node-name-deleted"));
    Message::sentences(sentences)
}

fn kubelet_rejection(scene: &Scene, workload: &Workload, groups: &[NodeGroup]) -> Option<Failure> {
    // A DaemonSet makes no pod for a node that does not suit it.
    if !scene.is_pinned(workload) || !scene.has_new_pods(workload) || workload.kind == Kind::DaemonSet {
        return None;
    }
    let node = scene.cluster().node(workload.spec()["nodeName"].str())?;
    let is_evicting = |key: &str| {
        let mut taints = untolerated(&node.taints, &workload.pod.spec.tolerations);
        taints.any(|taint| &*taint.key == key && taint.effect == Effect::NoExecute)
    };
    let is_checked_by_kubelet = |cause: &&Cause| match &cause.obstacle {
        Obstacle::Room { .. } | Obstacle::Port(_) | Obstacle::Label(_) | Obstacle::NotNamed => true,
        Obstacle::Taint(taint, _) => taint.effect == Effect::NoExecute,
        Obstacle::Condition(key) => is_evicting(key),
        _ => false,
    };
    let group = groups.iter().find(|group| group.nodes.contains(node.name()))?;
    let causes: Vec<&Cause> = group.causes.iter().filter(is_checked_by_kubelet).collect();
    let rule = rule::for_obstacle(&causes.first()?.obstacle);
    let is_crowded = causes.iter().all(|cause| matches!(cause.obstacle, Obstacle::Room { .. } | Obstacle::Port(_)));
    let room = if is_crowded {
        room_for(scene.cluster().kubernetes(), workload, scene.cluster().snapshot().node(node.name())?)
    } else {
        0
    };
    // With room for every replica, it is a rollout's extra pod that is rejected, and no new pod starts.
    let admitted = if room < workload.replicas() { room } else { 0 };
    let rejection = match admitted {
        0 => msg!("doctor-node-name-rejected", node = node.name()),
        _ => msg!("doctor-node-name-rest-rejected", node = node.name(), admitted),
    };
    let explanation = rejection.then(Message::sentences(causes.iter().map(|cause| cause.message.clone())));
    Some(Failure { rule, explanation, admitted })
}

/// How many of the workload's pods the node can hold beside the pods of others.
fn room_for(kubernetes: KubernetesVersion, workload: &Workload, info: &NodeInfo) -> usize {
    let own: BTreeSet<_> = workload.pods.iter().map(|pod| pod.key()).collect();
    let others: Vec<_> = info.pods.iter().filter(|pod| !own.contains(pod.key())).collect();
    let spec = &workload.pod.spec;
    let by_resource = spec.requests.iter().filter(|(_, each)| *each > 0).map(|(resource, each)| {
        let used = others.iter().map(|pod| pod.spec.requests.get(resource)).fold(0, i64::saturating_add);
        info.node.allocatable.get(resource).saturating_sub(used) / each
    });
    let by_port = spec.host_ports(kubernetes).iter().map(|port| {
        let mut taken = others.iter().flat_map(|pod| pod.spec.host_ports(kubernetes));
        i64::from(!taken.any(|other| other.clashes_with(port)))
    });
    let by_count = info.node.max_pods.saturating_sub(others.len() as i64);
    usize::try_from(by_resource.chain(by_port).fold(by_count, i64::min)).unwrap_or(0)
}
