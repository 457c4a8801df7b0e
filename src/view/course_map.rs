//! The course as the world map shows it: each lesson, how far it has come, and where to go on.

use crate::{
    course::{
        Lesson,
        catalogue::{self, Heading},
    },
    exchange::progress::Progress,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub heading: Heading,
    /// Whether each step is done. Empty for a lesson that was never opened, which is then not read either.
    pub steps: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseMap {
    pub stops: Vec<Stop>,
    /// The index of the lesson that was open last.
    last: usize,
}

impl Stop {
    pub fn of(lesson: &Lesson, progress: &Progress) -> Stop {
        let steps = if progress.has_opened(&lesson.id) { progress.steps_done(lesson) } else { Vec::new() };
        Stop { heading: Heading::of(lesson), steps }
    }

    pub fn is_finished(&self) -> bool {
        !self.steps.is_empty() && !self.steps.contains(&false)
    }

    pub fn standing(&self) -> String {
        match self.steps.iter().filter(|done| **done).count() {
            0 => format!("{}\u{a0}min", self.heading.minutes),
            _ if self.is_finished() => "Finished".into(),
            done => format!("{done} of {} steps done", self.steps.len()),
        }
    }
}

impl CourseMap {
    pub fn of(progress: &Progress) -> CourseMap {
        let stop = |heading: Heading| {
            let lesson = progress.has_opened(&heading.id).then(|| catalogue::open(&heading.id)).flatten();
            Stop { heading, steps: lesson.map(|lesson| progress.steps_done(&lesson)).unwrap_or_default() }
        };
        let stops: Vec<Stop> = catalogue::headings().into_iter().map(stop).collect();
        CourseMap { last: stops.iter().position(|stop| *stop.heading.id == *progress.last).unwrap_or(0), stops }
    }

    pub fn has_begun(&self) -> bool {
        self.stops.iter().any(|stop| !stop.steps.is_empty())
    }

    /// The first unfinished lesson, counting round from the one that was open last.
    pub fn next(&self) -> Option<&Stop> {
        self.stops.iter().skip(self.last).chain(&self.stops).find(|stop| !stop.is_finished())
    }
}
