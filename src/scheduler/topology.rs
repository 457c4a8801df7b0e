//! Which domain each node is in, worked out once for a topology key and not once for every pod.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use super::NodeInfo;
use crate::api::{SharedMap, Text};

/// The values of one label, numbered.
#[derive(Debug)]
pub struct Topology {
    /// By the node's position; `None` where the node lacks the label.
    pub domain_of: Vec<Option<usize>>,
    /// Every domain's number is below this.
    pub domains: usize,
    /// Whether every node has the label.
    pub is_complete: bool,
}

impl Topology {
    /// The number of the empty value, whether or not a node has it.
    pub const EMPTY: usize = 0;

    fn of(nodes: &[Arc<NodeInfo>], key: &str) -> Topology {
        let mut numbers = BTreeMap::from([("", Topology::EMPTY)]);
        let mut number = |value| {
            let next = numbers.len();
            *numbers.entry(value).or_insert(next)
        };
        let domain_of: Vec<_> = nodes.iter().map(|info| info.node.label(key).map(&mut number)).collect();
        Topology { is_complete: !domain_of.contains(&None), domain_of, domains: numbers.len() }
    }
}

/// Shared by the clones of a snapshot. A snapshot whose nodes or labels change starts a new one.
#[derive(Clone, Debug, Default)]
pub struct Topologies(Arc<Mutex<SharedMap<Text, Arc<Topology>>>>);

impl Topologies {
    pub fn get(&self, nodes: &[Arc<NodeInfo>], key: &Text) -> Arc<Topology> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(topology) = known.get(key) {
            return topology.clone();
        }
        let topology = Arc::new(Topology::of(nodes, key));
        known.insert(key.clone(), topology.clone());
        topology
    }
}
