//! A dump's nodes: the state that each kubelet must be in to have reported what it did.

use crate::{
    api::{Json, Key, NOT_READY, UNREACHABLE, UNSCHEDULABLE, condition},
    cluster::{Cluster, NodeState, agenda::Work},
};

/// Each state with the condition and status that show it, and the taint that follows. The first that holds counts.
const SYMPTOMS: [(NodeState, &str, &str, &str); 6] = [
    (NodeState::Offline, "Ready", "Unknown", UNREACHABLE),
    (NodeState::NotReady, "Ready", "False", NOT_READY),
    (NodeState::DiskPressure, "DiskPressure", "True", "node.kubernetes.io/disk-pressure"),
    (NodeState::MemoryPressure, "MemoryPressure", "True", "node.kubernetes.io/memory-pressure"),
    (NodeState::PidPressure, "PIDPressure", "True", "node.kubernetes.io/pid-pressure"),
    (NodeState::Healthy, "NetworkUnavailable", "True", "node.kubernetes.io/network-unavailable"),
];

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
        let name = Key::of(tree).name;
        match shown.map(|row| row.0).filter(|state| *state != NodeState::Healthy) {
            Some(state) => self.node_states.insert(name, state),
            None => self.node_states.remove(&name),
        };
    }

    pub(super) fn resume_nodes(&mut self) {
        for name in self.nodes().map(|node| node.name().clone()).collect::<Vec<_>>() {
            self.watch_for_garbage_on(&name);
            self.agenda.push(Work::NodeTaints(name));
        }
        self.agenda.push(Work::ZoneHealth);
    }
}
