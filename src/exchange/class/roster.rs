//! A trainer's class: the hand-ins that were collected, and the assignments that were made or pasted.

use std::sync::Arc;

use super::{
    assignment::{self, Assignment},
    code::{self, BadCode, Fault},
    hand_in::HandIn,
};
use crate::{
    api::{Json, object},
    exchange::{
        link::{self, Shared},
        progress::Progress,
    },
    manifest::{Unusable, read_versioned},
    text::{Message, msg},
};

const FORMAT: i64 = 1;
const MAX_HAND_INS: usize = 3_000;
const MAX_ASSIGNMENTS: usize = 20;

#[derive(Clone, Default)]
pub struct Roster {
    /// Oldest first.
    assignments: Vec<Assignment>,
    hand_ins: Vec<Arc<HandIn>>,
    /// The id of the assignment that was shown last.
    pub shown: u32,
}

/// What came of some pasted text or files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub replaced: usize,
    /// Hand-ins of which the roster already had the same, or a later one.
    pub known: usize,
    pub assignments: usize,
    /// Sentences.
    pub problems: Vec<Message>,
}

impl Roster {
    pub fn read(text: &str) -> Result<Roster, Unusable> {
        let tree = read_versioned(text, FORMAT)?;
        let hand_in = |code: &Json| match code::find_all(code.str()).pop() {
            Some(Ok(hand_in)) => Ok(Arc::new(hand_in)),
            Some(Err(BadCode { fault: Fault::Newer, .. })) => Err(Unusable::Newer),
            _ => Err(Unusable::Damaged),
        };
        Ok(Roster {
            assignments: assignment::read_list(&tree["assignments"])?,
            hand_ins: tree["codes"].items().iter().map(hand_in).collect::<Result<_, _>>()?,
            shown: tree["shown"].count() as u32,
        })
    }

    pub fn write(&self) -> String {
        let tree = object! {
            "format" => FORMAT,
            "assignments" => self.assignments.iter().map(Assignment::tree).collect::<Vec<_>>(),
            "codes" => self.hand_ins.iter().map(|hand_in| Json::from(code::write(hand_in))).collect::<Vec<_>>(),
            "shown" => i64::from(self.shown),
        };
        tree.to_string()
    }

    /// The id and the title of each assignment that is known, if only from its hand-ins.
    pub fn titles(&self) -> Vec<(u32, &str)> {
        let mut titles: Vec<(u32, &str)> = self.assignments.iter().map(|own| (own.id(), own.title.as_str())).collect();
        for hand_in in &self.hand_ins {
            if titles.iter().all(|(id, _)| *id != hand_in.assignment) {
                titles.push((hand_in.assignment, &hand_in.title));
            }
        }
        titles
    }

    /// Its number among the assignments of its title, from 1. `None` if no other has that title.
    pub fn version(&self, id: u32) -> Option<usize> {
        let mut titles = self.titles();
        let (_, title) = *titles.iter().find(|(own, _)| *own == id)?;
        titles.retain(|(_, own)| *own == title);
        titles.iter().position(|(own, _)| *own == id).filter(|_| titles.len() > 1).map(|index| index + 1)
    }

    pub fn item_count(&self, id: u32) -> usize {
        let handed_in = || Some(self.hand_ins.iter().find(|hand_in| hand_in.assignment == id)?.items.len());
        self.assignment(id).map(|own| own.items.len()).or_else(handed_in).unwrap_or(0)
    }

    pub fn assignment(&self, id: u32) -> Option<&Assignment> {
        self.assignments.iter().find(|own| own.id() == id)
    }

    pub fn hand_ins(&self, assignment: u32) -> Vec<Arc<HandIn>> {
        self.hand_ins.iter().filter(|hand_in| hand_in.assignment == assignment).cloned().collect()
    }

    /// One that is known keeps its place, and so its `version`.
    pub fn keep(&mut self, assignment: Assignment) {
        self.shown = assignment.id();
        if self.assignment(self.shown).is_none() {
            self.assignments.push(assignment);
        }
        self.assignments.drain(..self.assignments.len().saturating_sub(MAX_ASSIGNMENTS));
    }

