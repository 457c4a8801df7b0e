//! A text with errors is repaired before a fix is made in it, so the fix's diff holds those repairs too.

use crate::{
    doctor::Diff,
    paste::{self, Found, InputError, Paste, Source},
};

/// Each round makes one repair and reads the text again.
const MAX_ROUNDS: usize = 12;

/// The paste's source with the repairs of one object made.
pub struct Repaired {
    pub paste: Paste,
    pub object: usize,
    /// What stands in place of each line of the user's text.
    lines: Vec<Vec<String>>,
}

fn next_repair<'a>(paste: &'a Paste, found: &Found) -> Option<&'a InputError> {
    let is_its = |error: &&InputError| {
        error.object.and_then(|at| paste.objects.get(at)).is_some_and(|it| std::ptr::eq(it, found))
    };
    paste
        .input_errors
        .iter()
        .filter(is_its)
        .find(|error| !error.repair.is_empty() && error.at.source == found.origin.at.source)
}

pub fn is_needed(paste: &Paste, found: &Found) -> bool {
    next_repair(paste, found).is_some()
}

impl Repaired {
    pub fn new(paste: &Paste, found: &Found, source: &Source) -> Option<Repaired> {
        let mut lines = (1..=source.line_count()).map(|line| vec![source.line(line).into()]).collect();
        let mut repair = next_repair(paste, found)?.repair.clone();
        for _ in 0..MAX_ROUNDS {
            lines = changed(lines, &repair);
            let paste = paste::read(vec![Source::new(&source.name, &(lines.concat().join("\n") + "\n"))]);
            let object = paste.objects.iter().position(|it| it.origin.at.line == found.origin.at.line)?;
            match next_repair(&paste, paste.objects.get(object)?) {
                Some(error) => repair = error.repair.clone(),
                None => return Some(Repaired { paste, object, lines }),
            }
        }
        None
    }

    /// The repairs and a change of the mended text, as one change of the user's.
    pub fn and_then(self, diff: &Diff, source: &Source) -> Vec<(usize, Vec<String>)> {
        (1..).zip(changed(self.lines, &diff.changes)).filter(|(line, new)| *new != [source.line(*line)]).collect()
    }
}

/// `changes` count the lines as they now stand.
fn changed(lines: Vec<Vec<String>>, changes: &[(usize, Vec<String>)]) -> Vec<Vec<String>> {
    let mut number = 0;
    let mut renew = |line: String| {
        number += 1;
        changes.iter().find(|(at, _)| *at == number).map_or(vec![line], |(_, new)| new.clone())
    };
    lines.into_iter().map(|own| own.into_iter().flat_map(&mut renew).collect()).collect()
}
