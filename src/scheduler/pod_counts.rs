//! Placed pods, counted in groups with the same labels, so that an attempt asks each group once and not each pod.

use std::sync::Arc;

use crate::api::{Labels, Operator, Pod, PodSpec, Selector, SharedMap, Text};

/// A group's pods on one node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub all: i64,
    /// Those that are not terminating.
    pub staying: i64,
}

impl Count {
    pub fn of(pod: &Pod) -> Count {
        Count { all: 1, staying: (!pod.is_terminating()).into() }
    }
}

/// By the node's position.
pub type Counts = SharedMap<usize, Count>;

/// A namespace, and the labels that its pods may have in common.
type Group = (Text, Labels);

#[derive(Clone, Debug, Default)]
pub struct PodCounts {
    groups: SharedMap<Group, Counts>,
    /// Each group under the key and value of each of its labels.
    by_label: SharedMap<(Text, Text, Group), ()>,
    /// Pods with affinity terms, by those terms. Few have any, and every attempt has to ask them.
    by_terms: SharedMap<Text, (Arc<PodSpec>, Counts)>,
}

/// Counts a pod in or out, and returns whether any pod is left.
fn shift(counts: &mut Counts, pod: &Pod, position: usize, sign: i64) -> bool {
    let own = Count::of(pod);
    counts.edit(&position, |count| {
        *count = Count { all: count.all + sign * own.all, staying: count.staying + sign * own.staying };
        count.all > 0
    });
    !counts.is_empty()
}

impl PodCounts {
    /// Counts a pod in (`sign` 1) or out (-1).
    pub fn count(&mut self, pod: &Pod, position: usize, sign: i64) {
        let group = (pod.key().namespace.clone(), pod.meta.labels.without_identity());
        let groups_before = self.groups.len();
        self.groups.edit(&group, |counts| shift(counts, pod, position, sign));
        if self.groups.len() != groups_before {
            for (key, value) in group.1.texts() {
                self.by_label.set((key, value, group.clone()), (sign > 0).then_some(()));
            }
        }
        let Some(terms) = &pod.spec.pod_terms else { return };
        if !self.by_terms.contains_key(terms) {
            self.by_terms.insert(terms.clone(), (pod.spec.clone(), Counts::default()));
        }
        let Some((_, counts)) = self.by_terms.get_mut(terms) else { return };
        let any_left = shift(counts, pod, position, sign);
        if !any_left {
            self.by_terms.remove(terms);
        }
    }

    /// The groups that a selector matches, with their namespaces. It must not ask for a label that names one pod.
    pub fn matching<'a>(&'a self, selector: &'a Selector) -> Vec<(&'a Text, &'a Counts)> {
        let matches = |group: &Group| selector.matches(&group.1);
        // If the selector asks for one exact label, only the groups with that label need to be tried.
        let exact = selector.0.iter().find_map(|wanted| match (wanted.operator, &wanted.values[..]) {
            (Operator::Equals | Operator::In, [value]) => Some((&wanted.key, value)),
            _ => None,
        });
        let Some((key, value)) = exact else {
            return self
                .groups
                .iter()
                .filter(|(group, _)| matches(group))
                .map(|(it, counts)| (&it.0, counts))
                .collect();
        };
        let onward = self.by_label.onward(&(key.clone(), value.clone(), Group::default())).map(|(entry, ())| entry);
        let labelled = onward.take_while(|entry| (&entry.0, &entry.1) == (key, value)).map(|entry| &entry.2);
        labelled.filter(|group| matches(group)).filter_map(|it| Some((&it.0, self.groups.get(it)?))).collect()
    }

    pub fn with_pod_terms(&self) -> impl Iterator<Item = &(Arc<PodSpec>, Counts)> {
        self.by_terms.values()
    }
}
