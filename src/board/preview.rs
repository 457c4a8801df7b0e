//! What a command would lead to, as a board shows it.

use crate::{
    api::{Seconds, Text},
    text::Message,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub leaving_pods: Vec<LeavingPod>,
    /// How many pods each node gains.
    pub arrivals: Vec<(Text, usize)>,
    pub text: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeavingPod {
    pub uid: Text,
    pub name: String,
    pub node: Option<Text>,
    /// How long after the command it leaves.
    pub after: Seconds,
    /// The same in words: "at once", "in 20 s".
    pub when: Message,
    /// It has no owner to replace it.
    pub is_lost: bool,
    pub has_unknown_owner: bool,
}
