//! How far a learner has come, in the form in which it is stored. `docs/formats.md` describes it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    course::{
        Lesson, Step, catalogue,
        released::{self, ReleasedPart},
    },
    manifest::{Unusable, read_versioned},
};

const FORMAT: i64 = 1;
/// The edition of the course whose parts the progress names. The first edition's progress does not say.
const COURSE: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: i64,
    #[serde(default)]
    course: i64,
    lessons: BTreeMap<String, LessonProgress>,
    /// The lesson that was open last.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub last: String,
}

/// Parts are named `STEP/PART`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct LessonProgress {
    /// The part that was open last.
    at: String,
    done: Vec<String>,
    /// For each deck of cards that is partly sorted, the boxes chosen so far.
    sorted: BTreeMap<String, Vec<bool>>,
}

impl LessonProgress {
    /// From the parts of the course's first edition to those of `lesson`. What was finished stays finished.
    fn migrate(&mut self, lesson: &Lesson, parts: &[ReleasedPart]) {
        let was_done = |row: &&ReleasedPart| self.done.contains(&row.part);
        // A part that was released is done only by its own id, or a page that was merely read would finish a task.
        let is_new = |id: &&str| parts.iter().all(|row| row.part != *id);
        let mut done: Vec<String> =
            parts.iter().filter(was_done).map(ReleasedPart::now).filter(is_new).map(String::from).collect();
        for (id, rows) in released::steps(parts) {
            if rows.iter().all(|row| row.optional || was_done(&row))
                && let Some(step) = lesson.steps.iter().find(|step| step.id == id)
            {
                done.extend(step.parts.iter().map(|part| step.id_of(part)));
            }
        }
        for id in done {
            if !self.done.contains(&id) {
                self.done.push(id);
            }
        }

        if let Some(row) = parts.iter().find(|row| row.part == self.at) {
            self.at = row.now().into();
        }
        let kept_answers = |row: &ReleasedPart| {
            let answers = self.sorted.get(&row.part)?;
            let kept: Vec<bool> = row.cards.iter().map_while(|card| answers.get(*card).copied()).collect();
            (!kept.is_empty()).then(|| (row.now().into(), kept))
        };
        self.sorted = parts.iter().filter_map(kept_answers).collect();
    }
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { format: FORMAT, course: COURSE, lessons: BTreeMap::new(), last: String::new() }
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Progress, Unusable> {
        read_versioned(text, FORMAT)?;
        serde_json::from_str::<Progress>(text).map_err(|_| Unusable::Damaged)?.migrated()
    }

    fn migrated(mut self) -> Result<Progress, Unusable> {
        if self.course > COURSE {
            return Err(Unusable::Newer);
        }
        if self.course < COURSE {
            for (id, parts) in released::LESSONS.iter() {
                if let Some(progress) = self.lessons.get_mut(id)
                    && let Some(lesson) = catalogue::open(id)
                {
                    progress.migrate(&lesson, parts);
                }
            }
            self.course = COURSE;
        }
        Ok(self)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn go_to(&mut self, lesson: &str, part: &str) {
        self.lessons.entry(lesson.into()).or_default().at = part.into();
        self.last = lesson.into();
    }

    pub fn has_opened(&self, lesson: &str) -> bool {
        self.lessons.contains_key(lesson)
    }

    /// Adds another device's progress, and returns the number of parts that are newly done. Nothing is lost. The
    /// current part of each lesson comes from the device that has done more of that lesson.
    pub fn merge(&mut self, other: Progress) -> usize {
        let mut added = 0;
        for (id, theirs) in other.lessons {
            let own = self.lessons.entry(id.clone()).or_default();
            if own.at.is_empty() || theirs.done.len() > own.done.len() {
                own.at = theirs.at;
                if id == other.last {
                    self.last = id;
                }
            }
            let mut known: BTreeSet<String> = own.done.iter().cloned().collect();
            for part in theirs.done {
                if known.insert(part.clone()) {
                    own.done.push(part);
                    added += 1;
                }
            }
            for (deck, boxes) in theirs.sorted {
                if own.sorted.get(&deck).is_none_or(|own| own.len() < boxes.len()) {
                    own.sorted.insert(deck, boxes);
                }
            }
        }
        added
    }

    pub fn finish(&mut self, lesson: &str, part: &str) {
        if !self.is_done(lesson, part) {
            self.lessons.entry(lesson.into()).or_default().done.push(part.into());
        }
    }

    pub fn sorted(&self, lesson: &str, part: &str) -> Vec<bool> {
        self.lessons.get(lesson).and_then(|progress| progress.sorted.get(part)).cloned().unwrap_or_default()
    }

    pub fn set_sorted(&mut self, lesson: &str, part: &str, boxes: Vec<bool>) {
        let decks = &mut self.lessons.entry(lesson.into()).or_default().sorted;
        decks.insert(part.into(), boxes);
        decks.retain(|_, boxes| !boxes.is_empty());
    }

    pub fn is_done(&self, lesson: &str, part: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|progress| progress.done.iter().any(|done| done == part))
    }

