//! The browser: its DOM, storage, files and address. Nothing here draws.

pub mod attempts;
pub mod dom;
pub mod files;
pub mod host;
pub mod route;
pub mod storage;
pub mod worker;

pub mod presenter_mode;
pub mod stored;
