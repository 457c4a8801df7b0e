//! The DaemonSet controller: one pod for each node that suits the template.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Controller, Reconciler,
    owner::{MAX_DELETED, MAX_MADE, pod_from, unless_zero},
    revisions::REVISION_HASH,
};
use crate::{
    api::{
        Effect, Json, Kind, Node, NodeRules, Object, Pod, REQUIRED_NODE_TERMS, Text, Toleration, list, object, scaled,
        untolerated,
    },
    cluster::{Cause, Cluster, apiserver::watch::WatchEvent, work_queue::Stage},
    scheduler::Refusal,
};

/// Every daemon pod tolerates these, after `node.kubernetes.io/`. The last is only for `hostNetwork`.
const TOLERATED: [(&str, Effect); 7] = [
    ("not-ready", Effect::NoExecute),
    ("unreachable", Effect::NoExecute),
    ("disk-pressure", Effect::NoSchedule),
    ("memory-pressure", Effect::NoSchedule),
    ("pid-pressure", Effect::NoSchedule),
    ("unschedulable", Effect::NoSchedule),
    ("network-unavailable", Effect::NoSchedule),
];

/// A DaemonSet's template with its added tolerations.
struct Daemon {
    template: Json,
    rules: NodeRules,
    tolerations: Vec<Toleration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Suits {
    Yes,
    /// An untolerated NoSchedule taint: no new pod, but one that is there stays.
    IfThere,
    No,
}

impl Daemon {
    fn of(set: &Object) -> Daemon {
        let mut template = set.tree.at("spec.template").clone();
        let count = TOLERATED.len() - usize::from(!template.at("spec.hostNetwork").is_true());
        let own = template.slot_at("spec.tolerations").items_mut();
        for (name, effect) in &TOLERATED[..count] {
            let added = Toleration::exists(&format!("node.kubernetes.io/{name}"), *effect, None);
            match own.iter_mut().find(|tree| Toleration { seconds: None, ..Toleration::of(tree) } == added) {
                Some(twin) => *twin = added.tree(),
                None => own.push(added.tree()),
            }
        }
        let tolerations = own.iter().map(Toleration::of).collect();
        Daemon { rules: NodeRules::of(&template["spec"]), tolerations, template }
    }

    fn selects(&self, node: &Node) -> bool {
        self.rules.allow(node) && self.template.at("spec.nodeName").some_text().is_none_or(|name| name == *node.name())
    }

    fn suits(&self, node: &Node) -> Suits {
        let barring: Vec<_> = untolerated(&node.taints, &self.tolerations).map(|taint| taint.effect).collect();
        if !self.selects(node) || barring.contains(&Effect::NoExecute) {
            Suits::No
        } else if barring.is_empty() {
            Suits::Yes
        } else {
            Suits::IfThere
        }
    }

    fn pod_for(&self, set: &Object, node: &Text, hash: &str) -> Json {
        let mut pod = pod_from(set, &self.template);
        pod.slot_at("metadata.labels").set(REVISION_HASH, hash);
        pod.slot_at("metadata.labels").set("pod-template-generation", set.tree.at("metadata.generation").to_string());
        let field = object! { "key" => "metadata.name", "operator" => "In", "values" => list![node] };
        pod.slot("spec").set(REQUIRED_NODE_TERMS, list![object! { "matchFields" => list![field] }]);
        pod
    }
}

/// A DaemonSet's template with the tolerations that its controller adds.
pub fn daemon_template(set: &Object) -> Json {
    Daemon::of(set).template
}

/// Pods by the node that they are on or meant for, oldest first.
fn by_node(mut pods: Vec<Arc<Pod>>) -> BTreeMap<Text, Vec<Arc<Pod>>> {
    let mut grouped: BTreeMap<Text, Vec<Arc<Pod>>> = BTreeMap::new();
    pods.sort_by_key(|pod| (pod.meta.created, pod.order.created));
    for pod in pods {
        let node = pod.node.clone().or_else(|| pod.spec.node_rules.named_nodes()?.pop());
        grouped.entry(node.unwrap_or_default()).or_default().push(pod);
    }
    grouped
}

fn is_at(pod: &Pod, hash: &str) -> bool {
    pod.meta.labels.get(REVISION_HASH) == Some(hash)
}

pub const CONTROLLER: Controller = Controller {
    name: "daemonset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::DaemonSet, stage: Stage::Pods, sync: Cluster::sync_daemon_set }),
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        cluster.queue_owner_or_adopters(&Kind::DaemonSet, &pod.meta);
    }
    match event {
        // A daemon pod that fails anew makes its owner look again, and so notice a node that no longer suits it.
        WatchEvent::Pod { new: Some(pod), .. } if pod.is_waiting() => cluster.queue_owner(&Kind::DaemonSet, &pod.meta),
        WatchEvent::Node { new: Some(node), .. } => cluster.queue_daemon_sets(node),
        _ => {}
    }
}

impl Cluster {
    /// What keeps the DaemonSet from making a pod for this node.
    pub fn daemon_obstacles(&self, set: &Object, node: &Node) -> Vec<Refusal> {
        let daemon = Daemon::of(set);
        let taints: Vec<_> = untolerated(&node.taints, &daemon.tolerations).cloned().collect();
        let obstacles = [
            (!taints.is_empty()).then_some(Refusal::Taints(taints)),
            (!daemon.selects(node)).then_some(Refusal::NodeAffinity),
        ];
        obstacles.into_iter().flatten().collect()
    }

