//! The PreFilter and Filter phases, which the attempt, preemption and the verdict share.

use std::{borrow::Cow, sync::Arc};

use super::{
    Cycle, Refusal,
    candidate_node::CandidateNode,
    plugin::{Filter, PreFilter},
};
use crate::api::{Pod, Text};

/// The profile's filters, prepared for one pod.
pub(super) struct Filters<'a> {
    cycle: Cycle<'a>,
    /// Each filter that could refuse a node, with its row in the profile.
    prepared: Vec<(usize, Filter<'a>)>,
    /// Each PreFilter result that rules out nodes, with its row in the profile.
    pre_filtered: Vec<(usize, PreFilter)>,
}

impl<'a> Filters<'a> {
    pub fn new(cycle: &Cycle<'a>) -> Filters<'a> {
        let Cycle { pod, profile, .. } = *cycle;
        let mut filters = Filters { cycle: *cycle, prepared: Vec::new(), pre_filtered: Vec::new() };
        for (row, (plugin, _)) in profile.iter().enumerate().filter(|(_, (plugin, _))| (plugin.applies_to)(pod)) {
            match (plugin.pre_filter)(cycle) {
                PreFilter::AnyNode => {}
                result => filters.pre_filtered.push((row, result)),
            }
            if let Some(filter) = plugin.filter.and_then(|prepare| prepare(cycle)) {
                filters.prepared.push((row, filter));
            }
        }
        filters
    }

    /// The row and the message of the first PreFilter that refuses the pod.
    pub fn outright_refusal(&self) -> Option<(usize, &str)> {
        self.pre_filtered.iter().find_map(|(row, result)| match result {
            PreFilter::Refused { message, .. } => Some((*row, message.as_str())),
            _ => None,
        })
    }

    /// The node that a PreFilter leaves, if it leaves exactly one.
    pub fn only_node(&self) -> Option<&Text> {
        self.pre_filtered.iter().find_map(|(_, result)| match result {
            PreFilter::OnlyNodes(names) if names.len() == 1 => names.first(),
            _ => None,
        })
    }

    /// The positions of the nodes that pass.
    pub fn feasible(&self) -> Vec<usize> {
        let nodes = self.cycle.snapshot.nodes();
        let mut positions = Vec::from_iter(0..nodes.len());
        for (_, result) in &self.pre_filtered {
            positions.retain(|position| result.refusal_of(self.cycle.node(*position).name()).is_none());
        }
        for (_, filter) in &self.prepared {
            filter.keep_passing(nodes, &mut positions);
        }
        if self.cycle.snapshot.has_nominees() {
            positions.retain(|position| nodes[*position].nominees.is_empty() || self.passes(*position, &[]));
        }
        positions
    }

    /// Whether `first_refusal` would find none.
    pub fn passes(&self, position: usize, removed: &[&Pod]) -> bool {
        let name = self.cycle.node(position).name();
        let refusing =
            |candidate: &CandidateNode| self.prepared.iter().position(|(_, filter)| !filter.passes(candidate));
        self.pre_filtered.iter().all(|(_, result)| result.refusal_of(name).is_none())
            && self.with_and_without_nominees(position, removed, refusing).is_none()
    }

    /// The refusal that Kubernetes reports for a node from which the `removed` pods have been taken.
    pub fn first_refusal(&self, position: usize, removed: &[&Pod]) -> Option<(usize, Refusal)> {
        for (row, result) in &self.pre_filtered {
            if let Some(refusal) = result.refusal_of(self.cycle.node(position).name()) {
                return Some((*row, refusal));
            }
        }
        self.with_and_without_nominees(position, removed, |candidate| {
            self.prepared.iter().find_map(|(row, filter)| Some((*row, filter.refusal(candidate)?)))
        })
    }

    /// Whether the plugin in this row has a filter, or a PreFilter that rules out nodes for this pod.
    pub fn takes_part(&self, row: usize) -> bool {
        let plugin = &self.cycle.profile[row].0;
        (plugin.filter.is_some() && (plugin.applies_to)(self.cycle.pod))
            || self.pre_filtered.iter().any(|(own, _)| *own == row)
    }

    /// What one plugin has against a node. Its filter is asked before its PreFilter, since it gives the closer reason.
    pub fn refusal_by(&self, row: usize, position: usize) -> Option<Refusal> {
        if let Some((_, filter)) = self.prepared.iter().find(|(own, _)| *own == row)
            && let Some(refusal) = self.with_and_without_nominees(position, &[], |it| filter.refusal(it))
        {
            return Some(refusal);
        }
        let (_, result) = self.pre_filtered.iter().find(|(own, _)| *own == row)?;
        result.refusal_of(self.cycle.node(position).name())
    }

    /// Pods nominated to the node hold their room there, but may never arrive: the pod must fit either way.
    fn with_and_without_nominees<T>(
        &self,
        position: usize,
        removed: &[&Pod],
        test: impl Fn(&CandidateNode) -> Option<T>,
    ) -> Option<T> {
        let candidate = CandidateNode { removed, ..CandidateNode::unchanged(self.cycle.snapshot.nodes(), position) };
        let pod = self.cycle.pod;
        let holds_room = |nominee: &Arc<Pod>| nominee.spec.priority >= pod.spec.priority && nominee.key() != pod.key();
        let mut added = Cow::from(&candidate.info.nominees);
        if !added.iter().all(holds_room) {
            added = added.iter().filter(|nominee| holds_room(nominee)).cloned().collect();
        }
        if added.is_empty() {
            return test(&candidate);
        }
        test(&CandidateNode { added: &added, ..candidate }).or_else(|| test(&candidate))
    }
}
