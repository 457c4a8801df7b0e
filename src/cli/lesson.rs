//! `lunch-rush lesson check`.

use super::error::Error;
use crate::{course, task};

/// Plays a lesson file's scenes, solutions and questions under several tie seeds, and gives what does not hold.
pub fn check_lesson(text: &str) -> Vec<Error> {
    task::block_on(course::problems(text)).into_iter().map(Error).collect()
}

/// Lays a translation over a lesson, and gives what does not fit. It plays nothing, since an overlay changes only texts.
pub fn check_overlay(lesson: &str, overlay: &str) -> Vec<Error> {
    course::overlay_problems(lesson, overlay).into_iter().map(Error).collect()
}
