//! The checks that try something on a copy of the cluster: they delete pods, make new ones, or take a node offline.

use std::sync::Arc;

use serde::Deserialize;

use super::{ObjectName, require};
use crate::{
    api::{Effect, HOSTNAME, Json, Kind, NamespacedName, Pod, Seconds, Text, object},
    cluster::{Action, Cluster, Deletion, Kubelet, Placing},
    kubectl::Shell,
    scheduler::Refusal,
    task::budget,
    text::{Message, msg},
};

/// More than any rollout takes. Beyond it the cluster is in an eviction loop.
const MAX_WRITES: u64 = 500;
const MAX_WRITES_PER_POD: u64 = 40;
/// A timer that is longer than this counts as one that never fires.
const FOREVER: Seconds = 10 * 365 * 86_400;
/// A pod that is still on its node after this time counts as one that stays.
const MAX_EVICTION_WAIT: Seconds = 3600;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Replicas {
    pub of: ObjectName,
    /// The workload has this many pods. All are Ready, and all are of its present template.
    pub ready: usize,
    /// As many are Ready again after they have all been deleted.
    #[serde(default)]
    pub come_back: bool,
}

impl Replicas {
    pub(super) fn needs_trial(&self) -> bool {
        self.come_back
    }

    pub(super) fn judge(&self, cluster: &Cluster) -> Result<(), Message> {
        let workload = self.of.get(cluster)?;
        let count_ready = |cluster: &Cluster| self.of.active_pods(cluster).filter(|pod| pod.is_ready()).count();
        let ready = count_ready(cluster);
        let all = self.of.active_pods(cluster).count();
        require(ready == self.ready && all == self.ready, || msg!("found-ready", ready, all))?;
        let status = &workload["status"];
        let updated = status["updatedReplicas"].count().max(status["updatedNumberScheduled"].count());
        require(updated == all as i64, || msg!("found-old-template"))?;
        if !self.come_back {
            return Ok(());
        }
        let mut copy = copy_of(cluster);
        for pod in self.of.active_pods(cluster) {
            let at_once = Deletion { grace: Some(0), orphan: false };
            copy.apply(Action::Delete(Kind::Pod, pod.key().clone(), at_once)).map_err(Message::verbatim)?;
        }
        run_until_idle(&mut copy)?;
        let count = count_ready(&copy);
        require(count == self.ready, || msg!("found-not-back", count))
    }
}

/// What the scheduler would do with a workload's next pod, or with a copy of a pod.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NewPod {
    pub of: ObjectName,
    /// It can use these nodes, and no other.
    pub fits_only: Option<Vec<String>>,
    pub not_on: Option<String>,
    /// No domain takes it if that would make the skew larger than this.
    pub skew_at_most: Option<u32>,
    /// The node label whose values are the domains. The default is the hostname.
    pub by: Option<String>,
}

impl NewPod {
    pub(super) fn judge(&self, cluster: &Cluster) -> Result<(), Message> {
        let pod = next_pod(cluster, &self.of)?;
        let usable = usable_nodes(cluster, pod.clone())?;
        let is_usable = |name: &String| usable.iter().any(|node| **node == **name);
        if let Some(wanted) = &self.fits_only {
            let is_wanted = |node: &Text| wanted.iter().any(|name| **name == **node);
            let missing = Message::list(wanted.iter().filter(|name| !is_usable(name)));
            let extra = Message::list(usable.iter().filter(|node| !is_wanted(node)));
            let faults = [
                (!missing.is_empty()).then(|| msg!("found-kept-off", nodes = missing)),
                (!extra.is_empty()).then(|| msg!("found-not-kept-off", nodes = extra)),
            ];
            let faults = Message::sentences(faults.into_iter().flatten());
            require(faults.is_empty(), || faults.clone())?;
        }
        if let Some(node) = &self.not_on {
            require(!is_usable(node), || msg!("found-could-land"))?;
        }
        if let Some(max_skew) = self.skew_at_most {
            self.keeps_skew(cluster, &pod, &usable, max_skew)?;
        }
        let asks_nothing = self.fits_only.is_none() && self.not_on.is_none() && self.skew_at_most.is_none();
        require(!asks_nothing || !usable.is_empty(), || msg!("found-fits-nowhere"))
    }

