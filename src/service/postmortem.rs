//! The moment of an hour that cost most, and its cause.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Hour, PromiseState,
    level::{Menu, Star},
    rules::{self, Hindrance, PATIENCE_MINUTES, Service, TICKS_PER_MINUTE},
};
use crate::{
    api::{Node, Pod, condition},
    cluster::{Cause, Cluster},
    course::{Check, format::markup::plain},
    scheduler::{NodeVerdict, Refusal},
    text::{Message, msg},
    wording::{self, pod_name},
};

/// A shortfall that comes back within this many ticks belongs to the same incident.
const MAX_GAP_TICKS: u32 = TICKS_PER_MINUTE;
/// If nobody left, a shorter queue is not worth a postmortem.
const MIN_NOTABLE_QUEUE: u32 = 5;

#[derive(Clone)]
pub struct Postmortem {
    /// The index of the frame to show.
    pub tick: u32,
    /// What it cost.
    pub cost: Message,
    pub cause: Message,
    /// The pod whose Why explains it.
    pub pod: Option<Arc<Pod>>,
}

/// Why a menu served less than its replicas could, at one tick.
#[derive(Clone)]
struct Shortfall {
    /// Shortfalls of one kind in a row are one incident.
    kind: Hindrance,
    tick: u32,
    pod: Arc<Pod>,
}

struct Incident<'a> {
    menu: &'a Menu,
    first: Shortfall,
    last_tick: u32,
    left: u32,
    longest_queue: u32,
}

/// It explains the first star that was lost, or else the closest call. `None` if nobody even had to queue.
pub fn postmortem(hour: &Hour) -> Option<Postmortem> {
    let score = hour.score();
    if !score.meets(Star::Diners) {
        return refused_menu(hour).or_else(|| worst_incident(hour));
    }
    let overspent = || (!score.meets(Star::Money)).then(|| idlest_node(hour)).flatten();
    broken_promise(hour).or_else(overspent).or_else(|| worst_incident(hour))
}

/// A menu that lost diners while the API server refused its pods, so that there is no pod to ask.
fn refused_menu(hour: &Hour) -> Option<Postmortem> {
    let totals = &hour.frames().last()?.queues;
    let (index, menu) = hour.level.menus.iter().enumerate().max_by_key(|(index, _)| totals[*index].left)?;
    let mut losses = (0..).zip(hour.frames()).filter(|(_, frame)| frame.queues[index].just_left > 0);
    losses.find_map(|(tick, frame)| {
        let workload = rules::workload(&frame.cluster, rules::OWN_NAMESPACE, &menu.name)?;
        let failure = condition(&workload.tree, "ReplicaFailure");
        let cause = msg!("service-cause-refused", menu = &menu.name, error = failure["message"].some_text()?);
        let cost = msg!("service-cost-diners", count = totals[index].left, menu = &menu.name);
        Some(Postmortem { tick, cost, cause, pod: None })
    })
}

/// The kind of trouble that takes the most capacity from the menu.
fn shortfall(cluster: &Cluster, menu: &Menu, tick: u32) -> Option<Shortfall> {
    let pods = rules::pods_of(cluster, menu);
    let services = rules::services(cluster, menu);
    let lost = |kind: Hindrance| -> u32 {
        let alike = services.iter().filter(|service| service.hindrance() == Some(kind));
        alike.map(|service| Service::Full.diners_per_tick() - service.diners_per_tick()).sum()
    };
    let troubled = pods.iter().zip(&services).filter_map(|(pod, service)| Some((pod, service.hindrance()?)));
    let (pod, kind) = troubled.max_by_key(|(_, kind)| (lost(*kind), *kind))?;
    Some(Shortfall { kind, tick, pod: pod.clone() })
}

