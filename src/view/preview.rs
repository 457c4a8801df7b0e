//! What a command would lead to, found by running it on a copy of the cluster and letting time pass.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Cluster, Ending},
    kubectl::{Outcome, Shell},
    old_wording::{duration, listed, pod_name},
    session::timeline::is_eviction,
};

/// How many instants of the clock are simulated. Without a limit, a loop of evictions would never end.
const MAX_INSTANTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub leaving_pods: Vec<LeavingPod>,
    /// How many pods each node gains.
    pub arrivals: Vec<(Text, usize)>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeavingPod {
    pub uid: Text,
    pub node: Option<Text>,
    /// How long after the command it leaves.
    pub after: Seconds,
    /// It has no owner to replace it.
    pub is_lost: bool,
    has_unknown_owner: bool,
    name: String,
}

/// The pod as it is in another state of the cluster. A new pod with the same name does not count.
fn same_pod<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Arc<Pod>> {
    cluster.pod(pod.key()).filter(|found| found.meta.uid == pod.meta.uid)
}

fn names_or_count<'a>(pods: impl IntoIterator<Item = &'a LeavingPod>) -> String {
    let names: Vec<&str> = pods.into_iter().map(|pod| &*pod.name).collect();
    if names.len() <= 2 { listed(&names) } else { format!("{} trays", names.len()) }
}

pub fn when(after: Seconds) -> String {
    if after == 0 { "at once".into() } else { format!("in {}", duration(after)) }
}

impl Preview {
    pub async fn of(shell: &Shell, script: &str) -> Preview {
        let before = &shell.cluster;
        let mut copy = shell.clone();
        copy.cluster.start_trail();
        let mut first_failure = None;
        copy.running(script, &mut |_, outcome| {
            if outcome.exit != 0 && first_failure.is_none() {
                first_failure = Some(outcome);
            }
        })
        .await;
        let is_complete = wait_for_effects(before, &mut copy.cluster).await;
        let mut states = copy.cluster.take_trail();
        states.push(Arc::new(copy.cluster.clone()));
        let after = &copy.cluster;

        let mut preview = Preview {
            leaving_pods: leaving_pods(before, &states),
            arrivals: arrivals(before, after),
            text: String::new(),
        };
        let mut sentences = preview.describe_departures();
        let places: Vec<String> = preview.arrivals.iter().map(|(node, count)| format!("{count} on {node}")).collect();
        if !places.is_empty() {
            sentences.push(format!("New trays land: {}.", listed(&places)));
        }
        let waiting = after.pods().filter(|pod| pod.is_waiting() && same_pod(before, pod).is_none()).count();
        if waiting > 0 {
            sentences.push(format!("Left waiting, with no stall: {waiting}."));
        }
        sentences.extend(broken_budgets(before, &states));
        if has_evicted_new_pod(before, after) {
            sentences.push("The new trays are thrown out in their turn.".into());
        }
        if let Some(failure) = first_failure {
            sentences.push(describe_failure(&failure));
        }
        if !is_complete {
            sentences.push("More follows than is shown.".into());
        }
        preview.text = sentences.join(" ");
        preview
    }

    fn describe_departures(&self) -> Vec<String> {
        let Some((first, last)) = self.leaving_pods.first().zip(self.leaving_pods.last()) else {
            return vec!["Nobody would have to leave.".into()];
        };
        let groups: Vec<&[LeavingPod]> = self.leaving_pods.chunk_by(|a, b| a.after == b.after).collect();
        let schedule = if groups.len() <= 3 {
            let describe = |group: &[LeavingPod]| format!("{} {}", names_or_count(group), when(group[0].after));
            groups.into_iter().map(describe).collect::<Vec<_>>().join("; ")
        } else {
            let names = names_or_count(&self.leaving_pods);
            format!("{names}, the first {} and the last {}", when(first.after), when(last.after))
        };
        let mut sentences = vec![format!("Leaving: {schedule}.")];
        let lost: Vec<&LeavingPod> = self.leaving_pods.iter().filter(|pod| pod.is_lost).collect();
        if !lost.is_empty() {
            sentences.push(format!("Lost for good, with no owner: {}.", names_or_count(lost)));
        }
        let unknown: Vec<&LeavingPod> = self.leaving_pods.iter().filter(|pod| pod.has_unknown_owner).collect();
        if !unknown.is_empty() {
            sentences.push(format!("The import does not tell whether an owner replaces {}.", names_or_count(unknown)));
        }
        sentences
    }
}

