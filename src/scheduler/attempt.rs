//! One scheduling attempt: filter, then score, or look for victims.

use super::{
    Plugins, Preemption, Refusal, Snapshot, plugin::Filter, plugins::PROFILE, preemption, refusal::Summary,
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

impl Decision {
    /// The FailedScheduling text, if the attempt failed.
    pub fn message(&self) -> Option<&str> {
        if let Decision::Failed(failure) = self { Some(&failure.message) } else { None }
    }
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
        if filters.named.as_ref().is_some_and(|(_, names)| names.is_empty()) {
            let message = format!("0/{count} nodes are available: pod affinity terms conflict. not found");
            return Failure::without_preemption("Unschedulable", message);
        }
        let nominated = self.pod.nominated_node.as_ref().and_then(|name| self.snapshot.position(name));
        if let Some(position) = nominated.filter(|position| filters.first_refusal(*position, &[]).is_none()) {
            return Decision::Best(vec![self.node(position).name().clone()]);
        }
        let mut refusals = Vec::new();
        let mut fits = |position: &usize| filters.first_refusal(*position, &[]).map(|why| refusals.push(why)).is_none();
        // Each daemon pod names its node, and would otherwise pay for all the others.
        let named =
            filters.named.as_ref().and_then(|(_, names)| if let [only] = &names[..] { Some(only) } else { None });
        let only = named.and_then(|name| self.snapshot.position(name));
        let feasible: Vec<usize> = match only.filter(|position| filters.first_refusal(*position, &[]).is_none()) {
            Some(only) => vec![only],
            None => (0..count).filter(&mut fits).collect(),
        };
        match feasible[..] {
            [] => Decision::Failed(self.failure(&filters, refusals)),
            [only] => Decision::Best(vec![self.node(only).name().clone()]),
            _ => self.best_of(&feasible),
        }
    }

    fn best_of(&self, feasible: &[usize]) -> Decision {
        if let Some(message) = PROFILE.iter().find_map(|(plugin, _)| (plugin.pre_score)(self.pod)) {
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
        PROFILE.iter().filter_map(move |(plugin, weight)| {
            let scores = plugin.score?(self, feasible)?;
            Some((plugin.name, scores.into_iter().map(|score| score * weight).collect()))
        })
    }

    fn failure(&self, filters: &Filters, refusals: Vec<(usize, Refusal)>) -> Failure {
        let refused_by = refusals.iter().fold(Plugins::default(), |plugins, (row, _)| plugins.with(*row));
        let refusals: Vec<Refusal> = refusals.into_iter().map(|(_, refusal)| refusal).collect();
        let preemption = preemption::search(self, filters, &refusals);
        let mut summary = Summary::default();
        refusals.iter().for_each(|refusal| summary.add_refusal(refusal));
        let summary = summary.text(refusals.len());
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
    /// Each filter that could refuse a node, with its row in the profile.
    pub prepared: Vec<(usize, Filter<'a>)>,
    /// The only nodes that the pod can go to, with the row of the plugin that says so.
    named: Option<(usize, Vec<Text>)>,
    /// Waiting pods that hold room against this one, by the position of their node.
    nominees: Vec<(usize, &'a Pod)>,
}

impl<'a> Filters<'a> {
    pub fn new(cycle: &Cycle<'a>) -> Filters<'a> {
        let (rows, Cycle { pod, snapshot, .. }) = (|| PROFILE.iter().map(|(plugin, _)| plugin).enumerate(), *cycle);
        let rivals = snapshot.nominees().filter(|it| it.spec.priority >= pod.spec.priority && it.key() != pod.key());
        let placed = |nominee: &'a Pod| Some((snapshot.position(nominee.nominated_node.as_ref()?)?, nominee));
        Filters {
            cycle: *cycle,
            prepared: rows().filter_map(|(row, plugin)| Some((row, plugin.filter?(cycle)?))).collect(),
            named: rows().find_map(|(row, plugin)| Some((row, (plugin.pre_filter)(pod)?))),
            nominees: rivals.filter_map(|nominee| placed(nominee)).collect(),
        }
    }

    /// The refusal that Kubernetes reports for a node from which the `removed` pods have been taken.
    pub fn first_refusal(&self, position: usize, removed: &[&Pod]) -> Option<(usize, Refusal)> {
        if let Some((row, names)) = &self.named
            && !names.contains(self.cycle.node(position).name())
        {
            return Some((*row, Refusal::NotNamed));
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
        let trial = Trial { position, info: &self.cycle.snapshot.nodes()[position], added: &[], removed };
        if self.nominees.iter().all(|(node, _)| *node != position) {
            return test(&trial);
        }
        let added: Vec<&Pod> =
            self.nominees.iter().filter(|(node, _)| *node == position).map(|(_, pod)| *pod).collect();
        test(&Trial { added: &added, ..trial }).or_else(|| test(&trial))
    }
}
