//! A cluster: its objects, its virtual clock and its controllers. It knows no DOM, file or wall clock,
//! and a clone is cheap, which gives undo, previews and dry runs.
//!
//! The methods of `Cluster` are what other layers call. The API server, the controllers, the scheduler's loop and the
//! kubelet are plain functions that take the cluster, each in its own module.

mod admission_state;
mod apiserver;
mod autoscaling;
mod clock;
mod controllers;
mod descheduler;
mod from_dump;
mod frozen;
mod history;
mod kubelet;
mod log;
mod observer;
mod owner_index;
mod persist;
mod queries;
mod scheduling;
mod taint_log;
mod upgrade;
mod without_volumes;
mod work_queue;

use std::{collections::BTreeMap, sync::Arc};

pub use crate::api::STAND_IN;
pub use crate::api::limits::{MAX_NODES, MAX_PODS};
use crate::{
    api::{
        ApiError, Json, Kind, KubernetesVersion, Meta, NamespacedName, Node, Object, Pod, Seconds, SharedMap, Store,
        Text, list, object,
    },
    scheduler::{Cycle, PROFILE, Profile, Snapshot, SpreadCounts, Verdict},
    task::budget::Budget,
    text::Message,
};
use apiserver::admission;
pub use apiserver::{
    action::{Action, Applied},
    deletion::{Cause, Deletion, Ending, MAX_ENDINGS},
    events::Event,
    plugins::{
        AdmissionChoice, AdmissionPlugins, limit_ranger::ANNOTATION as LIMIT_RANGER,
        origin_pod_node_environment::is_configuration as is_openshift_scheduler, validating_admission_policy::Remark,
    },
};
pub use autoscaling::{
    cluster_autoscaler::{
        DELETION_CANDIDATE, TO_BE_DELETED,
        options::{AutoscalerOptions, FlagError},
    },
    karpenter::{ARCH, DISRUPTED, INSTANCE_TYPE, InstanceType},
    launch::ComingNode,
    node_group::{MAX_NODE_GROUPS, NodeGroup, POOL_LABEL},
    pools::{Pool, PoolSpec},
    removal::{Removal, RemovalKind, SPOT_INTERRUPTION, SPOT_NOTICE_SECONDS},
    verdict::{Blocker, ScaleDownVerdict, ScaleUpObstacle, ScaleUpVerdict, TemplateSource},
};
pub use clock::Waited;
pub use clock::budget_spent_message;
pub use controllers::{
    daemon_set::daemon_template,
    deployment::{REVISION, TEMPLATE_HASH},
    revisions::CHANGE_CAUSE,
};
pub use descheduler::{DeschedulerPlugin, DeschedulerPolicy};
pub use from_dump::GET_STORAGE;
pub use kubelet::{
    Kubelet, START_SECONDS,
    lifetime::{RUNS_FOR, STARTS_IN},
    node_state::{DEFAULT_CAPACITY, NodeState},
};
use log::Log;
pub use observer::Observer;
use owner_index::OwnedPods;
pub use scheduling::Placing;
use scheduling::queue;
pub use taint_log::{Actor, TaintChange};
use without_volumes::uses_volumes;

/// Every cluster starts at noon on 1 January 2026.
pub const START_TIME: Seconds = 1_767_268_800;

type Pods = SharedMap<NamespacedName, Arc<Pod>>;

/// See `task::linked`.
pub fn link_add_ons() {
    crate::api::validate::link_compiler();
    apiserver::plugins::validating_admission_policy::link_enforcement();
    autoscaling::cluster_autoscaler::link_scan();
    autoscaling::karpenter::link_scan();
}

#[derive(Clone)]
pub struct Cluster {
    pods: Pods,
    pods_by_node: SharedMap<Text, Pods>,
    pods_by_claim: SharedMap<NamespacedName, Pods>,
    /// By namespace and the uid of their owner, which is empty for pods without one.
    pods_by_owner: SharedMap<(Text, Text), OwnedPods>,
    snapshot: Snapshot,
    store: Store,
    events: Log<Arc<Event>>,
    endings: Log<Arc<Ending>>,
    history: history::History,
    taint_log: taint_log::TaintLog,

    now: Seconds,
    /// The part of past sleeps that was less than a second.
    spare_millis: i64,
    work_queue: work_queue::WorkQueue,
    /// Counts commands, to order what happens at one instant.
    command: u64,
    /// Counts writes; it is the newest `resourceVersion`.
    writes: u64,
    /// Breaks ties and makes names.
    rng: fastrand::Rng,
    /// The budget of the running command.
    budget: Budget,
    /// Set when a controller runs into a limit of the simulator. It fails the step.
    limit_reached: Option<ApiError>,
    notices: Vec<Message>,
    observer: Option<Arc<dyn Observer>>,

