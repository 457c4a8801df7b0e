//! The default profile: one module for each plugin, under its upstream name, and the table of their order and weights.

mod image_locality;
mod inter_pod_affinity;
mod node_affinity;
mod node_ports;
mod node_resources_balanced_allocation;
mod node_resources_fit;
mod node_unschedulable;
pub mod pod_topology_spread;
mod taint_toleration;

use super::{Profile, plugin::Plugin};

/// The filters that a kubelet runs too.
pub const NODE_ADMISSION: &[Plugin] = &[node_resources_fit::PLUGIN, node_affinity::PLUGIN, node_ports::PLUGIN];

/// Filters run in this order, and a node reports only its first refusal.
pub const PROFILE: &Profile = &[
    (node_unschedulable::PLUGIN, 0),
    (taint_toleration::PLUGIN, 3),
    (node_affinity::PLUGIN, 2),
    (node_ports::PLUGIN, 0),
    (node_resources_fit::PLUGIN, 1),
    (pod_topology_spread::PLUGIN, 2),
    (inter_pod_affinity::PLUGIN, 2),
    (node_resources_balanced_allocation::PLUGIN, 1),
    (image_locality::PLUGIN, 1),
];
