//! The evictions behind `drain`: asking, retrying and waiting.

use std::sync::Arc;

use super::prelude::*;
use crate::{
    api::{Pod, Seconds},
    cluster::{Cluster, Deletion},
    kubectl::print::go_duration,
};

pub const NO_KUBELET: &str = "a pod on a node that is offline or gone stays Terminating, because no kubelet confirms its end. Bring the node back, or delete the pod with --force.";
const RETRY: Seconds = 5;
/// A real drain prints its refusals for as long as it runs.
const MAX_ROUNDS_SHOWN: Seconds = 12;
/// How long a drain without `--timeout` keeps trying on a cluster that only goes round in a loop.
const DRAIN_TIMEOUT: Seconds = 3600;

/// How the evictions of one node ended.
pub(super) enum Evicted {
    All,
    Failed(Fail),
    /// They would never end.
    Stuck,
}

fn is_gone(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.pod(pod.key()).is_none_or(|now| now.meta.uid != pod.meta.uid)
}

/// Terminating for `long_gone` seconds past its grace period, so that drain no longer waits for it.
pub(super) fn is_overdue(cluster: &Cluster, pod: &Pod, long_gone: Option<Seconds>) -> bool {
    let end = cluster.pod(pod.key()).and_then(|now| now.meta.deletion);
    end.zip(long_gone).is_some_and(|(end, seconds)| cluster.now() - end > seconds)
}

/// The evictions of one node, all under way at once.
struct Evictions {
    deletion: Deletion,
    /// Not yet granted.
    asking: Vec<Arc<Pod>>,
    leaving: Vec<Arc<Pod>>,
    errors: Vec<(Arc<Pod>, String)>,
    blocking_budget: Option<String>,
}

impl Evictions {
    fn ask(&mut self, call: &mut Call, shown: bool) {
        for pod in std::mem::take(&mut self.asking) {
            let (key, direct, note) = (pod.key().clone(), call.args.is_on("disable-eviction"), call.dry_run_note());
            let subject = format!("error when evicting pods/{:?} -n {:?}", key.name, key.namespace);
            let action = if direct {
                Action::Delete(Kind::Pod, key.clone(), self.deletion)
            } else {
                Action::Evict(key.clone(), self.deletion)
            };
            let result = if is_gone(call.cluster(), &pod) { Ok(Json::Null) } else { call.send(action) };
            if !direct && (shown || result.is_ok()) {
                call.out().line(format!("evicting pod {key}{note}"));
            }
            match result {
                Ok(_) => self.leaving.extend((call.dry_run == DryRun::No).then_some(pod)),
                Err(ref error @ ApiError::OverBudget(ref budget)) => {
                    if shown {
                        call.out().error_line(format!("{subject} (will retry after {RETRY}s): {error}"));
                    }
                    self.blocking_budget = Some(budget.to_string());
                    self.asking.push(pod);
                }
                Err(error) => self.errors.push((pod, format!("{subject}: {error}"))),
            }
        }
    }

    fn see_off(&mut self, call: &mut Call) {
        let done = if call.args.is_on("disable-eviction") { "deleted" } else { "evicted" };
        let gone: Vec<_> = self.leaving.extract_if(.., |pod| is_gone(call.cluster(), pod)).collect();
        gone.iter().for_each(|pod| call.out().line(format!("pod/{} {done}", pod.name())));
    }

    fn time_out(&mut self, timeout: Seconds, direct: bool) {
        for pod in self.asking.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let error = format!(
                "error when evicting pods/{name:?} -n {namespace:?}: global timeout reached: {}",
                go_duration(timeout)
            );
            self.errors.push((pod, error));
        }
        for pod in self.leaving.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let doing = format!("error when waiting for pod {name:?} in namespace {namespace:?} to terminate: ");
            let error = format!("{}context deadline exceeded", if direct { "" } else { &doing });
            self.errors.push((pod, error));
        }
    }

    fn obstacle(&self) -> String {
        match (self.asking.first(), &self.blocking_budget) {
            (Some(pod), Some(budget)) => format!(
                "The budget {budget} does not let {} go. See kubectl get pdb, and whether a replacement is Pending.",
                pod.name()
            ),
            _ => format!("The drain cannot end: {NO_KUBELET}"),
        }
    }
}

pub(super) async fn evict_all(
    call: &mut Call<'_, '_>,
    node: &str,
    pods: Vec<Arc<Pod>>,
    timeout: Option<Seconds>,
    long_gone: Option<Seconds>,
) -> Result<Evicted, Fail> {
    let deletion = Deletion { grace: call.args.grace_period()?, orphan: false };
    let mut evictions =
        Evictions { deletion, asking: pods, leaving: Vec::new(), errors: Vec::new(), blocking_budget: None };
    let (start, mut limit) = (call.cluster().now(), timeout.unwrap_or(DRAIN_TIMEOUT));
    loop {
        let (elapsed, version) = (call.cluster().now() - start, call.cluster().version());
        evictions.ask(call, elapsed < MAX_ROUNDS_SHOWN * RETRY);
        call.io.shell.cluster.settling().await?;
        let ends = evictions.leaving.iter().filter_map(|pod| call.cluster().pod(pod.key())?.meta.deletion);
        let given_up = ends.filter_map(|end| Some(end.saturating_add(long_gone?).saturating_add(1)));
        let next_due = given_up.chain(call.cluster().next_due()).min().map(|due| due - call.cluster().now());
        if timeout.is_none() {
            // A grace period may be as long as it likes, and so may what a budget waits for. Only a loop is given up.
            if !call.cluster().only_repeats(start, call.cluster().now() - DRAIN_TIMEOUT) {
                limit = limit.max(next_due.map_or(0, |due| elapsed.saturating_add(due).saturating_add(2 * RETRY)));
            }
        }
        let idle = call.cluster().version() == version;
        let hopeless = idle && next_due.is_none();
        // Rounds in which nothing can have changed are skipped.
        let pause = match next_due.filter(|_| idle) {
            Some(due) => due.max(1).saturating_add(RETRY - 1) / RETRY * RETRY,
            None if hopeless => timeout.unwrap_or(0),
            None => RETRY,
        };
        let mut finished = |cluster: &Cluster| {
            evictions.asking.is_empty() && evictions.leaving.iter().all(|pod| is_gone(cluster, pod))
        };
        call.wait(Some(pause.min(limit - elapsed)), &mut finished).await?;
        evictions.see_off(call);
        evictions.leaving.retain(|pod| !is_overdue(call.cluster(), pod, long_gone));
        if evictions.asking.is_empty() && evictions.leaving.is_empty() {
            break;
        }
        if hopeless || call.cluster().now() - start >= limit {
            let Some(timeout) = timeout else {
                call.io.give_up(&evictions.obstacle());
                return Ok(Evicted::Stuck);
            };
            call.out().hint(evictions.obstacle());
            evictions.time_out(timeout, call.args.is_on("disable-eviction"));
            break;
        }
    }
    let (left, errors): (Vec<_>, Vec<_>) = evictions.errors.into_iter().unzip();
    let failure = match errors.first() {
        None => return Ok(Evicted::All),
        // Deletions are awaited together, so they end in one error.
        Some(first) if call.args.is_on("disable-eviction") => Fail::plain(first),
        Some(_) => Fail::Aggregate(errors.into_iter().map(Fail::Plain).collect()),
    };
    let message = failure.message();
    call.out().error_line(format!("There are pending pods in node {node:?} when an error occurred: {message}"));
    left.iter().for_each(|pod| call.out().error_line(format!("pod/{}", pod.name())));
    Ok(Evicted::Failed(failure))
}
