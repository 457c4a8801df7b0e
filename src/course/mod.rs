//! Lessons: their format, their goals, and the grading, which the engine does. No lesson stores an answer.

mod activity;
pub mod catalogue;
mod check;
mod checker;
mod counting;
mod custom;
pub mod debrief;
pub mod drills;
pub mod glossary;
pub mod grading;
mod lesson;
mod limits;
pub mod markup;
pub mod notes;
pub mod presets;
pub mod referee;
pub mod script;
pub mod shares;
pub mod stage;
mod task;
#[cfg(test)]
mod tests;

pub use activity::{Activity, Answer, Card, Choice, Evictions, Mark, Splits, Watch};
pub use check::Check;
pub use checker::{SEEDS, problems};
pub use custom::{Custom, slug};
pub use lesson::{Ending, Lesson, Part, Step};
pub use limits::MOST_LESSON_BYTES;
pub use stage::{BOARD_SEED, kind_dev};
pub use task::{Edit, Standing, Task, ahead};
