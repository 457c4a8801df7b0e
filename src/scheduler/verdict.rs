//! The full account of an attempt, worked out on demand.

use std::ops::Range;

use super::{Cycle, Decision, Refusal, filters::Filters};
use crate::api::Text;

pub struct Verdict {
    /// Every node, by name.
    pub nodes: Vec<NodeVerdict>,
    pub decision: Decision,
}

#[derive(Clone)]
pub struct NodeVerdict {
    pub name: Text,
    /// Every filter by its plugin's name, and not only the first that refuses. A PreFilter's refusal is here too, so
    /// a node that does not fit always has a refusal in this list.
    pub filters: Vec<(&'static str, Option<Refusal>)>,
    /// The one refusal that Kubernetes reports; `None` if the pod fits.
    pub reported: Option<Refusal>,
    /// Weighted. Empty if the pod does not fit.
    pub scores: Vec<(&'static str, i64)>,
}

impl NodeVerdict {
    pub fn is_feasible(&self) -> bool {
        self.reported.is_none()
    }

    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.filters.iter().filter_map(|(_, refusal)| refusal.as_ref())
    }
}

impl Verdict {
    pub fn node(&self, name: &str) -> Option<&NodeVerdict> {
        self.nodes.iter().find(|node| &*node.name == name)
    }

    pub fn feasible(&self) -> impl Iterator<Item = &Text> {
        self.nodes.iter().filter(|node| node.is_feasible()).map(|node| &node.name)
    }

    pub fn message(&self) -> Option<&str> {
        self.decision.message()
    }
}

impl Cycle<'_> {
    /// Every filter on every node, by the node's position, and no scores.
    pub fn filtered(&self) -> Vec<NodeVerdict> {
        self.filtered_at(0..self.snapshot.nodes().len())
    }

    /// Every filter on one node, and no scores.
    pub fn judge(&self, position: usize) -> NodeVerdict {
        self.filtered_at(position..position + 1).swap_remove(0)
    }

    /// The first of these nodes that passes the filters.
    pub fn first_feasible(&self, mut positions: &mut dyn Iterator<Item = usize>) -> Option<usize> {
        let filters = Filters::new(self);
        Iterator::find(&mut positions, |position| filters.passes(*position, &[]))
    }

    fn filtered_at(&self, positions: Range<usize>) -> Vec<NodeVerdict> {
        let filters = Filters::new(self);
        let rows: Vec<usize> = (0..self.profile.len()).filter(|row| filters.takes_part(*row)).collect();
        let judge = |position: usize| NodeVerdict {
            name: self.node(position).name().clone(),
            filters: rows.iter().map(|row| (self.profile[*row].0.name, filters.refusal_by(*row, position))).collect(),
            reported: filters.first_refusal(position, &[]).map(|(_, refusal)| refusal),
            scores: Vec::new(),
        };
        positions.map(judge).collect()
    }

    pub fn verdict(&self) -> Verdict {
        let mut nodes = self.filtered();
        let feasible: Vec<usize> = (0..nodes.len()).filter(|position| nodes[*position].is_feasible()).collect();
        for (plugin, weight, scores) in self.scores(&feasible) {
            for (position, score) in feasible.iter().zip(scores) {
                nodes[*position].scores.push((plugin, score * weight));
            }
        }
        nodes.sort_by(|a, b| a.name.cmp(&b.name));
        Verdict { nodes, decision: self.decide() }
    }
}
