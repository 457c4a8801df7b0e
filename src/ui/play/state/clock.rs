//! Whether a board's clock runs, and how fast.

use leptos::prelude::*;

use super::Play;
use crate::{api::Seconds, session::Session};

#[derive(Clone, Copy)]
pub struct ClockState {
    pub now: Memo<Seconds>,
    pub paused: RwSignal<bool>,
    pub speed: RwSignal<u32>,
    /// How many steps of undo there were when the user pressed Pause, for as long as that pause lasts.
    paused_at_depth: StoredValue<Option<usize>>,
}

impl ClockState {
    pub(super) fn new(session: RwSignal<Session>) -> ClockState {
        ClockState {
            now: Memo::new(move |_| session.with(|session| session.cluster().now())),
            paused: RwSignal::default(),
            speed: RwSignal::new(1),
            paused_at_depth: StoredValue::default(),
        }
    }

    pub(super) fn resume(self) {
        self.paused.set(false);
        self.paused_at_depth.set_value(None);
    }

    /// The clock stays paused only if the user paused it before the step that was undone.
    pub(super) fn resume_after_undo(self, undo_depth: usize) {
        if self.paused_at_depth.get_value().is_none_or(|paused_at| paused_at > undo_depth) {
            self.resume();
        }
    }
}

impl Play {
    /// For the clock's Play and Pause button.
    pub fn toggle_pause(self) {
        if self.clock.paused.get_untracked() {
            return self.clock.resume();
        }
        self.clock.paused.set(true);
        self.clock.paused_at_depth.set_value(Some(self.peek(Session::undo_depth)));
    }
}
