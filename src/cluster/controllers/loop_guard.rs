//! Stops an owner whose pods end as fast as they are made. A real cluster spins in such a loop; here it would never
//! let the clock move.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    api::{Kind, NamespacedName, Object, Pod, SharedMap, Text},
    cluster::{Cluster, work_queue::Work},
    text::msg,
};

/// How many pods an owner may lose in the instant in which it made them, beyond twice its own number.
const MAX_LOST_AT_ONCE: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct LoopGuard {
    /// The uids of the pods that owners made in this instant.
    created_now: SharedMap<Text, ()>,
    /// How many of those have ended, by their owner's uid.
    lost_at_once: BTreeMap<Text, usize>,
    pub stopped: BTreeSet<(Kind, NamespacedName)>,
}

impl LoopGuard {
    pub fn record_creation(&mut self, uid: Text) {
        self.created_now.insert(uid, ());
    }

    pub fn record_ending(&mut self, pod: &Pod) {
        let Some(owner) = &pod.meta.owner else { return };
        if self.created_now.remove(&pod.meta.uid).is_some() {
            *self.lost_at_once.entry(owner.uid.clone()).or_default() += 1;
        }
    }

    pub fn end_instant(&mut self) {
        self.created_now = SharedMap::default();
        self.lost_at_once.clear();
    }
}

/// Whether the owner may make no more pods. The user is told the first time.
pub(super) fn is_looping(cluster: &mut Cluster, owner: &Object) -> bool {
    let identity = (owner.kind.clone(), owner.meta.key.clone());
    if cluster.loop_guard.stopped.contains(&identity) {
        return true;
    }
    let size = if owner.kind == Kind::DaemonSet { cluster.snapshot.nodes().len() } else { owner.replicas() as usize };
    if cluster.loop_guard.lost_at_once.get(&owner.meta.uid).is_none_or(|lost| *lost <= MAX_LOST_AT_ONCE + 2 * size) {
        return false;
    }
    cluster.loop_guard.stopped.insert(identity);
    let owner = format!("{}/{}", owner.kind.qualified(), owner.meta.key.name);
    cluster.notices.push(msg!("cluster-loop-stopped", owner));
    true
}

/// Lets the stopped owners try again, since the user has changed something.
pub fn resume_owners(cluster: &mut Cluster) {
    for (kind, key) in std::mem::take(&mut cluster.loop_guard.stopped) {
        cluster.work_queue.push(Work::Sync(kind, key));
    }
}
