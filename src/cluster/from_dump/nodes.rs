//! A dump's nodes: the state that each kubelet must be in to have reported what it did.

use crate::{
    api::{Json, NamespacedName, UNSCHEDULABLE, condition},
    cluster::{
        Cluster, NodeState,
        apiserver::conditions,
        controllers::{node_lifecycle, pod_gc},
        kubelet::node_state::{self, CONDITION_TAINTS},
    },
};

pub(super) fn adopt(cluster: &mut Cluster, tree: &mut Json, stored: bool) {
    let given = tree.clone();
    let reports = !condition(&given, "Ready").is_null();
    if !stored || !reports || given.at("status.allocatable").is_null() {
        node_state::register(cluster, tree);
    }
    if reports {
        tree.set("status.conditions", given.at("status.conditions"));
    }
    // Where the conditions were left out, the taints tell them.
    let tainted = |key: &str| given.at("spec.taints").items().iter().any(|taint| taint["key"].str() == key);
    for (_, kind, status, key) in CONDITION_TAINTS.into_iter().rev() {
        if tainted(key) && condition(&given, kind).is_null() {
            conditions::set(cluster, tree, kind, status, "", "");
        }
    }
    if tainted(UNSCHEDULABLE) && !stored {
        tree.set("spec.unschedulable", true);
    }
    let shown = CONDITION_TAINTS.iter().find(|(_, kind, status, _)| condition(tree, kind)["status"].str() == *status);
    let name = NamespacedName::of(tree).name;
    match shown.map(|row| row.0).filter(|state| *state != NodeState::Healthy) {
        Some(state) => cluster.node_states.insert(name, state),
        None => cluster.node_states.remove(&name),
    };
}

pub(super) fn resume(cluster: &mut Cluster) {
    for name in cluster.nodes().map(|node| node.name().clone()).collect::<Vec<_>>() {
        pod_gc::plan_collection(cluster, &name);
        cluster.work_queue.push(node_lifecycle::MIRROR_CONDITIONS.on_name(&name));
    }
    cluster.work_queue.push(node_lifecycle::TAINT_FAILED_NODES.on(&NamespacedName::default()));
}
