//! Makes a running cluster from a dump of a real one. `docs/saves.md` says what is done about its gaps.

mod new_objects;
mod nodes;
mod revisions;
mod stand_ins;
mod template;
#[cfg(test)]
mod tests;
mod uids;
mod volumes;

pub use volumes::GET_STORAGE;
pub(super) use volumes::fill_gaps as fill_storage_gaps;

use super::{
    AdmissionPlugins, Cluster, Kubelet, Placing, START_TIME,
    apiserver::{self, admission, plugins, watch},
    controllers::{
        taint_eviction,
        volume::{binder, ephemeral},
    },
    is_openshift_scheduler,
    scheduling::{queue, restore},
    work_queue::Work,
};
use crate::{
    api::{
        ApiError, Json, Kind, KubernetesVersion, NamespacedName, Phase, Pod, Seconds, Taint, condition, defaults,
        timestamp, validate,
    },
    redact, task,
    text::msg,
};

/// What an object that was written out by hand may say about its past.
const HISTORY: [&str; 3] =
    ["metadata.creationTimestamp", "metadata.deletionTimestamp", "metadata.deletionGracePeriodSeconds"];

impl Cluster {
    /// The settled cluster, and the objects that were refused, by index. What had to be assumed is in its notices.
    /// `Instant` kubelets make one for a diagnosis, which puts up with objects that are cut down to what matters.
    pub async fn adopt(
        objects: &[(Kind, Json)],
        kubernetes: KubernetesVersion,
        plugins: AdmissionPlugins,
        kubelet: Kubelet,
        seed: u64,
    ) -> (Cluster, Vec<(usize, ApiError)>) {
        Cluster::adopt_placing(objects, kubernetes, plugins, kubelet, seed, Placing::Scheduler).await
    }

    /// Like `adopt`. With `Placing::ByHand`, no waiting pod is placed.
    pub async fn adopt_placing(
        objects: &[(Kind, Json)],
        kubernetes: KubernetesVersion,
        plugins: AdmissionPlugins,
        kubelet: Kubelet,
        seed: u64,
        placing: Placing,
    ) -> (Cluster, Vec<(usize, ApiError)>) {
        let objects = &*uids::make_distinct(objects);
        let now = objects.iter().filter_map(|(_, tree)| latest_time(tree)).max().unwrap_or(START_TIME);
        let mut cluster = Cluster::starting_at(now, kubelet, seed).with_kubernetes(kubernetes).with_admission(plugins);
        if placing != cluster.placing() {
            queue::set_placing(&mut cluster, placing);
        }
        cluster.admit_undecided(cluster.is_for_diagnosis());
        let mut refused = Vec::new();
        let mut previous = Json::Null;
        // What an API server has stored goes last in its round, and so wins over a manifest of the same name.
        for (round, stored) in (0..ROUNDS).flat_map(|round| [(round, false), (round, true)]) {
            if (round, stored) == (1, false) {
                stand_ins::add_priority_classes(&mut cluster, objects);
                stand_ins::add_runtime_classes(&mut cluster, objects);
            }
            for (index, (kind, tree)) in objects.iter().enumerate() {
                if round_of(kind) == round && is_stored(tree) == stored {
                    if let Err(error) = load_object(&mut cluster, kind, tree, &mut previous) {
                        refused.push((index, error));
                    }
                    task::yield_now().await;
                }
            }
        }
        // A dump is shown as it was, so Karpenter waits until somebody turns it on.
        if cluster.store.count(&Kind::NodePool) > 0 {
            cluster.ignore_node_pools();
        }
        stand_ins::add_owners(&mut cluster);
        revisions::recover(&mut cluster);
        new_objects::hold_to_rules(&mut cluster, objects, &mut refused).await;
        refused.sort_by_key(|(index, _)| *index);
        let unbound = volumes::fill_gaps(&mut cluster, objects);
        cluster.report_storage_stand_ins(0);
        start_controllers(&mut cluster, &unbound).await;
        (cluster, refused)
    }

    fn is_for_diagnosis(&self) -> bool {
        self.kubelet == Kubelet::Instant
    }
}

