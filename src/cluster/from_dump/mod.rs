//! A dump of a real cluster, brought to life as it stands. `docs/saves.md` says what is done about its gaps.

mod nodes;
mod revisions;
mod stand_ins;
mod template;
#[cfg(test)]
mod tests;

pub use stand_ins::STAND_IN;
pub use template::unmerge_label_keys;

use super::{Cluster, Kubelet, OPENING_TIME, apiserver::admission, work_queue::Work};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Phase, Pod, Seconds, Taint, condition, defaults, timestamp, validate},
    task,
};

/// What an object that was written out by hand may say about its past.
const HISTORY: [&str; 3] =
    ["metadata.creationTimestamp", "metadata.deletionTimestamp", "metadata.deletionGracePeriodSeconds"];

impl Cluster {
    /// The settled cluster, and the objects that were refused, by index. What had to be assumed is in its notices.
    pub async fn adopt(objects: &[(Kind, Json)], kubelet: Kubelet, seed: u64) -> (Cluster, Vec<(usize, ApiError)>) {
        let now = objects.iter().filter_map(|(_, tree)| latest_time(tree)).max().unwrap_or(OPENING_TIME);
        let mut cluster = Cluster::starting_at(now, kubelet, seed);
        let (mut refused, mut previous) = (Vec::new(), Json::Null);
        // What an API server has stored goes last in its round, and so wins over a manifest of the same name.
        for (round, stored) in (0..ROUNDS).flat_map(|round| [(round, false), (round, true)]) {
            if (round, stored) == (1, false) {
                cluster.stand_in_for_classes(objects);
            }
            for (index, (kind, tree)) in objects.iter().enumerate() {
                if round_of(kind) == round && is_stored(tree) == stored {
                    refused.extend(cluster.take_in(kind, tree, &mut previous).err().map(|error| (index, error)));
                    task::yield_now().await;
                }
            }
        }
        refused.sort_by_key(|(index, _)| *index);
        cluster.stand_in_for_owners();
        cluster.recover_revisions();
        cluster.come_to_life().await;
        (cluster, refused)
    }

    /// `previous` is the object before it, with which it shares what it can.
    fn take_in(&mut self, kind: &Kind, given: &Json, previous: &mut Json) -> Result<(), ApiError> {
        let mut tree = if is_stored(given) { self.as_stored(kind, given)? } else { self.as_admitted(kind, given)? };
        self.check_limits(kind, &tree)?;
        tree.share_with(if tree == *given { given } else { previous });
        *previous = tree.clone();
        match kind {
            Kind::Node => self.adopt_node(&mut tree, is_stored(given)),
            // It has passed its kubelet's checks already.
            Kind::Pod if tree.at("status.phase").str() == "Running" => {
                tree.set_default("status.startTime", timestamp::write(self.now));
            }
            _ => {}
        }
        self.put_found(kind, tree);
        Ok(())
    }

    /// Fields of another release are dropped. Only what a controller would act on is validated.
    fn as_stored(&self, kind: &Kind, given: &Json) -> Result<Json, ApiError> {
        let mut tree = admission::decode_loosely(kind, given)?.0;
        defaults::fill(kind, &mut tree);
        tree.set_default("metadata.creationTimestamp", timestamp::write(self.now));
        if kind.is_workload() || *kind == Kind::PodDisruptionBudget || tree.at("metadata.name").is_null() {
            validate::object(kind, &tree, None)?;
        }
        Ok(tree)
    }

    fn as_admitted(&mut self, kind: &Kind, given: &Json) -> Result<Json, ApiError> {
        let given = admission::decode(kind, given)?;
        let mut tree = given.clone();
        defaults::fill(kind, &mut tree);
        if *kind == Kind::Pod {
            self.admit_keeping_priority(&mut tree)?;
        }
        self.stamp(kind, &mut tree);
        let built_in = *kind == Kind::PriorityClass && self.get(kind, &NamespacedName::of(&tree)).is_some();
        validate::object(kind, &tree, built_in.then_some(&tree))?;
        for path in HISTORY.into_iter().filter(|path| !given.at(path).is_null()) {
            tree.set(path, given.at(path));
        }
        for (field, value) in given["status"].entries().iter().filter(|_| *kind != Kind::Node) {
            *tree.slot("status").slot(field) = value.clone();
        }
        Ok(tree)
    }

