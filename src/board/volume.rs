//! A volume, as a board shows it.

use super::Domain;
use crate::{api::Text, text::Message};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VolumeView {
    pub name: Text,
    /// Its claim's name, or its own if it has no claim.
    pub title: Text,
    /// Such as `zone-b`. `None` if every node can use it.
    pub place: Option<Message>,
    /// The nodes that can use it.
    pub nodes: Vec<Text>,
    /// The pods that have its claim.
    pub users: Vec<VolumeUser>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VolumeUser {
    pub uid: Text,
    pub name: Text,
    pub is_waiting: bool,
}

impl VolumeView {
    /// Whether it can be used in this domain and in no other.
    pub fn is_within(&self, domain: &Domain) -> bool {
        self.place.is_some() && !self.nodes.is_empty() && self.nodes.iter().all(|node| domain.nodes.contains(node))
    }
}
