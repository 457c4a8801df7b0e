//! The commands of the `lunch-rush` program as library functions: text in, text out. This is the public API.

pub mod doctor;
pub mod error;
pub mod explain;
pub mod lesson;
pub mod level;
pub mod terminal;
pub mod version;
