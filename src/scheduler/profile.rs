//! The default profile: which plugins run, in what order and with what weight.

use super::{Cycle, Refusal, plugins, snapshot::Trial};
use crate::api::{Node, Pod};

/// Filters run in this order, and a node reports only its first refusal.
pub const PROFILE: [(&Plugin, i64); 9] = [
    (&plugins::node_unschedulable::PLUGIN, 0),
    (&plugins::taint_toleration::PLUGIN, 3),
    (&plugins::node_affinity::PLUGIN, 2),
    (&plugins::node_ports::PLUGIN, 0),
    (&plugins::node_resources_fit::PLUGIN, 1),
    (&plugins::pod_topology_spread::PLUGIN, 2),
    (&plugins::inter_pod_affinity::PLUGIN, 2),
    (&plugins::balanced_allocation::PLUGIN, 1),
    (&plugins::image_locality::PLUGIN, 1),
];

pub const MAX_SCORE: i64 = 100;

pub type Filter<'a> = Box<dyn Fn(&Trial) -> Option<Refusal> + 'a>;

/// Scores from 0 to 100 for the nodes at these positions, or `None` if the plugin has nothing to say.
type Score = fn(&Cycle, &[usize]) -> Option<Vec<i64>>;

pub struct Plugin {
    pub name: &'static str,
    /// Does the work that all nodes share, and gives the test for one node.
    pub filter: Option<for<'a> fn(&Cycle<'a>) -> Filter<'a>>,
    pub score: Option<Score>,
    /// Whether a change is worth another attempt for a pod that this plugin refused.
    pub wakes: fn(&Pod, &Change) -> bool,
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
        self.0 == 0 || rows.any(|(row, (plugin, _))| self.0 & 1 << row != 0 && (plugin.wakes)(pod, change))
    }
}