    /// Removes an assignment with its hand-ins.
    pub fn remove(&mut self, assignment: u32) {
        self.assignments.retain(|own| own.id() != assignment);
        self.hand_ins.retain(|hand_in| hand_in.assignment != assignment);
    }

    pub fn remove_hand_in(&mut self, hand_in: &HandIn) {
        self.hand_ins.retain(|own| **own != *hand_in);
    }

    /// Takes in every code and every assignment in the text. `source` names the text in a problem.
    pub fn take_in(&mut self, source: &Message, text: &str, intake: &mut Intake) {
        if Progress::read(text).is_ok() {
            intake.problems.push(msg!("class-progress-file", source));
            return;
        }
        let assignments = assignments_in(text);
        let codes = code::find_all(text);
        if assignments.is_empty() && codes.is_empty() {
            intake.problems.push(msg!("class-no-code", source));
        }
        for assignment in assignments {
            match assignment {
                Ok(assignment) => {
                    self.keep(assignment);
                    intake.assignments += 1;
                }
                Err(fault) => intake.problems.push(msg!("class-bad-assignment", source).then(fault.message())),
            }
        }

        let mut bad_codes = Vec::new();
        for code in codes {
            match code {
                Ok(hand_in) => self.add(hand_in, intake),
                Err(bad) => bad_codes.push(bad),
            }
        }
        // A reply quotes the start of a code, and a learner sends a bad one again. Neither needs the trainer's attention.
        bad_codes.retain(|bad| !self.supersedes(bad));
        intake.problems.extend(bad_codes.iter().map(|bad| bad.message(source)));
    }

    fn add(&mut self, hand_in: HandIn, intake: &mut Intake) {
        self.shown = hand_in.assignment;
        let is_full = self.hand_ins.len() >= MAX_HAND_INS;
        let is_same_learner = |own: &&mut Arc<HandIn>| {
            own.assignment == hand_in.assignment && own.signature.is_by_same_learner(&hand_in.signature)
        };
        match self.hand_ins.iter_mut().find(is_same_learner) {
            Some(own) if own.signature.at >= hand_in.signature.at => intake.known += 1,
            Some(own) => {
                *own = Arc::new(hand_in);
                intake.replaced += 1;
            }
            None if is_full => {
                let full = msg!("class-full", max = MAX_HAND_INS);
                if intake.problems.last() != Some(&full) {
                    intake.problems.push(full);
                }
            }
            None => {
                self.hand_ins.push(Arc::new(hand_in));
                intake.added += 1;
            }
        }
    }

    fn supersedes(&self, bad: &BadCode) -> bool {
        let Some(signature) = &bad.signature else { return false };
        // A bad code may have lost its name, but no two codes of one browser have the same time.
        self.hand_ins.iter().map(|own| &own.signature).any(|own| {
            (own.learner == signature.learner && own.at == signature.at)
                || (own.is_by_same_learner(signature) && own.at > signature.at)
        })
    }
}

impl BadCode {
    fn message(&self, source: &Message) -> Message {
        let line = self.line;
        let what = match self.fault {
            Fault::Cut => msg!("class-code-cut", source, line),
            Fault::Damaged => msg!("class-code-damaged", source, line),
            Fault::Newer => return msg!("class-code-newer", source, line),
        };
        what.then(match self.signature.as_ref().filter(|signature| !signature.name.is_empty()) {
            Some(signature) => msg!("class-code-ask-name", name = &signature.name),
            None => msg!("class-code-ask"),
        })
    }
}

/// The text as an assignment's file, or else the links to assignments in it.
fn assignments_in(text: &str) -> Vec<Result<Assignment, link::Fault>> {
    if Assignment::is_claimed_by(text) {
        return vec![Assignment::read(text)];
    }
    let starts = text.match_indices(link::ASSIGNMENT_START).take(MAX_ASSIGNMENTS);
    let fragments = starts.filter_map(|(at, _)| link::fragment_in(&text[at..]));
    let read = |fragment: String| match link::read(&fragment)? {
        Shared::Assignment(assignment) => Ok(assignment),
        _ => Err(link::Fault::Damaged),
    };
    fragments.map(read).collect()
}
