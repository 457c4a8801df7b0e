//! How a learner did each item: first answers, help and time. Progress says only what is finished.
//!
//! It is kept whether or not there is an assignment, so that work from before one was opened can be handed in.

use crate::{
    api::{Json, object},
    manifest::{Unusable, read_versioned},
};

const FORMAT: i64 = 1;
/// Every exam and game has a new seed, so the oldest drills make room for more.
const MAX_ITEMS: usize = 400;

/// Items are named by `Item::key`. A lesson's parts are named `STEP/PART`, its cards `STEP/PART/NUMBER`, and the
/// questions and tasks of a drill by their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkLog(Json);

/// Who hands in, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    /// A random number for this browser profile.
    pub learner: u64,
    /// Seconds since 1970, by the learner's clock. Each is later than the one before.
    pub at: u64,
    pub name: String,
}

impl Signature {
    /// Learners may share a computer or a name, so both must be the same.
    pub fn is_by_same_learner(&self, other: &Signature) -> bool {
        self.learner == other.learner && self.name.to_lowercase() == other.name.to_lowercase()
    }
}

impl Default for WorkLog {
    fn default() -> WorkLog {
        WorkLog(object! { "format" => FORMAT })
    }
}

impl WorkLog {
    pub fn read(text: &str) -> Result<WorkLog, Unusable> {
        read_versioned(text, FORMAT).map(WorkLog)
    }

    pub fn write(&self) -> String {
        self.0.to_string()
    }

    pub fn name(&self) -> &str {
        self.0["name"].str()
    }

    pub fn set_name(&mut self, name: &str) {
        self.0.set("name", name);
    }

    /// `random` becomes the learner's id, unless they have one.
    pub fn sign(&mut self, now: i64, random: i64) -> Signature {
        self.0.set_default("learner", random);
        // A clock that was put back must not make this hand-in look older than the last.
        let at = now.max(self.0["signedAt"].count().saturating_add(1));
        self.0.set("signedAt", at);
        Signature { learner: self.0["learner"].count() as u64, at: at as u64, name: self.name().into() }
    }

    pub(super) fn item(&self, key: &str) -> &Json {
        &self.0["items"][key]
    }

    fn item_mut(&mut self, key: &str) -> &mut Json {
        let items = self.0.slot("items");
        let order = |item: &Json| item["order"].count();
        if items.get(key).is_none() && items.entries().len() >= MAX_ITEMS {
            let drills = items.entries().iter().filter(|(key, _)| key.starts_with("drills/"));
            if let Some(oldest) = drills.min_by_key(|(_, item)| order(item)).map(|(key, _)| key.clone()) {
                items.remove(&oldest);
            }
        }
        let latest = items.entries().iter().map(|(_, item)| order(item)).max().unwrap_or(0);
        let item = items.slot(key);
        item.set("order", latest.saturating_add(1));
        item
    }

    fn part_mut(&mut self, key: &str, part: &str) -> &mut Json {
        let part = self.item_mut(key).slot("parts").slot(part);
        if !part.is_map() {
            *part = object! {};
        }
        part
    }

    pub fn add_time(&mut self, key: &str, seconds: u32) {
        let item = self.item_mut(key);
        item.set("seconds", item["seconds"].count().saturating_add(seconds.into()));
    }

    /// Only the first answer counts. `docs/formats.md` says what `choices` are for each kind of question.
    pub fn note_answer(&mut self, key: &str, part: &str, is_right: bool, choices: &[usize]) {
        let part = self.part_mut(key, part);
        if part.get("right").is_none() {
            part.set("right", is_right);
            part.set("choices", (!is_right).then(|| choices.iter().copied().map(Json::from).collect::<Vec<_>>()));
        }
    }

    /// That the learner has seen this many of a task's hints. With none, it only notes that the task was logged.
    pub fn note_hints(&mut self, key: &str, part: &str, count: usize) {
        let part = self.part_mut(key, part);
        part.set("hints", part["hints"].count().max(count as i64));
    }

    pub fn note_solution(&mut self, key: &str, part: &str) {
        self.part_mut(key, part).set("solution", true);
    }

    /// The best score of a game that was played to its end.
    pub fn note_score(&mut self, key: &str, score: u32) {
        let item = self.item_mut(key);
        item.set("score", item["score"].count().max(score.into()));
    }
}
