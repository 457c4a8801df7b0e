//! The scheduler's picture of the cluster, kept up to date as pods and nodes change.

use std::{collections::BTreeMap, sync::Arc};

use super::topology::{Topologies, Topology};
use crate::api::{Key, Labels, Node, Pod, Resources, Selector, Text};

#[derive(Clone, Debug)]
pub struct NodeInfo {
    pub node: Arc<Node>,
    /// Bound and not finished. A terminating pod still holds its room.
    pub pods: Vec<Arc<Pod>>,
    pub requested: Resources,
    pub assumed: Resources,
}

/// How many pods that are not terminating stand on each node, by the node's position.
type Census = Arc<BTreeMap<usize, i64>>;

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    nodes: Vec<Arc<NodeInfo>>,
    positions: Arc<BTreeMap<Text, usize>>,
    /// Pods grouped by namespace and labels, so that a selector is tried once a group and not once a pod.
    cohorts: BTreeMap<(Text, Labels), Census>,
    /// Placed pods with affinity terms. Few have any, and every attempt has to ask them.
    with_pod_terms: BTreeMap<Key, (usize, Arc<Pod>)>,
    nominated: BTreeMap<Key, Arc<Pod>>,
    topologies: Topologies,
}

impl Snapshot {
    /// In the order in which they joined.
    pub fn nodes(&self) -> &[Arc<NodeInfo>] {
        &self.nodes
    }

    pub fn by_name(&self) -> impl Iterator<Item = &Arc<NodeInfo>> {
        self.positions.values().map(|position| &self.nodes[*position])
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn node(&self, name: &str) -> Option<&Arc<NodeInfo>> {
        self.nodes.get(self.position(name)?)
    }

    pub(super) fn topology(&self, key: &Text) -> Arc<Topology> {
        self.topologies.get(&self.nodes, key)
    }

    /// Adds a node without pods, or updates it and keeps its pods.
    pub fn put_node(&mut self, node: Arc<Node>) {
        if self.node(node.name()).is_none_or(|old| old.node.meta.labels != node.meta.labels) {
            self.topologies = Topologies::default();
        }
        if let Some(position) = self.position(node.name()) {
            Arc::make_mut(&mut self.nodes[position]).node = node;
        } else {
            Arc::make_mut(&mut self.positions).insert(node.name().clone(), self.nodes.len());
            let (requested, assumed) = Default::default();
            self.nodes.push(Arc::new(NodeInfo { node, pods: Vec::new(), requested, assumed }));
        }
    }

    pub fn remove_node(&mut self, name: &str) {
        let Some(position) = self.position(name) else { return };
        // The last node takes the freed position, so only the pods of two nodes need counting again.
        let mut pods = self.nodes[position].pods.clone();
        pods.extend(
            self.nodes.last().filter(|last| &**last.node.name() != name).iter().flat_map(|last| last.pods.clone()),
        );
        pods.iter().for_each(|pod| self.remove_pod(pod));
        self.nodes.swap_remove(position);
        self.topologies = Topologies::default();
        let positions = Arc::make_mut(&mut self.positions);
        positions.remove(name);
        positions.extend(self.nodes.get(position).map(|moved| (moved.node.name().clone(), position)));
        pods.iter().for_each(|pod| self.add_pod(pod));
    }

    pub fn add_pod(&mut self, pod: &Arc<Pod>) {
        if pod.is_waiting() && pod.nominated_node.is_some() {
            self.nominated.insert(pod.key().clone(), pod.clone());
        }
        if let Some(position) = self.count(pod, 1) {
            Arc::make_mut(&mut self.nodes[position]).pods.push(pod.clone());
            if pod.spec.has_pod_terms() {
                self.with_pod_terms.insert(pod.key().clone(), (position, pod.clone()));
            }
        }
    }

    /// `pod` must be the very version that was added.
    pub fn remove_pod(&mut self, pod: &Arc<Pod>) {
        self.nominated.remove(pod.key());
        self.with_pod_terms.remove(pod.key());
        if let Some(position) = self.count(pod, -1) {
            Arc::make_mut(&mut self.nodes[position]).pods.retain(|other| !Arc::ptr_eq(other, pod));
        }
    }

    fn count(&mut self, pod: &Pod, sign: i64) -> Option<usize> {
        let position = self.position(pod.node.as_ref()?).filter(|_| !pod.is_finished())?;
        let info = Arc::make_mut(&mut self.nodes[position]);
        info.requested.add(&pod.spec.requests, sign);
        info.assumed.add(&pod.spec.assumed_once_placed, sign);
        if !pod.is_terminating() {
            let cohort = (pod.key().namespace.clone(), pod.meta.labels.clone());
            let census = Arc::make_mut(self.cohorts.entry(cohort.clone()).or_default());
            *census.entry(position).or_default() += sign;
            if census.get(&position) == Some(&0) {
                census.remove(&position);
            }
            if census.is_empty() {
                self.cohorts.remove(&cohort);
            }
        }
        Some(position)
    }

    /// For each node, its pods in the namespace that match and are not terminating.
    pub fn count_matching(&self, namespace: &Text, selector: &Selector) -> Vec<i64> {
        let mut counts = vec![0; self.nodes.len()];
        let onward = self.cohorts.range((namespace.clone(), Labels::default())..);
        for ((_, labels), census) in onward.take_while(|((own, _), _)| own == namespace) {
            if selector.matches(labels) {
                census.iter().for_each(|(position, count)| counts[*position] += count);
            }
        }
        counts
    }

    /// Every placed pod, with its node.
    pub fn placed(&self) -> impl Iterator<Item = (&Node, &Pod)> {
        self.nodes.iter().flat_map(|info| info.pods.iter().map(|pod| (&*info.node, &**pod)))
    }

    pub fn placed_with_pod_terms(&self) -> impl Iterator<Item = (&Node, &Pod)> {
        self.with_pod_terms.values().map(|(position, pod)| (&*self.nodes[*position].node, &**pod))
    }

    pub fn nominees(&self) -> impl Iterator<Item = &Arc<Pod>> {
        self.nominated.values()
    }

    /// Waiting pods for which preemption is making room on this node.
    pub fn nominated_to<'a>(&'a self, node: &'a Text) -> impl Iterator<Item = &'a Arc<Pod>> {
        self.nominated.values().filter(move |pod| pod.nominated_node.as_ref() == Some(node))
    }
}

/// A node as a filter sees it: as it is, or with pods added by a nomination or taken off by preemption.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub position: usize,
    pub info: &'a NodeInfo,
    pub added: &'a [&'a Pod],
    pub removed: &'a [&'a Pod],
}

impl<'a> Trial<'a> {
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
