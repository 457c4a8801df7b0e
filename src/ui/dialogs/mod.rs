//! The dialogs that take a board's scene in or out: saves, import, export and sharing.

pub mod export;
pub mod import;
pub mod saves;
pub mod share;
