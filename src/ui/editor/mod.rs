//! Editing YAML in the page.

pub mod caret;
mod desk;
mod field;

pub use desk::{Desk, Done};
pub use field::yaml_field;
