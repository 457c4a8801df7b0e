//! Judges goals and works out the right answers, by running the engine.

pub mod answers;
pub mod check;
pub mod counts;
pub mod debrief;
pub mod distributions;
pub mod moves;
pub mod task;
