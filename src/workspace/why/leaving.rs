//! The facts of a tray's leaving: which lock, which key, what deadline, and what came in its place.

use std::sync::Arc;

use crate::{
    api::{Key, Kind, Pod, Seconds, Taint},
    cluster::{Cause, Cluster, Ending},
    story::{self, clock, duration},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Departure {
    /// Each fact's name, and its text in the markup of lessons.
    pub facts: Vec<(&'static str, String)>,
    /// The replacement, if it is still there to be asked about.
    pub successor: Option<Key>,
}

fn by_lock(pod: &Pod, lock: &Taint, deadline: Seconds) -> Vec<(&'static str, String)> {
    let key = pod.spec.tolerations.iter().find(|key| key.tolerates(lock));
    let why = match key.and_then(|key| key.seconds) {
        Some(seconds) => format!("The key allows {} from when tray and lock meet.", duration(seconds.max(0))),
        None => "Without a key there is no delay.".into(),
    };
    vec![
        ("Lock", format!("`{lock}` on {}", pod.node.as_deref().unwrap_or_default())),
        ("Key", key.map_or("None that fits".into(), |key| format!("`{key}`"))),
        ("Deadline", format!("{}. {why}", clock(deadline))),
    ]
}

impl Departure {
    /// For a tray whose time is running.
    pub fn coming(cluster: &Cluster, pod: &Pod) -> Option<Departure> {
        let (deadline, (lock, _)) = cluster.eviction_deadline(pod.key()).zip(cluster.shortest_stay(pod))?;
        let mut facts = by_lock(pod, &lock, deadline);
        let sequel = if pod.meta.owner.is_some() { "Its owner will make one then." } else { "None: it has no owner." };
        facts.push(("Replacement", sequel.into()));
        Some(Departure { facts, successor: None })
    }

    pub fn of(cluster: &Cluster, ending: &Ending) -> Departure {
        let (pod, successor) = (&ending.pod, successor(cluster, ending));
        let living = |pod: &Pod| cluster.pod(pod.key()).filter(|now| now.meta.uid == pod.meta.uid);
        let mut facts = match &ending.cause {
            Cause::Taint { taint, .. } => by_lock(pod, taint, ending.at),
            _ => vec![("When", clock(ending.at))],
        };
        facts.extend(living(pod).and_then(|pod| pod.meta.deletion).map(|end| match end > cluster.now() {
            true => ("Gone at", format!("{}, when its grace period ends", clock(end))),
            false => ("Gone at", "Not until its stall confirms that it has stopped".into()),
        }));
        let sequel = match successor.map(|next| (story::tray_name(next), &next.node)) {
            Some((name, Some(stall))) => format!("{name}, which landed on {stall}"),
            Some((name, None)) => format!("{name}, which has found no stall"),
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
    let age = |pod: &&'a Arc<Pod>| (pod.meta.created, pod.order.created, pod.name());
    (0..=rank).map(|_| (0..later.len()).min_by_key(|at| age(&later[*at])).map(|at| later.swap_remove(at))).last()?
}
