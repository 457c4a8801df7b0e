//! Everything that a user can do to a cluster. Typed commands and gestures both end here.

use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Text},
    cluster::{Cluster, Deletion, NodeState, Placing},
};

#[derive(Clone, Debug)]
pub enum Action {
    Create(Kind, Json),
    /// Replaces the object's spec and metadata; its status stays.
    Update(Kind, Json),
    /// Replaces a node's capacity and allocatable, as a device plugin would.
    UpdateNodeStatus(Json),
    Delete(Kind, NamespacedName, Deletion),
    /// Deletes a pod through the eviction API, which asks its budget first.
    Evict(NamespacedName, Deletion),
    /// Runs the filters for one node, and binds the pod if they pass.
    Place(NamespacedName, Text),
    /// Marks a pod unschedulable, if it is.
    LeavePending(NamespacedName),
    SetNodeState(Text, NodeState),
    SetPlacing(Placing),
}

#[derive(Clone, Debug, Default)]
pub struct Applied {
    /// The object as it is now stored, for the actions that write one.
    pub tree: Json,
    pub warnings: Vec<String>,
}

impl Cluster {
    /// A refused action changes nothing. The controllers react when the instant is settled.
    pub fn apply(&mut self, action: Action) -> Result<Applied, ApiError> {
        let rng = self.rng.clone();
        let nothing = |()| Applied::default();
        let applied = match action {
            Action::Create(kind, tree) => self.create(&kind, &tree),
            Action::Update(kind, tree) => self.update(&kind, &tree),
            Action::UpdateNodeStatus(tree) => self.update_node_status(&tree),
            Action::Delete(kind, key, deletion) => self.delete(&kind, &key, deletion).map(nothing),
            Action::Evict(key, deletion) => self.evict(&key, deletion).map(nothing),
            Action::Place(key, node) => self.place(&key, &node).map(nothing),
            Action::LeavePending(key) => self.leave_pending(&key).map(nothing),
            Action::SetNodeState(node, state) => self.set_node_state(&node, state).map(nothing),
            Action::SetPlacing(placing) => {
                self.set_placing(placing);
                Ok(Applied::default())
            }
        };
        match applied {
            Ok(_) => self.resume_looping_owners(),
            Err(_) => self.rng = rng,
        }
        applied
    }
}
