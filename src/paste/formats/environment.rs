//! The environment that `kubectl describe` prints. A value may run over many lines and look like anything, so its
//! lines are covered before any reader sees them.

use std::borrow::Cow;

use crate::paste::line::{self, indent};

/// Stands for a covered line, so that the fields around it stay as they were.
pub const COVER: &str = "Covered: <none>";

pub fn is_heading(line: &str) -> bool {
    matches!(line.trim(), "Environment:" | "ENVIRONMENT:")
}

/// How many of the lines below a heading at this depth belong to it.
pub fn length<'a>(depth: usize, below: impl Iterator<Item = Cow<'a, str>>) -> usize {
    // Where the text was cut off before `Mounts:`, only the look of a line tells.
    let mut plainly = None;
    let mut count = 0;
    for line in below {
        let (text, is_level) = (line.trim(), indent(&line) == depth);
        if is_level && text.get(.."Mounts:".len()).is_some_and(|start| start.eq_ignore_ascii_case("Mounts:")) {
            return count;
        }
        if is_level && is_heading(text) {
            break;
        }
        if indent(&line) <= depth && !is_variable(text) {
            plainly.get_or_insert(count);
        }
        count += 1;
    }
    plainly.unwrap_or(count)
}

/// `DB_HOST:  value`.
pub fn is_variable(text: &str) -> bool {
    line::field(text)
        .is_some_and(|(name, _)| name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase))
}
