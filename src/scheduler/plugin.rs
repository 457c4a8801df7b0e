//! What a plugin is. Its phases have the names that they have in kube-scheduler's framework, and run in this order.

use std::sync::Arc;

use super::{Change, Cycle, NodeInfo, Refusal, candidate_node::CandidateNode, change::Resource};
use crate::api::{Json, Kind, NamespacedName, Node, Pod, Store, Text};

pub const MAX_SCORE: i64 = 100;

/// Plugins in the order in which they run, each with the weight of its score.
pub type Profile = [(Plugin, i64)];

pub type Filter<'a> = Box<dyn NodeFilter + 'a>;

/// A plugin's test for one node. A closure that returns the refusal is one.
pub trait NodeFilter {
    fn refusal(&self, candidate: &CandidateNode) -> Option<Refusal>;

    /// A filter whose refusal is costly to build can answer this without it.
    fn passes(&self, candidate: &CandidateNode) -> bool {
        self.refusal(candidate).is_none()
    }

    /// Keeps the positions of the nodes that pass as they are. One call for all nodes lets `passes` be inlined.
    fn keep_passing(&self, nodes: &[Arc<NodeInfo>], positions: &mut Vec<usize>) {
        positions.retain(|position| self.passes(&CandidateNode::unchanged(nodes, *position)));
    }
}

impl<F: Fn(&CandidateNode) -> Option<Refusal>> NodeFilter for F {
    fn refusal(&self, candidate: &CandidateNode) -> Option<Refusal> {
        self(candidate)
    }
}

/// Scores from 0 to 100 for the nodes at these positions, or `None` if the plugin has nothing to say.
type Score = fn(&Cycle, &[usize]) -> Option<Vec<i64>>;

/// A phase that runs for a pod and the name of the node that was chosen for it.
type BindingPhase<T> = fn(&mut dyn Handle, &Pod, &Text) -> T;

#[derive(Clone, Copy)]
pub struct Plugin {
    pub name: &'static str,
    /// Whether it has anything to do for this pod. If not, it is left out of the verdict too.
    pub applies_to: fn(&Pod) -> bool,
    /// Judges the pod before any node is looked at.
    pub pre_filter: fn(&Cycle) -> PreFilter,
    /// Does the work that all nodes share, and returns the test for one node, or `None` if every node passes.
    pub filter: Option<for<'a> fn(&Cycle<'a>) -> Option<Filter<'a>>>,
    /// An error ends the attempt.
    pub pre_score: fn(&Cycle) -> Result<(), String>,
    pub score: Option<Score>,
    /// Sets aside what the pod needs on the node. It runs again each time that a pod waiting in `pre_bind` is woken.
    pub reserve: BindingPhase<Result<(), String>>,
    /// Undoes `reserve` when the pod does not go to that node after all. It may run twice, or with nothing reserved.
    pub unreserve: BindingPhase<()>,
    /// Does what must be done before the pod is bound, such as asking for a volume.
    pub pre_bind: BindingPhase<Result<PreBind, String>>,
    /// The kinds of change that may cure this plugin's refusal.
    pub events_to_register: &'static [Resource],
    /// Whether one such change is worth another attempt for a pod that this plugin refused.
    pub queueing_hint: fn(&Cycle, &Change) -> bool,
}

impl Plugin {
    /// A plugin that takes part in no phase.
    pub const fn named(name: &'static str) -> Plugin {
        Plugin {
            name,
            applies_to: |_| true,
            pre_filter: |_| PreFilter::AnyNode,
            filter: None,
            pre_score: |_| Ok(()),
            score: None,
            reserve: |_, _, _| Ok(()),
            unreserve: |_, _, _| {},
            pre_bind: |_, _, _| Ok(PreBind::Ready),
            events_to_register: &[],
            queueing_hint: |_, _| true,
        }
    }
}

pub enum PreFilter {
    AnyNode,
    OnlyNodes(Vec<Text>),
    /// No node will do, and preemption cannot help. `message` goes in the event, and each node reports `refusal`.
    Refused {
        message: String,
        refusal: Refusal,
    },
}

impl PreFilter {
    pub(super) fn refusal_of(&self, node: &Text) -> Option<Refusal> {
        match self {
            PreFilter::AnyNode => None,
            PreFilter::OnlyNodes(names) => (!names.contains(node)).then_some(Refusal::NotNamed),
            PreFilter::Refused { refusal, .. } => Some(refusal.clone()),
        }
    }
}

#[derive(PartialEq, Eq)]
pub enum PreBind {
    Ready,
    /// The pod holds its room on the node until a change that the plugin has registered for.
    Waiting,
}

/// How the binding phases read and write objects other than pods and nodes.
pub trait Handle {
    fn store(&self) -> &Store;
    fn node(&self, name: &str) -> Option<&Node>;
    fn put(&mut self, kind: &Kind, tree: Json);
    /// Lets the binder and the provisioner act on a claim, which takes no time here.
    fn await_binding(&mut self, claim: &NamespacedName);
}

/// Scales raw scores so that the highest becomes 100.
pub fn share_of_highest(mut scores: Vec<i64>) -> Vec<i64> {
    let highest = scores.iter().copied().max().unwrap_or(0);
    for score in scores.iter_mut().filter(|score| **score != 0) {
        *score = if highest == 0 { 0 } else { MAX_SCORE * *score / highest };
    }
    scores
}
