//! A pod with a `nodeName` skips the scheduler. It still needs that node to exist, and its kubelet to admit the pod.

use crate::{
    api::{Effect, Kind, untolerated},
    doctor::{
        Cause, NodeGroup, near_miss,
        obstacle::Obstacle,
        rules::{Rule, pending as rule},
        scene::Scene,
        workload::Workload,
    },
    text::{Message, msg},
};

/// Why the workload's new pods cannot start on the node that they name, and the rule that reports it.
pub fn failure(scene: &Scene, workload: &Workload, groups: &[NodeGroup]) -> Option<(&'static Rule, Message)> {
    match scene.absent_node(workload) {
        Some(name) => Some((&rule::NO_MATCHING_NODE, explain_absent_node(scene, name))),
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

fn kubelet_rejection(scene: &Scene, workload: &Workload, groups: &[NodeGroup]) -> Option<(&'static Rule, Message)> {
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
    let rejection = msg!("doctor-node-name-rejected", node = node.name());
    Some((rule, rejection.then(Message::sentences(causes.iter().map(|cause| cause.message.clone())))))
}
