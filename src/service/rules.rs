//! The game's own rules: time, how many diners a pod serves, the noisy neighbour, rent and points.

use std::sync::Arc;

use super::level::{Level, Menu};
use crate::{
    api::{Kind, NamespacedName, Node, Object, Pod, Seconds},
    cluster::{Cluster, NodeState, START_TIME},
    text::{Message, msg},
};

/// The doors open at noon.
pub const OPENING: Seconds = START_TIME;
pub const MINUTES: u32 = 60;
pub const TICKS_PER_MINUTE: u32 = 3;
pub const TICKS: u32 = MINUTES * TICKS_PER_MINUTE;
pub const TICK_SECONDS: Seconds = 60 / TICKS_PER_MINUTE as Seconds;

pub const DINERS_PER_POD_MINUTE: u32 = 6;
const DINERS_PER_POD_TICK: u32 = DINERS_PER_POD_MINUTE / TICKS_PER_MINUTE;
pub const PATIENCE_MINUTES: u32 = 2;

/// A pod with this label halves the speed of the menus' pods on its node.
pub const NOISY: &str = "noisy";
/// The player's workloads are here. Those in any other namespace belong to somebody else.
pub const OWN_NAMESPACE: &str = "default";

const RENT_PER_CPU_MINUTE: u32 = 1;
pub const POINTS_PER_DINER: u32 = 10;
/// For a diner who had to queue.
pub const POINTS_PER_LATE_DINER: u32 = 5;
pub const POINTS_PER_STAR: u32 = 1000;

/// The cluster's time at the end of a tick.
pub fn time_at(tick: u32) -> Seconds {
    OPENING + Seconds::from(tick) * TICK_SECONDS
}

/// How well one of a menu's pods is serving, and why.
#[derive(Clone)]
pub enum Service {
    Full,
    /// By this noisy pod.
    Slowed(Arc<Pod>),
    /// Its node lacks what the menu needs.
    Unequipped,
    /// Its node is gone or has no power, whatever the API server still says of the pod.
    NodeDown,
    Starting,
    Pending,
}

/// Why a pod serves less than it could, from the mildest reason to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hindrance {
    Starting,
    Slowed,
    Pending,
    Unequipped,
    NodeDown,
}

impl Service {
    pub fn hindrance(&self) -> Option<Hindrance> {
        match self {
            Service::Full => None,
            Service::Starting => Some(Hindrance::Starting),
            Service::Slowed(_) => Some(Hindrance::Slowed),
            Service::Pending => Some(Hindrance::Pending),
            Service::Unequipped => Some(Hindrance::Unequipped),
            Service::NodeDown => Some(Hindrance::NodeDown),
        }
    }

    pub fn is_serving(&self) -> bool {
        self.diners_per_tick() > 0
    }

    pub fn diners_per_tick(&self) -> u32 {
        match self {
            Service::Full => DINERS_PER_POD_TICK,
            Service::Slowed(_) => DINERS_PER_POD_TICK / 2,
            _ => 0,
        }
    }
}

pub fn service_of(cluster: &Cluster, menu: &Menu, pod: &Pod) -> Service {
    let Some(name) = &pod.node else { return Service::Pending };
    let Some(node) = cluster.node(name).filter(|_| cluster.node_state(name) != NodeState::Offline) else {
        return Service::NodeDown;
    };
    if menu.needs.as_ref().is_some_and(|needs| !needs.0.matches(&node.meta.labels)) {
        return Service::Unequipped;
    }
    if !pod.is_ready() {
        return Service::Starting;
    }
    let is_noisy = |other: &Arc<Pod>| other.meta.labels.get(NOISY).is_some() && other.is_active() && other.is_ready();
    cluster.pods_on(name).into_iter().find(is_noisy).map_or(Service::Full, Service::Slowed)
}

/// The Deployment or StatefulSet with this name.
pub fn workload<'a>(cluster: &'a Cluster, namespace: &str, name: &str) -> Option<&'a Arc<Object>> {
    let key = NamespacedName::new(namespace, name);
    [Kind::Deployment, Kind::StatefulSet].iter().find_map(|kind| cluster.store().get(kind, &key))
}

/// The menu's pods that are not leaving.
pub fn pods_of(cluster: &Cluster, menu: &Menu) -> Vec<Arc<Pod>> {
    let Some(owner) = workload(cluster, OWN_NAMESPACE, &menu.name) else { return Vec::new() };
    let owned = cluster.pods_in(&owner.meta.key.namespace).filter(|pod| owner.selects(&pod.meta.labels));
    owned.filter(|pod| pod.is_active()).cloned().collect()
}

/// One for each pod of `pods_of`, in its order.
pub fn services(cluster: &Cluster, menu: &Menu) -> Vec<Service> {
    pods_of(cluster, menu).iter().map(|pod| service_of(cluster, menu, pod)).collect()
}

/// A node costs the same whether it is used, idle or without power.
pub fn rent_per_minute(level: &Level, node: &Node) -> u32 {
    let listed = level.prices.iter().find(|price| price.nodes.0.matches(&node.meta.labels));
    let cpus = u32::try_from(node.allocatable.cpu.unsigned_abs().div_ceil(1000)).unwrap_or(u32::MAX);
    listed.map_or(cpus.saturating_mul(RENT_PER_CPU_MINUTE), |price| price.per_minute).min(10_000)
}

pub fn total_rent_per_minute(level: &Level, cluster: &Cluster) -> u32 {
    cluster.nodes().map(|node| rent_per_minute(level, node)).sum()
}

/// The rules, as the player reads them.
pub fn summary() -> Vec<Message> {
    vec![
        msg!("service-rule-serves", diners = DINERS_PER_POD_MINUTE, minutes = PATIENCE_MINUTES),
        msg!("service-rule-scaling"),
        msg!("service-rule-noise"),
        msg!("service-rule-rent"),
        msg!("service-rule-stars"),
        msg!("service-rule-points", full = POINTS_PER_DINER, late = POINTS_PER_LATE_DINER, star = POINTS_PER_STAR),
    ]
}