    /// Gives each domain in turn `max_skew` pods more than the emptiest. Its nodes must then refuse the next pod.
    fn keeps_skew(&self, cluster: &Cluster, pod: &Json, usable: &[Text], max_skew: u32) -> Result<(), Message> {
        let key = self.by.as_deref().unwrap_or(HOSTNAME);
        let domain = |node: &str| cluster.node(node).and_then(|node| node.label(key));
        let placed: Vec<_> = self.of.active_pods(cluster).filter_map(|pod| pod.node.as_deref()).map(domain).collect();
        let count = |node: &Text| {
            let own = domain(node);
            placed.iter().filter(|other| **other == own).count()
        };
        let counts: Vec<usize> = usable.iter().map(count).collect();
        let least = *counts.iter().min().ok_or_else(|| msg!("found-fits-nowhere"))?;
        for (ahead, own_count) in usable.iter().zip(&counts) {
            // Filling the only emptiest domain raises the minimum too, so the next pod may rightly follow.
            let is_only_emptiest =
                usable.iter().zip(&counts).all(|(node, count)| domain(node) == domain(ahead) || *count > least);
            if is_only_emptiest {
                continue;
            }
            let mut copy = copy_of(cluster);
            let mut bound = pod.clone();
            bound.set("spec.nodeName", ahead);
            for _ in *own_count..least.saturating_add(max_skew as usize) {
                create_pod(&mut copy, bound.clone())?;
            }
            let next = create_pod(&mut copy, pod.clone())?;
            let lets_in = copy.verdict(&next).feasible().any(|node| domain(node) == domain(ahead));
            require(!lets_in, || msg!("found-skew-not-held", skew = u64::from(max_skew) + 1))?;
        }
        Ok(())
    }
}

/// A pod of the workload is deleted this long after its node is tainted, both as unreachable and as not ready.
pub(super) fn fails_over(cluster: &Cluster, workload: &ObjectName, after: Seconds) -> Result<(), Message> {
    let placed = workload.active_pods(cluster).find_map(|pod| Some((pod.key(), pod.node.as_deref()?)));
    let (pod, node) = placed.ok_or_else(|| msg!("found-no-running-pod"))?;
    let shell = Shell::new(copy_of(cluster));
    for state in ["offline", "not-ready"] {
        let failure = format!("node-state {node} {state}");
        let (_, times) = measure_eviction_times(&shell, node, &failure, None, std::slice::from_ref(pod))?;
        require(times == [Some(after)], || match times[..] {
            [Some(seconds)] => msg!("found-failover-time", state, seconds),
            _ => msg!("found-no-failover", state),
        })?;
    }
    Ok(())
}

/// Runs the command `first`, and the command of `later` after its delay. Returns the cluster at the moment when the
/// node gets its NoExecute taint, and how long after that moment each pod is deleted.
pub fn measure_eviction_times(
    start: &Shell,
    node: &str,
    first: &str,
    later: Option<&(Seconds, String)>,
    pods: &[NamespacedName],
) -> Result<(Cluster, Vec<Option<Seconds>>), Message> {
    let mut shell = start.clone();
    let mut times = vec![None; pods.len()];
    run(&mut shell, first)?;
    let is_tainted = |cluster: &Cluster| {
        cluster.node(node).is_some_and(|node| node.taints.iter().any(|taint| taint.effect == Effect::NoExecute))
    };
    shell.cluster.wait_until(Some(MAX_EVICTION_WAIT), is_tainted).map_err(Message::verbatim)?;
    let tainted = shell.cluster.clone();
    for (wait, command) in later.into_iter().chain([&(MAX_EVICTION_WAIT, String::new())]) {
        let record_deletions = |cluster: &Cluster| {
            for (time, key) in times.iter_mut().zip(pods) {
                let has_left = !cluster.pod(key).is_some_and(|pod| pod.is_active());
                if has_left && time.is_none() {
                    *time = Some(cluster.now() - tainted.now());
                }
            }
            times.iter().all(Option::is_some)
        };
        shell.cluster.wait_until(Some(*wait), record_deletions).map_err(Message::verbatim)?;
        run(&mut shell, command)?;
    }
    Ok((tainted, times))
}

