//! The default profile: one module for each plugin, under its upstream name, and the table of their order and weights.

mod image_locality;
mod inter_pod_affinity;
mod node_affinity;
mod node_ports;
mod node_resources_balanced_allocation;
mod node_resources_fit;
mod node_unschedulable;
mod node_volume_limits;
pub mod pod_topology_spread;
mod taint_toleration;
mod volume_binding;
mod volume_restrictions;
mod volume_zone;

use std::sync::LazyLock;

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
    (volume_restrictions::PLUGIN, 0),
    (node_volume_limits::PLUGIN, 0),
    (volume_binding::PLUGIN, 0),
    (volume_zone::PLUGIN, 0),
    (pod_topology_spread::PLUGIN, 2),
    (inter_pod_affinity::PLUGIN, 2),
    (node_resources_balanced_allocation::PLUGIN, 1),
    (image_locality::PLUGIN, 1),
];

/// The same rows, in which the volume plugins do nothing.
pub static PROFILE_WITHOUT_VOLUMES: LazyLock<Vec<(Plugin, i64)>> = LazyLock::new(|| {
    let idle = [volume_restrictions::PLUGIN, node_volume_limits::PLUGIN, volume_binding::PLUGIN, volume_zone::PLUGIN];
    let is_idle = |plugin: &Plugin| idle.iter().any(|other| other.name == plugin.name);
    PROFILE.iter().map(|row| if is_idle(&row.0) { (Plugin::named(row.0.name), 0) } else { *row }).collect()
});
