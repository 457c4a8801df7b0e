//! The facts about a pod's eviction or deletion: the taint, the toleration, the deadline and the replacement.

use std::sync::Arc;

use crate::{
    api::{Kind, NamespacedName, Pod, Seconds, Taint},
    cluster::{Cause, Cluster, Ending, NodeState},
    old_wording::{self, clock, duration},
};

const UNKNOWN_OWNER: &str = "Not known: the import does not tell of its owner.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Departure {
    /// Each fact's name, and its text in the markup of lessons.
    pub facts: Vec<(&'static str, String)>,
    /// The replacement, if it is still there to be asked about.
    pub replacement: Option<NamespacedName>,
}

fn taint_facts(pod: &Pod, taint: &Taint, deadline: Seconds) -> Vec<(&'static str, String)> {
    let toleration = pod.spec.tolerations.iter().find(|toleration| toleration.tolerates(taint));
    let why = match toleration.and_then(|toleration| toleration.seconds) {
        Some(seconds) => format!("The key allows {} from when tray and lock meet.", duration(seconds.max(0))),
        None => "Without a key there is no delay.".into(),
    };
    vec![
        ("Lock", format!("`{taint}` on {}", pod.node.as_deref().unwrap_or_default())),
        ("Key", toleration.map_or("None that fits".into(), |toleration| format!("`{toleration}`"))),
        ("Deadline", format!("{}. {why}", clock(deadline))),
    ]
}

impl Departure {
    /// For a pod that a NoExecute taint will evict later.
    pub fn upcoming(cluster: &Cluster, pod: &Pod) -> Option<Departure> {
        let (deadline, (taint, _)) = cluster.eviction_deadline(pod.key()).zip(cluster.shortest_stay(pod))?;
        let mut facts = taint_facts(pod, &taint, deadline);
        let replacement_text = match pod.meta.owner {
            Some(_) => "Its owner will make one then.",
            None if pod.has_unknown_owner() => UNKNOWN_OWNER,
            None => "None: it has no owner.",
        };
        facts.push(("Replacement", replacement_text.into()));
        Some(Departure { facts, replacement: None })
    }

    pub fn of(cluster: &Cluster, ending: &Ending) -> Departure {
        let pod = &ending.pod;
        let replacement = find_replacement(cluster, ending);
        let still_present = |pod: &Pod| cluster.pod(pod.key()).filter(|now| now.meta.uid == pod.meta.uid);
        let mut facts = match &ending.cause {
            Cause::Taint { taint, .. } => taint_facts(pod, taint, ending.at),
            _ => vec![("When", clock(ending.at))],
        };
        if let Some(deletion) = still_present(pod).and_then(|pod| pod.meta.deletion) {
            // Only the node's kubelet can finish the deletion.
            let has_kubelet = pod.node.as_ref().is_none_or(|node| cluster.node_state(node) != NodeState::Offline);
            let when = if has_kubelet && deletion > cluster.now() {
                format!("{}, when its grace period ends", clock(deletion))
            } else {
                "Not until its stall confirms that it has stopped".into()
            };
            facts.push(("Gone at", when));
        }
        let replacement_text = match replacement.map(|next| (old_wording::pod_name(next), &next.node)) {
            Some((name, Some(node))) => format!("{name}, which landed on {node}"),
            Some((name, None)) => format!("{name}, which has found no stall"),
            None if pod.has_unknown_owner() => UNKNOWN_OWNER.into(),
            None if pod.meta.owner.is_none() => "None: it had no owner.".into(),
            None if pod.meta.has_owner_of_kind(&Kind::StatefulSet) && still_present(pod).is_some() => {
                "None yet: a StatefulSet waits until the old tray is gone.".into()
            }
            None => "None was made.".into(),
        };
        facts.push(("Replacement", replacement_text));
        Departure {
            facts,
            replacement: replacement.and_then(|next| still_present(next)).map(|next| next.key().clone()),
        }
    }
}

/// Kubernetes does not record which pod replaces which. A StatefulSet's replacement has the same name, and a
/// DaemonSet's has the same node. For other owners, the pods that ended in one instant are paired in order with
/// the pods that were created in it.
fn find_replacement<'a>(cluster: &'a Cluster, ending: &Ending) -> Option<&'a Arc<Pod>> {
    let old = &ending.pod;
    let owner = old.meta.owner.as_ref()?;
    let has_same_owner = |pod: &Pod| pod.meta.owner.as_ref() == Some(owner);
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
    let mut later: Vec<&Arc<Pod>> =
        ended.chain(cluster.pods()).filter(|pod| has_same_owner(pod)).filter(is_later).collect();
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
                (other.at, other.command) == (ending.at, ending.command) && has_same_owner(&other.pod)
            };
            cluster.endings().filter(together).position(|other| other.pod.meta.uid == old.meta.uid)?
        }
    };
    nth_oldest(later, rank)
}

/// For a pod that a Deployment's rollout deleted: how many pods of its ReplicaSet the rollout deleted before it.
/// Its replacement belongs to another ReplicaSet, and was often created before this pod was deleted.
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
    let mut found = None;
    for _ in 0..=rank {
        let oldest = (0..pods.len()).min_by_key(|at| age(&pods[*at]))?;
        found = Some(pods.swap_remove(oldest));
    }
    found
}