    /// Forgets the work that loading has stirred up, and starts what the real cluster has in hand.
    async fn come_to_life(&mut self) {
        self.work_queue = Default::default();
        self.events = Default::default();
        let pods: Vec<_> = self.pods().cloned().collect();
        self.resume_nodes();
        pods.iter().filter(|pod| pod.node.is_some()).for_each(|pod| self.resume_placed(pod));
        let stuck = self.withhold_stuck_pods();
        self.work_queue.push(Work::Schedule);
        self.queue_all_workloads();
        for budget in self.store.all(&Kind::PodDisruptionBudget).cloned().collect::<Vec<_>>() {
            self.queue_sync(&budget);
        }

        let mut settled = self.clone();
        settled.begin_command();
        match settled.settling().await {
            Ok(()) => *self = settled,
            Err(limit) => {
                self.work_queue = Default::default();
                self.notices.push(format!("The controllers were not started: {limit}."));
            }
        }
        let old = pods.iter().filter(|old| self.pod(old.key()).is_some_and(|pod| pod.meta.uid == old.meta.uid));
        let made = self.pods.len() - old.count();
        if made > 0 {
            self.notices.push(format!(
                "Pods that a workload asks for and the text does not hold were made anew, {made} in all. On the real \
                 cluster they have other names and may be on other nodes."
            ));
        }
        for pod in stuck {
            self.keep_unschedulable(&pod);
        }
    }

    fn resume_placed(&mut self, pod: &Pod) {
        let key = pod.key();
        let held = pod.is_terminating() && !pod.tree.at("metadata.finalizers").is_null();
        let found_unready = pod.phase != Phase::Pending && !condition(&pod.tree, "Ready").is_null();
        if !held && (pod.is_terminating() || !found_unready) {
            self.work_queue.push(Work::Kubelet(key.clone()));
        }
        let Some((taint, stay)) = self.shortest_stay(pod).filter(|_| !pod.is_terminating()) else { return };
        // The countdown began when the taint or the pod came, whichever was later.
        let taints = pod.node.as_ref().and_then(|name| self.node(name)).map(|node| node.tree.at("spec.taints").items());
        let own = taints.into_iter().flatten().find(|tree| Taint::of(tree).as_ref() == Some(&taint));
        let since = own.and_then(|tree| timestamp::read(&tree["timeAdded"]));
        let deadline = since.zip(stay).map(|(since, stay)| since.max(pod.started.unwrap_or(0)).saturating_add(stay));
        match deadline.filter(|deadline| *deadline > self.now) {
            Some(deadline) => self.work_queue.set_timer(deadline, Work::EvictionDue(key.clone())),
            None => self.work_queue.push(Work::TaintEviction(key.clone())),
        }
    }
}

fn is_stored(tree: &Json) -> bool {
    tree.at("metadata.uid").some_text().is_some()
}

const ROUNDS: u8 = 6;

/// Each object comes after those that it needs. A dump's events are left out.
fn round_of(kind: &Kind) -> u8 {
    match kind {
        Kind::Namespace | Kind::PriorityClass | Kind::Node => 0,
        Kind::ReplicaSet => 2,
        Kind::Pod => 3,
        Kind::PodDisruptionBudget => 4,
        Kind::Kept(_) | Kind::Service => 5,
        Kind::Event => ROUNDS,
        _ => 1,
    }
}

/// The last moment that the object tells of. A deletion's timestamp lies ahead by its grace period.
fn latest_time(tree: &Json) -> Option<Seconds> {
    let conditions = tree.at("status.conditions").items().iter();
    let stamps = (conditions
        .flat_map(|it| ["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"].map(|at| &it[at])))
    .chain(tree.at("spec.taints").items().iter().map(|taint| &taint["timeAdded"]))
    .chain(["metadata.creationTimestamp", "status.startTime", "lastTimestamp"].map(|path| tree.at(path)));
    let grace = tree.at("metadata.deletionGracePeriodSeconds").int().unwrap_or(defaults::DEFAULT_GRACE_SECONDS);
    let deleted = timestamp::read(tree.at("metadata.deletionTimestamp")).map(|end| (end - grace.max(0)).max(0));
    stamps.filter_map(timestamp::read).chain(deleted).max()
}
