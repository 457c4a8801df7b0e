//! One module for each plugin, under its upstream name.

pub mod balanced_allocation;
pub mod image_locality;
pub mod inter_pod_affinity;
pub mod node_affinity;
pub mod node_ports;
pub mod node_resources_fit;
pub mod node_unschedulable;
pub mod pod_topology_spread;
pub mod taint_toleration;

use super::profile::MAX_SCORE;

/// Scales raw scores so that the highest becomes 100.
fn share_of_highest(raw: Vec<i64>) -> Vec<i64> {
    let highest = raw.iter().copied().max().unwrap_or(0);
    raw.into_iter().map(|score| if highest == 0 { 0 } else { MAX_SCORE * score / highest }).collect()
}
