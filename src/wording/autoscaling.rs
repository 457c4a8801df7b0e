//! Why a pool grows or not, why a node stays, and the news of nodes that come and go.

use std::collections::BTreeMap;

use super::{duration, pod_name, refusals};
use crate::{
    api::{Pod, Requirement, Seconds, Taint, Text},
    cluster::{
        Blocker, Cluster, DELETION_CANDIDATE, DISRUPTED, PoolSpec, RemovalKind, SPOT_INTERRUPTION, ScaleDownVerdict,
        ScaleUpObstacle, ScaleUpVerdict, TO_BE_DELETED, TemplateSource,
    },
    text::{Message, msg},
};

fn time_until(cluster: &Cluster, at: Seconds) -> Message {
    duration((at - cluster.now()).max(0))
}

/// The node that the pod waits for, or else a line for each pool.
pub fn why_no_new_node(cluster: &Cluster, pod: &Pod) -> Message {
    if let Some(node) = &pod.node {
        return msg!("scale-up-placed", node);
    }
    if !pod.is_active() || pod.spec.gated {
        return msg!("scale-up-not-waiting");
    }
    if let Some(node) = cluster.awaited_nodes().get(&pod.meta.uid) {
        return awaited_node(cluster, node);
    }
    let line = |verdict: &ScaleUpVerdict| {
        msg!("scale-up-of-pool", pool = &verdict.pool.name, answer = scale_up(cluster, pod, verdict))
    };
    let verdicts = cluster.scale_up_verdicts(pod, 1);
    if verdicts.is_empty() { msg!("scale-up-no-pools") } else { Message::lines(verdicts.iter().map(line)) }
}

/// That a pod will have room on this coming or starting node.
pub fn awaited_node(cluster: &Cluster, node: &Text) -> Message {
    match cluster.coming_node(node) {
        Some(coming) => msg!("scale-up-coming", node, time = time_until(cluster, coming.due)),
        None => msg!("scale-up-starting", node),
    }
}

/// What one pool would do for the pod, and what it goes by.
pub fn scale_up(cluster: &Cluster, pod: &Pod, verdict: &ScaleUpVerdict) -> Message {
    let mut sentences = Vec::from_iter(verdict.obstacles.iter().map(|it| scale_up_obstacle(cluster, pod, it)));
    if verdict.obstacles.is_empty() {
        sentences.push(msg!("scale-up-would", count = verdict.nodes, pods = verdict.pods));
        if !verdict.unforeseen_taints.is_empty() {
            sentences.push(msg!("scale-up-useless", taints = Message::list(&verdict.unforeseen_taints)));
        }
    }
    let was_tried = |obstacle: &ScaleUpObstacle| matches!(obstacle, ScaleUpObstacle::Refused(..));
    if verdict.obstacles.is_empty() || verdict.obstacles.iter().any(was_tried) {
        sentences.extend(verdict.template.iter().map(|(_, source)| template_source(source)));
    }
    if !verdict.pool.is_scaled {
        sentences.push(match verdict.pool.spec {
            PoolSpec::Group(_) => msg!("scale-up-no-autoscaler"),
            PoolSpec::Karpenter(_) => msg!("scale-up-no-karpenter"),
        });
    }
    Message::sentences(sentences)
}

pub fn template_source(source: &TemplateSource) -> Message {
    match source {
        TemplateSource::Node(node) => msg!("template-from-node", node),
        TemplateSource::Remembered(node) => msg!("template-remembered", node),
        TemplateSource::Tags => msg!("template-from-tags"),
        TemplateSource::InstanceType(name) => msg!("template-instance-type", name),
    }
}

pub fn scale_up_obstacle(cluster: &Cluster, pod: &Pod, obstacle: &ScaleUpObstacle) -> Message {
    let listed = |requirements: &[Requirement]| Message::all_of(requirements.iter().map(ToString::to_string));
    match obstacle {
        ScaleUpObstacle::DaemonPod => msg!("scale-up-daemon-pod"),
        ScaleUpObstacle::Nominated(node) => msg!("scale-up-nominated", node),
        ScaleUpObstacle::LowPriority { priority, cutoff } => msg!("scale-up-low-priority", priority, cutoff),
        ScaleUpObstacle::Refused(node, judged) => msg!("scale-up-refused").then(refusals(pod, node, judged)),
        ScaleUpObstacle::AtMaximum(max) => msg!("scale-up-at-maximum", max),
        ScaleUpObstacle::Unhealthy => msg!("scale-unhealthy"),
        ScaleUpObstacle::BackedOff(until) => msg!("scale-up-backed-off", time = time_until(cluster, *until)),
        ScaleUpObstacle::MaxNodesTotal(max) => msg!("scale-up-max-nodes-total", max),
        ScaleUpObstacle::ClusterLimits(names) => msg!("scale-up-cluster-limits", resources = Message::all_of(names)),
        ScaleUpObstacle::Taints(taints) => msg!("refusal-taint", pod = pod_name(pod), taints = Message::list(taints)),
        ScaleUpObstacle::Requirements { pod, pool } if pool.is_empty() => {
            msg!("scale-up-contradiction", wanted = listed(pod))
        }
        ScaleUpObstacle::Requirements { pod, pool } => {
            msg!("scale-up-requirements", wanted = listed(pod), offered = listed(pool))
        }
        ScaleUpObstacle::UndefinedLabel(key) => msg!("scale-up-undefined-label", key),
        ScaleUpObstacle::Limits => msg!("scale-up-limits"),
        ScaleUpObstacle::Static => msg!("scale-up-static"),
        ScaleUpObstacle::NoInstanceType => msg!("scale-up-no-instance-type"),
        ScaleUpObstacle::InstanceTypesTooSmall => msg!("scale-up-instance-types-too-small"),
        ScaleUpObstacle::UnknownInstanceType => msg!("scale-up-unknown-instance-type"),
    }
}

