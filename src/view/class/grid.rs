//! One assignment's hand-ins as a table of learners by items, and the questions at which they struggled.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use crate::exchange::class::hand_in::{HandIn, Outcome, Subject};

#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub columns: Vec<Column>,
    /// By name.
    pub rows: Vec<Row>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Column {
    pub subject: Subject,
    /// How many learners have finished it.
    pub finished: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub hand_in: Arc<HandIn>,
    /// Whether another learner has the same name, so that the tag must be shown.
    pub has_namesake: bool,
    /// Whether another name came from the same browser, whose work the two hand-ins then share.
    pub shares_browser: bool,
    /// How many items are finished.
    pub finished: usize,
}

/// A question that learners got wrong at first, or a task at which they took help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub subject: Subject,
    /// Its position among the item's outcomes.
    pub position: usize,
    pub missed: usize,
    /// The learners for whom it is known how it went.
    pub tried: usize,
    /// The commonest wrong answer, and how many gave it. `None` for a lesson's task.
    pub commonest: Option<(Vec<usize>, usize)>,
    pub solutions: usize,
}

/// A few characters of the learner's id. The learner sees the same when handing in.
pub fn tag(hand_in: &HandIn) -> String {
    format!("{:05X}", hand_in.signature.learner & 0xf_ffff)
}

impl Grid {
    pub fn of(mut hand_ins: Vec<Arc<HandIn>>) -> Grid {
        let name = |hand_in: &HandIn| hand_in.signature.name.to_lowercase();
        hand_ins.sort_by_cached_key(|hand_in| (name(hand_in), hand_in.signature.learner));
        let has_name = |index: Option<usize>, own: &HandIn| {
            index.and_then(|index| hand_ins.get(index)).is_some_and(|other| name(other) == name(own))
        };
        let mut per_browser: BTreeMap<u64, usize> = BTreeMap::new();
        for hand_in in &hand_ins {
            *per_browser.entry(hand_in.signature.learner).or_default() += 1;
        }
        let row = |(index, hand_in): (usize, &Arc<HandIn>)| Row {
            shares_browser: per_browser[&hand_in.signature.learner] > 1,
            has_namesake: has_name(index.checked_sub(1), hand_in) || has_name(Some(index + 1), hand_in),
            finished: hand_in.items.iter().filter(|item| item.is_finished()).count(),
            hand_in: hand_in.clone(),
        };
        let column = |index: usize| {
            let results = || hand_ins.iter().filter_map(move |hand_in| hand_in.items.get(index));
            // A learner whose copy lacks a lesson could not name it.
            let named = results().find(|result| result.total > 0).or_else(|| results().next())?;
            Some(Column { subject: named.subject.clone(), finished: results().filter(|one| one.is_finished()).count() })
        };
        Grid { columns: (0..).map_while(column).collect(), rows: hand_ins.iter().enumerate().map(row).collect() }
    }

    /// How many learners have finished every item.
    pub fn finished(&self) -> usize {
        self.rows.iter().filter(|row| row.finished == self.columns.len()).count()
    }

    /// Those that most learners missed come first.
    pub fn misses(&self) -> Vec<Miss> {
        let mut misses = Vec::new();
        for index in 0..self.columns.len() {
            // Learners may have had different editions of a lesson, whose questions are counted apart.
            let mut editions: Vec<(&Subject, Vec<&[Outcome]>)> = Vec::new();
            for result in self.rows.iter().filter_map(|row| row.hand_in.items.get(index)) {
                match editions.iter_mut().find(|(subject, _)| **subject == result.subject) {
                    Some((_, learners)) => learners.push(&result.outcomes),
                    None => editions.push((&result.subject, vec![result.outcomes.as_slice()])),
                }
            }
            for (subject, learners) in editions {
                let count = learners.iter().map(|outcomes| outcomes.len()).max().unwrap_or(0);
                misses.extend((0..count).filter_map(|position| miss(subject, position, &learners)));
            }
        }
        misses.sort_by_key(|miss| (Reverse(miss.missed), miss.tried));
        misses
    }
}

fn miss(subject: &Subject, position: usize, learners: &[&[Outcome]]) -> Option<Miss> {
    let mut miss = Miss { subject: subject.clone(), position, missed: 0, tried: 0, commonest: None, solutions: 0 };
    let mut answers: BTreeMap<&[usize], usize> = BTreeMap::new();
    for outcome in learners.iter().filter_map(|outcomes| outcomes.get(position)) {
        match outcome {
            Outcome::Open | Outcome::Unrecorded => continue,
            Outcome::Right => {}
            Outcome::Wrong(choices) => {
                miss.missed += 1;
                *answers.entry(choices).or_default() += 1;
            }
            Outcome::Task { hints, saw_solution, .. } => {
                miss.missed += usize::from(*hints > 0 || *saw_solution);
                miss.solutions += usize::from(*saw_solution);
            }
        }
        miss.tried += 1;
    }
    miss.commonest =
        answers.into_iter().max_by_key(|(_, count)| *count).map(|(choices, count)| (choices.into(), count));
    (miss.missed > 0).then_some(miss)
}
