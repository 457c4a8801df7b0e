//! Cuts a paste into commands, YAML documents and JSON values.

pub mod command;
pub mod flow;
pub mod margins;
pub mod piece;
pub mod yaml;
