//! The browser: its DOM, storage, files and address. Nothing here draws.

mod active_time;
pub mod app_context;
pub mod attempts;
pub mod background;
mod class_records;
pub mod dom;
pub mod files;
pub mod host;
pub mod language;
pub mod presenter_mode;
pub mod route;
pub mod storage;
pub mod stored;
pub mod worker;