/// A diner who leaves is charged to what was wrong when that diner came.
fn incidents<'a>(hour: &Hour, index: usize, menu: &'a Menu) -> Vec<Incident<'a>> {
    let mut incidents: Vec<Incident> = Vec::new();
    for (tick, frame) in (0..).zip(hour.frames()) {
        let queue = &frame.queues[index];
        if let Some(found) = (queue.waiting() > 0).then(|| shortfall(&frame.cluster, menu, tick)).flatten() {
            let goes_on =
                |known: &&mut Incident| known.first.kind == found.kind && known.last_tick + MAX_GAP_TICKS >= tick;
            match incidents.iter_mut().rfind(goes_on) {
                Some(known) => {
                    known.last_tick = tick;
                    known.longest_queue = known.longest_queue.max(queue.waiting());
                }
                None => {
                    let longest_queue = queue.waiting();
                    incidents.push(Incident { menu, first: found, last_tick: tick, left: 0, longest_queue });
                }
            }
        }
        let came = tick.saturating_sub(PATIENCE_MINUTES * TICKS_PER_MINUTE);
        let begun = incidents.iter_mut().filter(|known| known.first.tick <= came);
        if let Some(known) = begun.max_by_key(|known| known.last_tick.min(came)) {
            known.left += queue.just_left;
        }
    }
    incidents
}

fn worst_incident(hour: &Hour) -> Option<Postmortem> {
    let all = hour.level.menus.iter().enumerate().flat_map(|(index, menu)| incidents(hour, index, menu));
    let worst = all
        .filter(|one| one.left > 0 || one.longest_queue >= MIN_NOTABLE_QUEUE)
        .max_by_key(|one| (one.left, one.longest_queue))?;
    let Incident { menu, first: Shortfall { tick, pod, .. }, left, longest_queue, .. } = worst;
    let cluster = &hour.frames()[tick as usize].cluster;
    let cost = match left {
        0 => msg!("service-cost-queue", count = longest_queue, menu = &menu.name),
        _ => msg!("service-cost-diners", count = left, menu = &menu.name),
    };
    let (cause, pod) = explain(cluster, menu, pod);
    Some(Postmortem { tick, cost, cause, pod: Some(pod) })
}

/// The cause, and the pod to ask.
fn explain(cluster: &Cluster, menu: &Menu, pod: Arc<Pod>) -> (Message, Arc<Pod>) {
    let name = pod_name(&pod);
    let node = pod.node.clone().unwrap_or_default();
    match rules::service_of(cluster, menu, &pod) {
        Service::Pending => (why_pending(cluster, &pod), pod),
        Service::Slowed(noisy) => {
            (msg!("service-cause-noise", noisy = pod_name(&noisy), node, menu = &menu.name), noisy)
        }
        Service::Unequipped => {
            let needs = menu.needs.as_ref().map(|needs| needs.0.to_string()).unwrap_or_default();
            (msg!("service-cause-unequipped", pod = name, node, needs), pod)
        }
        Service::NodeDown => {
            let services = rules::services(cluster, menu);
            let count = services.iter().filter(|service| matches!(service, Service::NodeDown)).count();
            (msg!("service-cause-node-down", node, count, all = services.len(), menu = &menu.name), pod)
        }
        Service::Starting | Service::Full => {
            let warmup = wording::duration(menu.warmup.into());
            let starting = msg!("service-cause-starting", warmup);
            let mut recent = cluster.endings().rev().take_while(|ending| ending.at + 60 >= pod.meta.created);
            let is_own = |other: &Pod| other.meta.labels.get("app") == pod.meta.labels.get("app");
            match recent.find(|ending| is_own(&ending.pod) && ending.cause != Cause::ScaledDown) {
                Some(ending) => {
                    let reason = wording::reason(&ending.cause);
                    (
                        msg!("service-cause-ended", pod = pod_name(&ending.pod), reason).then(starting),
                        ending.pod.clone(),
                    )
                }
                None => (starting, pod),
            }
        }
    }
}

/// Where room was all that it lacked, this also names the other app that held most of it.
fn why_pending(cluster: &Cluster, pod: &Pod) -> Message {
    let verdict = cluster.verdict(pod);
    let is_only_full = |node: &&NodeVerdict| node.refusals().all(|refusal| matches!(refusal, Refusal::Shortages(_)));
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for other in verdict.nodes.iter().filter(is_only_full).flat_map(|node| cluster.pods_on(&node.name)) {
        let app = other.meta.labels.get("app").filter(|app| Some(*app) != pod.meta.labels.get("app"));
        if let Some(app) = app.filter(|_| other.is_active()) {
            *counts.entry(app.into()).or_default() += 1;
        }
    }
    let holder = counts.into_iter().max_by_key(|(_, count)| *count);
    msg!("service-cause-pending", pod = pod_name(pod))
        .then(wording::why_no_node_fits(&verdict))
        .then(holder.map(|(app, count)| msg!("service-cause-room-taken", app, count)).unwrap_or_default())
}

