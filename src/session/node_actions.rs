//! What can be done to a node as a whole, or to every node of a domain.

use super::gesture::{Offer, Plan};
use crate::{
    api::Text,
    cluster::{Cluster, NodeState},
    old_wording::listed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeAction {
    Cordon,
    Uncordon,
    Drain,
    SetState(NodeState),
    Remove,
}

/// Each action, with the label of its button and an explanation.
const MENU: [(NodeAction, &str, &str); 10] = [
    (NodeAction::SetState(NodeState::Healthy), "Recover", "It reports that all is well again."),
    (NodeAction::Uncordon, "Uncordon", "It takes new trays again."),
    (NodeAction::Cordon, "Cordon", "No new trays. Those there stay."),
    (NodeAction::Drain, "Drain", "Cordon it, then evict its trays as budgets allow."),
    (NodeAction::SetState(NodeState::Offline), "Go offline", "It falls silent, as in a power cut."),
    (NodeAction::SetState(NodeState::NotReady), "Not ready", "It reports that it cannot run trays."),
    (NodeAction::SetState(NodeState::MemoryPressure), "Memory pressure", "It reports that memory is short."),
    (NodeAction::SetState(NodeState::DiskPressure), "Disk pressure", "It reports that its disk is full."),
    (NodeAction::SetState(NodeState::PidPressure), "PID pressure", "It reports too many processes."),
    (NodeAction::Remove, "Remove", "Delete it, and with it its trays."),
];

/// The actions that would change something on this node.
pub fn menu(cluster: &Cluster, node: &str) -> Vec<(NodeAction, &'static str, &'static str)> {
    let is_cordoned = cluster.node(node).is_some_and(|node| node.unschedulable);
    let applies = |action: &NodeAction| match action {
        NodeAction::Cordon => !is_cordoned,
        NodeAction::Uncordon => is_cordoned,
        NodeAction::SetState(state) => *state != cluster.node_state(node),
        NodeAction::Drain | NodeAction::Remove => true,
    };
    MENU.into_iter().filter(|(action, ..)| applies(action)).collect()
}

impl NodeAction {
    /// The commands are on one line, so that they are one step of undo.
    pub fn plan(self, cluster: &Cluster, nodes: &[Text]) -> Plan {
        let script = nodes.iter().map(|node| self.command(cluster, node)).collect::<Vec<_>>().join("; ");
        let names = listed(nodes);
        let it = if nodes.len() == 1 { "it" } else { "them" };
        let (text, button) = match self {
            NodeAction::Drain => (format!("Drain {names}?"), format!("Drain {it}")),
            NodeAction::Remove => (format!("Remove {names}?"), format!("Remove {it}")),
            NodeAction::SetState(NodeState::Offline) => {
                (format!("Take {names} offline?"), format!("Take {it} offline"))
            }
            NodeAction::SetState(NodeState::NotReady) => {
                (format!("Make {names} not ready?"), format!("Make {it} not ready"))
            }
            _ => return Plan::Run(script, None),
        };
        Plan::Confirm(Offer { text: text.into(), button: Into::<String>::into(button).into(), script })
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
            NodeAction::SetState(state) => {
                let name = NodeState::NAMES.iter().find(|(_, named)| *named == state).map_or("", |(name, _)| name);
                format!("node-state {node} {name}")
            }
        }
    }
}