    kubernetes: KubernetesVersion,
    admission: AdmissionPlugins,
    known_specs: apiserver::known_specs::KnownSpecs,
    refusals: controllers::refusals::Refusals,
    policy_remarks: apiserver::plugins::validating_admission_policy::Remarks,
    /// What policies have cost during the running command.
    policy_work: u64,
    /// It is a copy that will be thrown away. A policy can ask that.
    is_dry_run: bool,
    /// Lets in what a policy may deny, with a remark. For a diagnosis, which reports the remarks and goes on.
    admits_undecided: bool,
    profile: &'static Profile,
    /// False in a save or a lesson from before claims had any effect.
    simulates_volumes: bool,
    queue: queue::Queue,
    kubelet: Kubelet,
    last_status_change: kubelet::StatusChange,
    /// Nodes that are not healthy.
    node_states: BTreeMap<Text, NodeState>,
    zones: controllers::node_lifecycle::Zones,
    loop_guard: controllers::loop_guard::LoopGuard,
    /// By the DaemonSet's uid.
    daemon_nodes: SharedMap<Text, controllers::daemon_nodes::DaemonNodes>,
    autoscaling: autoscaling::Autoscaling,
}

impl Cluster {
    /// No nodes or pods; only what every API server starts with.
    pub fn new(kubelet: Kubelet, seed: u64) -> Cluster {
        Cluster::starting_at(START_TIME, kubelet, seed)
    }

