//! The facts of a tray's leaving: which lock, which key, what deadline, and what came in its place.

use std::sync::Arc;

use crate::{
    api::{Kind, NamespacedName, Pod, Seconds, Taint},
    cluster::{Cause, Cluster, Ending, NodeState},
    wording::{self, clock, duration},
};

const UNKNOWN_OWNER: &str = "Not known: the import does not tell of its owner.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Departure {
    /// Each fact's name, and its text in the markup of lessons.
    pub facts: Vec<(&'static str, String)>,
    /// The replacement, if it is still there to be asked about.
    pub successor: Option<NamespacedName>,
}

fn by_taint(pod: &Pod, taint: &Taint, deadline: Seconds) -> Vec<(&'static str, String)> {
    let key = pod.spec.tolerations.iter().find(|key| key.tolerates(taint));
    let why = match key.and_then(|key| key.seconds) {
        Some(seconds) => format!("The key allows {} from when tray and lock meet.", duration(seconds.max(0))),
        None => "Without a key there is no delay.".into(),
    };
    vec![
        ("Lock", format!("`{taint}` on {}", pod.node.as_deref().unwrap_or_default())),
        ("Key", key.map_or("None that fits".into(), |key| format!("`{key}`"))),
        ("Deadline", format!("{}. {why}", clock(deadline))),
    ]
}

impl Departure {
    /// For a tray whose time is running.
    pub fn coming(cluster: &Cluster, pod: &Pod) -> Option<Departure> {
        let (deadline, (taint, _)) = cluster.eviction_deadline(pod.key()).zip(cluster.shortest_stay(pod))?;
        let mut facts = by_taint(pod, &taint, deadline);
        let sequel = match pod.meta.owner {
            Some(_) => "Its owner will make one then.",
            None if pod.has_unknown_owner() => UNKNOWN_OWNER,
            None => "None: it has no owner.",
        };
        facts.push(("Replacement", sequel.into()));
        Some(Departure { facts, successor: None })
    }

    pub fn of(cluster: &Cluster, ending: &Ending) -> Departure {
        let (pod, successor) = (&ending.pod, successor(cluster, ending));
        let living = |pod: &Pod| cluster.pod(pod.key()).filter(|now| now.meta.uid == pod.meta.uid);
        let mut facts = match &ending.cause {
            Cause::Taint { taint, .. } => by_taint(pod, taint, ending.at),
            _ => vec![("When", clock(ending.at))],
        };
        // Only the node's kubelet can end it.
        let can_end = pod.node.as_ref().is_none_or(|node| cluster.node_state(node) != NodeState::Offline);
        facts.extend(living(pod).and_then(|pod| pod.meta.deletion).map(|end| match can_end && end > cluster.now() {
            true => ("Gone at", format!("{}, when its grace period ends", clock(end))),
            false => ("Gone at", "Not until its stall confirms that it has stopped".into()),
        }));
        let sequel = match successor.map(|next| (wording::pod_name(next), &next.node)) {
            Some((name, Some(stall))) => format!("{name}, which landed on {stall}"),
            Some((name, None)) => format!("{name}, which has found no stall"),
            None if pod.has_unknown_owner() => UNKNOWN_OWNER.into(),
            None if pod.meta.owner.is_none() => "None: it had no owner.".into(),
            None if pod.meta.has_owner_of_kind(&Kind::StatefulSet) && living(pod).is_some() => {
                "None yet: a StatefulSet waits until the old tray is gone.".into()
            }
            None => "None was made.".into(),
        };
        facts.push(("Replacement", sequel));
        Departure { facts, successor: successor.and_then(|next| living(next)).map(|next| next.key().clone()) }
    }
}

/// Kubernetes links no pod to the one that it replaces. A StatefulSet's has the same name and a DaemonSet's the
/// same node; those of other owners are paired off in order with the fellows that ended in the same instant.
fn successor<'a>(cluster: &'a Cluster, ending: &Ending) -> Option<&'a Arc<Pod>> {
    let (old, owner) = (&ending.pod, ending.pod.meta.owner.as_ref()?);
    let is_fellow = |pod: &Pod| pod.meta.owner.as_ref() == Some(owner);
    let ended = cluster
        .endings()
        .map(|other| &other.pod)
        .filter(|pod| cluster.pod(pod.key()).is_none_or(|now| now.meta.uid != pod.meta.uid));
    if let Some(rank) = rank_in_rollout(cluster, ending) {
        let deployment = cluster.store().top_owner_of(&old.meta)?;
        let newest = cluster.revisions(deployment).pop()?.name;
        let is_new = |pod: &&Arc<Pod>| pod.meta.owner.as_ref().is_some_and(|set| *set.name == newest && set != owner);
        return nth_oldest(cluster.pods().filter(is_new).collect(), rank);
    }
    let is_later = |pod: &&Arc<Pod>| {
        pod.meta.uid != old.meta.uid && (pod.meta.created, pod.order.created) >= (ending.at, ending.command)
    };
    let mut later: Vec<&Arc<Pod>> = ended.chain(cluster.pods()).filter(|pod| is_fellow(pod)).filter(is_later).collect();
    let rank = match owner.kind {
        Some(Kind::StatefulSet) => {
            later.retain(|pod| pod.name() == old.name());
            0
        }
        Some(Kind::DaemonSet) => {
            later.retain(|pod| pod.spec.node_rules.required == old.spec.node_rules.required);
            0
        }
        _ => {
            later.retain(|pod| (pod.meta.created, pod.order.created) == (ending.at, ending.command));
            let together = |other: &&Arc<Ending>| {
                (other.at, other.command) == (ending.at, ending.command) && is_fellow(&other.pod)
            };
            cluster.endings().filter(together).position(|other| other.pod.meta.uid == old.meta.uid)?
        }
    };
    nth_oldest(later, rank)
}

/// For a pod that a Deployment's rollout has ended: how many of its set went that way before it. Its replacement is
/// of another set, and often older than its end.
fn rank_in_rollout(cluster: &Cluster, ending: &Ending) -> Option<usize> {
    let is_replaced = |other: &Ending| other.cause == Cause::Replaced && other.pod.meta.owner == ending.pod.meta.owner;
    if !ending.pod.meta.has_owner_of_kind(&Kind::ReplicaSet) {
        return None;
    }
    cluster.endings().filter(|other| is_replaced(other)).position(|other| other.pod.meta.uid == ending.pod.meta.uid)
}

/// Without a sort, which would add kilobytes to the download.
fn nth_oldest<'a>(mut pods: Vec<&'a Arc<Pod>>, rank: usize) -> Option<&'a Arc<Pod>> {
    let age = |pod: &&'a Arc<Pod>| (pod.meta.created, pod.order.created, pod.name());
    (0..=rank).map(|_| (0..pods.len()).min_by_key(|at| age(&pods[*at])).map(|at| pods.swap_remove(at))).last()?
}
