//! The course as the world map shows it: each lesson, the learner's progress in it, and the next one to play.

use crate::{
    course::{
        Lesson,
        catalogue::{self, Heading},
    },
    exchange::progress::Progress,
    text::{Message, msg},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonCard {
    pub heading: Heading,
    /// Whether each step is done. Empty for a lesson that was never opened, so that its file need not be parsed.
    pub steps: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseMap {
    pub cards: Vec<LessonCard>,
    /// The index of the lesson that was open last.
    last: usize,
}

impl LessonCard {
    pub fn of(lesson: &Lesson, progress: &Progress) -> LessonCard {
        let steps = if progress.has_opened(&lesson.id) { progress.steps_done(lesson) } else { Vec::new() };
        LessonCard { heading: Heading::of(lesson), steps }
    }

    pub fn is_finished(&self) -> bool {
        !self.steps.is_empty() && !self.steps.contains(&false)
    }

    pub fn progress_text(&self) -> Message {
        match self.steps.iter().filter(|done| **done).count() {
            0 => msg!("home-lesson-minutes", minutes = self.heading.minutes),
            _ if self.is_finished() => msg!("home-lesson-finished"),
            done => msg!("home-lesson-steps-done", done, count = self.steps.len()),
        }
    }
}

impl CourseMap {
    pub fn of(progress: &Progress) -> CourseMap {
        let card = |heading: Heading| {
            let lesson = if progress.has_opened(&heading.id) { catalogue::open(&heading.id) } else { None };
            LessonCard { heading, steps: lesson.map(|lesson| progress.steps_done(&lesson)).unwrap_or_default() }
        };
        let cards: Vec<LessonCard> = catalogue::headings().into_iter().map(card).collect();
        CourseMap { last: cards.iter().position(|card| *card.heading.id == *progress.last).unwrap_or(0), cards }
    }

    pub fn has_begun(&self) -> bool {
        self.cards.iter().any(|card| !card.steps.is_empty())
    }

    /// The first unfinished lesson, starting at the one that was open last and wrapping around.
    pub fn next(&self) -> Option<&LessonCard> {
        self.cards.iter().skip(self.last).chain(&self.cards).find(|card| !card.is_finished())
    }
}
