//! The input of a filter.

use super::NodeInfo;
use crate::api::{Node, Pod};

/// A node as a filter sees it: as it is, or with pods added by a nomination or taken off by preemption.
#[derive(Clone, Copy)]
pub struct CandidateNode<'a> {
    pub position: usize,
    pub info: &'a NodeInfo,
    pub added: &'a [&'a Pod],
    pub removed: &'a [&'a Pod],
}

impl<'a> CandidateNode<'a> {
    pub fn node(&self) -> &'a Node {
        &self.info.node
    }

    /// Each added pod with 1, and each removed one with -1.
    pub fn changes(&self) -> impl Iterator<Item = (&'a Pod, i64)> + use<'a> {
        self.added.iter().map(|pod| (*pod, 1)).chain(self.removed.iter().map(|pod| (*pod, -1)))
    }

    pub fn pods(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        let removed = self.removed;
        let staying = self.info.pods.iter().map(|pod| &**pod);
        staying
            .filter(move |pod| !removed.iter().any(|gone| std::ptr::eq(*gone, *pod)))
            .chain(self.added.iter().copied())
    }
}
