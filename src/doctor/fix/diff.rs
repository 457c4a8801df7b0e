//! A change of the user's text, with as much around it as is safe to show.

use std::ops::RangeInclusive;

use crate::{
    doctor::{Diff, Hunk},
    paste::{Paste, Source},
};

const CONTEXT: usize = 3;

/// Only what the simulator reads, and nothing that a terminal would act on.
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
    pub fn lines_of(&self, source: &Source, lines: RangeInclusive<usize>) -> Vec<String> {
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

    /// For `git apply`, which refuses a hunk without a line of context on each side, be that line private.
    pub fn patch_hunks(&self, paste: &Paste) -> Vec<Hunk> {
        self.hunks_with(paste, 1)
    }

    fn hunks_with(&self, paste: &Paste, least_context: usize) -> Vec<Hunk> {
        let Some(source) = paste.sources.get(self.source) else { return Vec::new() };
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for line in self.changes.iter().map(|(line, _)| *line).filter(|line| can_show(source, *line)) {
            let joins = |last: usize| {
                line <= last + 2 * least_context
                    || line <= last + 2 * CONTEXT && (last..line).all(|at| can_show(source, at))
            };
            match runs.last_mut() {
                Some((_, last)) if joins(*last) => *last = line,
                _ => runs.push((line, line)),
            }
        }
        runs.into_iter().map(|(first, last)| self.hunk(source, first, last, least_context)).collect()
    }

    fn hunk(&self, source: &Source, first: usize, last: usize, least_context: usize) -> Hunk {
        let above = (1..first).rev().take(CONTEXT).take_while(|line| can_show(source, *line)).count();
        let below = (last + 1..=source.line_count()).take(CONTEXT).take_while(|line| can_show(source, *line)).count();
        let above = above.max(least_context.min(first - 1));
        let below = below.max(least_context.min(source.line_count().saturating_sub(last)));
        let mut lines: Vec<(char, String)> = Vec::new();
        for number in first - above..=last + below {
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
        // `patch` takes uneven context to mean the start or the end of the file.
        let is_context = |line: &&(char, String)| line.0 == ' ';
        let leading = lines.iter().take_while(is_context).count();
        let trailing = lines.iter().rev().take_while(is_context).count();
        let most_leading = if last + below == source.line_count() { CONTEXT } else { trailing.min(CONTEXT) };
        let most_trailing = if first - above == 1 { CONTEXT } else { leading.min(CONTEXT) };
        let skipped = leading.saturating_sub(most_leading);
        lines.truncate(lines.len() - trailing.saturating_sub(most_trailing));
        Hunk { start: first - above + skipped, lines: lines.into_iter().skip(skipped).collect() }
    }
}
