//! The ways in which a board's rack changes.

use leptos::prelude::*;

use super::Play;
use crate::board::{Held, Rack};

impl Play {
    /// Gives the board the rack that it starts with, and that Reset refills.
    pub fn stock_rack(self, rack: Rack) {
        self.initial_rack.set_value(rack.clone());
        self.set_rack(rack);
    }

    /// For a scene that has just been opened. It adds no step of undo.
    pub fn set_rack(self, rack: Rack) {
        self.update(|session| session.set_rack(rack));
    }

    /// Adds the items that the rack lacks, without adding a step of undo.
    pub fn add_to_rack(self, items: &Rack) {
        let mut rack = self.rack.get_untracked();
        rack.add_all(items);
        self.set_rack(rack);
    }

    /// Puts back what was discarded. What the user made stays.
    pub(super) fn refill_rack(self) {
        let mut rack = self.initial_rack.get_value();
        rack.add_all(&self.rack.get_untracked());
        self.set_rack(rack);
    }

    /// Makes, changes or discards one item, as one step of undo.
    pub fn swap_on_rack(self, old: Option<&Held>, new: Option<&Held>) {
        let mut rack = self.rack.get_untracked();
        rack.swap(old, new);
        self.update(|session| session.change_rack(rack));
    }
}
