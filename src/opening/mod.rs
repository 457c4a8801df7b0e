//! The puzzles with which the home page opens.
//!
//! They must start long before the engine has been downloaded. So they play on a small scene of their own, which asks
//! the engine's matcher and skew rule. Whatever else they call becomes part of the first download.

mod board;
mod moves;
mod puzzles;
mod scene;
#[cfg(test)]
mod tests;

pub use moves::{Move, Outcome};
pub use puzzles::{FIRST_LESSON, PUZZLES, Puzzle};
pub use scene::Scene;
