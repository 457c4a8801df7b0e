//! What a DaemonSet's controller remembers of the nodes between two syncs. A rollout syncs a few times for each node, so
//! judging every node at each sync would take quadratic time. A node that needs nothing is only counted, until a write
//! touches it or one of its pods. Saves do not store this, since the next sync works it out again.

use std::sync::Arc;

use crate::{
    api::{Json, NamespacedName, Pod, Selector, SharedMap, Text},
    cluster::{Cluster, apiserver::watch::WatchEvent, owner_index::target_node},
};

/// What nodes add to a DaemonSet's status and to its rolling update.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub desired: i64,
    pub current: i64,
    pub misscheduled: i64,
    pub ready: i64,
    pub updated: i64,
    pub available: i64,
    /// Nodes whose pod has the newest template and is not ready.
    pub starting: i64,
}

impl Counts {
    pub fn add(&mut self, other: &Counts, sign: i64) {
        self.desired += sign * other.desired;
        self.current += sign * other.current;
        self.misscheduled += sign * other.misscheduled;
        self.ready += sign * other.ready;
        self.updated += sign * other.updated;
        self.available += sign * other.available;
        self.starting += sign * other.starting;
    }
}

/// What the nodes were judged by.
#[derive(Default, PartialEq)]
pub struct Basis {
    /// A hand-written dump may give two DaemonSets one uid.
    pub key: NamespacedName,
    pub spec: Json,
    /// With what the namespace adds to it.
    pub node_selector: Selector,
    pub revision_hash: String,
}

#[derive(Clone, Default)]
pub struct DaemonNodes {
    basis: Arc<Basis>,
    /// The nodes that the next sync must look at. Some may not exist, and only be named by a pod.
    pub unsettled: SharedMap<Text, ()>,
    settled: SharedMap<Text, Counts>,
    /// The sum over the settled nodes.
    pub counts: Counts,
    /// The settled nodes whose pod has an old template.
    pub outdated: SharedMap<Text, Arc<Pod>>,
}

impl DaemonNodes {
    pub fn new<'a>(basis: Basis, nodes: impl Iterator<Item = &'a Text>) -> DaemonNodes {
        let mut all = DaemonNodes { basis: Arc::new(basis), ..DaemonNodes::default() };
        for node in nodes {
            all.unsettle(node);
        }
        all
    }

    pub fn is_based_on(&self, basis: &Basis) -> bool {
        *self.basis == *basis
    }

    pub fn settle(&mut self, node: &Text, counts: Counts, outdated: Option<&Arc<Pod>>) {
        self.unsettled.remove(node);
        self.counts.add(&counts, 1);
        // A node that is not wanted and has no pod needs no entry, so deleted nodes leave none behind.
        if counts.desired + counts.misscheduled > 0 {
            self.settled.insert(node.clone(), counts);
            self.outdated.set(node.clone(), outdated.cloned());
        }
    }

    fn unsettle(&mut self, node: &Text) {
        self.unsettled.insert(node.clone(), ());
        if let Some(counts) = self.settled.remove(node) {
            self.counts.add(&counts, -1);
            self.outdated.remove(node);
        }
    }
}

pub fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Pod { old, new, .. } => {
            for pod in [old, new].into_iter().flatten() {
                if let Some(owner) = &pod.meta.owner
                    && let Some(nodes) = cluster.daemon_nodes.get_mut(&owner.uid)
                {
                    nodes.unsettle(&target_node(pod));
                }
            }
        }
        WatchEvent::Node { old, new } => {
            let Some(node) = new.or(old) else { return };
            for uid in Vec::from_iter(cluster.daemon_nodes.iter().map(|(uid, _)| uid.clone())) {
                if let Some(nodes) = cluster.daemon_nodes.get_mut(&uid) {
                    nodes.unsettle(node.name());
                }
            }
        }
        WatchEvent::Object { old: Some(gone), new: None } => cluster.daemon_nodes.set(gone.meta.uid.clone(), None),
        WatchEvent::Object { .. } => {}
    }
}
