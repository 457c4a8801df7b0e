//! What a cluster remembers so that it can be asked "why?" later. Both records are bounded, and neither is saved.

use std::sync::Arc;

use super::{Cluster, Kubelet, Placing, log::Log};
use crate::{
    api::{KubernetesVersion, Pod, Seconds, Store, Text},
    scheduler::{Cycle, NodeInfo, Profile, Snapshot},
};

const MAX_PLACEMENTS: usize = 3_000;
/// Each placement holds a pointer for every node.
const MAX_NODE_POINTERS: usize = 1_000_000;
const MAX_TRAIL_LENGTH: usize = 200;

/// What the scheduler saw when it placed a pod.
pub struct Placement {
    /// As it was while it waited.
    pub pod: Arc<Pod>,
    pub at: Seconds,
    pub by_hand: bool,
    nodes: Vec<Arc<NodeInfo>>,
    store: Store,
    profile: &'static Profile,
    kubernetes: KubernetesVersion,
}

impl Placement {
    pub fn replay<T>(&self, ask: impl FnOnce(&Cycle) -> T) -> T {
        let mut snapshot = Snapshot::default();
        for info in &self.nodes {
            snapshot.put_node(info.node.clone());
        }
        for pod in self.nodes.iter().flat_map(|info| info.pods.iter().chain(&info.nominees)) {
            snapshot.add_pod(pod);
        }
        ask(&Cycle {
            pod: &self.pod,
            snapshot: &snapshot,
            store: &self.store,
            profile: self.profile,
            kubernetes: self.kubernetes,
        })
    }
}

#[derive(Clone, Default)]
pub struct History {
    placements: Log<Arc<Placement>>,
    /// The state at each instant that the clock has left since `start_trail`.
    trail: Option<Vec<Arc<Cluster>>>,
}

impl Cluster {
    pub fn placement_of(&self, uid: &Text) -> Option<&Arc<Placement>> {
        self.history.placements.iter().rfind(|placement| placement.pod.meta.uid == *uid)
    }

    /// Keeps what Why needs to judge this placement again. Only a board shows Why, and a board's kubelets are
    /// `Lifelike`, so a cluster with `Instant` kubelets skips the cost.
    pub(super) fn record_placement(&mut self, pod: &Pod) {
        if self.kubelet != Kubelet::Lifelike {
            return;
        }
        let Some(pod) = self.pod(pod.key()).cloned() else { return };
        let nodes = self.snapshot.nodes().to_vec();
        let max = MAX_PLACEMENTS.min(MAX_NODE_POINTERS / nodes.len().max(1));
        let placement = Placement {
            pod,
            at: self.now,
            by_hand: self.placing() == Placing::ByHand,
            nodes,
            store: self.store.clone(),
            profile: self.profile,
            kubernetes: self.kubernetes,
        };
        self.history.placements.push(Arc::new(placement), max);
    }

    /// From now on, keeps the state of each instant that the clock leaves, as it does within a `sleep` or a drain.
    pub fn start_trail(&mut self) {
        self.history.trail = Some(Vec::new());
    }

    pub fn take_trail(&mut self) -> Vec<Arc<Cluster>> {
        self.history.trail.take().unwrap_or_default()
    }

    pub(super) fn leave_instant(&mut self) {
        // The trail is taken out first, so that the copy does not hold it.
        let Some(mut trail) = self.history.trail.take() else { return };
        if trail.len() < MAX_TRAIL_LENGTH && trail.last().is_none_or(|last| last.version() != self.version()) {
            trail.push(Arc::new(self.clone()));
        }
        self.history.trail = Some(trail);
    }
}
