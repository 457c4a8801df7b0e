//! The node lifecycle controller: turns node conditions into taints, slowly when much of a zone is down.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::Controller;
use crate::{
    api::{
        Effect, Kind, NOT_READY, Node, REGION, Seconds, Taint, Text, UNREACHABLE, UNSCHEDULABLE, ZONE, condition,
        timestamp,
    },
    cluster::{
        Cluster,
        apiserver::watch::WatchEvent,
        kubelet::node_state::{PRESSURES, SYMPTOMS},
        work_queue::Work,
    },
};

const SOURCE: &str = "node-controller";
/// How long a kubelet may be silent before its node counts as unreachable.
pub const SILENCE: Seconds = 50;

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

pub const CONTROLLER: Controller = Controller { name: SOURCE, watch, reconciler: None };

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    match *event {
        WatchEvent::Node { new: Some(node), .. } => {
            cluster.work_queue.push(Work::NodeTaints(node.name().clone()));
            cluster.work_queue.push(Work::ZoneHealth);
        }
        WatchEvent::Node { old: Some(gone), new: None } => {
            let name = gone.name();
            cluster.work_queue.cancel(&Work::NodeSilent(name.clone()));
            cluster.work_queue.push(Work::ZoneHealth);
            let message = format!("Node {name} event: Removing Node {name} from Controller");
            cluster.record(SOURCE, &Kind::Node, &gone.meta, "RemovingNode", message);
        }
        _ => {}
    }
}

impl Cluster {
    /// Whether the node lifecycle controller adds and removes this taint, whatever people do.
    pub fn is_controller_taint(taint: &Taint) -> bool {
        let mirrored = &*taint.key == UNSCHEDULABLE || SYMPTOMS.iter().any(|(.., key)| *key == &*taint.key);
        (mirrored && taint.effect == Effect::NoSchedule) || is_failure_taint(taint)
    }

    pub(super) fn mirror_conditions_as_taints(&mut self, name: &str) {
        let Some(node) = self.node(name).cloned() else { return };
        let by_condition =
            SYMPTOMS.iter().filter(|(_, kind, status, _)| node.condition(kind) == *status).map(|(.., key)| *key);
        let wanted: Vec<&str> = by_condition.chain(node.unschedulable.then_some(UNSCHEDULABLE)).collect();
        self.set_owned_taints(&node, Effect::NoSchedule, &wanted);
    }

    fn set_owned_taints(&mut self, node: &Node, effect: Effect, keys: &[&str]) {
        let stays = |taint: &Taint| {
            taint.effect != effect || !Cluster::is_controller_taint(taint) || keys.contains(&&*taint.key)
        };
        let old = node.tree.at("spec.taints").items();
        let mut taints: Vec<_> = old.iter().filter(|tree| Taint::of(tree).is_none_or(|t| stays(&t))).cloned().collect();
        for taint in keys.iter().map(|key| Taint::new(key, "", effect)) {
            if !node.taints.iter().any(|own| own.clashes_with(&taint)) {
                let mut tree = taint.tree();
                tree.set("timeAdded", timestamp::write(self.now));
                taints.push(tree);
            }
        }
        if taints != old {
            let mut tree = node.tree.clone();
            tree.set_unless_empty("spec.taints", taints);
            self.put_node(tree);
        }
    }

    pub(super) fn mark_unreachable(&mut self, name: &Text) {
        let Some(node) = self.node(name).cloned() else { return };
        let mut tree = node.tree.clone();
        for kind in PRESSURES.iter().map(|pressure| pressure.condition).chain(["Ready"]) {
            self.set_condition(&mut tree, kind, "Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status.");
        }
        self.put_node(tree);
        if !node.is_ready() {
            return;
        }
        self.record(
            SOURCE,
            &Kind::Node,
            &node.meta,
            "NodeNotReady",
            format!("Node {name} status is now: NodeNotReady"),
        );
        for pod in self.pods_on(name).iter().filter(|pod| pod.is_ready()) {
            let mut tree = pod.tree.clone();
            self.set_condition(&mut tree, "Ready", "False", "", "");
            self.edit_pod(pod, tree);
            self.record(SOURCE, &Kind::Pod, &pod.meta, "NodeNotReady", "Node is not ready".into());
        }
    }

    pub(super) fn taint_failed_nodes(&mut self) {
        let concerned = self.nodes().filter(|node| !node.is_ready() || node.taints.iter().any(is_failure_taint));
        let mut concerned: Vec<Arc<Node>> = concerned.cloned().collect();
        concerned.sort_by_key(|node| timestamp::read(&condition(&node.tree, "Ready")["lastTransitionTime"]));
        let health = if concerned.is_empty() { BTreeMap::new() } else { self.health_by_zone() };
        // With every node down the fault is more likely the control plane's, so nothing is evicted.
        let all_down = !health.is_empty() && health.values().all(|zone| zone.ready == 0);
        if std::mem::replace(&mut self.zones.all_were_down, all_down) && !all_down {
            self.restart_silences();
        }
        // The limiter of a zone that resumes starts empty, so its first node waits a whole interval.
        let halted =
            health.iter().filter(|(_, zone)| all_down || zone.interval().is_none()).map(|(zone, _)| zone.clone());
        for zone in std::mem::replace(&mut self.zones.halted, halted.collect()) {
            self.zones.last_tainted.insert(zone, self.now);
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
            if wanted.is_none() || node.taints.iter().any(is_failure_taint) || self.take_turn(zone, interval) {
                self.set_owned_taints(&node, Effect::NoExecute, wanted.as_slice());
            }
        }
    }

    fn health_by_zone(&self) -> BTreeMap<Zone, Health> {
        let mut zones: BTreeMap<Zone, Health> = BTreeMap::new();
        for node in self.nodes().filter(|node| node.label("node.kubernetes.io/exclude-disruption").is_none()) {
            let health = zones.entry(zone_of(node)).or_default();
            *(if node.is_ready() { &mut health.ready } else { &mut health.failed }) += 1;
        }
        zones
    }

    /// Whether the zone's rate limit lets a node be tainted now. If not yet, the check comes round again.
    fn take_turn(&mut self, zone: Zone, interval: Option<Seconds>) -> bool {
        let Some(interval) = interval else { return false };
        match self.zones.last_tainted.get(&zone).map(|last| last + interval).filter(|next| *next > self.now) {
            Some(next) => {
                self.work_queue.set_timer_by(next, Work::ZoneHealth);
                false
            }
            None => {
                self.zones.last_tainted.insert(zone, self.now);
                true
            }
        }
    }

    fn restart_silences(&mut self) {
        for timer in self.node_states.keys().map(|name| Work::NodeSilent(name.clone())) {
            if self.work_queue.deadline(&timer).is_some() {
                self.work_queue.set_timer(self.now + SILENCE, timer);
            }
        }
    }
}
