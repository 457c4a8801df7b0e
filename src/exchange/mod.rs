//! What leaves the page or comes into it: saves, links, progress, import, export and new exercises.

pub mod attempt;
pub mod authoring;
pub mod export;
pub mod import;
pub mod library;
pub mod link;
pub mod progress;
pub mod save;
