//! A player's best results, in the form in which they are stored. `docs/formats.md` describes it.

use std::collections::BTreeMap;

use super::Score;
use crate::{
    api::{Json, object},
    manifest::{Unusable, check_version, read_versioned},
    text::{Message, msg},
};

const FORMAT: i64 = 1;

/// The two may come from different games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub stars: u32,
    pub score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// By the level's id.
    levels: BTreeMap<String, Best>,
    /// The last day, counted from 1970, whose daily level was played.
    daily: Option<(u32, Best)>,
}

impl Best {
    fn of(tree: &Json) -> Option<Best> {
        Some(Best { stars: tree["stars"].uint().filter(|stars| *stars <= 3)?, score: tree["score"].uint()? })
    }

    fn tree(self) -> Json {
        object! { "stars" => i64::from(self.stars), "score" => i64::from(self.score) }
    }

    fn max(self, other: Best) -> Best {
        Best { stars: self.stars.max(other.stars), score: self.score.max(other.score) }
    }
}

impl Record {
    /// An error says why the text must be neither used nor overwritten.
    pub fn read(text: &str) -> Result<Record, Message> {
        read_versioned(text, FORMAT).and_then(|tree| Record::of(&tree)).map_err(|unusable| match unusable {
            Unusable::Newer => msg!("service-record-newer"),
            Unusable::Damaged => msg!("service-record-damaged"),
        })
    }

    pub fn of(tree: &Json) -> Result<Record, Unusable> {
        check_version(tree, FORMAT)?;
        Record::of_fields(tree).ok_or(Unusable::Damaged)
    }

    fn of_fields(tree: &Json) -> Option<Record> {
        let levels = tree["levels"].entries().iter().map(|(id, best)| Some((id.to_string(), Best::of(best)?)));
        let daily = match &tree["daily"] {
            Json::Null => None,
            daily => Some((daily["day"].uint()?, Best::of(daily)?)),
        };
        Some(Record { levels: levels.collect::<Option<_>>()?, daily })
    }

    pub fn write(&self) -> String {
        self.tree().to_string()
    }

    pub fn tree(&self) -> Json {
        let levels = Json::fields(self.levels.iter().map(|(id, best)| (id.as_str(), best.tree())).collect());
        let mut tree = object! { "format" => FORMAT, "levels" => levels };
        if let Some((day, best)) = self.daily {
            tree.set("daily", best.tree());
            tree.set("daily.day", i64::from(day));
        }
        tree
    }

    /// `None` for a level that was never played to its end.
    pub fn best(&self, level: &str) -> Option<Best> {
        self.levels.get(level).copied()
    }

    pub fn best_of_day(&self, day: u32) -> Option<Best> {
        self.daily.filter(|(played, _)| *played == day).map(|(_, best)| best)
    }

    /// `day` is given if the game was that day's daily level.
    pub fn note(&mut self, level: &str, score: &Score, day: Option<u32>) {
        let result = Best { stars: score.stars(), score: score.points() };
        self.note_level(level, result);
        if let Some(day) = day {
            self.note_day(day, result);
        }
    }

    /// Adds another device's results, and returns the number of stars that are new. Nothing is lost.
    pub fn merge(&mut self, other: &Record) -> u32 {
        let stars_before = self.stars();
        for (level, result) in &other.levels {
            self.note_level(level, *result);
        }
        if let Some((day, result)) = other.daily
            && self.daily.is_none_or(|(own, _)| own <= day)
        {
            self.note_day(day, result);
        }
        self.stars() - stars_before
    }

    fn stars(&self) -> u32 {
        self.levels.values().map(|best| best.stars).sum()
    }

    fn note_level(&mut self, level: &str, result: Best) {
        self.levels.insert(level.into(), self.best(level).unwrap_or_default().max(result));
    }

    fn note_day(&mut self, day: u32, result: Best) {
        self.daily = Some((day, self.best_of_day(day).unwrap_or_default().max(result)));
    }
}
