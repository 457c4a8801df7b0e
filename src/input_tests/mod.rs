//! Tests of every reader of users' text. They are in the crate because most of those readers are private.

pub mod fuzzing;
#[cfg(test)]
mod limits;
