//! A workload whose own pods are in each other's way.

use crate::{
    api::{Kind, Pod, scaled},
    cluster::TEMPLATE_HASH,
    doctor::{NodeGroup, obstacle::Obstacle, scene::Scene, workload::Workload},
};

/// Whether the pods that wait are of a template of which none has a node.
pub fn is_rolling(workload: &Workload) -> bool {
    let new = workload.pod.meta.labels.get(TEMPLATE_HASH);
    let mut placed = workload.pods.iter().filter(|pod| pod.node.is_some());
    new.is_some() && placed.all(|pod| pod.meta.labels.get(TEMPLATE_HASH) != new)
}

/// Whether a rollout may stop no old pod before a new one is ready.
pub fn keeps_every_old_pod(workload: &Workload) -> bool {
    let strategy = workload.tree.at("spec.strategy");
    let replicas = workload.replicas() as i64;
    // If both bounds come to zero, the controller lets one old pod go.
    let may_surge = strategy["rollingUpdate"].get("maxSurge").is_none_or(|surge| scaled(surge, replicas, true) > 0);
    workload.kind == Kind::Deployment
        && strategy["type"].str() != "Recreate"
        && may_surge
        && scaled(strategy.at("rollingUpdate.maxUnavailable"), replicas, false) == 0
}

/// Whether a new pod would fit on these nodes if an old one left, which none may.
pub fn is_deadlocked_on(scene: &Scene, workload: &Workload, group: &NodeGroup) -> bool {
    if group.causes.is_empty() || !keeps_every_old_pod(workload) || !is_rolling(workload) {
        return false;
    }
    let makes_way = |old: &Pod| {
        let node = old.node.as_ref().filter(|node| group.nodes.binary_search(node).is_ok());
        let Some(info) = node.and_then(|node| scene.cluster().snapshot().node(node)) else { return false };
        group.causes.iter().all(|cause| match &cause.obstacle {
            Obstacle::PodAntiAffinity | Obstacle::ExistingAntiAffinity => {
                repels_itself(old) || repels_itself(&workload.pod)
            }
            Obstacle::Port(port) => old.spec.host_ports(scene.cluster().kubernetes()).iter().any(|it| it.port == *port),
            Obstacle::Room { resource, .. } if &**resource != "pods" => {
                let others = info.requested.get(resource).saturating_sub(old.spec.requests.get(resource));
                info.node.allocatable.get(resource).saturating_sub(others) >= workload.pod.spec.requests.get(resource)
            }
            Obstacle::Room { .. } => true,
            _ => false,
        })
    };
    workload.pods.iter().any(|old| makes_way(old))
}

/// Whether it has required anti-affinity, and all of that is against pods like itself.
pub fn repels_itself(pod: &Pod) -> bool {
    let terms = &pod.spec.anti_affinity;
    !terms.is_empty() && terms.iter().all(|term| term.selector.as_ref().is_some_and(|it| it.matches(&pod.meta.labels)))
}

/// Whether it has more replicas than its own anti-affinity leaves places for on these nodes.
pub fn has_too_many_replicas(workload: &Workload, group: &NodeGroup) -> bool {
    let is_apart = |obstacle: &Obstacle| matches!(obstacle, Obstacle::PodAntiAffinity | Obstacle::ExistingAntiAffinity);
    workload.waiting() < workload.pods.len()
        && workload.missing() > 0
        && repels_itself(&workload.pod)
        && !group.causes.is_empty()
        && group.causes.iter().all(|cause| is_apart(&cause.obstacle))
}
