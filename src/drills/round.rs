//! Which question comes next.

use super::{
    Record,
    questions::{Id, Topic},
    rng::Rng,
};
use crate::api::{Json, object};

/// At least this many new questions come between two repeated ones, and between a miss and its repeat.
const REPEAT_GAP: usize = 2;
const QUESTIONS_PER_LEVEL: u32 = 3;

#[derive(Clone, Debug)]
enum QuestionSource {
    Own,
    Shared,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Round {
    source: QuestionSource,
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
        Round { source: QuestionSource::Own, topic, seed, drawn: 0, recent: Vec::new() }
    }

    /// The same for every visitor, starting at the question with this number.
    pub fn shared(topic: Option<Topic>, seed: u32, first: u32) -> Round {
        Round { source: QuestionSource::Shared, drawn: first.saturating_sub(1), ..Round::own(topic, seed) }
    }

    /// Nothing but misses, until none is left.
    pub fn missed() -> Round {
        Round { source: QuestionSource::Missed, ..Round::own(None, 0) }
    }

    /// The round's progress, in the stored form.
    pub fn tree(&self) -> Json {
        let recent = self.recent.iter().map(|(id, again)| object! { "question" => id.tree(), "again" => *again });
        object! { "seed" => i64::from(self.seed), "drawn" => i64::from(self.drawn), "recent" => recent.collect::<Vec<_>>() }
    }

    /// This round with the stored progress. A shared round resumes only at the question that its link names.
    pub fn resumed(&self, stored: &Json) -> Option<Round> {
        let recent = stored["recent"].items().iter().map(|it| Some((Id::of(&it["question"])?, it["again"].is_true())));
        let round = Round {
            seed: stored["seed"].uint()?,
            drawn: stored["drawn"].uint().filter(|drawn| *drawn < u32::MAX / 2)?,
            recent: recent.collect::<Option<_>>()?,
            ..self.clone()
        };
        let is_elsewhere = matches!(self.source, QuestionSource::Shared) && round.drawn != self.drawn + 1;
        (!is_elsewhere && round.current().is_some()).then_some(round)
    }

    pub fn current(&self) -> Option<Id> {
        self.recent.first().map(|(id, _)| *id)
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
            QuestionSource::Own => record.missed().iter().find(is_due).copied(),
            QuestionSource::Shared => None,
            QuestionSource::Missed => Some(*record.missed().first()?),
        };
        let id = again.unwrap_or_else(|| self.draw(record));
        self.recent.insert(0, (id, again.is_some()));
        self.recent.truncate(REPEAT_GAP);
        Some(id)
    }

    /// In a mixed round, each five questions cover the five topics.
    fn draw(&mut self, record: &Record) -> Id {
        let index = self.drawn;
        let mut topics = Topic::MIXED;
        self.drawn += 1;
        let group_size = if self.topic.is_some() { QUESTIONS_PER_LEVEL } else { topics.len() as u32 };
        Rng::new(!self.seed, index / group_size).shuffle(&mut topics);
        let topic = self.topic.unwrap_or(topics[(index % group_size) as usize]);
        let level = match self.source {
            QuestionSource::Shared => (1 + index / group_size).min(topic.top_level()),
            _ => record.level(topic),
        };
        let seed = match topic {
            // There are few cards, so they are dealt in turn.
            Topic::Claim => self.seed.wrapping_add(index),
            _ => Rng::new(self.seed, index).next_u32(),
        };
        Id { topic, level, seed }
    }
}
