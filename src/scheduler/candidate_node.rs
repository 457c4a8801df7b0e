//! The input of a filter.

use std::sync::Arc;

use super::NodeInfo;
use crate::api::{Node, Pod};

/// A node as a filter sees it: as it is, or with pods added by a nomination or taken off by preemption.
#[derive(Clone, Copy)]
pub struct CandidateNode<'a> {
    pub position: usize,
    pub info: &'a NodeInfo,
    pub added: &'a [Arc<Pod>],
    pub removed: &'a [&'a Pod],
}

impl<'a> CandidateNode<'a> {
    pub fn unchanged(nodes: &'a [Arc<NodeInfo>], position: usize) -> CandidateNode<'a> {
        CandidateNode { position, info: &nodes[position], added: &[], removed: &[] }
    }

    pub fn node(&self) -> &'a Node {
        &self.info.node
    }

    /// Each added pod with 1, and each removed one with -1.
    pub fn changes(&self) -> impl Iterator<Item = (&'a Pod, i64)> + use<'a> {
        self.added.iter().map(|pod| (&**pod, 1)).chain(self.removed.iter().map(|pod| (*pod, -1)))
    }

    /// What the added pods bring of some amount, less what the removed ones take away. It wraps as `Resources::add`
    /// does, so that taking off a pod with an absurd request restores the node's sum.
    #[inline]
    pub fn change_in(&self, amount: impl Fn(&Pod) -> i64) -> i64 {
        let added = self.added.iter().fold(0, |sum: i64, pod| sum.wrapping_add(amount(pod)));
        self.removed.iter().fold(added, |sum, pod| sum.wrapping_sub(amount(pod)))
    }

    pub fn pods(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        let removed = self.removed;
        let staying = self.info.pods.iter().map(|pod| &**pod);
        staying
            .filter(move |pod| !removed.iter().any(|gone| std::ptr::eq(*gone, *pod)))
            .chain(self.added.iter().map(|pod| &**pod))
    }
}
