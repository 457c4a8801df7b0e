//! The evictions behind `drain`: asking, retrying and waiting.

use std::sync::Arc;

use super::prelude::*;
use crate::{
    api::{Pod, Seconds},
    cluster::{Cluster, Deletion},
    kubectl::print::go_duration,
};

const RETRY_SECONDS: Seconds = 5;
/// A real drain prints its refusals for as long as it runs. This one prints only those of the first retries.
const MAX_ROUNDS_SHOWN: Seconds = 12;
/// How long a drain without `--timeout` keeps trying on a cluster that only repeats the same events.
const DRAIN_TIMEOUT: Seconds = 3600;

/// How the evictions of one node ended.
pub(super) enum EvictionResult {
    AllGone,
    Failed(Fail),
    /// They would never end.
    Stuck,
}

fn is_gone(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.same_pod(pod).is_none()
}

/// Whether the pod is more than `skip_wait_after` seconds past its grace period, so that drain no longer waits for it.
pub(super) fn is_overdue(cluster: &Cluster, pod: &Pod, skip_wait_after: Option<Seconds>) -> bool {
    let end = cluster.pod(pod.key()).and_then(|now| now.meta.deletion);
    end.zip(skip_wait_after).is_some_and(|(end, seconds)| cluster.now() - end > seconds)
}

/// The evictions of one node, all under way at once.
struct Evictions {
    deletion: Deletion,
    /// The pods whose eviction the API server has not accepted yet.
    pending: Vec<Arc<Pod>>,
    terminating: Vec<Arc<Pod>>,
    errors: Vec<(Arc<Pod>, String)>,
    blocking_budget: Option<String>,
}

impl Evictions {
    fn send_requests(&mut self, call: &mut Call, shown: bool) {
        for pod in std::mem::take(&mut self.pending) {
            let key = pod.key().clone();
            let eviction_disabled = call.args.is_on("disable-eviction");
            let note = call.dry_run_note();
            let subject = format!("error when evicting pods/{:?} -n {:?}", key.name, key.namespace);
            let action = if eviction_disabled {
                Action::Delete(Kind::Pod, key.clone(), self.deletion)
            } else {
                Action::Evict(key.clone(), self.deletion)
            };
            let result = if is_gone(call.cluster(), &pod) { Ok(Json::Null) } else { call.send(action) };
            if !eviction_disabled && (shown || result.is_ok()) {
                call.out().line(format!("evicting pod {key}{note}"));
            }
            match result {
                Ok(_) if call.dry_run == DryRun::No => self.terminating.push(pod),
                Ok(_) => {}
                Err(ref error @ ApiError::OverBudget(ref budget)) => {
                    if shown {
                        call.out().error_line(format!("{subject} (will retry after {RETRY_SECONDS}s): {error}"));
                    }
                    self.blocking_budget = Some(budget.to_string());
                    self.pending.push(pod);
                }
                Err(error) => self.errors.push((pod, format!("{subject}: {error}"))),
            }
        }
    }

    fn report_deleted(&mut self, call: &mut Call) {
        let done = if call.args.is_on("disable-eviction") { "deleted" } else { "evicted" };
        let gone: Vec<_> = self.terminating.extract_if(.., |pod| is_gone(call.cluster(), pod)).collect();
        for pod in gone {
            call.out().line(format!("pod/{} {done}", pod.name()));
        }
    }

    fn time_out(&mut self, call: &Call, timeout: Seconds) {
        let eviction_disabled = call.args.is_on("disable-eviction");
        let global_timeout = format!("global timeout reached: {}", go_duration(timeout));
        let has_deadline = call.kubernetes().has(Feature::DRAIN_DEADLINE_ERROR);
        let cause = if has_deadline { "context deadline exceeded" } else { &global_timeout };
        for pod in self.pending.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let error = format!("error when evicting pods/{name:?} -n {namespace:?}: {global_timeout}");
            self.errors.push((pod, error));
        }
        for pod in self.terminating.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let doing = format!("error when waiting for pod {name:?} in namespace {namespace:?} to terminate: ");
            let error = format!("{}{cause}", if eviction_disabled { "" } else { &doing });
            self.errors.push((pod, error));
        }
    }

    fn obstacle(&self) -> Message {
        match (self.pending.first(), &self.blocking_budget) {
            (Some(pod), Some(budget)) => msg!("hint-drain-budget", budget, pod = pod.name()),
            _ => msg!("hint-drain-stuck"),
        }
    }
}