/// `previous` is the object that was loaded before. Equal branches of the two trees are shared, to save memory.
fn load_object(cluster: &mut Cluster, kind: &Kind, given: &Json, previous: &mut Json) -> Result<(), ApiError> {
    let mut tree = if is_stored(given) { as_stored(cluster, kind, given)? } else { as_admitted(cluster, kind, given)? };
    admission::check_limits(cluster, kind, &tree)?;
    tree.share_with(if tree == *given { given } else { previous });
    *previous = tree.clone();
    match kind {
        Kind::Node => nodes::adopt(cluster, &mut tree, is_stored(given)),
        // It has passed its kubelet's checks already.
        Kind::Pod if tree.at("status.phase").str() == "Running" => {
            tree.set_default("status.startTime", timestamp::write(cluster.now));
        }
        _ => {}
    }
    admission::put_from_dump(cluster, kind, tree);
    Ok(())
}

/// Unknown fields are dropped. Only what a controller would act on is validated.
fn as_stored(cluster: &Cluster, kind: &Kind, given: &Json) -> Result<Json, ApiError> {
    let mut tree = admission::decode_stored(kind, given)?;
    defaults::fill(kind, &mut tree);
    tree.set_default("metadata.creationTimestamp", timestamp::write(cluster.now));
    if kind.is_workload() || *kind == Kind::PodDisruptionBudget || tree.at("metadata.name").is_null() {
        validate::object(cluster.kubernetes, kind, &tree, None)?;
    }
    Ok(tree)
}

fn as_admitted(cluster: &mut Cluster, kind: &Kind, given: &Json) -> Result<Json, ApiError> {
    let given = admission::decode(cluster, kind, given)?;
    let mut tree = given.clone();
    defaults::fill(kind, &mut tree);
    if *kind == Kind::Pod {
        plugins::mutate_with_what_is_known(cluster, &mut tree)?;
        admission::prepare_pod(cluster, &mut tree);
    }
    if given.at("status.phase").is_null() {
        apiserver::volumes::admit(cluster, kind, &mut tree);
    }
    admission::set_server_fields(cluster, kind, &mut tree);
    let built_in = *kind == Kind::PriorityClass && cluster.get(kind, &NamespacedName::of(&tree)).is_some();
    validate::object(cluster.kubernetes, kind, &tree, built_in.then_some(&tree))?;
    // A claim from a table, or one that is cut down to what matters, lacks fields that the real one has.
    let may_be_partial = cluster.is_for_diagnosis() || redact::is_guessed(&tree) || !given.at("status.phase").is_null();
    let is_absence = |text: &str| text.starts_with("Required") || text.starts_with("Unsupported value: null");
    if let Err(ApiError::Invalid(kind, name, mut causes)) = validate::storage(cluster.kubernetes, kind, &tree) {
        causes.retain(|cause| !may_be_partial || !is_absence(&cause.text));
        if !causes.is_empty() {
            return Err(ApiError::Invalid(kind, name, causes));
        }
    }
    for path in HISTORY.into_iter().filter(|path| !given.at(path).is_null()) {
        tree.set(path, given.at(path));
    }
    if *kind != Kind::Node {
        for (field, value) in given["status"].entries() {
            *tree.slot("status").slot(field) = value.clone();
        }
    }
    Ok(tree)
}

