//! What leaves the page or comes into it: saves, links, progress, import, export, new lessons and hand-ins.

pub mod attempt;
pub mod authoring;
pub mod class;
pub mod export;
pub mod import;
pub mod library;
pub mod link;
pub mod progress;
pub mod progress_file;
pub mod save;
