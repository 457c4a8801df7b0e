//! Which question comes next.

use super::{
    Record,
    dice::Dice,
    questions::{Id, TOP_LEVEL, Topic},
};

/// A miss comes back after at least this many other questions, and no more than one in as many is a miss.
const GAP: usize = 2;
const QUESTIONS_PER_LEVEL: u32 = 3;

#[derive(Clone, Debug)]
enum Source {
    Own,
    Shared,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Round {
    source: Source,
    topic: Option<Topic>,
    seed: u32,
    /// How many new questions have been drawn.
    drawn: u32,
    /// The latest questions, newest first, and whether each had been missed before.
    recent: Vec<(Id, bool)>,
}

impl Round {
    /// At the visitor's own level, with their misses in between.
    pub fn own(topic: Option<Topic>, seed: u32) -> Round {
        Round { source: Source::Own, topic, seed, drawn: 0, recent: Vec::new() }
    }

    /// The same for every visitor, starting at the question with this number.
    pub fn shared(topic: Option<Topic>, seed: u32, first: u32) -> Round {
        Round { source: Source::Shared, drawn: first.saturating_sub(1), ..Round::own(topic, seed) }
    }

    /// Nothing but misses, until none is left.
    pub fn missed() -> Round {
        Round { source: Source::Missed, ..Round::own(None, 0) }
    }

    /// The number of the latest new question.
    pub fn number(&self) -> u32 {
        self.drawn
    }

    pub fn is_second_chance(&self) -> bool {
        self.recent.first().is_some_and(|(_, again)| *again)
    }

    pub fn next(&mut self, record: &Record) -> Option<Id> {
        let is_due = |id: &&Id| {
            self.topic.is_none_or(|topic| topic == id.topic)
                && self.recent.iter().all(|(recent, again)| recent != *id && !again)
        };
        let again = match self.source {
            Source::Own => record.missed().iter().find(is_due).copied(),
            Source::Shared => None,
            Source::Missed => Some(*record.missed().first()?),
        };
        let id = again.unwrap_or_else(|| self.draw(record));
        self.recent.insert(0, (id, again.is_some()));
        self.recent.truncate(GAP);
        Some(id)
    }

    /// In a mixed round, each five questions cover the five topics.
    fn draw(&mut self, record: &Record) -> Id {
        let (index, mut topics) = (self.drawn, Topic::ALL);
        self.drawn += 1;
        let lap = if self.topic.is_some() { QUESTIONS_PER_LEVEL } else { topics.len() as u32 };
        Dice::new(!self.seed, index / lap).shuffle(&mut topics);
        let topic = self.topic.unwrap_or(topics[(index % lap) as usize]);
        let level = match self.source {
            Source::Shared => (1 + index / lap).min(TOP_LEVEL),
            _ => record.level(topic),
        };
        Id { topic, level, seed: Dice::new(self.seed, index).roll() }
    }
}
