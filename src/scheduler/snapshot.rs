//! The scheduler's picture of the cluster, kept up to date as pods and nodes change.

use std::sync::Arc;

use super::{
    pod_counts::{Count, Counts, PodCounts},
    topology::{Topologies, Topology},
};
use crate::api::{NamespacedName, Node, Pod, PodSpec, Resources, Selector, SharedMap, Text};

#[derive(Clone, Debug)]
pub struct NodeInfo {
    pub node: Arc<Node>,
    /// How many nodes joined before it. Saves do not store it: restored nodes join in the order of `Snapshot::nodes`.
    joined: u64,
    /// Bound and not finished. A terminating pod still holds its room.
    pub pods: Vec<Arc<Pod>>,
    /// Waiting pods for which preemption is making room here, by key.
    pub nominees: Vec<Arc<Pod>>,
    pub requested: Resources,
    /// The same for scoring, with a default for each request that a pod leaves out.
    pub non_zero_requested: Resources,
    /// The same, as the versions count it that do not add sidecars to the containers.
    pub non_zero_requested_without_sidecars: Resources,
    /// Of its pods, so that most nodes are passed over at once in a search for victims.
    pub(super) lowest_priority: i64,
}

impl NodeInfo {
    fn add(&mut self, pod: &Arc<Pod>) {
        self.add_requests(pod, 1);
        self.lowest_priority = self.lowest_priority.min(pod.spec.priority);
        self.pods.push(pod.clone());
    }

    fn remove(&mut self, pod: &Arc<Pod>) {
        self.add_requests(pod, -1);
        self.pods.retain(|other| !Arc::ptr_eq(other, pod));
        self.lowest_priority = self.pods.iter().map(|pod| pod.spec.priority).min().unwrap_or(i64::MAX);
    }

    fn add_requests(&mut self, pod: &Pod, sign: i64) {
        self.requested.add(&pod.spec.requests, sign);
        self.non_zero_requested.add(&pod.spec.non_zero_requests_once_placed, sign);
        let without_sidecars = pod.spec.non_zero_requests_without_sidecars.as_ref();
        self.non_zero_requested_without_sidecars.add(without_sidecars.unwrap_or(&pod.spec.non_zero_requests), sign);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    nodes: Vec<Arc<NodeInfo>>,
    nodes_ever_joined: u64,
    positions: SharedMap<Text, usize>,
    pod_counts: PodCounts,
    /// Also those whose node is missing, since it may come back.
    nominated: SharedMap<NamespacedName, Arc<Pod>>,
    topologies: Topologies,
}

impl Snapshot {
    /// What a kubelet knows: its node, and what its pods take up. It counts no pods for spread or affinity.
    pub fn of_kubelet<'a>(node: &Arc<Node>, pods: impl Iterator<Item = &'a Arc<Pod>>) -> Snapshot {
        let mut snapshot = Snapshot::default();
        snapshot.put_node(node.clone());
        let info = Arc::make_mut(&mut snapshot.nodes[0]);
        for pod in pods.filter(|pod| !pod.is_finished()) {
            info.add(pod);
        }
        snapshot
    }

    /// By position: a new node goes last, and the last node takes the position of a deleted one. Ties and saves depend
    /// on this order.
    pub fn nodes(&self) -> &[Arc<NodeInfo>] {
        &self.nodes
    }

    /// Deleting a node leaves the others in the same order.
    pub fn in_joining_order(&self) -> Vec<&Arc<NodeInfo>> {
        let mut nodes = Vec::from_iter(&self.nodes);
        nodes.sort_by_key(|info| info.joined);
        nodes
    }

    pub fn by_name(&self) -> impl Iterator<Item = &Arc<NodeInfo>> {
        self.positions_by_name().map(|position| &self.nodes[position])
    }

