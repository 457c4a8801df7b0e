//! One scheduling attempt: filter, then score, or look for victims.

use super::{PluginSet, Preemption, Profile, Refusal, Snapshot, filters::Filters, preemption, refusal::Summary};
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
    fn without_preemption(reason: &'static str, message: String, refused_by: PluginSet) -> Decision {
        Decision::Failed(Failure { message, reason, refused_by, preemption: Preemption::NotTried("") })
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
            let message = "no nodes available to schedule pods".into();
            return Failure::without_preemption("Unschedulable", message, PluginSet::default());
        }
        let filters = Filters::new(self);
        if let Some((row, message)) = filters.outright_refusal() {
            return self.outright_failure(row, message);
        }
        // A nominated node is tried first. So is a daemon pod's one node, which saves a look at all the others.
        for name in [self.pod.nominated_node.as_ref(), filters.only_node()].into_iter().flatten() {
            if self.snapshot.position(name).is_some_and(|position| filters.first_refusal(position, &[]).is_none()) {
                return Decision::Best(vec![name.clone()]);
            }
        }
        let mut feasible = Vec::new();
        let mut refusals = Vec::new();
        for position in 0..count {
            match filters.first_refusal(position, &[]) {
                Some(refusal) => refusals.push(refusal),
                None => feasible.push(position),
            }
        }
        match feasible[..] {
            [] => Decision::Failed(self.failure(&filters, refusals)),
            [only] => Decision::Best(vec![self.node(only).name().clone()]),
            _ => self.best_of(&feasible),
        }
    }

    fn best_of(&self, feasible: &[usize]) -> Decision {
        for (plugin, _) in self.profile {
            if let Err(error) = (plugin.pre_score)(self) {
                let message = format!("running PreScore plugin {:?}: {error}", plugin.name);
                return Failure::without_preemption("SchedulerError", message, PluginSet::default());
            }
        }
        let mut totals = vec![0; feasible.len()];
        for (_, scores) in self.scores(feasible) {
            for (total, score) in totals.iter_mut().zip(scores) {
                *total += score;
            }
        }
        let highest = totals.iter().max();
        let best = feasible.iter().zip(&totals).filter(|(_, total)| Some(*total) == highest);
        Decision::Best(best.map(|(position, _)| self.node(*position).name().clone()).collect())
    }

    /// Each plugin's weighted scores for the feasible nodes.
    pub(super) fn scores(&self, feasible: &[usize]) -> impl Iterator<Item = (&'static str, Vec<i64>)> {
        self.profile.iter().filter_map(move |(plugin, weight)| {
            let scores = plugin.score?(self, feasible)?;
            Some((plugin.name, scores.into_iter().map(|score| score * weight).collect()))
        })
    }

    /// A PreFilter has refused the pod.
    fn outright_failure(&self, row: usize, reason: &str) -> Decision {
        let summary = format!("0/{} nodes are available: {reason}.", self.snapshot.nodes().len());
        if self.kubernetes.has(Feature::DEVICE_POST_FILTER_FIRST) {
            // The device plugin then finds no state of its own, and its error keeps preemption from running.
            // `tests/recorded/scripts/affinity-odd-terms.json` has an example.
            return Failure::without_preemption("Unschedulable", format!("{summary} not found"), PluginSet::of(row));
        }
        let preemption = preemption::unhelpful(self);
        let message = self.with_post_filter(summary, &preemption);
        Decision::Failed(Failure { message, reason: "Unschedulable", refused_by: PluginSet::of(row), preemption })
    }

    fn with_post_filter(&self, summary: String, preemption: &Preemption) -> String {
        let has_devices = self.kubernetes.has(Feature::DEVICE_POST_FILTER_FIRST);
        let devices = if has_devices { "no new claims to deallocate, " } else { "" };
        match preemption.failure_text() {
            Some(text) => format!("{summary} {devices}preemption: {text}"),
            None => summary,
        }
    }

    fn failure(&self, filters: &Filters, refusals: Vec<(usize, Refusal)>) -> Failure {
        let refused_by = refusals.iter().fold(PluginSet::default(), |plugins, (row, _)| plugins.with(*row));
        let refusals: Vec<Refusal> = refusals.into_iter().map(|(_, refusal)| refusal).collect();
        let preemption = preemption::search(self, filters, &refusals);
        let mut summary = Summary::default();
        for refusal in &refusals {
            summary.add_refusal(self.kubernetes, refusal);
        }
        let message = self.with_post_filter(summary.text(refusals.len()), &preemption);
        Failure { message, reason: "Unschedulable", refused_by, preemption }
    }
}
