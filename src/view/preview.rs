//! What a command would lead to, found by playing it to the end on a copy.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Cluster, Ending},
    kubectl::Shell,
    session::timeline::is_eviction,
    wording::{duration, listed, pod_name},
};

/// A loop of evictions has no end to wait for.
const MAX_INSTANTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub leavers: Vec<Leaver>,
    /// How many trays each stall gains.
    pub arrivals: Vec<(Text, usize)>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaver {
    pub uid: Text,
    pub node: Option<Text>,
    pub after: Seconds,
    /// It has no owner to replace it.
    pub is_lost: bool,
    has_unknown_owner: bool,
    name: String,
}

fn twin<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Arc<Pod>> {
    cluster.pod(pod.key()).filter(|twin| twin.meta.uid == pod.meta.uid)
}

fn pod_list(names: &[&str]) -> String {
    if names.len() <= 2 { listed(names) } else { format!("{} trays", names.len()) }
}

pub fn when(after: Seconds) -> String {
    if after == 0 { "at once".into() } else { format!("in {}", duration(after)) }
}

impl Preview {
    pub async fn of(shell: &Shell, script: &str) -> Preview {
        let (before, mut copy) = (&shell.cluster, shell.clone());
        copy.cluster.start_trail();
        let mut failed = None;
        copy.running(script, &mut |_, outcome| failed = failed.take().or((outcome.exit != 0).then_some(outcome))).await;
        let is_repeat = |ending: &Arc<Ending>| {
            ending.version >= before.version() && is_eviction(ending) && twin(before, &ending.pod).is_none()
        };
        let mut instants = 0;
        copy.cluster.begin_command();
        let waited = copy
            .cluster
            .waiting_until(Some(Seconds::MAX), &mut |cluster| {
                instants += 1;
                let counts_down =
                    |pod: &Arc<Pod>| cluster.eviction_deadline(pod.key()).is_some() && twin(before, pod).is_some();
                let is_all_said = cluster.endings().any(is_repeat) && !cluster.pods().any(counts_down);
                instants > MAX_INSTANTS || is_all_said || cluster.next_due().is_none()
            })
            .await;
        let mut states = copy.cluster.take_trail();
        states.push(Arc::new(copy.cluster.clone()));
        let after = &copy.cluster;

        let mut preview =
            Preview { leavers: leavers(before, &states), arrivals: arrivals(before, after), text: String::new() };
        let mut sentences = preview.departures();
        let places: Vec<String> = preview.arrivals.iter().map(|(node, count)| format!("{count} on {node}")).collect();
        sentences.extend((!places.is_empty()).then(|| format!("New trays land: {}.", listed(&places))));
        let waiting = after.pods().filter(|pod| pod.is_waiting() && twin(before, pod).is_none()).count();
        sentences.extend((waiting > 0).then(|| format!("Left waiting, with no stall: {waiting}.")));
        sentences.extend(broken_budgets(before, &states));
        if after.endings().any(is_repeat) {
            sentences.push("The new trays are thrown out in their turn.".into());
        }
        sentences.extend(failed.map(|failed| {
            let error = failed.stderr.lines().next().unwrap_or_default();
            format!("It would not succeed. {}", failed.hints.first().map_or(error, String::as_str))
        }));
        sentences.extend((waited.is_err() || instants > MAX_INSTANTS).then(|| "More follows than is shown.".into()));
        preview.text = sentences.join(" ");
        preview
    }

    fn departures(&self) -> Vec<String> {
        let Some((first, last)) = self.leavers.first().zip(self.leavers.last()) else {
            return vec!["Nobody would have to leave.".into()];
        };
        let names = |leavers: &[Leaver]| pod_list(&leavers.iter().map(|leaver| &*leaver.name).collect::<Vec<_>>());
        let waves: Vec<&[Leaver]> = self.leavers.chunk_by(|a, b| a.after == b.after).collect();
        let waves = match waves.len() {
            ..=3 => waves
                .iter()
                .map(|wave| format!("{} {}", names(wave), when(wave[0].after)))
                .collect::<Vec<_>>()
                .join("; "),
            _ => format!("{}, the first {} and the last {}", names(&self.leavers), when(first.after), when(last.after)),
        };
        let lost: Vec<Leaver> = self.leavers.iter().filter(|leaver| leaver.is_lost).cloned().collect();
        let loss = (!lost.is_empty()).then(|| format!("Lost for good, with no owner: {}.", names(&lost)));
        let unknown: Vec<Leaver> = self.leavers.iter().filter(|leaver| leaver.has_unknown_owner).cloned().collect();
        let doubt = (!unknown.is_empty())
            .then(|| format!("The import does not tell whether an owner replaces {}.", names(&unknown)));
        [format!("Leaving: {waves}.")].into_iter().chain(loss).chain(doubt).collect()
    }
}

/// In the order in which they leave, without those whose time was running already.
fn leavers(before: &Cluster, states: &[Arc<Cluster>]) -> Vec<Leaver> {
    let touched = states.last().map(|last| before.pods_changed_since(last)).unwrap_or_default();
    let mut staying: Vec<&Pod> = touched.into_iter().filter(|pod| pod.is_active() && pod.node.is_some()).collect();
    let mut leavers = Vec::new();
    for state in states {
        let ended = staying.extract_if(.., |pod| twin(state, pod).is_none_or(|now| !now.is_active()));
        let is_news = |pod: &&Pod| before.eviction_deadline(pod.key()).is_none_or(|due| state.now() < due);
        leavers.extend(ended.filter(is_news).map(|pod| Leaver {
            uid: pod.meta.uid.clone(),
            node: pod.node.clone(),
            after: state.now() - before.now(),
            is_lost: pod.meta.owner.is_none() && !pod.has_unknown_owner(),
            has_unknown_owner: pod.has_unknown_owner(),
            name: pod_name(pod),
        }));
    }
    leavers
}

fn arrivals(before: &Cluster, after: &Cluster) -> Vec<(Text, usize)> {
    let is_new = |pod: &&Pod| pod.is_active() && twin(before, pod).is_none_or(|old| old.node.is_none());
    let mut counts: BTreeMap<Text, usize> = BTreeMap::new();
    let nodes = after.pods_changed_since(before).into_iter().filter(is_new).filter_map(|pod| pod.node.clone());
    nodes.for_each(|node| *counts.entry(node).or_default() += 1);
    counts.into_iter().collect()
}

fn broken_budgets(before: &Cluster, states: &[Arc<Cluster>]) -> Vec<String> {
    let kind = Kind::PodDisruptionBudget;
    let broken = before.store().all(&kind).filter_map(|budget| {
        let versions = states.iter().filter_map(|state| state.store().get(&kind, &budget.meta.key));
        let (fewest, wanted) =
            (versions.map(|now| now.status("currentHealthy")).min()?, budget.status("desiredHealthy"));
        (fewest < wanted.min(budget.status("currentHealthy"))).then(|| {
            format!("The budget {} is broken: {fewest} ready, where it asks for {wanted}.", budget.meta.key.name)
        })
    });
    broken.take(3).collect()
}