pub(super) async fn evict_all(
    call: &mut Call<'_, '_>,
    node: &str,
    pods: Vec<Arc<Pod>>,
    timeout: Option<Seconds>,
    skip_wait_after: Option<Seconds>,
) -> Result<EvictionResult, Fail> {
    let deletion = Deletion { grace: call.args.grace_period()?, orphan: false };
    let mut evictions =
        Evictions { deletion, pending: pods, terminating: Vec::new(), errors: Vec::new(), blocking_budget: None };
    let start = call.cluster().now();
    let mut limit = timeout.unwrap_or(DRAIN_TIMEOUT);
    loop {
        let elapsed = call.cluster().now() - start;
        let version = call.cluster().version();
        evictions.send_requests(call, elapsed < MAX_ROUNDS_SHOWN * RETRY_SECONDS);
        call.io.shell.cluster.settling().await?;
        let ends = evictions.terminating.iter().filter_map(|pod| call.cluster().pod(pod.key())?.meta.deletion);
        let given_up = ends.filter_map(|end| Some(end.saturating_add(skip_wait_after?).saturating_add(1)));
        let next_due = given_up.chain(call.cluster().next_due()).min().map(|due| due - call.cluster().now());
        if timeout.is_none() {
            // A grace period, or the wait for a budget, may have any length. So the limit grows, except in a loop.
            if !call.cluster().only_repeats(start, call.cluster().now() - DRAIN_TIMEOUT) {
                limit =
                    limit.max(next_due.map_or(0, |due| elapsed.saturating_add(due).saturating_add(2 * RETRY_SECONDS)));
            }
        }
        let idle = call.cluster().version() == version;
        let is_stuck = idle && next_due.is_none();
        // Rounds in which nothing can have changed are skipped.
        let pause = match next_due {
            _ if !idle => RETRY_SECONDS,
            Some(due) => due.max(1).saturating_add(RETRY_SECONDS - 1) / RETRY_SECONDS * RETRY_SECONDS,
            None => timeout.unwrap_or(0),
        };
        let mut finished = |cluster: &Cluster| {
            evictions.pending.is_empty() && evictions.terminating.iter().all(|pod| is_gone(cluster, pod))
        };
        call.wait(Some(pause.min(limit - elapsed)), &mut finished).await?;
        evictions.report_deleted(call);
        evictions.terminating.retain(|pod| !is_overdue(call.cluster(), pod, skip_wait_after));
        if evictions.pending.is_empty() && evictions.terminating.is_empty() {
            break;
        }
        if is_stuck || call.cluster().now() - start >= limit {
            let Some(timeout) = timeout else {
                call.io.give_up(evictions.obstacle());
                return Ok(EvictionResult::Stuck);
            };
            call.out().hint(evictions.obstacle());
            evictions.time_out(call, timeout);
            break;
        }
    }
    let (left, errors): (Vec<_>, Vec<_>) = evictions.errors.into_iter().unzip();
    let failure = match errors.first() {
        None => return Ok(EvictionResult::AllGone),
        // Deletions are awaited together, so they end in one error.
        Some(first) if call.args.is_on("disable-eviction") => Fail::plain(first),
        Some(_) => Fail::Aggregate(errors.into_iter().map(Fail::Plain).collect()),
    };
    let message = failure.bare_text();
    call.out().error_line(format!("There are pending pods in node {node:?} when an error occurred: {message}"));
    for pod in left {
        call.out().error_line(format!("pod/{}", pod.name()));
    }
    Ok(EvictionResult::Failed(failure))
}
