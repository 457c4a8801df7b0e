//! A dump's nodes: the state that each kubelet must be in to have reported what it did.

use crate::{
    api::{Json, NamespacedName, UNSCHEDULABLE, condition},
    cluster::{Cluster, NodeState, kubelet::node_state::SYMPTOMS, work_queue::Work},
};

impl Cluster {
    pub(super) fn adopt_node(&mut self, tree: &mut Json, stored: bool) {
        let given = tree.clone();
        let reports = !condition(&given, "Ready").is_null();
        if !stored || !reports || given.at("status.allocatable").is_null() {
            self.register_node(tree);
        }
        if reports {
            tree.set("status.conditions", given.at("status.conditions"));
        }
        // Where the conditions were left out, the taints tell them.
        let tainted = |key: &str| given.at("spec.taints").items().iter().any(|taint| taint["key"].str() == key);
        for (_, kind, status, key) in SYMPTOMS.into_iter().rev() {
            if tainted(key) && condition(&given, kind).is_null() {
                self.set_condition(tree, kind, status, "", "");
            }
        }
        if tainted(UNSCHEDULABLE) && !stored {
            tree.set("spec.unschedulable", true);
        }
        let shown = SYMPTOMS.iter().find(|(_, kind, status, _)| condition(tree, kind)["status"].str() == *status);
        let name = NamespacedName::of(tree).name;
        match shown.map(|row| row.0).filter(|state| *state != NodeState::Healthy) {
            Some(state) => self.node_states.insert(name, state),
            None => self.node_states.remove(&name),
        };
    }

    pub(super) fn resume_nodes(&mut self) {
        for name in self.nodes().map(|node| node.name().clone()).collect::<Vec<_>>() {
            self.watch_for_garbage_on(&name);
            self.work_queue.push(Work::NodeTaints(name));
        }
        self.work_queue.push(Work::ZoneHealth);
    }
}
