//! The node lifecycle controller: turns node conditions into taints, slowly when much of a zone is down.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Controller, Task};
use crate::{
    api::{
        Effect, Kind, NOT_READY, NamespacedName, Node, REGION, Seconds, Taint, Text, UNREACHABLE, UNSCHEDULABLE, ZONE,
        condition, timestamp,
    },
    cluster::{
        Cluster,
        apiserver::{conditions, events, storage, watch::WatchEvent},
        kubelet::node_state::{CONDITION_TAINTS, PRESSURES},
        work_queue::Stage,
    },
};

const NAME: &str = "node-controller";

/// The values of the region and zone labels.
type Zone = [Text; 2];

#[derive(Clone, Debug, Default)]
pub struct Zones {
    pub last_tainted: BTreeMap<Zone, Seconds>,
    /// Zones in which no node may be tainted.
    pub halted: BTreeSet<Zone>,
    pub all_were_down: bool,
}

#[derive(Clone, Copy, Default)]
struct Health {
    ready: usize,
    failed: usize,
}

impl Health {
    /// The seconds between two nodes being given NoExecute, or `None` if none may be.
    fn interval(self) -> Option<Seconds> {
        let size = self.ready + self.failed;
        let mostly_down = self.ready > 0 && self.failed > 2 && self.failed * 100 >= size * 55;
        if mostly_down { (size > 50).then_some(100) } else { Some(10) }
    }
}

fn zone_of(node: &Node) -> Zone {
    [REGION, ZONE].map(|key| node.label(key).unwrap_or("").into())
}

fn is_failure_taint(taint: &Taint) -> bool {
    taint.effect == Effect::NoExecute && [NOT_READY, UNREACHABLE].contains(&&*taint.key)
}

pub const CONTROLLER: Controller = Controller {
    name: NAME,
    watch,
    reconciler: None,
    tasks: &[MARK_UNREACHABLE, MIRROR_CONDITIONS, TAINT_FAILED_NODES],
};

pub const MARK_UNREACHABLE: Task =
    Task::new("node-unreachable", Stage::Nodes, |cluster, node| mark_unreachable(cluster, &node.name));
pub const MIRROR_CONDITIONS: Task =
    Task::new("mirror-conditions", Stage::Nodes, |cluster, node| mirror_conditions_as_taints(cluster, &node.name));
pub const TAINT_FAILED_NODES: Task =
    Task::new("taint-next-node", Stage::Zones, |cluster, _| taint_failed_nodes(cluster));

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Node { new: Some(node), .. } => {
            cluster.work_queue.push(MIRROR_CONDITIONS.on_name(node.name()));
            cluster.work_queue.push(TAINT_FAILED_NODES.on(&NamespacedName::default()));
        }
        WatchEvent::Node { old: Some(gone), new: None } => {
            let name = gone.name();
            cluster.work_queue.cancel(&MARK_UNREACHABLE.on_name(name));
            cluster.work_queue.push(TAINT_FAILED_NODES.on(&NamespacedName::default()));
            let message = format!("Node {name} event: Removing Node {name} from Controller");
            events::record(cluster, NAME, &Kind::Node, &gone.meta, "RemovingNode", message);
        }
        _ => {}
    }
}

/// Whether the node lifecycle controller adds and removes this taint, whatever people do.
pub fn is_controller_taint(taint: &Taint) -> bool {
    let mirrored = &*taint.key == UNSCHEDULABLE || CONDITION_TAINTS.iter().any(|(.., key)| *key == &*taint.key);
    (mirrored && taint.effect == Effect::NoSchedule) || is_failure_taint(taint)
}

fn mirror_conditions_as_taints(cluster: &mut Cluster, name: &str) {
    let Some(node) = cluster.node(name).cloned() else { return };
    let by_condition =
        CONDITION_TAINTS.iter().filter(|(_, kind, status, _)| node.condition(kind) == *status).map(|(.., key)| *key);
    let wanted: Vec<&str> = by_condition.chain(node.unschedulable.then_some(UNSCHEDULABLE)).collect();
    set_owned_taints(cluster, &node, Effect::NoSchedule, &wanted);
}

/// Makes `keys` the controller's only taints of this effect on the node.
fn set_owned_taints(cluster: &mut Cluster, node: &Node, effect: Effect, keys: &[&str]) {
    let stays = |taint: &Taint| taint.effect != effect || !is_controller_taint(taint) || keys.contains(&&*taint.key);
    let old = node.tree.at("spec.taints").items();
    let mut taints: Vec<_> = old.iter().filter(|tree| Taint::of(tree).is_none_or(|t| stays(&t))).cloned().collect();
    for taint in keys.iter().map(|key| Taint::new(key, "", effect)) {
        if !node.taints.iter().any(|own| own.clashes_with(&taint)) {
            let mut tree = taint.tree();
            tree.set("timeAdded", timestamp::write(cluster.now));
            taints.push(tree);
        }
    }
    if taints != old {
        let mut tree = node.tree.clone();
        tree.set_unless_empty("spec.taints", taints);
        storage::put_node(cluster, tree);
    }
}