    pub fn positions_by_name(&self) -> impl Iterator<Item = usize> {
        self.positions.values().copied()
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
            self.positions.insert(node.name().clone(), self.nodes.len());
            let nominees = self.nominated.values().filter(|pod| pod.nominated_node.as_ref() == Some(node.name()));
            self.nodes.push(Arc::new(NodeInfo {
                nominees: nominees.cloned().collect(),
                node,
                joined: self.nodes_ever_joined,
                pods: Vec::new(),
                requested: Resources::default(),
                non_zero_requested: Resources::default(),
                non_zero_requested_without_sidecars: Resources::default(),
                lowest_priority: i64::MAX,
            }));
            self.nodes_ever_joined += 1;
        }
    }

    pub fn remove_node(&mut self, name: &Text) {
        let Some(position) = self.position(name) else { return };
        // The last node takes the freed position, so only the pods of two nodes need counting again.
        let mut pods = self.nodes[position].pods.clone();
        if let Some(last) = self.nodes.last()
            && last.node.name() != name
        {
            pods.extend(last.pods.iter().cloned());
        }
        for pod in &pods {
            self.remove_pod(pod);
        }
        self.nodes.swap_remove(position);
        self.topologies = Topologies::default();
        self.positions.remove(name);
        if let Some(moved) = self.nodes.get(position) {
            self.positions.insert(moved.node.name().clone(), position);
        }
        for pod in &pods {
            self.add_pod(pod);
        }
    }

    pub fn add_pod(&mut self, pod: &Arc<Pod>) {
        if pod.is_waiting() && pod.nominated_node.is_some() {
            self.nominated.insert(pod.key().clone(), pod.clone());
            if let Some(nominees) = self.nominees_beside(pod) {
                nominees.insert(nominees.partition_point(|other| other.key() < pod.key()), pod.clone());
            }
        }
        if let Some(position) = self.position_of(pod) {
            Arc::make_mut(&mut self.nodes[position]).add(pod);
            self.pod_counts.count(pod, position, 1);
        }
    }

    /// `pod` must be the very version that was added.
    fn remove_pod(&mut self, pod: &Arc<Pod>) {
        if let Some(nominee) = self.nominated.remove(pod.key())
            && let Some(nominees) = self.nominees_beside(&nominee)
        {
            nominees.retain(|other| other.key() != pod.key());
        }
        if let Some(position) = self.position_of(pod) {
            Arc::make_mut(&mut self.nodes[position]).remove(pod);
            self.pod_counts.count(pod, position, -1);
        }
    }

    /// The nominees of the node to which this pod is nominated.
    fn nominees_beside(&mut self, pod: &Pod) -> Option<&mut Vec<Arc<Pod>>> {
        let position = self.position(pod.nominated_node.as_ref()?)?;
        Some(&mut Arc::make_mut(&mut self.nodes[position]).nominees)
    }

    /// Follows a pod that is added, updated or deleted.
    pub fn change_pod(&mut self, old: Option<&Arc<Pod>>, new: Option<&Arc<Pod>>) {
        // Most updates are to a placed pod's status, and leave every sum as it is.
        if let Some((old, new)) = old.zip(new)
            && Arc::ptr_eq(&old.spec, &new.spec)
            && (&old.node, &old.meta.labels) == (&new.node, &new.meta.labels)
            && (old.is_terminating(), old.is_finished()) == (new.is_terminating(), new.is_finished())
            && let Some(position) = self.position_of(old)
        {
            let pods = &mut Arc::make_mut(&mut self.nodes[position]).pods;
            pods.retain(|other| !Arc::ptr_eq(other, old));
            pods.push(new.clone());
            return;
        }
        if let Some(pod) = old {
            self.remove_pod(pod);
        }
        if let Some(pod) = new {
            self.add_pod(pod);
        }
    }

    /// The node on which the pod holds room.
    fn position_of(&self, pod: &Pod) -> Option<usize> {
        if pod.is_finished() { None } else { self.position(pod.node.as_ref()?) }
    }

    /// For each node, its pods in the namespace that match and are not terminating.
    pub fn count_matching(&self, namespace: &Text, selector: &Selector) -> Vec<i64> {
        let mut counts = vec![0; self.nodes.len()];
        self.visit_matching(selector, &|own| own == namespace, &mut |position, count| {
            counts[position] += count.staying
        });
        counts
    }

    /// Shows `visit` the matching pods of some namespaces, several at a time, with their node's position.
    pub(super) fn visit_matching(
        &self,
        selector: &Selector,
        in_reach: &dyn Fn(&Text) -> bool,
        visit: &mut dyn FnMut(usize, Count),
    ) {
        if selector.looks_at_identity() {
            for (position, info) in self.nodes.iter().enumerate() {
                let matches = |pod: &&Arc<Pod>| selector.matches(&pod.meta.labels) && in_reach(&pod.key().namespace);
                for pod in info.pods.iter().filter(matches) {
                    visit(position, Count::of(pod));
                }
            }
            return;
        }
        for (_, counts) in self.pod_counts.matching(selector).into_iter().filter(|(namespace, _)| in_reach(namespace)) {
            for (position, count) in counts.iter() {
                visit(*position, *count);
            }
        }
    }

    /// Each set of affinity terms that placed pods have, and where those pods are.
    pub(super) fn with_pod_terms(&self) -> impl Iterator<Item = &(Arc<PodSpec>, Counts)> {
        self.pod_counts.with_pod_terms()
    }

    pub(super) fn has_nominees(&self) -> bool {
        !self.nominated.is_empty()
    }
}
