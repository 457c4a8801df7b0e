//! A node, as a board shows it.

use std::sync::Arc;

use super::PodView;
use crate::{
    api::{Effect, Node, Pod, Taint, Text},
    text::{Message, msg},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeView {
    /// `None` for the control plane, which is grey.
    pub hue: Option<usize>,
    pub labels: Vec<String>,
    pub taints: Vec<Taint>,
    pub conditions: Vec<Condition>,
    pub meters: Vec<Meter>,
    pub pods: Vec<PodView>,
    pub inputs: NodeInputs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Offline,
    NotReady,
    UnderPressure,
    Cordoned,
}

/// How much of one resource the pods request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meter {
    pub resource: Text,
    pub name: Message,
    pub percent: i64,
    pub text: Message,
}

/// What a `NodeView` was built from. Objects are compared by address: that is quick, and at worst a view is
/// built again without need.
#[derive(Clone, Debug, Default)]
pub struct NodeInputs {
    pub node: Option<Arc<Node>>,
    pub pods: Vec<Arc<Pod>>,
}

impl PartialEq for NodeInputs {
    fn eq(&self, other: &NodeInputs) -> bool {
        self.node.as_ref().map(Arc::as_ptr) == other.node.as_ref().map(Arc::as_ptr)
            && self.pods.iter().map(Arc::as_ptr).eq(other.pods.iter().map(Arc::as_ptr))
    }
}

impl Eq for NodeInputs {}

impl Condition {
    pub fn name(self) -> Message {
        match self {
            Condition::Offline => msg!("board-node-offline"),
            Condition::NotReady => msg!("board-node-not-ready"),
            Condition::UnderPressure => msg!("board-node-under-pressure"),
            Condition::Cordoned => msg!("board-node-cordoned"),
        }
    }
}

impl NodeView {
    /// Whether a taint here keeps the pod out.
    pub fn repels(&self, pod: &PodView) -> bool {
        let mut hard = self.taints.iter().filter(|taint| taint.effect != Effect::PreferNoSchedule);
        hard.any(|taint| !pod.tolerations.iter().any(|toleration| toleration.tolerates(taint)))
    }

    pub(super) fn mentions(&self, word: &str) -> bool {
        let taints = self.taints.iter().map(Taint::to_string);
        let conditions = self.conditions.iter().map(|condition| condition.name().to_string());
        self.labels.iter().cloned().chain(taints).chain(conditions).any(|text| text.to_lowercase().contains(word))
            || self.pods.iter().any(|pod| pod.key.name.contains(word))
    }
}
