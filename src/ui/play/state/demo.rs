//! The scene that a first visit shows. It is the visitor's once they touch it. Until then, what they type or import
//! starts on an empty kind-dev, as the manual's examples do.

use leptos::prelude::*;

use super::Play;
use crate::{
    course::{BOARD_SEED, presets},
    session::cluster_facts::is_about_workloads,
    text::msg,
};

impl Play {
    pub(super) fn adopt_demo(self) {
        self.is_demo.maybe_update(std::mem::take);
    }

    /// Replaces the scene with an empty kind-dev. The clock's settings stay.
    pub fn start_empty(self) {
        let was_paused = self.clock.paused.get_untracked();
        self.replace(presets::KIND_DEV.shell(BOARD_SEED), msg!("playground-left-demo"));
        self.show_preset(presets::KIND_DEV);
        if was_paused {
            self.toggle_pause();
        }
    }

    /// Call it before running a script that the user wrote.
    pub fn leave_demo_for(self, script: &str) {
        if self.is_demo.get_untracked() && !self.peek(|session| is_about_workloads(session.cluster(), script)) {
            self.start_empty();
        }
    }
}