/// Runs commands that must all work.
pub fn run(shell: &mut Shell, script: &str) -> Result<(), Message> {
    match shell.run(script).into_iter().find(|outcome| outcome.exit != 0) {
        Some(failed) => Err(Message::verbatim(format!("{}: {}", failed.command, failed.stderr))),
        None => Ok(()),
    }
}

/// Turns the scheduler on, and runs the clock until nothing more is due.
pub fn run_until_idle(cluster: &mut Cluster) -> Result<(), Message> {
    cluster.set_kubelet(Kubelet::Instant);
    cluster.begin_command();
    cluster.apply(Action::SetPlacing(Placing::Scheduler)).and_then(|_| cluster.settle()).map_err(Message::verbatim)?;
    let limit = cluster.version() + MAX_WRITES + MAX_WRITES_PER_POD * cluster.pods().count() as u64;
    let waited = cluster.wait_until(Some(FOREVER), |cluster| cluster.next_due().is_none() || cluster.version() > limit);
    require(waited.is_ok() && cluster.version() <= limit, || msg!("found-never-idle"))
}

/// A copy without the referee, so that a trial sets off no happening and no other check.
fn copy_of(cluster: &Cluster) -> Cluster {
    let mut copy = cluster.clone();
    copy.set_observer(None);
    copy
}

/// The pod that a workload would make next, with the labels that its controller adds. For a pod, an unplaced copy.
pub(super) fn next_pod(cluster: &Cluster, name: &ObjectName) -> Result<Json, Message> {
    let original = name.get(cluster)?;
    if name.kind == Kind::Pod {
        let metadata = object! { "labels" => original.at("metadata.labels") };
        let mut tree = object! { "metadata" => metadata, "spec" => &original["spec"] };
        tree.set("spec.nodeName", Json::Null);
        tree.set("metadata.namespace", &name.key.namespace);
        return Ok(tree);
    }
    let mut tree = original.at("spec.template").clone();
    require(tree.at("spec.nodeName").is_null(), || msg!("found-node-name"))?;
    if let Some(newest) = name.active_pods(cluster).max_by_key(|pod| pod.order.created) {
        tree.set("metadata.labels", newest.tree.at("metadata.labels"));
    }
    tree.set("metadata.namespace", &name.key.namespace);
    Ok(tree)
}

/// The nodes that would take this pod. One that is only full, or only over the skew, may take it later, so it counts.
pub(super) fn usable_nodes(cluster: &Cluster, tree: Json) -> Result<Vec<Text>, Message> {
    let mut copy = copy_of(cluster);
    let pod = create_pod(&mut copy, tree)?;
    let is_temporary = |refusal: &Refusal| matches!(refusal, Refusal::Shortages(_) | Refusal::Skew { .. });
    let verdict = copy.verdict(&pod);
    Ok(verdict.nodes.iter().filter(|node| node.refusals().all(is_temporary)).map(|node| node.name.clone()).collect())
}

/// Creates a pod and returns it, without running any controller.
fn create_pod(cluster: &mut Cluster, mut tree: Json) -> Result<Arc<Pod>, Message> {
    // Most trial pods are then judged against every node.
    budget::spend(10 + cluster.snapshot().nodes().len());
    require(!budget::is_spent(), Message::default)?;
    for (path, value) in [("apiVersion", "v1"), ("kind", "Pod"), ("metadata.generateName", "trial-")] {
        tree.set(path, value);
    }
    let made = cluster.apply(Action::Create(Kind::Pod, tree)).map_err(Message::verbatim)?;
    cluster.pod(&NamespacedName::of(&made.tree)).cloned().ok_or_else(|| msg!("found-no-trial-pod"))
}
