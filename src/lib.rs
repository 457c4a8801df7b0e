//! Lunch Rush: a simulator of where Kubernetes puts pods and when it throws them out.
//!
//! ```
//! let mut terminal = lunch_rush::Terminal::new();
//! let outcomes = terminal.run("kubectl run tray --image=nginx\nkubectl get pods");
//! assert!(outcomes[1].stdout.contains("Pending"));
//! ```
//!
//! The public surface is small on purpose: text goes in and text comes out.
//! `docs/maintainers/architecture.md` has the map.

// Without the browser app, what only its screens call is unused. The lint of the `web` build covers it all.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

// For the helpers that the unit tests share with `tests/engine`.
#[cfg(test)]
extern crate self as lunch_rush;

mod api;
mod board;
mod cli;
mod cluster;
mod course;
mod doctor;
mod drills;
mod exchange;
#[cfg(any(test, fuzzing))]
mod input_tests;
mod kubectl;
mod manifest;
mod opening;
mod paste;
mod redact;
mod scheduler;
mod service;
mod session;
mod task;
mod text;
#[cfg(feature = "web")]
mod ui;
mod view;
mod wording;

pub use api::KubernetesVersion;
#[doc(hidden)]
pub use cli::terminal::program_text;
pub use cli::{
    doctor::{Checkup, DoctorOptions, LiveCluster, Rendered, Template, doctor},
    error::Error,
    explain::{ExplainOptions, Explanation, FilterResult, NodeExplanation, explain, explain_with},
    lesson::{check_lesson, check_overlay},
    level::{check_level, play_level},
    terminal::{Terminal, decode},
    version::VersionTaken,
};
#[cfg(fuzzing)]
pub use input_tests::fuzzing;
pub use kubectl::Outcome;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::set_up;
