//! One scheduling attempt: filter, then score, or look for victims.

use super::{PluginSet, Preemption, Profile, Snapshot, VictimSearch, filters::Filters, preemption, refusal::Summary};
use crate::api::{Feature, KubernetesVersion, Node, Pod, Store, Text};

/// What an attempt looks at.
#[derive(Clone, Copy)]
pub struct Cycle<'a> {
    pub pod: &'a Pod,
    pub snapshot: &'a Snapshot,
    /// Every object other than pods and nodes.
    pub store: &'a Store,
    pub profile: &'a Profile,
    pub kubernetes: KubernetesVersion,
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
    pub refused_by: PluginSet,
    pub preemption: Preemption,
}

impl Failure {
    fn without_preemption(reason: &'static str, message: String, refused_by: PluginSet) -> Failure {
        Failure { message, reason, refused_by, preemption: Preemption::NotTried("") }
    }
}

impl<'a> Cycle<'a> {
    pub fn node(&self, position: usize) -> &'a Node {
        &self.snapshot.nodes()[position].node
    }

    /// Unlike `verdict`, it keeps no refusals and no scores. Preemption looks at every node.
    pub fn decide(&self) -> Decision {
        match self.attempt(VictimSearch::EveryNode) {
            Ok(best) => Decision::Best(best.into_iter().map(|position| self.node(position).name().clone()).collect()),
            Err(failure) => Decision::Failed(failure),
        }
    }

    /// The positions of the nodes that share the highest score.
    pub fn attempt(&self, search: VictimSearch) -> Result<Vec<usize>, Failure> {
        if self.snapshot.nodes().is_empty() {
            let message = "no nodes available to schedule pods".into();
            return Err(Failure::without_preemption("Unschedulable", message, PluginSet::default()));
        }
        let filters = Filters::new(self);
        if let Some((row, message)) = filters.outright_refusal() {
            return Err(self.outright_failure(row, message));
        }
        // A nominated node is tried first. So is a daemon pod's one node, which saves a look at all the others.
        for name in [self.pod.nominated_node.as_ref(), filters.only_node()].into_iter().flatten() {
            if let Some(position) = self.snapshot.position(name)
                && filters.passes(position, &[])
            {
                return Ok(vec![position]);
            }
        }
        let feasible = filters.feasible();
        match feasible.len() {
            0 => Err(self.failure(&filters, search)),
            1 => Ok(feasible),
            _ => self.best_of(&feasible),
        }
    }

    fn best_of(&self, feasible: &[usize]) -> Result<Vec<usize>, Failure> {
        for (plugin, _) in self.profile {
            if let Err(error) = (plugin.pre_score)(self) {
                let message = format!("running PreScore plugin {:?}: {error}", plugin.name);
                return Err(Failure::without_preemption("SchedulerError", message, PluginSet::default()));
            }
        }
        let mut totals = vec![0; feasible.len()];
        for (_, weight, scores) in self.scores(feasible) {
            for (total, score) in totals.iter_mut().zip(scores) {
                *total += score * weight;
            }
        }
        let highest = totals.iter().copied().max().unwrap_or(0);
        let best = feasible.iter().zip(totals).filter(|(_, total)| *total == highest);
        Ok(best.map(|(position, _)| *position).collect())
    }

    /// Each plugin's name and weight, and its scores for the feasible nodes.
    pub(super) fn scores(&self, feasible: &[usize]) -> impl Iterator<Item = (&'static str, i64, Vec<i64>)> {
        self.profile
            .iter()
            .filter_map(move |(plugin, weight)| Some((plugin.name, *weight, plugin.score?(self, feasible)?)))
    }

    /// A PreFilter has refused the pod.
    fn outright_failure(&self, row: usize, reason: &str) -> Failure {
        let summary = format!("0/{} nodes are available: {reason}.", self.snapshot.nodes().len());
        if self.kubernetes.has(Feature::DEVICE_POST_FILTER_FIRST) {
            // The device plugin then finds no state of its own, and its error keeps preemption from running.
            // `tests/recorded/scripts/affinity-odd-terms.json` has an example.
            return Failure::without_preemption("Unschedulable", format!("{summary} not found"), PluginSet::of(row));
        }
        let preemption = preemption::unhelpful(self);
        let message = self.with_post_filter(summary, &preemption);
        Failure { message, reason: "Unschedulable", refused_by: PluginSet::of(row), preemption }
    }

    fn with_post_filter(&self, summary: String, preemption: &Preemption) -> String {
        let has_devices = self.kubernetes.has(Feature::DEVICE_POST_FILTER_FIRST);
        let devices = if has_devices { "no new claims to deallocate, " } else { "" };
        match preemption.failure_text() {
            Some(text) => format!("{summary} {devices}preemption: {text}"),
            None => summary,
        }
    }

    /// No node has passed the filters.
    fn failure(&self, filters: &Filters, search: VictimSearch) -> Failure {
        let count = self.snapshot.nodes().len();
        let mut refused_by = PluginSet::default();
        let mut summary = Summary::default();
        let mut resolvable = Vec::new();
        for position in 0..count {
            let Some((row, refusal)) = filters.first_refusal(position, &[]) else { continue };
            refused_by = refused_by.with(row);
            summary.add_refusal(self.kubernetes, &refusal);
            if refusal.preemption_might_help(self.kubernetes) {
                resolvable.push(position);
            }
        }
        let preemption = preemption::search(self, filters, &resolvable, search);
        let message = self.with_post_filter(summary.text(count), &preemption);
        Failure { message, reason: "Unschedulable", refused_by, preemption }
    }
}
