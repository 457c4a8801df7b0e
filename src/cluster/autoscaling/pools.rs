//! What other layers may ask about pools. No question changes the cluster.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    cluster_autoscaler::{self, options::AutoscalerOptions},
    karpenter::{self, node_pool::NodePool},
    launch::ComingNode,
    node_group::{self, NodeGroup},
    removal::Removal,
    simulation::{is_daemon, on_node},
    verdict::{ScaleDownVerdict, ScaleUpObstacle, ScaleUpVerdict},
};
use crate::{
    api::{Node, Pod, Taint, Text},
    cluster::{Cluster, MAX_PODS},
};

#[derive(Clone, Debug)]
pub enum PoolSpec {
    /// Declared with `node-pool`, and resized by cluster-autoscaler.
    Group(Arc<NodeGroup>),
    Karpenter(Arc<NodePool>),
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub name: Text,
    pub spec: PoolSpec,
    /// Whether the program that resizes it is running.
    pub is_scaled: bool,
    /// By name, with those that are leaving.
    pub nodes: Vec<Text>,
    pub coming: Vec<ComingNode>,
    pub leaving: Vec<Text>,
}

impl PoolSpec {
    pub fn contains(&self, node: &Node) -> bool {
        match self {
            PoolSpec::Group(group) => group.contains(node),
            PoolSpec::Karpenter(pool) => pool.contains(node),
        }
    }

    /// The labels that it gives each new node, apart from the one that names the pool.
    pub fn labels(&self) -> BTreeMap<Text, Text> {
        match self {
            PoolSpec::Group(group) => group.labels.clone().into_iter().chain(group.untagged_labels.clone()).collect(),
            PoolSpec::Karpenter(pool) => pool.labels.clone(),
        }
    }

    /// The taints that each new node has, with the untagged ones and those for its start.
    pub fn taints(&self) -> Vec<Taint> {
        match self {
            PoolSpec::Group(group) => group.all_taints(),
            PoolSpec::Karpenter(pool) => [&pool.taints[..], &pool.startup_taints].concat(),
        }
    }
}

impl Pool {
    pub(super) fn of(cluster: &Cluster, spec: PoolSpec) -> Pool {
        let (name, is_scaled) = match &spec {
            PoolSpec::Group(group) => (group.name.clone(), cluster.autoscaler().is_some()),
            PoolSpec::Karpenter(pool) => (pool.name.clone(), cluster.runs_karpenter()),
        };
        let nodes: Vec<Text> =
            cluster.nodes().filter(|node| spec.contains(node)).map(|node| node.name().clone()).collect();
        Pool {
            coming: cluster.coming_nodes().filter(|coming| spec.contains(&coming.node)).cloned().collect(),
            leaving: nodes.iter().filter(|node| cluster.removal(node).is_some()).cloned().collect(),
            name,
            spec,
            is_scaled,
            nodes,
        }
    }
}

impl Cluster {
    /// The node groups by name, and then the NodePools in the order in which Karpenter tries them.
    pub fn pools(&self) -> Vec<Pool> {
        let groups = self.autoscaling.groups.values().cloned().map(PoolSpec::Group);
        let all = groups.chain(karpenter::node_pools(self).into_iter().map(PoolSpec::Karpenter));
        all.map(|spec| Pool::of(self, spec)).collect()
    }

    pub fn node_group(&self, name: &str) -> Option<&Arc<NodeGroup>> {
        self.autoscaling.groups.get(name)
    }

    /// The name of the pool that the node is in, or that a coming node will be in.
    pub fn pool_of(&self, node: &Node) -> Option<Text> {
        let group = node_group::group_of(self, node).map(|group| group.name.clone());
        group.or_else(|| Some(karpenter::pool_object(self, node)?.meta.key.name.clone()))
    }

    pub fn coming_nodes(&self) -> impl Iterator<Item = &ComingNode> {
        self.autoscaling.coming.values()
    }

    pub fn coming_node(&self, name: &str) -> Option<&ComingNode> {
        self.autoscaling.coming.get(name)
    }

    pub fn removal(&self, node: &str) -> Option<&Removal> {
        self.autoscaling.removals.get(node)
    }

    /// The flags of cluster-autoscaler, while it runs.
    pub fn autoscaler(&self) -> Option<&AutoscalerOptions> {
        self.autoscaling.autoscaler.as_ref().map(|autoscaler| &autoscaler.options)
    }

    pub fn runs_karpenter(&self) -> bool {
        !self.autoscaling.is_karpenter_off
    }

    /// From now on NodePools are only stored. Unlike `Action::SetKarpenter`, this does not count as a change.
    pub fn ignore_node_pools(&mut self) {
        self.autoscaling.is_karpenter_off = true;
    }

    /// For each waiting pod that a coming or starting node has room for, by its uid: that node's name.
    pub fn awaited_nodes(&self) -> BTreeMap<Text, Text> {
        let mut awaited = cluster_autoscaler::awaited_nodes(self);
        awaited.extend(karpenter::awaited_nodes(self));
        awaited
    }

    /// What each of `pools` would do for this many pods like this one, none of which is put on an existing node. The
    /// pod need not be in the cluster.
    pub fn scale_up_verdicts(&self, pod: &Pod, replicas: usize) -> Vec<ScaleUpVerdict> {
        self.judge_pools(pod, replicas, &|_| true)
    }

    /// What the pool with this name would do for one pod.
    pub fn scale_up_verdict(&self, pod: &Pod, pool: &str) -> Option<ScaleUpVerdict> {
        self.judge_pools(pod, 1, &|name| name == pool).into_iter().next()
    }

    fn judge_pools(&self, pod: &Pod, replicas: usize, is_wanted: &dyn Fn(&str) -> bool) -> Vec<ScaleUpVerdict> {
        let pods = vec![on_node(pod, None); replicas.clamp(1, MAX_PODS)];
        let mut verdicts = cluster_autoscaler::scale_up_verdicts(self, &pods, is_wanted);
        verdicts.extend(karpenter::scale_up_verdicts(self, &pods, is_wanted));
        let nominated = pod.nominated_node.clone().filter(|node| pod.is_waiting() && self.node(node).is_some());
        let ignored = if is_daemon(pod) { Some(ScaleUpObstacle::DaemonPod) } else { None };
        if let Some(obstacle) = ignored.or(nominated.map(ScaleUpObstacle::Nominated)) {
            for verdict in &mut verdicts {
                verdict.obstacles = vec![obstacle.clone()];
                (verdict.nodes, verdict.pods) = (0, 0);
            }
        }
        verdicts
    }

    /// Why each node stays, or when it goes, by the node's name.
    pub fn scale_down_verdicts(&self) -> BTreeMap<Text, ScaleDownVerdict> {
        let mut judged = cluster_autoscaler::scale_down_verdicts(self);
        judged.extend(karpenter::scale_down_verdicts(self));
        let mut verdict = |node: &Node| match (self.removal(node.name()), judged.remove(node.name())) {
            (Some(removal), _) => ScaleDownVerdict::Leaving(removal.clone()),
            (None, Some(verdict)) => verdict,
            (None, None) if self.pool_of(node).is_some() => ScaleDownVerdict::NotScaled,
            (None, None) => ScaleDownVerdict::NotInPool,
        };
        self.nodes().map(|node| (node.name().clone(), verdict(node))).collect()
    }
}
