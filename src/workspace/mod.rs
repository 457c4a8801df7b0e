//! What a screen works on, without the screen: history, gestures, view data and saved progress.

pub mod board;
pub mod details;
pub mod drafts;
pub mod export;
pub mod forms;
pub mod gesture;
pub mod highlight;
pub mod journey;
pub mod progress;
mod session;
pub mod timeline;

pub use session::{Entry, Session};
