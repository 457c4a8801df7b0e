//! The stars and the points of an hour.

use super::{
    Frame, Hour, Level, PromiseState,
    level::Star,
    rules::{POINTS_PER_DINER, POINTS_PER_LATE_DINER, POINTS_PER_STAR, TICKS_PER_MINUTE},
};
use crate::text::{Message, msg};

/// Before the hour is over, it is the score so far, and a star counts until it is lost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// All the diners of the hour.
    pub diners: u32,
    pub served: u32,
    served_late: u32,
    /// Those who left hungry.
    pub left: u32,
    pub error_budget: u32,
    pub spent: u32,
    pub budget: u32,
    pub broken_promises: usize,
}

impl Score {
    pub fn of(level: &Level, frame: Option<&Frame>) -> Score {
        let start = Score {
            diners: level.diners(),
            error_budget: level.error_budget(),
            budget: level.budget,
            ..Score::default()
        };
        let Some(frame) = frame else { return start };
        Score {
            served: frame.served(),
            served_late: frame.queues.iter().map(|queue| queue.served_late).sum(),
            left: frame.left(),
            spent: frame.spent(),
            broken_promises: frame.promises.iter().filter(|state| matches!(state, PromiseState::Broken(_))).count(),
            ..start
        }
    }

    pub fn meets(&self, star: Star) -> bool {
        match star {
            Star::Diners => self.left <= self.error_budget,
            Star::Money => self.spent <= self.budget,
            Star::Promises => self.broken_promises == 0,
        }
    }

    /// The other two stars count only with the first: an empty food court is cheap, and breaks few promises.
    pub fn stars(&self) -> u32 {
        if !self.meets(Star::Diners) {
            return 0;
        }
        1 + u32::from(self.meets(Star::Money)) + u32::from(self.meets(Star::Promises))
    }

    pub fn points(&self) -> u32 {
        let takings = (self.served - self.served_late) * POINTS_PER_DINER + self.served_late * POINTS_PER_LATE_DINER;
        (takings + self.stars() * POINTS_PER_STAR).saturating_sub(self.spent)
    }

    /// Such as `98.4`. It is rounded down, so that a missed objective never looks met.
    pub fn percent_served(&self) -> Message {
        let permille = (self.diners - self.left.min(self.diners)) * 1000 / self.diners.max(1);
        Message::tenths(permille.into())
    }

    pub fn summary(&self) -> Message {
        msg!(
            "level-score",
            stars = self.stars(),
            points = self.points(),
            percent = self.percent_served(),
            left = self.left,
            allowed = self.error_budget,
            spent = self.spent,
            budget = self.budget,
            broken = self.broken_promises,
        )
    }
}

/// The worst that happened to the diners in a stretch of the hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Served,
    Queued,
    Left,
}

impl Hour {
    /// One for each five minutes.
    pub fn moods(&self) -> Vec<Mood> {
        let late = |frame: &Frame| frame.queues.iter().map(|queue| queue.served_late).sum::<u32>();
        let marks: Vec<_> = self.frames().iter().step_by(5 * TICKS_PER_MINUTE as usize).collect();
        let mood = |start: &Frame, end: &Frame| match (end.left() > start.left(), late(end) > late(start)) {
            (true, _) => Mood::Left,
            (false, true) => Mood::Queued,
            (false, false) => Mood::Served,
        };
        marks.windows(2).map(|pair| mood(pair[0], pair[1])).collect()
    }

    pub fn score(&self) -> Score {
        Score::of(&self.level, self.frames().last().map(|frame| &**frame))
    }
}
