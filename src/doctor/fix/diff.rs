//! A change of the user's text as the hunks of a unified diff. Context stops at a private line.

use std::ops::RangeInclusive;

use crate::{
    doctor::{Diff, Hunk},
    paste::{Paste, Source},
};

const CONTEXT: usize = 3;

/// False for a private line, whose value the simulator does not read and which may hold a secret. False too for a line
/// with a control character, which a terminal would act on.
pub fn can_show(source: &Source, line: usize) -> bool {
    !source.is_private(line) && !source.line(line).contains(|c: char| c.is_control() && c != '\t')
}

impl Diff {
    pub fn can_be_shown(&self, paste: &Paste) -> bool {
        paste
            .sources
            .get(self.source)
            .is_some_and(|source| self.changes.iter().all(|(line, _)| can_show(source, *line)))
    }

    /// What stands in place of these lines of the source after the change.
    pub fn lines_after_change(&self, source: &Source, lines: RangeInclusive<usize>) -> Vec<String> {
        lines.flat_map(|line| self.change(line).cloned().unwrap_or_else(|| vec![source.line(line).into()])).collect()
    }

    fn change(&self, line: usize) -> Option<&Vec<String>> {
        let index = self.changes.binary_search_by_key(&line, |(line, _)| *line).ok()?;
        self.changes.get(index).map(|(_, lines)| lines)
    }

    /// For showing. Private lines are left out, as changes and as context.
    pub fn hunks(&self, paste: &Paste) -> Vec<Hunk> {
        self.hunks_with(paste, 0)
    }

    /// For `git apply`, which needs a line of context on each side of a hunk. This is the exception to privacy: that
    /// one line is included even if it is private.
    pub fn patch_hunks(&self, paste: &Paste) -> Vec<Hunk> {
        self.hunks_with(paste, 1)
    }

    fn hunks_with(&self, paste: &Paste, least_context: usize) -> Vec<Hunk> {
        let Some(source) = paste.sources.get(self.source) else { return Vec::new() };
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for line in self.changes.iter().map(|(line, _)| *line).filter(|line| can_show(source, *line)) {
            let joins = |last: usize| {
                let must_overlap = line <= last + 2 * least_context;
                let is_near = line <= last + 2 * CONTEXT;
                must_overlap || (is_near && (last..line).all(|at| can_show(source, at)))
            };
            match runs.last_mut() {
                Some((_, last)) if joins(*last) => *last = line,
                _ => runs.push((line, line)),
            }
        }
        runs.into_iter().map(|(first, last)| self.hunk(source, first, last, least_context)).collect()
    }

    fn hunk(&self, source: &Source, first: usize, last: usize, least_context: usize) -> Hunk {
        let range = with_context(source, first, last, least_context);
        let lines = self.marked_lines(source, range.clone());
        with_even_context(source, range, lines)
    }

    /// The old and new lines of the range, each after its mark.
    fn marked_lines(&self, source: &Source, range: RangeInclusive<usize>) -> Vec<(char, String)> {
        let mut lines: Vec<(char, String)> = Vec::new();
        for number in range {
            let old = source.line(number);
            let unchanged = vec![old.to_string()];
            let new = self.change(number).unwrap_or(&unchanged);
            let kept = new.iter().position(|line| line == old);
            if kept.is_none() {
                // Removed lines stand before the added ones of their run.
                let added = lines.iter().rev().take_while(|(mark, _)| *mark == '+').count();
                lines.insert(lines.len() - added, ('-', old.into()));
            }
            lines.extend(
                new.iter().enumerate().map(|(at, line)| (if Some(at) == kept { ' ' } else { '+' }, line.clone())),
            );
        }
        lines
    }
}

/// The changed lines from `first` to `last`, and the lines of context around them.
fn with_context(source: &Source, first: usize, last: usize, least_context: usize) -> RangeInclusive<usize> {
    let above = (1..first).rev().take(CONTEXT).take_while(|line| can_show(source, *line)).count();
    let below = (last + 1..=source.line_count()).take(CONTEXT).take_while(|line| can_show(source, *line)).count();
    let above = above.max(least_context.min(first - 1));
    let below = below.max(least_context.min(source.line_count().saturating_sub(last)));
    first - above..=last + below
}

/// Trims the longer context, because `patch` takes uneven context to mean the start or the end of the file.
fn with_even_context(source: &Source, range: RangeInclusive<usize>, mut lines: Vec<(char, String)>) -> Hunk {
    let is_context = |line: &&(char, String)| line.0 == ' ';
    let leading = lines.iter().take_while(is_context).count();
    let trailing = lines.iter().rev().take_while(is_context).count();
    let most_leading = if *range.end() == source.line_count() { CONTEXT } else { trailing.min(CONTEXT) };
    let most_trailing = if *range.start() == 1 { CONTEXT } else { leading.min(CONTEXT) };
    let skipped = leading.saturating_sub(most_leading);
    lines.truncate(lines.len() - trailing.saturating_sub(most_trailing));
    Hunk { start: range.start() + skipped, lines: lines.into_iter().skip(skipped).collect() }
}