/// A pod that a false check is about: one that should not be there, or else the one that is furthest from counting.
fn culprit(check: &Check, cluster: &Cluster) -> Option<Arc<Pod>> {
    match check {
        Check::All(checks) | Check::Any(checks) => checks.iter().find_map(|check| culprit(check, cluster)),
        Check::Not(check) => match &**check {
            Check::Pods(pods) => cluster.pods().find(|pod| pods.matches(cluster, pod)).cloned(),
            _ => None,
        },
        Check::Pods(pods) => {
            let is_too_many = pods.exactly.or(pods.at_most).is_some_and(|max| pods.count(cluster, None) as i64 > max);
            if is_too_many {
                return cluster.pods().find(|pod| pods.matches(cluster, pod)).cloned();
            }
            let own = cluster.pods().filter(|pod| pod.is_active() && pod.meta.labels.get("app") == pods.app.as_deref());
            own.filter(|pod| !pods.matches(cluster, pod))
                .min_by_key(|pod| (pod.node.is_some(), pod.is_ready()))
                .cloned()
        }
        Check::Ended(_) => cluster.endings().next_back().map(|ending| ending.pod.clone()),
        _ => None,
    }
}

fn broken_promise(hour: &Hour) -> Option<Postmortem> {
    let states = hour.level.promises.iter().zip(&hour.frames().last()?.promises);
    let broken = states.filter_map(|(promise, state)| match state {
        PromiseState::Broken(tick) => Some((*tick, promise)),
        _ => None,
    });
    let (tick, promise) = broken.min_by_key(|(tick, _)| *tick)?;
    let cluster = &hour.frames()[tick as usize].cluster;
    let pod = culprit(promise.always.as_ref().or(promise.once.as_ref())?, cluster);
    let ending = pod.as_ref().and_then(|pod| cluster.endings().rfind(|ending| ending.pod.meta.uid == pod.meta.uid));
    let explain = |pod: &Pod| match (ending, &pod.node) {
        (Some(ending), _) => msg!("service-cause-ended", pod = pod_name(pod), reason = wording::reason(&ending.cause)),
        (None, Some(node)) if !pod.is_ready() => msg!("service-cause-not-ready", pod = pod_name(pod), node),
        (None, Some(node)) => msg!("service-cause-placed", pod = pod_name(pod), node),
        (None, None) => why_pending(cluster, pod),
    };
    let cause = pod.as_deref().map(explain).unwrap_or_default();
    Some(Postmortem { tick, cost: msg!("service-news-promise-broken", promise = plain(&promise.text)), cause, pod })
}

/// The node whose unused CPU cost most, at the moment when it was emptiest.
fn idlest_node(hour: &Hour) -> Option<Postmortem> {
    let idle_percent = |cluster: &Cluster, node: &Node| {
        let requested = cluster.snapshot().node(node.name()).map_or(0, |info| info.requested.cpu);
        (100 - i128::from(requested) * 100 / i128::from(node.allocatable.cpu.max(1))).clamp(0, 100) as u32
    };
    let mut wasted = BTreeMap::new();
    for (tick, frame) in (0..).zip(hour.frames()).skip(1) {
        for node in frame.cluster.nodes() {
            let rent = rules::rent_per_minute(&hour.level, node);
            let idle = idle_percent(&frame.cluster, node);
            let (waste, paid, emptiest) = wasted.entry(node.name()).or_insert((0, 0, (0, tick)));
            *waste += rent * idle;
            *paid += rent;
            if idle > emptiest.0 {
                *emptiest = (idle, tick);
            }
        }
    }
    let (node, (waste, paid, (_, tick))) = wasted.into_iter().max_by_key(|(_, (waste, ..))| *waste)?;
    let score = hour.score();
    let cost = msg!("service-cost-money", over = score.spent - score.budget);
    let cause = msg!("service-cause-idle", node, rent = paid / TICKS_PER_MINUTE, percent = waste / paid.max(1));
    Some(Postmortem { tick, cost, cause, pod: None })
}
