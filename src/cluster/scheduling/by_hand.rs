//! The user plays the scheduler: picks a pod's node, or says that no node fits.

use std::sync::Arc;

use super::{binding, handle_failure, is_for_the_scheduler};
use crate::{
    api::{ApiError, Kind, NamespacedName, Pod, Text},
    cluster::Cluster,
    scheduler::Decision,
    text::msg,
};

pub fn place(cluster: &mut Cluster, key: &NamespacedName, node: &Text) -> Result<(), ApiError> {
    let pod = waiting_pod(cluster, key)?;
    let verdict = cluster.verdict(&pod);
    let on_node = verdict.node(node).ok_or_else(|| ApiError::NotFound(Kind::Node, node.clone()))?;
    if let Some(refusal) = &on_node.reported {
        let reasons = refusal.reasons(cluster.kubernetes).join(", ");
        return Err(ApiError::Simulator(msg!("cluster-by-hand-no-fit", pod = &key.name, node, reasons)));
    }
    binding::run_cycle(cluster, &pod, node);
    Ok(())
}

pub fn leave_pending(cluster: &mut Cluster, key: &NamespacedName) -> Result<(), ApiError> {
    let pod = waiting_pod(cluster, key)?;
    match cluster.cycle(&pod).decide() {
        Decision::Best(nodes) => {
            let node = nodes.first().cloned().unwrap_or_default();
            Err(ApiError::Simulator(msg!("cluster-by-hand-fits", pod = &key.name, node)))
        }
        Decision::Failed(failure) => {
            handle_failure(cluster, &pod, failure);
            Ok(())
        }
    }
}

fn waiting_pod(cluster: &Cluster, key: &NamespacedName) -> Result<Arc<Pod>, ApiError> {
    let pod = cluster.pod(key).ok_or_else(|| ApiError::NotFound(Kind::Pod, key.name.clone()))?;
    let refusal = match &pod.node {
        Some(node) => msg!("cluster-by-hand-placed", pod = &key.name, node),
        None if pod.spec.gated => msg!("cluster-by-hand-gated", pod = &key.name),
        None if !is_for_the_scheduler(pod) => msg!("cluster-by-hand-other-scheduler", pod = &key.name),
        None => return Ok(pod.clone()),
    };
    Err(ApiError::Simulator(refusal))
}