/// Lets time pass until nothing new can happen. Returns false if a limit stopped it earlier.
async fn wait_for_effects(before: &Cluster, cluster: &mut Cluster) -> bool {
    let mut instants = 0;
    let mut should_stop = |cluster: &Cluster| {
        instants += 1;
        let is_old_and_due =
            |pod: &Arc<Pod>| cluster.eviction_deadline(pod.key()).is_some() && same_pod(before, pod).is_some();
        let only_repeats = has_evicted_new_pod(before, cluster) && !cluster.pods().any(is_old_and_due);
        instants > MAX_INSTANTS || only_repeats || cluster.next_due().is_none()
    };
    cluster.begin_command();
    let waited = cluster.waiting_until(Some(Seconds::MAX), &mut should_stop).await;
    waited.is_ok() && instants <= MAX_INSTANTS
}

/// Whether a pod that did not exist before the command was evicted, which is how a loop of evictions starts.
fn has_evicted_new_pod(before: &Cluster, after: &Cluster) -> bool {
    after.endings().any(|ending: &Arc<Ending>| {
        ending.version >= before.version() && is_eviction(ending) && same_pod(before, &ending.pod).is_none()
    })
}

fn describe_failure(failure: &Outcome) -> String {
    let error = failure.stderr.lines().next().unwrap_or_default();
    format!("It would not succeed. {}", failure.hints.first().map_or(error, String::as_str))
}

/// In the order in which they leave. A pod that leaves at a deadline that it had before the command is left out.
fn leaving_pods(before: &Cluster, states: &[Arc<Cluster>]) -> Vec<LeavingPod> {
    let changed = states.last().map(|last| before.pods_changed_since(last)).unwrap_or_default();
    let mut staying: Vec<&Pod> = changed.into_iter().filter(|pod| pod.is_active() && pod.node.is_some()).collect();
    let mut leaving_pods = Vec::new();
    for state in states {
        let ended = staying.extract_if(.., |pod| same_pod(state, pod).is_none_or(|now| !now.is_active()));
        let is_caused_by_command = |pod: &&Pod| before.eviction_deadline(pod.key()).is_none_or(|due| state.now() < due);
        leaving_pods.extend(ended.filter(is_caused_by_command).map(|pod| LeavingPod {
            uid: pod.meta.uid.clone(),
            node: pod.node.clone(),
            after: state.now() - before.now(),
            is_lost: pod.meta.owner.is_none() && !pod.has_unknown_owner(),
            has_unknown_owner: pod.has_unknown_owner(),
            name: pod_name(pod),
        }));
    }
    leaving_pods
}

fn arrivals(before: &Cluster, after: &Cluster) -> Vec<(Text, usize)> {
    let is_new = |pod: &&Pod| pod.is_active() && same_pod(before, pod).is_none_or(|old| old.node.is_none());
    let mut counts: BTreeMap<Text, usize> = BTreeMap::new();
    let nodes = after.pods_changed_since(before).into_iter().filter(is_new).filter_map(|pod| pod.node.clone());
    for node in nodes {
        *counts.entry(node).or_default() += 1;
    }
    counts.into_iter().collect()
}

fn broken_budgets(before: &Cluster, states: &[Arc<Cluster>]) -> Vec<String> {
    let kind = Kind::PodDisruptionBudget;
    let broken = before.store().all(&kind).filter_map(|budget| {
        let versions = states.iter().filter_map(|state| state.store().get(&kind, &budget.meta.key));
        let fewest = versions.map(|now| now.status("currentHealthy")).min()?;
        let wanted = budget.status("desiredHealthy");
        (fewest < wanted.min(budget.status("currentHealthy"))).then(|| {
            format!("The budget {} is broken: {fewest} ready, where it asks for {wanted}.", budget.meta.key.name)
        })
    });
    broken.take(3).collect()
}
