//! One scheduling attempt: filter, then score, or look for victims.

use super::{
    Plugins, Preemption, Refusal, Snapshot,
    plugins::node_affinity,
    preemption,
    profile::{Filter, PROFILE},
    refusal,
    snapshot::Trial,
};
use crate::api::{Node, Pod, Store, Text};

/// What an attempt looks at.
#[derive(Clone, Copy)]
pub struct Cycle<'a> {
    pub pod: &'a Pod,
    pub snapshot: &'a Snapshot,
    pub store: &'a Store,
}

#[derive(Clone, Debug)]
pub enum Decision {
    /// The nodes that share the highest score. A real scheduler picks one at random.
    Best(Vec<Text>),
    Failed(Failure),
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The text of the FailedScheduling event.
    pub message: String,
    /// `Unschedulable`, or `SchedulerError` if a plugin could not run.
    pub reason: &'static str,
    pub refused_by: Plugins,
    pub preemption: Preemption,
}

impl Failure {
    fn without_preemption(reason: &'static str, message: String) -> Decision {
        let preemption = Preemption::NotTried("");
        Decision::Failed(Failure { message, reason, refused_by: Plugins::default(), preemption })
    }
}

impl<'a> Cycle<'a> {
    pub fn node(&self, position: usize) -> &'a Node {
        &self.snapshot.nodes()[position].node
    }

    /// The fast path: it stops at each node's first refusal and keeps no scores.
    pub fn decide(&self) -> Decision {
        let count = self.snapshot.nodes().len();
        if count == 0 {
            return Failure::without_preemption("Unschedulable", "no nodes available to schedule pods".into());
        }
        let filters = Filters::new(self);
        if filters.named.as_ref().is_some_and(Vec::is_empty) {
            let message = format!("0/{count} nodes are available: pod affinity terms conflict. not found");
            return Failure::without_preemption("Unschedulable", message);
        }
        let nominated = self.pod.nominated_node.as_ref().and_then(|name| self.snapshot.position(name));
        if let Some(position) = nominated.filter(|position| filters.first_refusal(*position, &[]).is_none()) {
            return Decision::Best(vec![self.node(position).name().clone()]);
        }
        let refusals: Vec<_> = (0..count).map(|position| filters.first_refusal(position, &[])).collect();
        let feasible: Vec<usize> = (0..count).filter(|position| refusals[*position].is_none()).collect();
        match feasible[..] {
            [] => Decision::Failed(self.failure(&filters, refusals.into_iter().flatten().collect())),
            [only] => Decision::Best(vec![self.node(only).name().clone()]),
            _ => self.best_of(&feasible),
        }
    }

    fn best_of(&self, feasible: &[usize]) -> Decision {
        if let Some(message) = node_affinity::scoring_error(self.pod) {
            return Failure::without_preemption("SchedulerError", message);
        }
        let mut totals = vec![0; feasible.len()];
        for (_, scores) in self.scores(feasible) {
            totals.iter_mut().zip(scores).for_each(|(total, score)| *total += score);
        }
        let highest = totals.iter().max();
        let best = feasible.iter().zip(&totals).filter(|(_, total)| Some(*total) == highest);
        Decision::Best(best.map(|(position, _)| self.node(*position).name().clone()).collect())
    }

    /// Each plugin's weighted scores for the feasible nodes.
    pub(super) fn scores(&self, feasible: &[usize]) -> impl Iterator<Item = (&'static str, Vec<i64>)> {
        PROFILE.into_iter().filter_map(move |(plugin, weight)| {
            let scores = plugin.score?(self, feasible)?;
            Some((plugin.name, scores.into_iter().map(|score| score * weight).collect()))
        })
    }

    fn failure(&self, filters: &Filters, refusals: Vec<(usize, Refusal)>) -> Failure {
        let refused_by = refusals.iter().fold(Plugins::default(), |plugins, (row, _)| plugins.with(*row));
        let refusals: Vec<Refusal> = refusals.into_iter().map(|(_, refusal)| refusal).collect();
        let preemption = preemption::search(self, filters, &refusals);
        let summary = refusal::summary(refusals.len(), refusals.iter().flat_map(Refusal::reasons));
        let message = match preemption.complaint() {
            Some(complaint) => format!("{summary} no new claims to deallocate, preemption: {complaint}"),
            None => summary,
        };
        Failure { message, reason: "Unschedulable", refused_by, preemption }
    }
}

/// The profile's filters, prepared for one pod.
pub(super) struct Filters<'a> {
    cycle: Cycle<'a>,
    /// Each filter with its row in the profile.
    pub prepared: Vec<(usize, Filter<'a>)>,
    named: Option<Vec<Text>>,
}

impl<'a> Filters<'a> {
    pub fn new(cycle: &Cycle<'a>) -> Filters<'a> {
        let prepared = PROFILE.iter().enumerate().filter_map(|(row, (plugin, _))| Some((row, plugin.filter?(cycle))));
        Filters { cycle: *cycle, prepared: prepared.collect(), named: cycle.pod.spec.node_rules.named_nodes() }
    }

    /// The refusal that Kubernetes reports for a node from which the `removed` pods have been taken.
    pub fn first_refusal(&self, position: usize, removed: &[&Pod]) -> Option<(usize, Refusal)> {
        if self.named.as_ref().is_some_and(|names| !names.contains(self.cycle.node(position).name())) {
            let row = PROFILE.iter().position(|(plugin, _)| plugin.name == node_affinity::PLUGIN.name)?;
            return Some((row, Refusal::NotNamed));
        }
        self.with_and_without_nominees(position, removed, |trial| {
            self.prepared.iter().find_map(|(row, filter)| Some((*row, filter(trial)?)))
        })
    }

    /// Pods nominated to the node hold their room there, but may never arrive: the pod must fit either way.
    pub fn with_and_without_nominees<T>(
        &self,
        position: usize,
        removed: &[&Pod],
        test: impl Fn(&Trial) -> Option<T>,
    ) -> Option<T> {
        let Cycle { pod, snapshot, .. } = self.cycle;
        let info = &snapshot.nodes()[position];
        let nominees = snapshot.nominated_to(info.node.name()).map(|nominee| &**nominee);
        let added: Vec<&Pod> = nominees
            .filter(|nominee| nominee.spec.priority >= pod.spec.priority && nominee.key() != pod.key())
            .collect();
        let trial = Trial { position, info, added: &added, removed };
        test(&trial).or_else(|| if added.is_empty() { None } else { test(&Trial { added: &[], ..trial }) })
    }
}
