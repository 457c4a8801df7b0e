//! What a screen works on, without the screen: history, gestures, view data and saved progress.

pub mod amend;
pub mod attempt;
pub mod board;
pub mod chart;
pub mod checkup;
pub mod drafts;
pub mod exercise;
pub mod export;
pub mod forms;
pub mod gesture;
pub mod halls;
pub mod highlight;
pub mod import;
pub mod journey;
pub mod library;
pub mod preview;
pub mod progress;
pub mod rack;
pub mod rules;
pub mod save;
mod session;
pub mod share;
pub mod timeline;
pub mod upkeep;
pub mod why;

pub use session::{Displaced, Entry, Move, Session};