fn mark_unreachable(cluster: &mut Cluster, name: &Text) {
    let Some(node) = cluster.node(name).cloned() else { return };
    let mut tree = node.tree.clone();
    let message = "Kubelet stopped posting node status.";
    for kind in PRESSURES.iter().map(|pressure| pressure.condition).chain(["Ready"]) {
        conditions::set(cluster, &mut tree, kind, "Unknown", "NodeStatusUnknown", message);
    }
    storage::put_node(cluster, tree);
    if !node.is_ready() {
        return;
    }
    let message = format!("Node {name} status is now: NodeNotReady");
    events::record(cluster, NAME, &Kind::Node, &node.meta, "NodeNotReady", message);
    for pod in cluster.pods_on(name).iter().filter(|pod| pod.is_ready()) {
        let mut tree = pod.tree.clone();
        conditions::set(cluster, &mut tree, "Ready", "False", "", "");
        storage::edit_pod(cluster, pod, tree);
        events::record(cluster, NAME, &Kind::Pod, &pod.meta, "NodeNotReady", "Node is not ready".into());
    }
}

fn taint_failed_nodes(cluster: &mut Cluster) {
    let concerned = cluster.nodes().filter(|node| !node.is_ready() || node.taints.iter().any(is_failure_taint));
    let mut concerned: Vec<Arc<Node>> = concerned.cloned().collect();
    concerned.sort_by_key(|node| timestamp::read(&condition(&node.tree, "Ready")["lastTransitionTime"]));
    let health = if concerned.is_empty() { BTreeMap::new() } else { health_by_zone(cluster) };
    // With every node down the fault is more likely the control plane's, so nothing is evicted.
    let all_down = !health.is_empty() && health.values().all(|zone| zone.ready == 0);
    if cluster.zones.all_were_down && !all_down {
        restart_grace_periods(cluster);
    }
    cluster.zones.all_were_down = all_down;
    // The limiter of a zone that resumes starts empty, so its first node waits a whole interval.
    let halted = health.iter().filter(|(_, zone)| all_down || zone.interval().is_none()).map(|(zone, _)| zone.clone());
    for zone in std::mem::replace(&mut cluster.zones.halted, halted.collect()) {
        cluster.zones.last_tainted.insert(zone, cluster.now);
    }
    for node in concerned {
        let wanted = match node.condition("Ready") {
            _ if all_down => None,
            "False" => Some(NOT_READY),
            "Unknown" => Some(UNREACHABLE),
            _ => None,
        };
        let zone = zone_of(&node);
        let interval = health.get(&zone).copied().unwrap_or_default().interval();
        if wanted.is_none() || node.taints.iter().any(is_failure_taint) || try_rate_limit(cluster, zone, interval) {
            set_owned_taints(cluster, &node, Effect::NoExecute, wanted.as_slice());
        }
    }
}

fn health_by_zone(cluster: &Cluster) -> BTreeMap<Zone, Health> {
    let mut zones: BTreeMap<Zone, Health> = BTreeMap::new();
    for node in cluster.nodes().filter(|node| node.label("node.kubernetes.io/exclude-disruption").is_none()) {
        let health = zones.entry(zone_of(node)).or_default();
        if node.is_ready() {
            health.ready += 1;
        } else {
            health.failed += 1;
        }
    }
    zones
}

/// Whether the zone's rate limit lets a node be tainted now. If not yet, it sets a timer for when it will.
fn try_rate_limit(cluster: &mut Cluster, zone: Zone, interval: Option<Seconds>) -> bool {
    let Some(interval) = interval else { return false };
    if let Some(last) = cluster.zones.last_tainted.get(&zone)
        && last + interval > cluster.now
    {
        cluster.work_queue.set_timer_by(last + interval, TAINT_FAILED_NODES.on(&NamespacedName::default()));
        return false;
    }
    cluster.zones.last_tainted.insert(zone, cluster.now);
    true
}

fn restart_grace_periods(cluster: &mut Cluster) {
    for timer in cluster.node_states.keys().map(|name| MARK_UNREACHABLE.on_name(name)) {
        if cluster.work_queue.deadline(&timer).is_some() {
            cluster.work_queue.set_timer(cluster.now + cluster.node_grace_period(), timer);
        }
    }
}
