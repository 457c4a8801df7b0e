//! All that the board is given: data to draw, and a callback for what the user does.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;

use crate::{
    api::{Seconds, Text},
    board::{Badges, Board, BoardEvent, Domain, Fit, Held, PodView, Preview, Rack},
};

#[derive(Clone, Copy)]
pub struct BoardProps {
    pub board: Signal<Arc<Board>>,
    /// Empty unless the nodes are grouped.
    pub domains: Signal<Vec<Domain>>,
    /// The label by which the nodes are grouped.
    pub domain_label: Signal<Option<Text>>,
    pub filter: Signal<String>,
    pub now: Signal<Seconds>,
    pub rack: Signal<Rack>,
    pub badges: Signal<Badges>,
    pub held: Signal<Option<Held>>,
    /// The pod that `held` names, if it is one.
    pub held_pod: Signal<Option<PodView>>,
    /// Whether the held pod fits on the node that it is over, or why a node has just refused one.
    pub fit: Signal<Option<Fit>>,
    pub preview: Signal<Option<Arc<Preview>>>,
    /// The uid and the node of the pod to highlight.
    pub selected: Signal<Option<(Text, Option<Text>)>>,
    pub marks: MarkProps,
    /// Nothing can be picked up or asked.
    pub is_read_only: Signal<bool>,
    /// Whether nodes have menus, and any taint can be removed or copied.
    pub can_edit: Signal<bool>,
    pub on_event: Callback<BoardEvent>,
}

/// A question that is answered by marking nodes.
#[derive(Clone, Copy)]
pub struct MarkProps {
    /// The marked nodes. `Some` while the question is open.
    pub marked: Signal<Option<BTreeSet<Text>>>,
    /// Whether the question is where the pod will land, and not where it can.
    pub only_one: Signal<bool>,
    /// Empty until the answer is checked.
    pub answers: Signal<Vec<Fit>>,
}

impl BoardProps {
    /// A drag or a timer can outlast the board, and its event is then dropped.
    pub fn send(self, event: BoardEvent) {
        self.on_event.try_run(event);
    }

    pub fn is_holding(self) -> bool {
        self.held.with_untracked(Option::is_some)
    }
}
