//! What a board shows and what can be done on it, as plain data. It knows no cluster and no session: `view/` fills it
//! in from the engine, and `ui/board/` draws it.

mod badge;
mod event;
mod layout;
mod node;
mod pod;
mod pool;
mod preview;
mod rack;
mod rule;
mod volume;

use std::{collections::BTreeMap, sync::Arc};

pub use badge::{Badge, Badges, Tolerates};
pub use event::BoardEvent;
pub use layout::{Contents, Layout, MAX_IN_FULL, Space};
pub use node::{Condition, Meter, NodeInputs, NodeView};
pub use pod::{PodState, PodView, toleration_name};
pub use pool::{ComingView, PoolView, Slot};
pub use preview::{LeavingPod, Preview};
pub use rack::{Held, Rack};
pub use rule::{Rule, RuleKind, node_term, short_label};
pub use volume::{VolumeUser, VolumeView};

use crate::{
    api::{NamespacedName, Text},
    text::Message,
};

/// The rest of a longer list of pods is only counted.
pub const MAX_PODS_SHOWN: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The nodes' names, in the order in which they joined. A restored save starts from the scheduler's order.
    pub order: Vec<Text>,
    pub nodes: BTreeMap<Text, Arc<NodeView>>,
    /// Pending pods that the scheduler has not tried yet.
    pub untried: Vec<PodView>,
    /// Pending pods that were tried and fit no node.
    pub stuck: Vec<PodView>,
    /// Pods that are bound to a node that does not exist.
    pub on_missing_node: Vec<PodView>,
    /// A few of the volumes, by title.
    pub volumes: Vec<VolumeView>,
    pub pools: Vec<PoolView>,
    /// The nodes that pools have ordered.
    pub coming: Vec<ComingView>,
    /// The uid and name of the last few pods that were deleted, newest first.
    pub gone: Vec<(Text, String)>,
    /// The resources of which the pods request enough to matter. Only these get a meter.
    pub scarce: Vec<Text>,
    /// Whether the scheduler places the pods. If not, the user does.
    pub has_scheduler: bool,
    /// Whether some nodes still show an earlier state.
    pub is_partial: bool,
}

/// The nodes that share one value of a label.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Domain {
    /// The label's value; `None` for the nodes that lack it.
    pub value: Option<Text>,
    pub title: Message,
    pub nodes: Vec<Text>,
    /// The ordered nodes that will be in it.
    pub coming: Vec<ComingView>,
    /// Such as `shop: 2 · skew 1 of 1`.
    pub count_text: Message,
    /// The counted pods here, and how many the workload's hard spread constraint allows. `None` without one.
    pub stack: Option<(i64, i64)>,
    pub is_over_skew: bool,
    pub is_offline: bool,
}

/// Whether a pod fits on a node, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    pub node: Text,
    pub fits: bool,
    pub why: Message,
}

impl Board {
    pub fn pod(&self, key: &NamespacedName) -> Option<&PodView> {
        let placed = self.nodes.values().flat_map(|node| &node.pods);
        self.untried.iter().chain(&self.stuck).chain(&self.on_missing_node).chain(placed).find(|pod| pod.key == *key)
    }

    /// A worker whose taints keep this pod out.
    pub fn locked_against(&self, pod: &PodView) -> Option<&Text> {
        self.order.iter().find(|name| self.nodes.get(*name).is_some_and(|node| node.hue.is_some() && node.repels(pod)))
    }

    /// The nodes that have each word of the filter in their name, a label, a taint, a condition or a pod's name.
    pub fn matching(&self, filter: &str) -> Vec<Text> {
        if let Some((name, _)) = self.nodes.get_key_value(filter.trim()) {
            return vec![name.clone()];
        }
        let words: Vec<String> = filter.split_whitespace().map(str::to_lowercase).collect();
        let has_word = |name: &Text, word: &str| {
            name.contains(word) || self.nodes.get(name).is_some_and(|node| node.mentions(word))
        };
        self.order.iter().filter(|name| words.iter().all(|word| has_word(name, word))).cloned().collect()
    }
}
