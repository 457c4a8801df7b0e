//! What can be done to a stall as a whole, or to every stall of a hall.

use super::gesture::{Offer, Plan};
use crate::{
    api::Text,
    cluster::{Cluster, NodeState},
    wording::listed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeAction {
    Cordon,
    Uncordon,
    Drain,
    Become(NodeState),
    Remove,
}

/// With its button and what it means.
const MENU: [(NodeAction, &str, &str); 10] = [
    (NodeAction::Become(NodeState::Healthy), "Recover", "It reports that all is well again."),
    (NodeAction::Uncordon, "Uncordon", "It takes new trays again."),
    (NodeAction::Cordon, "Cordon", "No new trays. Those there stay."),
    (NodeAction::Drain, "Drain", "Cordon it, then evict its trays as budgets allow."),
    (NodeAction::Become(NodeState::Offline), "Go offline", "It falls silent, as in a power cut."),
    (NodeAction::Become(NodeState::NotReady), "Not ready", "It reports that it cannot run trays."),
    (NodeAction::Become(NodeState::MemoryPressure), "Memory pressure", "It reports that memory is short."),
    (NodeAction::Become(NodeState::DiskPressure), "Disk pressure", "It reports that its disk is full."),
    (NodeAction::Become(NodeState::PidPressure), "PID pressure", "It reports too many processes."),
    (NodeAction::Remove, "Remove", "Delete it, and with it its trays."),
];

/// What would change something on this stall.
pub fn menu(cluster: &Cluster, stall: &str) -> Vec<(NodeAction, &'static str, &'static str)> {
    let is_cordoned = cluster.node(stall).is_some_and(|node| node.unschedulable);
    let applies = |upkeep: &NodeAction| match upkeep {
        NodeAction::Cordon => !is_cordoned,
        NodeAction::Uncordon => is_cordoned,
        NodeAction::Become(state) => *state != cluster.node_state(stall),
        NodeAction::Drain | NodeAction::Remove => true,
    };
    MENU.into_iter().filter(|(upkeep, ..)| applies(upkeep)).collect()
}

impl NodeAction {
    /// The commands stand on one line, so that they are one step of undo.
    pub fn plan(self, cluster: &Cluster, nodes: &[Text]) -> Plan {
        let script = nodes.iter().map(|node| self.command(cluster, node)).collect::<Vec<_>>().join("; ");
        let (names, it) = (listed(nodes), if nodes.len() == 1 { "it" } else { "them" });
        let (text, button) = match self {
            NodeAction::Drain => (format!("Drain {names}?"), format!("Drain {it}")),
            NodeAction::Remove => (format!("Remove {names}?"), format!("Remove {it}")),
            NodeAction::Become(NodeState::Offline) => (format!("Take {names} offline?"), format!("Take {it} offline")),
            NodeAction::Become(NodeState::NotReady) => {
                (format!("Make {names} not ready?"), format!("Make {it} not ready"))
            }
            _ => return Plan::Run(script, None),
        };
        Plan::Confirm(Offer { text, button, script })
    }

    fn command(self, cluster: &Cluster, node: &str) -> String {
        match self {
            NodeAction::Cordon => format!("kubectl cordon {node}"),
            NodeAction::Uncordon => format!("kubectl uncordon {node}"),
            NodeAction::Remove => format!("kubectl delete node {node}"),
            NodeAction::Drain => {
                let has_bare = cluster.pods_on(node).iter().any(|pod| pod.meta.owner.is_none());
                let force = if has_bare { " --force" } else { "" };
                format!("kubectl drain {node} --ignore-daemonsets --delete-emptydir-data{force}")
            }
            NodeAction::Become(state) => {
                let name = NodeState::NAMES.iter().find(|(_, named)| *named == state).map_or("", |(name, _)| name);
                format!("node-state {node} {name}")
            }
        }
    }
}
