//! The types of a lesson file, its markup and its limits.

pub mod activity;
pub mod lesson;
pub mod limits;
pub mod markup;
#[cfg(test)]
mod tests;
