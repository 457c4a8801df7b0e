//! What a plugin is, and the changes by which it may be woken.

use super::{Cycle, Refusal, plugins::PROFILE, snapshot::Trial};
use crate::api::{Node, Pod, Text};

pub const MAX_SCORE: i64 = 100;

pub type Filter<'a> = Box<dyn Fn(&Trial) -> Option<Refusal> + 'a>;

/// Scores from 0 to 100 for the nodes at these positions, or `None` if the plugin has nothing to say.
type Score = fn(&Cycle, &[usize]) -> Option<Vec<i64>>;

pub struct Plugin {
    pub name: &'static str,
    /// The only nodes that the pod can go to, if it names them.
    pub pre_filter: fn(&Pod) -> Option<Vec<Text>>,
    /// Does the work that all nodes share, and gives the test for one node, or `None` if every node passes.
    pub filter: Option<for<'a> fn(&Cycle<'a>) -> Option<Filter<'a>>>,
    /// Why it cannot score this pod, which ends the attempt.
    pub pre_score: fn(&Pod) -> Option<String>,
    pub score: Option<Score>,
    /// Whether a change is worth another attempt for a pod that this plugin refused.
    pub queueing_hint: fn(&Pod, &Change) -> bool,
}

impl Plugin {
    /// A plugin that takes part in no phase.
    pub const fn named(name: &'static str) -> Plugin {
        Plugin {
            name,
            pre_filter: |_| None,
            filter: None,
            pre_score: |_| None,
            score: None,
            queueing_hint: |_, _| false,
        }
    }
}

/// Scales raw scores so that the highest becomes 100.
pub fn share_of_highest(mut scores: Vec<i64>) -> Vec<i64> {
    let highest = scores.iter().copied().max().unwrap_or(0);
    for score in scores.iter_mut().filter(|score| **score != 0) {
        *score = if highest == 0 { 0 } else { MAX_SCORE * *score / highest };
    }
    scores
}

/// Something that was added, updated or deleted: the old and the new version.
pub enum Change<'a> {
    Node(Option<&'a Node>, Option<&'a Node>),
    /// A pod that is bound or nominated to a node.
    PlacedPod(Option<&'a Pod>, Option<&'a Pod>),
    /// The waiting pod itself was updated from this version.
    Own(&'a Pod),
}

impl Change<'_> {
    /// A node that joins counts, since it starts with the not-ready taint and then loses it.
    pub fn touches_taints(&self) -> bool {
        matches!(self, Change::Node(old, Some(new)) if old.is_none_or(|old| old.taints != new.taints))
    }

    /// The versions of a pod that was placed, deleted or relabelled.
    pub fn moved_pods(&self) -> impl Iterator<Item = &Pod> {
        let versions = match self {
            Change::PlacedPod(Some(old), Some(new)) if old.meta.labels == new.meta.labels => [None, None],
            Change::PlacedPod(old, new) => [*old, *new],
            _ => [None, None],
        };
        versions.into_iter().flatten()
    }

    pub fn departed_pod(&self) -> Option<&Pod> {
        if let Change::PlacedPod(old, None) = self { *old } else { None }
    }

    pub fn touches_own_tolerations(&self, pod: &Pod) -> bool {
        matches!(self, Change::Own(old) if old.spec.tolerations != pod.spec.tolerations)
    }

    pub fn touches_own_labels(&self, pod: &Pod) -> bool {
        matches!(self, Change::Own(old) if old.meta.labels != pod.meta.labels)
    }
}

/// The plugins that refused a pod, as one bit for each row of the profile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plugins(u32);

impl Plugins {
    pub fn with(self, row: usize) -> Plugins {
        Plugins(self.0 | 1 << row)
    }

    pub fn named(is_one: impl Fn(&str) -> bool) -> Plugins {
        (0..PROFILE.len()).filter(|row| is_one(PROFILE[*row].0.name)).fold(Plugins::default(), Plugins::with)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        (0..PROFILE.len()).filter(move |row| self.0 & 1 << row != 0).map(|row| PROFILE[row].0.name)
    }

    /// A pod that failed with no plugin to blame is woken by any change.
    pub fn are_woken_by(self, pod: &Pod, change: &Change) -> bool {
        let mut rows = PROFILE.iter().enumerate();
        self.0 == 0 || rows.any(|(row, (plugin, _))| self.0 & 1 << row != 0 && (plugin.queueing_hint)(pod, change))
    }
}
