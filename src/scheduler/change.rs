//! The changes that may let a refused pod in, and which plugins are asked about each.

use super::{Cycle, Profile, plugin::Plugin, pre_check};
use crate::api::{Feature, Kind, Node, Object, Pod};

/// A kind of [`Change`], for which a plugin can register.
#[derive(Clone, Copy)]
pub enum Resource {
    Node,
    PlacedPod,
    OwnPod,
    /// Any other object, by the name of its kind.
    Object(&'static str),
}

/// Something that was added, updated or deleted: the old and the new version.
pub enum Change<'a> {
    Node(Option<&'a Node>, Option<&'a Node>),
    /// A pod that is bound or nominated to a node.
    PlacedPod(Option<&'a Pod>, Option<&'a Pod>),
    /// The waiting pod itself was updated from this version.
    OwnPod(&'a Pod),
    Object(Option<&'a Object>, Option<&'a Object>),
}

impl Change<'_> {
    /// Whether any plugin has registered for it. The queue ignores a change that none has.
    pub fn concerns(&self, profile: &Profile) -> bool {
        profile.iter().any(|(plugin, _)| self.is_registered_by(plugin))
    }

    fn is_registered_by(&self, plugin: &Plugin) -> bool {
        plugin.events_to_register.iter().any(|resource| match (resource, self) {
            (Resource::Node, Change::Node(..))
            | (Resource::PlacedPod, Change::PlacedPod(..))
            | (Resource::OwnPod, Change::OwnPod(_)) => true,
            (Resource::Object(kind), Change::Object(old, new)) => {
                old.or(*new).is_some_and(|object| object.kind.name() == *kind)
            }
            _ => false,
        })
    }

    /// A node that joins counts, since it starts with the not-ready taint and then loses it.
    pub fn touches_taints(&self) -> bool {
        matches!(self, Change::Node(old, Some(new)) if old.is_none_or(|old| old.taints != new.taints))
    }

    /// Whether an object other than a claim was added or updated, or one of the pod's own claims was.
    pub fn touches_storage_of(&self, pod: &Pod) -> bool {
        let Change::Object(_, Some(new)) = self else { return false };
        new.kind != Kind::PersistentVolumeClaim || pod.claims().any(|(key, _)| key == new.meta.key)
    }

    pub fn touches_node_labels(&self) -> bool {
        matches!(self, Change::Node(old, Some(new)) if old.is_none_or(|old| old.meta.labels != new.meta.labels))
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
        matches!(self, Change::OwnPod(old) if old.spec.tolerations != pod.spec.tolerations)
    }

    pub fn touches_own_labels(&self, pod: &Pod) -> bool {
        matches!(self, Change::OwnPod(old) if old.meta.labels != pod.meta.labels)
    }
}

/// The plugins that refused a pod, as one bit for each row of the profile.
#[derive(Clone, Copy, Debug, Default)]
pub struct PluginSet(u32);

impl PluginSet {
    pub fn of(row: usize) -> PluginSet {
        PluginSet::default().with(row)
    }

    pub fn with(self, row: usize) -> PluginSet {
        PluginSet(self.0 | 1 << row)
    }

    pub fn named(profile: &Profile, is_member: impl Fn(&str) -> bool) -> PluginSet {
        (0..profile.len()).filter(|row| is_member(profile[*row].0.name)).fold(PluginSet::default(), PluginSet::with)
    }

    fn plugins(self, profile: &Profile) -> impl Iterator<Item = &Plugin> {
        (0..profile.len()).filter(move |row| self.0 & 1 << row != 0).map(|row| &profile[row].0)
    }

    pub fn names(self, profile: &Profile) -> impl Iterator<Item = &'static str> {
        self.plugins(profile).map(|plugin| plugin.name)
    }

    /// Whether the cycle's pod should be tried again. A pod that failed with no plugin to blame always should.
    pub fn is_woken_by(self, cycle: &Cycle, change: &Change) -> bool {
        let has_hints = cycle.kubernetes.has(Feature::QUEUEING_HINTS);
        if !has_hints && let Change::OwnPod(old) = change {
            return pre_check::is_edit(old, cycle.pod);
        }
        let wakes = |plugin: &Plugin| {
            change.is_registered_by(plugin)
                && if has_hints {
                    (plugin.queueing_hint)(cycle, change)
                } else {
                    pre_check::wakes(cycle, plugin, change)
                }
        };
        self.0 == 0 || self.plugins(cycle.profile).any(wakes)
    }
}
