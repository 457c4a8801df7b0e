//! The DaemonSet controller: one pod for each node that suits the template.

use std::sync::Arc;

use super::{
    Controller, Reconciler,
    daemon_nodes::{self, Basis, Counts, DaemonNodes},
    owner::{self, MAX_CREATED, MAX_DELETED, pod_from, unless_zero},
    revisions::{self, REVISION_HASH},
};
use crate::{
    api::{
        Effect, Json, Kind, Node, NodeRules, Object, Pod, REQUIRED_NODE_TERMS, Requirement, Text, Toleration, list,
        object, scaled, untolerated,
    },
    cluster::{
        Cause, Cluster,
        apiserver::{
            plugins::origin_pod_node_environment,
            watch::{self, WatchEvent},
        },
        listed,
        work_queue::Stage,
    },
    scheduler::Refusal,
    task::budget,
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
enum ShouldRun {
    Yes,
    /// An untolerated NoSchedule taint: no new pod, but one that is there stays.
    IfPresent,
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
                Some(existing) => *existing = added.tree(),
                None => own.push(added.tree()),
            }
        }
        let tolerations = own.iter().map(Toleration::of).collect();
        Daemon { rules: NodeRules::of(&template["spec"]), tolerations, template }
    }

    /// OpenShift's controller also keeps to the nodes that the namespace selects.
    fn within(cluster: &Cluster, set: &Object) -> Daemon {
        let mut daemon = Daemon::of(set);
        let labels = origin_pod_node_environment::selector_of(cluster, &set.meta.key.namespace);
        daemon.rules.selector.0.extend(labels.iter().map(|(key, value)| Requirement::equals(key, value)));
        daemon
    }

    fn selects(&self, node: &Node) -> bool {
        self.rules.allow(node) && self.template.at("spec.nodeName").some_text().is_none_or(|name| name == *node.name())
    }

    fn should_run(&self, node: &Node) -> ShouldRun {
        let barring: Vec<_> = untolerated(&node.taints, &self.tolerations).map(|taint| taint.effect).collect();
        if !self.selects(node) || barring.contains(&Effect::NoExecute) {
            ShouldRun::No
        } else if barring.is_empty() {
            ShouldRun::Yes
        } else {
            ShouldRun::IfPresent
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

/// The pod that the DaemonSet would make for this node, which need not exist.
pub fn pod_if_suited(cluster: &Cluster, set: &Object, node: &Node) -> Option<Json> {
    let daemon = Daemon::within(cluster, set);
    (daemon.should_run(node) == ShouldRun::Yes).then(|| {
        let mut pod = pod_from(set, &daemon.template);
        pod.set("metadata.name", &set.meta.key.name);
        pod.set("metadata.uid", &set.meta.uid);
        pod
    })
}

fn has_revision(pod: &Pod, hash: &str) -> bool {
    pod.meta.labels.get(REVISION_HASH) == Some(hash)
}

pub const CONTROLLER: Controller = Controller {
    name: "daemonset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::DaemonSet, stage: Stage::Pods, sync }),
    tasks: &[],
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    daemon_nodes::watch(cluster, event);
    for pod in event.recounted_pods() {
        watch::queue_owner_or_adopters(cluster, &Kind::DaemonSet, &pod.meta);
    }
    match event {
        // Each failed attempt to schedule a daemon pod syncs its owner, which may find that the node no longer suits it.
        WatchEvent::Pod { new: Some(pod), .. } if pod.is_waiting() => {
            watch::queue_owner(cluster, &Kind::DaemonSet, &pod.meta)
        }
        WatchEvent::Node { new: Some(node), .. } => queue_for_node(cluster, node),
        _ => {}
    }
}

/// What keeps the DaemonSet from making a pod for this node.
pub fn obstacles(set: &Object, node: &Node) -> Vec<Refusal> {
    let daemon = Daemon::of(set);
    let taints: Vec<_> = untolerated(&node.taints, &daemon.tolerations).cloned().collect();
    let mut obstacles = Vec::new();
    if !taints.is_empty() {
        obstacles.push(Refusal::Taints(taints));
    }
    if !daemon.selects(node) {
        obstacles.push(Refusal::NodeAffinity);
    }
    obstacles
}

/// A node's change syncs a DaemonSet only if a pod must come or go, so a new NoSchedule taint leaves DESIRED stale.
fn queue_for_node(cluster: &mut Cluster, node: &Node) {
    for set in cluster.store.all(&Kind::DaemonSet).cloned().collect::<Vec<_>>() {
        let present = cluster.pods_on(node.name()).iter().any(|pod| pod.meta.is_owned_by(&set.meta));
        if matches!(
            (Daemon::within(cluster, &set).should_run(node), present),
            (ShouldRun::Yes, false) | (ShouldRun::No, true)
        ) {
            watch::queue_sync(cluster, &set);
        }
    }
}

/// A node that a sync has to look at.
struct Unsettled {
    name: Text,
    /// `None` if the node does not exist.
    should_run: Option<ShouldRun>,
    /// The DaemonSet's pods that are on it or meant for it, oldest first.
    pods: Vec<Arc<Pod>>,
}

impl Unsettled {
    fn is_wanted(&self) -> bool {
        self.should_run == Some(ShouldRun::Yes)
    }
}

/// By name.
fn unsettled_nodes(cluster: &Cluster, set: &Object, daemon: &Daemon) -> Vec<Unsettled> {
    let by_node = cluster.owned_pods(&set.meta).by_target_node;
    let names = cluster.daemon_nodes.get(&set.meta.uid).into_iter().flat_map(|nodes| nodes.unsettled.iter());
    let judge = |(name, ()): &(Text, ())| {
        let mut pods = listed(by_node.get(name));
        pods.sort_by_key(|pod| (pod.meta.created, pod.order.created));
        Unsettled { name: name.clone(), should_run: cluster.node(name).map(|node| daemon.should_run(node)), pods }
    };
    names.map(judge).collect()
}

/// Makes every node unsettled, unless it was judged by the same rules as now.
fn forget_if_respecified(cluster: &mut Cluster, set: &Object, daemon: &Daemon, hash: &str) {
    let basis = Basis {
        key: set.meta.key.clone(),
        spec: set.tree["spec"].clone(),
        node_selector: daemon.rules.selector.clone(),
        revision_hash: hash.to_string(),
    };
    if cluster.daemon_nodes.get(&set.meta.uid).is_some_and(|nodes| nodes.is_based_on(&basis)) {
        return;
    }
    let by_node = cluster.owned_pods(&set.meta).by_target_node;
    let names = cluster.nodes().map(|node| node.name()).chain(by_node.iter().map(|(name, _)| name));
    let nodes = DaemonNodes::new(basis, names);
    cluster.daemon_nodes.insert(set.meta.uid.clone(), nodes);
}

fn sync(cluster: &mut Cluster, set: &Object) {
    let daemon = Daemon::within(cluster, set);
    let hash = revisions::record(cluster, set);
    owner::claim_pods(cluster, set);
    forget_if_respecified(cluster, set, &daemon, &hash);
    let nodes = unsettled_nodes(cluster, set, &daemon);
    budget::spend(nodes.len());
    let version = cluster.version();
    for (pod, cause) in unwanted_pods(&nodes).into_iter().take(MAX_DELETED) {
        owner::delete_own_pod(cluster, set, pod, cause);
    }
    for node in nodes.iter().filter(|node| node.is_wanted() && node.pods.is_empty()).take(MAX_CREATED) {
        if owner::create_pod(cluster, set, daemon.pod_for(set, &node.name, &hash)).is_err() {
            break;
        }
    }
    // A rolling update goes on only in a sync that had nothing else to change.
    if cluster.version() == version && set.tree.at("spec.updateStrategy.type").str() == "RollingUpdate" {
        for name in rolling_update(cluster, set, &hash, &nodes) {
            if cluster.node(&name).is_some_and(|node| daemon.should_run(node) == ShouldRun::Yes)
                && owner::create_pod(cluster, set, daemon.pod_for(set, &name, &hash)).is_err()
            {
                break;
            }
        }
    }
    update_status(cluster, set, &daemon, &hash);
}

/// The pods that have finished, or whose node should no longer run one.
fn unwanted_pods(nodes: &[Unsettled]) -> Vec<(&Pod, Cause)> {
    let mut unwanted = Vec::new();
    for node in nodes {
        for pod in node.pods.iter().filter(|pod| !pod.is_terminating()) {
            // A pod that is bound to a missing node is left to the pod garbage collector.
            if node.should_run.map_or(pod.node.is_none(), |should_run| should_run == ShouldRun::No) {
                unwanted.push((pod.as_ref(), Cause::NodeUnsuited));
            } else if pod.is_finished() {
                unwanted.push((pod.as_ref(), Cause::Replaced));
            }
        }
    }
    unwanted
}

/// Deletes the outdated pods that may go now, and returns the nodes that get a surge pod.
fn rolling_update(cluster: &mut Cluster, set: &Object, hash: &str, nodes: &[Unsettled]) -> Vec<Text> {
    let DaemonNodes { counts: settled, outdated, .. } =
        cluster.daemon_nodes.get(&set.meta.uid).cloned().unwrap_or_default();
    let desired = settled.desired + nodes.iter().filter(|node| node.is_wanted()).count() as i64;
    let rolling = set.tree.at("spec.updateStrategy.rollingUpdate");
    let surge = scaled(&rolling["maxSurge"], desired, true);
    // How many more nodes may start their update.
    let mut room = if surge > 0 { surge } else { scaled(&rolling["maxUnavailable"], desired, true).max(1) };
    if surge == 0 {
        room -= settled.starting;
    }
    let mut broken = Vec::new();
    let mut working = Vec::new();
    for Unsettled { name, pods, .. } in nodes.iter().filter(|node| !node.pods.is_empty()) {
        let live = || pods.iter().filter(|pod| !pod.is_terminating());
        let old = live().find(|pod| !has_revision(pod, hash));
        let new = live().find(|pod| has_revision(pod, hash));
        let new_is_up = new.is_some_and(|new| owner::is_available(cluster, set, new));
        match (old, new) {
            (Some(old), Some(_)) if new_is_up => owner::delete_own_pod(cluster, set, old, Cause::Replaced),
            (Some(old), None) if owner::is_available(cluster, set, old) => working.push((name, old)),
            (Some(old), None) => {
                broken.push((name, old));
                room -= i64::from(surge == 0);
            }
            (Some(_), Some(_)) => room -= 1,
            (None, _) => room -= i64::from(surge == 0 && !new_is_up),
        }
    }
    let room = room.clamp(0, MAX_DELETED as i64) as usize;
    for (name, old) in outdated.iter().take(room) {
        working.insert(working.partition_point(|(other, _)| *other < name), (name, old));
    }
    let chosen = broken.into_iter().chain(working.into_iter().take(room));
    if surge > 0 {
        return chosen.take(MAX_CREATED).map(|(name, _)| name.clone()).collect();
    }
    for (_, old) in chosen.take(MAX_DELETED) {
        owner::delete_own_pod(cluster, set, old, Cause::Replaced);
    }
    Vec::new()
}

/// A node counts by its oldest pod that has not finished.
fn counts_of(cluster: &mut Cluster, set: &Object, hash: &str, node: &Unsettled) -> Counts {
    let desired = node.is_wanted().into();
    let Some(pod) = node.pods.iter().find(|pod| !pod.is_finished()) else {
        return Counts { desired, ..Counts::default() };
    };
    let is_updated = has_revision(pod, hash);
    let starting = (is_updated && !pod.is_ready()).into();
    if !node.is_wanted() {
        return Counts { misscheduled: node.should_run.is_some().into(), starting, ..Counts::default() };
    }
    Counts {
        desired,
        current: 1,
        misscheduled: 0,
        ready: pod.is_ready().into(),
        updated: is_updated.into(),
        available: owner::is_available(cluster, set, pod).into(),
        starting,
    }
}

/// Whether a sync has nothing to do on the node but wait for its turn in a rollout, and time alone cannot change that.
fn is_settled(cluster: &Cluster, set: &Object, hash: &str, node: &Unsettled) -> bool {
    match (&node.pods[..], node.should_run) {
        ([], _) => !node.is_wanted(),
        ([pod], Some(ShouldRun::Yes | ShouldRun::IfPresent)) if pod.is_active() => match pod.ready_since {
            Some(since) => since + set.min_ready <= cluster.now,
            None => has_revision(pod, hash),
        },
        _ => false,
    }
}

/// Counts the nodes, and remembers those that are settled now.
fn update_status(cluster: &mut Cluster, set: &Object, daemon: &Daemon, hash: &str) {
    let mut total = cluster.daemon_nodes.get(&set.meta.uid).map(|nodes| nodes.counts).unwrap_or_default();
    for node in unsettled_nodes(cluster, set, daemon) {
        let counts = counts_of(cluster, set, hash, &node);
        total.add(&counts, 1);
        if is_settled(cluster, set, hash, &node)
            && let Some(nodes) = cluster.daemon_nodes.get_mut(&set.meta.uid)
        {
            nodes.settle(&node.name, counts, node.pods.first().filter(|pod| !has_revision(pod, hash)));
        }
    }
    let status = object! {
        "desiredNumberScheduled" => total.desired,
        "currentNumberScheduled" => total.current,
        "numberMisscheduled" => total.misscheduled,
        "numberReady" => total.ready,
        "updatedNumberScheduled" => unless_zero(total.updated as usize),
        "numberAvailable" => unless_zero(total.available as usize),
        "numberUnavailable" => unless_zero((total.desired - total.available) as usize),
    };
    owner::set_status(cluster, set, status);
}