    pub fn starting_at(now: Seconds, kubelet: Kubelet, seed: u64) -> Cluster {
        let mut cluster = Cluster::empty(now, kubelet, seed);
        for name in ["default", "kube-node-lease", "kube-public", "kube-system"] {
            admission::put_built_in(&mut cluster, Kind::Namespace, name, object! {});
        }
        for (name, value) in [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)] {
            admission::put_built_in(&mut cluster, Kind::PriorityClass, name, object! { "value" => value });
        }
        let https = object! { "name" => "https", "port" => 443, "targetPort" => 6443 };
        let service = object! {
            "metadata" => object! { "labels" => object! { "component" => "apiserver", "provider" => "kubernetes" } },
            "spec" => object! { "clusterIP" => "10.96.0.1", "ports" => list![https] },
        };
        admission::put_built_in(&mut cluster, Kind::Service, "kubernetes", service);
        cluster
    }

    fn empty(now: Seconds, kubelet: Kubelet, seed: u64) -> Cluster {
        Cluster {
            pods: Pods::default(),
            pods_by_node: SharedMap::default(),
            pods_by_claim: SharedMap::default(),
            pods_by_owner: SharedMap::default(),
            snapshot: Snapshot::default(),
            store: Store::default(),
            events: Log::default(),
            endings: Log::default(),
            history: Default::default(),
            taint_log: Default::default(),
            now,
            spare_millis: 0,
            work_queue: Default::default(),
            command: 0,
            writes: 0,
            rng: fastrand::Rng::with_seed(seed),
            budget: Budget::new(clock::command_budget(0)),
            limit_reached: None,
            notices: Vec::new(),
            observer: None,
            kubernetes: KubernetesVersion::DEFAULT,
            admission: AdmissionPlugins::default(),
            known_specs: Default::default(),
            refusals: Default::default(),
            policy_remarks: Default::default(),
            policy_work: 0,
            is_dry_run: false,
            admits_undecided: false,
            profile: PROFILE,
            simulates_volumes: true,
            queue: Default::default(),
            kubelet,
            last_status_change: Default::default(),
            node_states: BTreeMap::new(),
            zones: Default::default(),
            loop_guard: Default::default(),
            daemon_nodes: SharedMap::default(),
            autoscaling: Default::default(),
        }
    }

    pub fn now(&self) -> Seconds {
        self.now
    }

    /// Changes whenever any object does.
    pub fn version(&self) -> u64 {
        self.writes
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Arc<Node>> {
        self.snapshot.by_name().map(|info| &info.node)
    }

    pub fn node(&self, name: &str) -> Option<&Arc<Node>> {
        self.snapshot.node(name).map(|info| &info.node)
    }

    pub fn pods(&self) -> impl Iterator<Item = &Arc<Pod>> {
        self.pods.values()
    }

    pub fn pod(&self, key: &NamespacedName) -> Option<&Arc<Pod>> {
        self.pods.get(key)
    }

    /// A pod from another state of the cluster, as it is in this one. A new pod with the same name does not count.
    pub fn same_pod(&self, pod: &Pod) -> Option<&Pod> {
        self.pod(pod.key()).map(|own| &**own).filter(|own| own.meta.uid == pod.meta.uid)
    }

    /// The pods that are new or changed since another state of this cluster. Unchanged ones are shared, so one walk
    /// over both finds them.
    pub fn pods_changed_since(&self, earlier: &Cluster) -> Vec<&Pod> {
        let mut old = earlier.pods().peekable();
        let mut changed = Vec::new();
        for pod in self.pods() {
            while old.next_if(|old| !Arc::ptr_eq(old, pod) && old.key() < pod.key()).is_some() {}
            if old.next_if(|old| Arc::ptr_eq(old, pod)).is_none() {
                changed.push(pod.as_ref());
            }
        }
        changed
    }

    pub fn pods_in<'a>(&'a self, namespace: &'a Text) -> impl Iterator<Item = &'a Arc<Pod>> {
        let onward = self.pods.onward(&NamespacedName::first_in(namespace)).map(|(_, pod)| pod);
        onward.take_while(move |pod| pod.key().namespace == *namespace)
    }

    /// Every pod bound to the node, finished ones too.
    pub fn pods_on(&self, node: &str) -> Vec<Arc<Pod>> {
        listed(self.pods_by_node.get(node))
    }

    /// Every pod that has the claim among its volumes, waiting and finished ones too.
    pub fn pods_using(&self, claim: &NamespacedName) -> Vec<Arc<Pod>> {
        listed(self.pods_by_claim.get(claim))
    }

    pub fn pods_of(&self, owner: &Meta) -> Vec<Arc<Pod>> {
        listed(Some(&self.owned_pods(owner).pods))
    }

    /// A cheap copy, which later writes do not change.
    fn owned_pods(&self, owner: &Meta) -> OwnedPods {
        self.owned_pods_in(&owner.key.namespace, &owner.uid)
    }

    fn owned_pods_in(&self, namespace: &Text, owner_uid: &Text) -> OwnedPods {
        self.pods_by_owner.get(&(namespace.clone(), owner_uid.clone())).cloned().unwrap_or_default()
    }

    /// The objects of one kind that this one controls, oldest first.
    pub fn children(&self, owner: &Meta, kind: &Kind) -> Vec<Arc<Object>> {
        let siblings = self.store.owned_by(&owner.uid, kind, &owner.key.namespace);
        let mut children: Vec<_> = siblings.filter(|child| child.meta.is_owned_by(owner)).cloned().collect();
        children.sort_by_key(|child| (child.meta.created, child.annotation(REVISION).parse::<i64>().ok()));
        children
    }

    pub fn get(&self, kind: &Kind, key: &NamespacedName) -> Option<Json> {
        match kind {
            Kind::Pod => self.pod(key).map(|pod| pod.tree.clone()),
            Kind::Node => self.node(&key.name).map(|node| node.tree.clone()),
            Kind::Event => self.list(kind).into_iter().find(|event| NamespacedName::of(event) == *key),
            _ => self.store.get(kind, key).map(|object| object.tree.clone()),
        }
    }

    /// Every object of a kind, by namespace and name.
    pub fn list(&self, kind: &Kind) -> Vec<Json> {
        match kind {
            Kind::Pod => self.pods().map(|pod| pod.tree.clone()).collect(),
            Kind::Node => self.nodes().map(|node| node.tree.clone()).collect(),
            Kind::Event => {
                let mut events: Vec<Json> = self.events().map(|event| event.tree()).collect();
                events.sort_by_cached_key(NamespacedName::of);
                events
            }
            _ => self.store.all(kind).map(|object| object.tree.clone()).collect(),
        }
    }

    /// What the scheduler would make of this pod now, node by node.
    pub fn verdict(&self, pod: &Pod) -> Verdict {
        self.cycle(pod).verdict()
    }

    pub fn spread_counts(&self, pod: &Pod) -> Vec<SpreadCounts> {
        self.cycle(pod).spread_counts()
    }

    pub fn cycle<'a>(&'a self, pod: &'a Pod) -> Cycle<'a> {
        Cycle { pod, snapshot: &self.snapshot, store: &self.store, profile: self.profile, kubernetes: self.kubernetes }
    }

    /// What the simulator has had to say in its own voice since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }
}

fn listed(pods: Option<&Pods>) -> Vec<Arc<Pod>> {
    pods.map(|pods| pods.values().cloned().collect()).unwrap_or_default()
}
