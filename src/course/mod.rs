//! Lessons: their format, their goals, and the grading, which the engine does. No lesson stores an answer.

mod check;
mod checker;
pub mod glossary;
pub mod grading;
mod lesson;
pub mod markup;
pub mod presets;
mod stage;

pub use checker::problems;
pub use lesson::{Activity, Answer, Card, Choice, Lesson, Mark, Part, Splits, Step, Task};
pub use stage::{BOARD_SEED, kind_dev};

/// The lessons that are compiled in.
const BUILT_IN: [&str; 1] = [include_str!("../../public/lessons/lunch-rush.yaml")];

pub fn built_in() -> Vec<Lesson> {
    BUILT_IN.iter().filter_map(|text| Lesson::read(text).ok()).collect()
}
