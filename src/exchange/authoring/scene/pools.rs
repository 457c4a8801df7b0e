//! Node pools and their autoscaler are in no object, so a scene declares them by commands once its nodes are there.

use crate::{
    cluster::{Cluster, NodeGroup, PoolSpec},
    kubectl::{node_pool_flags, quoted},
};

/// A command for each node group, which is declared as `rewrite` returns it.
pub fn commands(cluster: &Cluster, rewrite: &mut dyn FnMut(&NodeGroup) -> NodeGroup) -> String {
    let mut script = String::new();
    for pool in cluster.pools() {
        let PoolSpec::Group(group) = &pool.spec else { continue };
        let group = rewrite(group);
        let flags = node_pool_flags(None, &group).join(" \\\n  ");
        script += &format!("node-pool {} --nodes {} {flags}\n", quoted(&group.name), pool.nodes.len());
    }
    script
}

/// No command gives a node that is on its way in or out.
pub fn are_resizing(cluster: &Cluster) -> bool {
    cluster.coming_nodes().next().is_some() || cluster.nodes().any(|node| cluster.removal(node.name()).is_some())
}

pub fn autoscaler_command(cluster: &Cluster) -> String {
    let Some(options) = cluster.autoscaler() else { return String::new() };
    let flags: String = options.flags.iter().map(|flag| format!(" {}", quoted(flag))).collect();
    format!("cluster-autoscaler{flags}\n")
}