/// Drops the work that loading has queued, and queues what the real cluster was still doing.
async fn start_controllers(cluster: &mut Cluster, unbound_claims: &[NamespacedName]) {
    cluster.work_queue = Default::default();
    cluster.events = Default::default();
    let pods: Vec<_> = cluster.pods().cloned().collect();
    nodes::resume(cluster);
    for pod in pods.iter().filter(|pod| pod.node.is_some()) {
        resume_placed(cluster, pod);
    }
    for claim in unbound_claims {
        cluster.work_queue.push(binder::SYNC.on(claim));
    }
    for pod in pods.iter().filter(|pod| pod.is_waiting() && pod.spec.volumes.has_ephemeral()) {
        cluster.work_queue.push(ephemeral::MAKE_CLAIMS.on(pod.key()));
    }
    let stuck = restore::withhold_stuck_pods(cluster);
    cluster.work_queue.push(Work::Schedule);
    watch::queue_all_workloads(cluster);
    for budget in cluster.store.all(&Kind::PodDisruptionBudget).cloned().collect::<Vec<_>>() {
        watch::queue_sync(cluster, &budget);
    }

    let mut settled = cluster.clone();
    settled.begin_command();
    match settled.settling().await {
        Ok(()) => *cluster = settled,
        Err(limit) => {
            cluster.work_queue = Default::default();
            cluster.notices.push(msg!("cluster-import-not-started", limit = limit.message()));
        }
    }
    let old = pods.iter().filter(|old| cluster.same_pod(old).is_some());
    let made = cluster.pods.len() - old.count();
    if made > 0 {
        cluster.notices.push(msg!("cluster-import-pods-made", count = made));
    }
    restore::keep_unschedulable(cluster, &stuck);
}

fn resume_placed(cluster: &mut Cluster, pod: &Pod) {
    let key = pod.key();
    let held = pod.is_terminating() && !pod.tree.at("metadata.finalizers").is_null();
    let found_unready = pod.phase != Phase::Pending && !condition(&pod.tree, "Ready").is_null();
    if !held && (pod.is_terminating() || !found_unready) {
        cluster.work_queue.push(Work::Kubelet(key.clone()));
    }
    if pod.is_terminating() {
        return;
    }
    let Some((taint, stay)) = cluster.shortest_toleration(pod) else { return };
    // The countdown began when the taint or the pod came, whichever was later.
    let taints = pod.node.as_ref().and_then(|name| cluster.node(name)).map(|node| node.tree.at("spec.taints").items());
    let own = taints.into_iter().flatten().find(|tree| Taint::of(tree).as_ref() == Some(&taint));
    let since = own.and_then(|tree| timestamp::read(&tree["timeAdded"]));
    let deadline = since.zip(stay).map(|(since, stay)| since.max(pod.started.unwrap_or(0)).saturating_add(stay));
    match deadline.filter(|deadline| *deadline > cluster.now) {
        Some(deadline) => cluster.work_queue.set_timer(deadline, taint_eviction::EVICT.on(key)),
        None => cluster.work_queue.push(taint_eviction::CHECK_POD.on(key)),
    }
}

/// Whether an API server has stored the object, as opposed to a manifest that somebody wrote.
fn is_stored(tree: &Json) -> bool {
    tree.at("metadata.uid").some_text().is_some()
}

const ROUNDS: u8 = 6;

/// Each object comes after those that it needs. A dump's events are left out, and `new_objects` loads the quotas.
fn round_of(kind: &Kind) -> u8 {
    match kind {
        Kind::Namespace | Kind::PriorityClass | Kind::Node | Kind::RuntimeClass | Kind::LimitRange => 0,
        _ if is_openshift_scheduler(kind) => 0,
        Kind::ReplicaSet | Kind::PersistentVolumeClaim => 2,
        Kind::Pod => 3,
        Kind::PodDisruptionBudget => 4,
        Kind::Unsimulated(_) | Kind::Service => 5,
        Kind::Event | Kind::ResourceQuota => ROUNDS,
        _ => 1,
    }
}

/// The last moment that the object tells of. A deletion's timestamp lies ahead by its grace period.
fn latest_time(tree: &Json) -> Option<Seconds> {
    let mut stamps =
        Vec::from(["metadata.creationTimestamp", "status.startTime", "lastTimestamp"].map(|path| tree.at(path)));
    for condition in tree.at("status.conditions").items() {
        stamps.extend(["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"].map(|field| &condition[field]));
    }
    stamps.extend(tree.at("spec.taints").items().iter().map(|taint| &taint["timeAdded"]));
    let grace = tree.at("metadata.deletionGracePeriodSeconds").int().unwrap_or(defaults::DEFAULT_GRACE_SECONDS);
    let deleted = timestamp::read(tree.at("metadata.deletionTimestamp")).map(|end| (end - grace.max(0)).max(0));
    stamps.into_iter().filter_map(timestamp::read).chain(deleted).max()
}