    /// The index of the part to continue with. If an edit of the lesson removed that part, it is the first unfinished one.
    pub fn place_in(&self, lesson: &Lesson) -> usize {
        let ids = lesson.part_ids();
        let at = self.lessons.get(&lesson.id).map(|progress| &progress.at);
        let stored = ids.iter().position(|id| Some(id) == at);
        stored.or_else(|| ids.iter().position(|id| !self.is_done(&lesson.id, id))).unwrap_or(0)
    }

    /// For each step, whether its first part has been seen and all its activities are done.
    pub fn steps_done(&self, lesson: &Lesson) -> Vec<bool> {
        let done = |step: &Step| {
            let mut needed =
                step.parts.iter().enumerate().filter(|(index, part)| *index == 0 || part.activity.is_some());
            needed.all(|(_, part)| self.is_done(&lesson.id, &step.id_of(part)))
        };
        lesson.steps.iter().map(done).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Json, object};

    const VERSION_1: &str = include_str!("../../tests/fixtures/progress-1.json");

    #[test]
    fn version_1_opens_whole() {
        let progress = Progress::read(VERSION_1).unwrap();
        let lesson = &catalogue::open("lunch-rush").unwrap();
        assert_eq!(lesson.part_ids()[progress.place_in(lesson)], "lock/newcomers");
        assert_eq!(progress.steps_done(lesson)[..3], [true, false, false]);
        // The second card has gone to the drills.
        assert_eq!(progress.sorted(&lesson.id, "check/cards"), [false]);
        assert_eq!(Progress::read(&progress.write()), Ok(progress));
    }

    #[test]
    fn progress_in_the_second_edition_is_not_migrated_again() {
        let text = include_str!("../../tests/fixtures/progress-1-course-2.json");
        assert_eq!(Progress::read(text).unwrap().write(), text.trim());
    }

    /// First-edition progress of somebody who has done these parts and stands at `at`.
    fn first_edition(lesson: &str, done: &[ReleasedPart], at: &ReleasedPart) -> Progress {
        let done: Vec<Json> = done.iter().filter(|row| !row.optional).map(|row| row.part.as_str().into()).collect();
        let own = object! { "at" => at.part.as_str(), "done" => done, "sorted" => object! {} };
        Progress::read(&format!(r#"{{"format":1,"lessons":{{"{lesson}":{own}}}}}"#)).unwrap()
    }

    #[test]
    fn a_finished_lesson_of_the_first_edition_stays_finished_and_a_begun_one_does_not_finish() {
        for (id, parts) in released::LESSONS.iter() {
            let lesson = catalogue::open(id).unwrap();
            let finished = first_edition(id, parts, &parts[0]);
            assert!(finished.steps_done(&lesson).iter().all(|done| *done), "{id}");
            let begun = first_edition(id, &parts[..1], &parts[1]);
            assert_eq!(lesson.part_ids()[begun.place_in(&lesson)], parts[1].now(), "{id}");
            assert!(begun.steps_done(&lesson)[1..].iter().all(|done| !done), "{id}");
        }
    }

    #[test]
    fn a_part_that_is_gone_leads_to_the_first_one_not_done() {
        let mut progress = Progress::read(VERSION_1).unwrap();
        let lesson = &catalogue::open("lunch-rush").unwrap();
        progress.go_to(&lesson.id, "removed/part");
        assert_eq!(lesson.part_ids()[progress.place_in(lesson)], "lock/newcomers");
    }

    #[test]
    fn merging_loses_nothing_either_way() {
        let laptop = Progress::read(VERSION_1).unwrap();
        let mut phone = Progress::default();
        phone.go_to("lunch-rush", "key/place");
        phone.finish("lunch-rush", "key/place");
        phone.finish("a-later-lesson", "one/two");
        for (mut own, other) in [(laptop.clone(), phone.clone()), (phone.clone(), laptop.clone())] {
            assert!(own.merge(other.clone()) > 0);
            assert!(own.is_done("lunch-rush", "key/place") && own.is_done("lunch-rush", "lock/guess"));
            assert!(own.is_done("a-later-lesson", "one/two"));
            assert_eq!(own.lessons["lunch-rush"].at, "lock/newcomers");
            assert_eq!(own.sorted("lunch-rush", "check/cards"), [false]);
            assert_eq!(own.merge(other), 0);
        }
    }

    #[test]
    fn newer_and_damaged_text_is_told_apart() {
        assert_eq!(Progress::read(r#"{"format":2}"#), Err(Unusable::Newer));
        assert_eq!(Progress::read(r#"{"format":1,"course":3,"lessons":{}}"#), Err(Unusable::Newer));
        assert_eq!(Progress::read(r#"{"format":1,"lessons":[]}"#), Err(Unusable::Damaged));
        assert_eq!(Progress::read(&VERSION_1[..20]), Err(Unusable::Damaged));
    }
}
