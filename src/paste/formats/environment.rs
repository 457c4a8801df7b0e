//! The environment that `kubectl describe` prints. A value may run over many lines and look like anything, so its
//! lines are masked before any reader sees them.

use std::borrow::Cow;

use crate::paste::line::{self, indent};

/// Replaces a masked line, so that the fields around it stay as they were.
pub const MASK: &str = "Covered: <none>";

pub fn is_heading(line: &str) -> bool {
    matches!(line.trim(), "Environment:" | "ENVIRONMENT:")
}

/// How many of the lines below a heading at this depth belong to it.
pub fn count_lines<'a>(depth: usize, below: impl Iterator<Item = Cow<'a, str>>) -> usize {
    // `Mounts:` ends the section. If that was cut off, the first outer line that does not look like a variable ends it.
    let mut guessed_end = None;
    let mut count = 0;
    for line in below {
        let text = line.trim();
        let is_level = indent(&line) == depth;
        if is_level && text.get(.."Mounts:".len()).is_some_and(|start| start.eq_ignore_ascii_case("Mounts:")) {
            return count;
        }
        if is_level && is_heading(text) {
            break;
        }
        if indent(&line) <= depth && !is_variable(text) {
            guessed_end.get_or_insert(count);
        }
        count += 1;
    }
    guessed_end.unwrap_or(count)
}

/// Whether the text looks like `DB_HOST:  value`.
pub fn is_variable(text: &str) -> bool {
    line::field(text)
        .is_some_and(|(name, _)| name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase))
}
