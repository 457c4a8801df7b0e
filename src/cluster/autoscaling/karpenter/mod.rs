//! Karpenter v1, as its source reads. No real one was recorded.

mod disruption;
mod instance_types;
pub mod node_pool;
mod planner;
mod provisioning;
mod requirements;
mod wishes;

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{
    launch,
    node_group::MAX_NODE_GROUPS,
    nodes::edit_node,
    note_change,
    removal::{ADVANCE, RemovalKind},
    verdict::ScaleDownVerdict,
};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Node, Object, ResourceList, Text, read_list},
    cluster::{
        Cluster,
        apiserver::{
            conditions, storage,
            watch::{self, WatchEvent},
        },
        controllers::{Controller, Reconciler, Task},
        work_queue::Stage,
    },
    task::linked_later,
    text::{Message, msg},
};
pub use disruption::advance_removal;
pub use instance_types::{ARCH, INSTANCE_TYPE, InstanceType};
use node_pool::{NODE_POOL_LABEL, NodePool};
pub use provisioning::scale_up_verdicts;

const NAME: &str = "karpenter";
pub const DISRUPTED: &str = "karpenter.sh/disrupted";
const INITIALIZED: &str = "karpenter.sh/initialized";

pub const CONTROLLER: Controller = Controller {
    name: NAME,
    watch,
    reconciler: Some(Reconciler { kind: Kind::NodePool, stage: Stage::Budgets, sync }),
    tasks: &[SCAN, CLEAR_POOL],
};

const SCAN: Task = Task::new("karpenter-scan", Stage::Kubelet, scan);
const CLEAR_POOL: Task = Task::new("karpenter-clear-pool", Stage::Deletions, clear_pool);

/// The heaviest first, and of equal ones the later name.
pub fn node_pools(cluster: &Cluster) -> Vec<Arc<NodePool>> {
    let mut pools: Vec<_> = cluster.store.all(&Kind::NodePool).map(|it| Arc::new(NodePool::of(it))).collect();
    pools.reverse();
    pools.sort_by_key(|pool| Reverse(pool.weight));
    pools
}

pub fn pool_object<'a>(cluster: &'a Cluster, node: &Node) -> Option<&'a Arc<Object>> {
    cluster.store.get(&Kind::NodePool, &NamespacedName::global(node.label(NODE_POOL_LABEL)?))
}

pub fn manages(cluster: &Cluster, node: &Node) -> bool {
    cluster.runs_karpenter() && pool_object(cluster, node).is_some()
}

/// Whether it has joined and still waits for its startup taints to go.
fn is_starting(node: &Node) -> bool {
    node.label("karpenter.sh/registered").is_some() && node.label(INITIALIZED).is_none()
}

/// While Karpenter is off a NodePool is stored as it comes, as it was before NodePools had any effect.
pub fn check(cluster: &Cluster, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
    if *kind != Kind::NodePool || !cluster.runs_karpenter() {
        return Ok(());
    }
    if RECONCILE_NODES.get().is_none() {
        return Err(ApiError::Simulator(msg!("cluster-not-downloaded")));
    }
    if cluster.store.count(kind) >= MAX_NODE_GROUPS && cluster.store.get(kind, &NamespacedName::of(tree)).is_none() {
        return Err(ApiError::Simulator(msg!("pool-limit", max = MAX_NODE_GROUPS)));
    }
    node_pool::validate(tree)
}

/// What somebody who applies a NodePool should know.
pub fn notice(cluster: &Cluster, kind: &Kind) -> Option<Message> {
    let notice = || if cluster.runs_karpenter() { msg!("karpenter-only-empty") } else { msg!("karpenter-is-off") };
    (*kind == Kind::NodePool).then(notice)
}

pub fn set_running(cluster: &mut Cluster, is_on: bool) {
    cluster.autoscaling.is_karpenter_off = !is_on;
    cluster.autoscaling.empty_since = Default::default();
    cluster.work_queue.cancel(&SCAN.on(&NamespacedName::default()));
    for pool in cluster.store.all(&Kind::NodePool).cloned().collect::<Vec<_>>() {
        watch::queue_sync(cluster, &pool);
    }
    note_change(cluster);
}

