//! What can be done to a stall as a whole, or to every stall of a hall.

use super::gesture::{Offer, Plan};
use crate::{
    api::Text,
    cluster::{Cluster, NodeState},
    story::listed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    Cordon,
    Uncordon,
    Drain,
    Become(NodeState),
    Remove,
}

/// With its button and what it means.
const MENU: [(Upkeep, &str, &str); 10] = [
    (Upkeep::Become(NodeState::Healthy), "Recover", "It reports that all is well again."),
    (Upkeep::Uncordon, "Uncordon", "It takes new trays again."),
    (Upkeep::Cordon, "Cordon", "No new trays. Those there stay."),
    (Upkeep::Drain, "Drain", "Cordon it, then evict its trays as budgets allow."),
    (Upkeep::Become(NodeState::Offline), "Go offline", "It falls silent, as in a power cut."),
    (Upkeep::Become(NodeState::NotReady), "Not ready", "It reports that it cannot run trays."),
    (Upkeep::Become(NodeState::MemoryPressure), "Memory pressure", "It reports that memory is short."),
    (Upkeep::Become(NodeState::DiskPressure), "Disk pressure", "It reports that its disk is full."),
    (Upkeep::Become(NodeState::PidPressure), "PID pressure", "It reports too many processes."),
    (Upkeep::Remove, "Remove", "Delete it, and with it its trays."),
];

/// What would change something on this stall.
pub fn menu(cluster: &Cluster, stall: &str) -> Vec<(Upkeep, &'static str, &'static str)> {
    let is_cordoned = cluster.node(stall).is_some_and(|node| node.unschedulable);
    let applies = |upkeep: &Upkeep| match upkeep {
        Upkeep::Cordon => !is_cordoned,
        Upkeep::Uncordon => is_cordoned,
        Upkeep::Become(state) => *state != cluster.node_state(stall),
        Upkeep::Drain | Upkeep::Remove => true,
    };
    MENU.into_iter().filter(|(upkeep, ..)| applies(upkeep)).collect()
}

impl Upkeep {
    /// The commands stand on one line, so that they are one step of undo.
    pub fn plan(self, cluster: &Cluster, stalls: &[Text]) -> Plan {
        let script = stalls.iter().map(|stall| self.command(cluster, stall)).collect::<Vec<_>>().join("; ");
        let (names, it) = (listed(stalls), if stalls.len() == 1 { "it" } else { "them" });
        let (text, button) = match self {
            Upkeep::Drain => (format!("Drain {names}?"), format!("Drain {it}")),
            Upkeep::Remove => (format!("Remove {names}?"), format!("Remove {it}")),
            Upkeep::Become(NodeState::Offline) => (format!("Take {names} offline?"), format!("Take {it} offline")),
            Upkeep::Become(NodeState::NotReady) => (format!("Make {names} not ready?"), format!("Make {it} not ready")),
            _ => return Plan::Run(script, None),
        };
        Plan::Confirm(Offer { text, button, script })
    }

    fn command(self, cluster: &Cluster, stall: &str) -> String {
        match self {
            Upkeep::Cordon => format!("kubectl cordon {stall}"),
            Upkeep::Uncordon => format!("kubectl uncordon {stall}"),
            Upkeep::Remove => format!("kubectl delete node {stall}"),
            Upkeep::Drain => {
                let has_bare = cluster.pods_on(stall).iter().any(|pod| pod.meta.owner.is_none());
                let force = if has_bare { " --force" } else { "" };
                format!("kubectl drain {stall} --ignore-daemonsets --delete-emptydir-data{force}")
            }
            Upkeep::Become(state) => {
                let name = NodeState::NAMES.iter().find(|(_, named)| *named == state).map_or("", |(name, _)| name);
                format!("node-state {stall} {name}")
            }
        }
    }
}
