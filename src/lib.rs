//! Lunch Rush: a simulator of where Kubernetes puts pods and when it throws them out.
//!
//! ```
//! let mut terminal = lunch_rush::Terminal::new();
//! let outcomes = terminal.run("kubectl run tray --image=nginx\nkubectl get pods");
//! assert!(outcomes[1].stdout.contains("Pending"));
//! ```
//!
//! The public surface is small on purpose: text goes in and text comes out. `docs/architecture.md` has the map.

// Without the browser app, what only its screens call is unused. The lint of the `web` build covers it all.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

// For the helpers that the unit tests share with `tests/engine`.
#[cfg(test)]
extern crate self as lunch_rush;

mod api;
#[cfg(test)]
mod bad_input;
mod cluster;
mod course;
mod doctor;
mod explain;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod kubectl;
mod manifest;
mod pace;
mod redact;
mod scheduler;
mod story;
mod terminal;
#[cfg(feature = "web")]
mod ui;
mod workspace;

pub use doctor::{Checkup, DoctorOptions, doctor};
pub use explain::{Explanation, FilterResult, NodeExplanation, explain};
pub use kubectl::Outcome;
pub use terminal::{Error, Terminal, decode};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::start;

/// Plays a lesson file's scenes, solutions and questions under several tie seeds, and gives what does not hold.
pub fn check_lesson(text: &str) -> Vec<Error> {
    pace::finish(course::problems(text)).into_iter().map(Error).collect()
}