    /// A node's change syncs a DaemonSet only if a pod must come or go, so a new NoSchedule taint leaves DESIRED stale.
    fn queue_daemon_sets(&mut self, node: &Node) {
        for set in self.store.all(&Kind::DaemonSet).cloned().collect::<Vec<_>>() {
            let present = self.pods_on(node.name()).iter().any(|pod| pod.meta.is_owned_by(&set.meta));
            if Daemon::of(&set).suits(node) == if present { Suits::No } else { Suits::Yes } {
                self.queue_sync(&set);
            }
        }
    }

    fn sync_daemon_set(&mut self, set: &Object) {
        let (daemon, hash) = (Daemon::of(set), self.record_revision(set));
        let nodes: BTreeMap<Text, Suits> = self.nodes().map(|node| (node.name().clone(), daemon.suits(node))).collect();
        self.spend(nodes.len());
        let (pods, before) = (by_node(self.claim_pods(set).pods.values().cloned().collect()), self.writes);
        let doomed =
            pods.iter().flat_map(|(node, pods)| pods.iter().map(move |pod| (node, pod))).filter_map(|(node, pod)| {
                let unsuited = nodes.get(node).map_or(pod.node.is_none(), |suits| *suits == Suits::No);
                let cause = if unsuited { Cause::NodeUnsuited } else { Cause::Replaced };
                (!pod.is_terminating() && (unsuited || pod.is_finished())).then_some((pod, cause))
            });
        doomed.take(MAX_DELETED).for_each(|(pod, cause)| self.delete_own_pod(set, pod, cause));
        let wanted: Vec<&Text> =
            nodes.iter().filter(|(_, suits)| **suits == Suits::Yes).map(|(node, _)| node).collect();
        for node in wanted.iter().filter(|node| !pods.contains_key(**node)).take(MAX_MADE) {
            if self.create_pod(set, daemon.pod_for(set, node, &hash)).is_err() {
                break;
            }
        }
        if self.writes == before && set.tree.at("spec.updateStrategy.type").str() == "RollingUpdate" {
            for node in self.roll_daemons(set, &hash, &pods, wanted.len() as i64) {
                if nodes.get(&node) == Some(&Suits::Yes)
                    && self.create_pod(set, daemon.pod_for(set, &node, &hash)).is_err()
                {
                    break;
                }
            }
        }
        self.report_daemon_set(set, &hash, &nodes);
    }

    /// Deletes the outdated pods that may go now, and gives the nodes that get a surge pod.
    fn roll_daemons(
        &mut self,
        set: &Object,
        hash: &str,
        pods: &BTreeMap<Text, Vec<Arc<Pod>>>,
        desired: i64,
    ) -> Vec<Text> {
        let rolling = set.tree.at("spec.updateStrategy.rollingUpdate");
        let surge = scaled(&rolling["maxSurge"], desired, true);
        let mut room = if surge > 0 { surge } else { scaled(&rolling["maxUnavailable"], desired, true).max(1) };
        let (mut broken, mut working) = (Vec::new(), Vec::new());
        for (node, pods) in pods {
            let live = |current| pods.iter().find(|pod| !pod.is_terminating() && is_at(pod, hash) == current);
            let new_is_up = live(true).is_some_and(|new| self.is_available(set, new));
            match (live(false), live(true)) {
                (Some(old), Some(_)) if new_is_up => self.delete_own_pod(set, old, Cause::Replaced),
                (Some(old), None) if self.is_available(set, old) => working.push((node, old)),
                (Some(old), None) => {
                    broken.push((node, old));
                    room -= i64::from(surge == 0);
                }
                (Some(_), Some(_)) => room -= 1,
                (None, _) => room -= i64::from(surge == 0 && !new_is_up),
            }
        }
        let chosen = broken.into_iter().chain(working.into_iter().take(room.max(0) as usize));
        if surge > 0 {
            return chosen.take(MAX_MADE).map(|(node, _)| node.clone()).collect();
        }
        chosen.take(MAX_DELETED).for_each(|(_, old)| self.delete_own_pod(set, old, Cause::Replaced));
        Vec::new()
    }

    fn report_daemon_set(&mut self, set: &Object, hash: &str, nodes: &BTreeMap<Text, Suits>) {
        let pods = by_node(self.pods_of(&set.meta).into_iter().filter(|pod| !pod.is_finished()).collect());
        let oldest = |wanted: bool| -> Vec<&Arc<Pod>> {
            let chosen = nodes.iter().filter(|(_, suits)| (**suits == Suits::Yes) == wanted);
            chosen.filter_map(|(node, _)| pods.get(node)?.first()).collect()
        };
        let (desired, current) = (nodes.values().filter(|suits| **suits == Suits::Yes).count(), oldest(true));
        let available = current.iter().filter(|pod| self.is_available(set, pod)).count();
        let status = object! {
            "desiredNumberScheduled" => desired,
            "currentNumberScheduled" => current.len(),
            "numberMisscheduled" => oldest(false).len(),
            "numberReady" => current.iter().filter(|pod| pod.is_ready()).count(),
            "updatedNumberScheduled" => unless_zero(current.iter().filter(|pod| is_at(pod, hash)).count()),
            "numberAvailable" => unless_zero(available),
            "numberUnavailable" => unless_zero(desired - available),
        };
        self.set_status(set, status);
    }
}