/// Karpenter collects pods for a second before it acts.
pub fn plan_scan(cluster: &mut Cluster) {
    if cluster.runs_karpenter() && cluster.store.count(&Kind::NodePool) > 0 {
        cluster.work_queue.set_timer_by(cluster.now + 1, SCAN.on(&NamespacedName::default()));
    }
}

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Object { old: Some(gone), new: None }
            if gone.kind == Kind::NodePool && cluster.runs_karpenter() =>
        {
            cluster.work_queue.push(CLEAR_POOL.on(&gone.meta.key));
        }
        WatchEvent::Node { old, new } => {
            for node in [old, new].into_iter().flatten() {
                if let Some(pool) = pool_object(cluster, node).cloned() {
                    watch::queue_sync(cluster, &pool);
                }
            }
        }
        // It may have lost its `do-not-disrupt`.
        WatchEvent::Pod { new: Some(pod), .. } => {
            if let Some(node) = &pod.node
                && cluster.removal(node).is_some_and(|removal| removal.kind == RemovalKind::Karpenter)
            {
                cluster.work_queue.push(ADVANCE.on_name(node));
            }
        }
        _ => {}
    }
    plan_scan(cluster);
}

/// Marks the pool's nodes that have started, and sums them up in its status.
fn sync(cluster: &mut Cluster, object: &Object) {
    if !cluster.runs_karpenter() {
        return;
    }
    let pool = NodePool::of(object);
    let nodes: Vec<Arc<Node>> = cluster.nodes().filter(|node| pool.contains(node)).cloned().collect();
    let mut total = ResourceList::new();
    for node in &nodes {
        let awaits = node.taints.iter().any(|taint| pool.startup_taints.iter().any(|own| own.clashes_with(taint)));
        if is_starting(node) && node.is_ready() && !awaits {
            edit_node(cluster, node.name(), &|tree| *tree.slot_at("metadata.labels").slot(INITIALIZED) = "true".into());
        }
        for (resource, amount) in read_list(node.tree.at("status.capacity")) {
            let sum = total.entry(resource).or_default();
            *sum = *sum + amount;
        }
    }
    let mut resources = Json::map(total.into_iter().map(|(name, sum)| (name, sum.to_string().into())).collect());
    resources.set("nodes", nodes.len().to_string());
    storage::edit_object(cluster, &object.kind, &object.meta.key, |cluster, tree| {
        tree.set("status.nodes", nodes.len());
        tree.set("status.resources", resources);
        conditions::set(cluster, tree, "Ready", "True", "Ready", "");
    });
}

// Until then, `check` refuses every NodePool.
linked_later! {
    static RECONCILE_NODES: fn(&mut Cluster, &NamespacedName) = reconcile_nodes;
    pub fn link_scan;
}

fn scan(cluster: &mut Cluster, key: &NamespacedName) {
    if let Some(reconcile_nodes) = RECONCILE_NODES.get().filter(|_| cluster.runs_karpenter()) {
        reconcile_nodes(cluster, key);
    }
}

fn reconcile_nodes(cluster: &mut Cluster, key: &NamespacedName) {
    let plan = provisioning::plan(cluster);
    provisioning::carry_out(cluster, &plan);
    if let Some(due) = disruption::run(cluster, &plan.nominated) {
        cluster.work_queue.set_timer_by(due, SCAN.on(key));
    }
}

/// The nodes of a deleted NodePool go with it.
fn clear_pool(cluster: &mut Cluster, pool: &NamespacedName) {
    let own = |node: &Arc<Node>| (node.label(NODE_POOL_LABEL) == Some(&*pool.name)).then(|| node.name().clone());
    for name in cluster.coming_nodes().filter_map(|coming| own(&coming.node)).collect::<Vec<_>>() {
        launch::cancel(cluster, &name);
    }
    for name in cluster.nodes().filter_map(own).filter(|name| cluster.removal(name).is_none()).collect::<Vec<_>>() {
        disruption::begin(cluster, &name);
    }
}

pub fn awaited_nodes(cluster: &Cluster) -> BTreeMap<Text, Text> {
    let mut nominated = provisioning::plan(cluster).nominated;
    nominated.retain(|_, name| cluster.node(name).is_none_or(|node| is_starting(node)));
    nominated
}

pub fn scale_down_verdicts(cluster: &Cluster) -> BTreeMap<Text, ScaleDownVerdict> {
    if !cluster.runs_karpenter() {
        return BTreeMap::new();
    }
    disruption::verdicts(cluster, &provisioning::plan(cluster).nominated)
}
