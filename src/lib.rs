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

mod api;
mod cluster;
mod explain;
mod kubectl;
mod manifest;
mod scheduler;
mod terminal;

pub use explain::{Explanation, FilterResult, NodeExplanation, explain};
pub use kubectl::Outcome;
pub use terminal::{Error, Terminal, decode};
pub fn check_lesson(_: &str) -> Vec<Error> {
    vec![]
}
