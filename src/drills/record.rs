//! A visitor's levels, misses and best scores, in the form in which they are stored. `docs/formats.md` describes it.

use super::questions::{Id, Topic};
use crate::{
    api::{Json, object},
    manifest::{Unusable, read_versioned},
    text::{Message, msg},
};

const FORMAT: i64 = 1;
const POINTS_PER_LEVEL: u32 = 3;
const MAX_MISSED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    RushTimed,
    RushUntimed,
    RushStreak,
    Exam,
}

const BEST_FIELDS: [&str; 4] = ["rushTimed", "rushUntimed", "rushStreak", "exam"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    points: [u32; Topic::ALL.len()],
    /// The questions that were answered wrongly, oldest first.
    missed: Vec<Id>,
    best: [u32; BEST_FIELDS.len()],
}

fn max_points(topic: Topic) -> u32 {
    POINTS_PER_LEVEL * topic.top_level() - 1
}

impl Record {
    /// An error says why the text must be neither used nor overwritten.
    pub fn read(text: &str) -> Result<Record, Message> {
        let read = read_versioned(text, FORMAT).and_then(|tree| Record::of(&tree).ok_or(Unusable::Damaged));
        read.map_err(|unusable| match unusable {
            Unusable::Newer => msg!("drills-record-newer"),
            Unusable::Damaged => msg!("drills-record-damaged"),
        })
    }

    fn of(tree: &Json) -> Option<Record> {
        let mut record = Record::default();
        for (points, topic) in record.points.iter_mut().zip(Topic::ALL) {
            let stored = &tree["points"][topic.id()];
            // A record may be older than a topic.
            if !stored.is_null() {
                *points = stored.uint().filter(|points| *points <= max_points(topic))?;
            }
        }
        for (best, field) in record.best.iter_mut().zip(BEST_FIELDS) {
            *best = tree["best"][field].uint()?;
        }
        let Json::List(missed) = &tree["missed"] else { return None };
        record.missed = missed.iter().map(Id::of).collect::<Option<_>>()?;
        Some(record)
    }

    pub fn write(&self) -> String {
        let table = |names: &[&str], numbers: &[u32]| {
            Json::fields(names.iter().zip(numbers).map(|(name, number)| (*name, Json::Int((*number).into()))).collect())
        };
        let tree = object! {
            "format" => FORMAT,
            "points" => table(&Topic::ALL.map(Topic::id), &self.points),
            "missed" => self.missed.iter().map(Id::tree).collect::<Vec<_>>(),
            "best" => table(&BEST_FIELDS, &self.best),
        };
        tree.to_string()
    }

    pub fn level(&self, topic: Topic) -> u32 {
        1 + self.points[topic as usize] / POINTS_PER_LEVEL
    }

    pub fn missed(&self) -> &[Id] {
        &self.missed
    }

    /// Only a new question of the visitor's level or above earns a point, and only one of that level or below costs one.
    pub fn note_answer(&mut self, id: Id, right: bool) {
        let level = self.level(id.topic);
        let is_new = !self.missed.contains(&id);
        let points = &mut self.points[id.topic as usize];
        match right {
            true if is_new && id.level >= level => *points = (*points + 1).min(max_points(id.topic)),
            false if is_new && id.level <= level => *points = points.saturating_sub(1),
            _ => {}
        }
        self.missed.retain(|missed| *missed != id);
        if !right {
            self.missed.push(id);
        }
        self.missed.drain(..self.missed.len().saturating_sub(MAX_MISSED));
    }

    pub fn best(&self, what: Best) -> u32 {
        self.best[what as usize]
    }

    pub fn note_score(&mut self, what: Best, score: u32) {
        self.best[what as usize] = self.best(what).max(score);
    }
}
