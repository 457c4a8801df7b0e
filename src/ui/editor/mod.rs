//! Editing YAML in the page.

mod caret;
mod field;

pub use field::yaml_field;
