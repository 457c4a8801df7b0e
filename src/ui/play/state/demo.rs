//! The scene that a first visit shows. It is the visitor's once they touch it or list its pods. Until then, a
//! change that they type or import starts on an empty kind-dev, as the manual's examples do.

use leptos::prelude::*;

use super::Play;
use crate::{
    course::{BOARD_SEED, presets},
    kubectl::only_reads,
    session::cluster_facts::{is_about_workloads, names_workload},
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

    /// Runs what the user typed. A command that only reads sees the demo, and keeps it if it prints its workloads.
    pub fn run_typed(self, script: &str) {
        if !self.is_demo.get_untracked() || !only_reads(script) {
            self.leave_demo_for(script);
            return self.run(script);
        }
        let mut copy = self.peek(|session| session.shell().clone());
        let is_seen = copy.run(script).iter().any(|outcome| names_workload(&copy.cluster, &outcome.stdout));
        self.run(script);
        self.is_demo.set(!is_seen);
    }

    /// Call it before running a script that the user wrote.
    pub fn leave_demo_for(self, script: &str) {
        if self.is_demo.get_untracked() && !self.peek(|session| is_about_workloads(session.cluster(), script)) {
            self.start_empty();
        }
    }
}