/// Why a node stays, or when it goes.
pub fn scale_down(cluster: &Cluster, verdict: &ScaleDownVerdict) -> Message {
    let percent = |share: f64| (share * 100.0).round() as i64;
    match verdict {
        ScaleDownVerdict::NotInPool => msg!("scale-down-not-in-pool"),
        ScaleDownVerdict::NotScaled => msg!("scale-down-not-scaled"),
        ScaleDownVerdict::Disabled => msg!("scale-down-disabled"),
        ScaleDownVerdict::Unhealthy => msg!("scale-unhealthy"),
        ScaleDownVerdict::Starting => msg!("scale-down-starting"),
        ScaleDownVerdict::Unready => msg!("scale-down-unready"),
        ScaleDownVerdict::AtMinimum(min) => msg!("scale-down-at-minimum", min),
        ScaleDownVerdict::ClusterMinimum => msg!("scale-down-cluster-minimum"),
        ScaleDownVerdict::Annotated(key) => msg!("scale-down-annotated", key),
        ScaleDownVerdict::Utilized { resource, share, threshold } => {
            msg!("scale-down-utilized", resource, share = percent(*share), threshold = percent(*threshold))
        }
        ScaleDownVerdict::Blocked(pod, why) => blocker(cluster, pod, why),
        ScaleDownVerdict::NoRoomFor(pod) => msg!("scale-down-no-room", pod = pod_name(pod)),
        ScaleDownVerdict::Recheck(at) => msg!("scale-down-recheck", time = time_until(cluster, *at)),
        ScaleDownVerdict::CoolingDown(until) => msg!("scale-down-cooling-down", time = time_until(cluster, *until)),
        ScaleDownVerdict::Unneeded { since, due, is_cooling_down } => {
            let unneeded = duration((cluster.now() - since).max(0));
            let sentence = msg!("scale-down-unneeded", unneeded, time = time_until(cluster, *due));
            if *is_cooling_down { sentence.then(msg!("scale-down-after-resize")) } else { sentence }
        }
        ScaleDownVerdict::NotEmpty(count) => msg!("scale-down-not-empty", count),
        ScaleDownVerdict::OverNodeBudget => msg!("scale-down-node-budget"),
        ScaleDownVerdict::Leaving(removal) if removal.kind == RemovalKind::Reclaim => {
            msg!("scale-down-reclaimed", time = time_until(cluster, removal.at))
        }
        ScaleDownVerdict::Leaving(_) => msg!("scale-down-leaving"),
    }
}

fn blocker(cluster: &Cluster, pod: &Pod, blocker: &Blocker) -> Message {
    let pod = pod_name(pod);
    match blocker {
        Blocker::NotReplicated => msg!("blocker-not-replicated", pod),
        Blocker::UnknownOwner => msg!("blocker-unknown-owner", pod),
        Blocker::OwnerMissing => msg!("blocker-owner-missing", pod),
        Blocker::TooFewReplicas(min) => msg!("blocker-too-few-replicas", pod, min),
        Blocker::SystemPod(until) => msg!("blocker-system-pod", pod, time = time_until(cluster, *until)),
        Blocker::Annotation(annotation) => msg!("blocker-annotation", pod, annotation),
        Blocker::LocalStorage(volume) => msg!("blocker-local-storage", pod, volume),
        Blocker::Budget(budget) => msg!("blocker-budget", pod, budget),
    }
}

/// A sentence for each pool that has ordered nodes between the two states, if those are still to come.
pub(super) fn orders(before: &Cluster, after: &Cluster) -> Vec<Message> {
    let mut orders: BTreeMap<Text, (usize, Seconds)> = BTreeMap::new();
    for coming in after.coming_nodes().filter(|coming| before.coming_node(coming.node.name()).is_none()) {
        orders.entry(after.pool_of(&coming.node).unwrap_or_default()).or_insert((0, coming.due)).0 += 1;
    }
    let sentence = |(pool, (count, due)): (Text, (usize, Seconds))| {
        msg!("news-nodes-ordered", pool, count, time = time_until(after, due))
    };
    orders.into_iter().map(sentence).collect()
}

/// What a new taint means, if it is one that marks a node's way out.
pub(super) fn marking(taint: &Taint, nodes: &Message, count: usize) -> Option<Message> {
    Some(match &*taint.key {
        DELETION_CANDIDATE => msg!("news-node-unneeded", nodes, count),
        TO_BE_DELETED | DISRUPTED => msg!("news-node-leaving", nodes, count),
        SPOT_INTERRUPTION => msg!("news-node-notice", nodes),
        _ => return None,
    })
}
