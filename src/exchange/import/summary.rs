//! What an import tells the user: what it read, skipped and corrected.

use super::Import;
use crate::{
    api::{ApiError, Kind, Text},
    paste::{At, Found},
    text::{Message, msg},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub headline: Message,
    /// A line for each kind.
    pub read: Vec<Message>,
    pub skipped: Vec<Message>,
    /// Mistakes in the text that were corrected while it was read.
    pub mended: Vec<Message>,
    pub notes: Vec<Message>,
    /// Whether nothing is left of the cluster that was there.
    pub replaces: bool,
    /// Whether the nodes are those of a dump.
    pub is_real_cluster: bool,
}

impl Summary {
    pub(super) fn refusal(why: Message, skipped: Vec<Message>) -> Summary {
        let headline = msg!("import-nothing-imported").then(why);
        Summary { headline, skipped, ..Summary::default() }
    }
}

impl Import<'_> {
    /// Lists what the reader corrected or could not use.
    pub(super) fn report_on_text(&mut self) {
        let paste = self.paste;
        for error in &paste.input_errors {
            let line = msg!("import-mistake", place = self.place(error.at), mistake = error.message.clone());
            if error.object.is_some() {
                self.summary.mended.push(line);
            } else {
                self.summary.skipped.push(line);
            }
        }
        for skipped in &paste.skipped {
            let what = skipped.what.clone();
            if skipped.object.is_some() {
                self.skip_at(skipped.at, what, skipped.why.clone());
            } else {
                let place = self.in_file(skipped.at, what);
                self.summary.skipped.push(msg!("import-unreadable-lines", place));
            }
        }
        let has_only_events = !paste.events.is_empty() && paste.objects.is_empty();
        if has_only_events || !paste.rows.is_empty() {
            self.summary.skipped.push(msg!("import-events-and-rows"));
        }
        if paste.has_hidden_values {
            self.summary.notes.push(msg!("import-values-left-out"));
        }
    }

    pub(super) fn skip_refused(&mut self, found: &Found, error: &ApiError) {
        let why = clause(&error.to_string());
        self.skip(
            found,
            if let ApiError::Undecided(_) = error { why } else { msg!("import-api-refusal", error = why) },
        );
    }

    /// `why` is a clause.
    pub(super) fn skip(&mut self, found: &Found, why: Message) {
        let object = Message::verbatim(format!("{} {}", found.kind.name(), found.key().name));
        self.skip_at(found.origin.at, object, why);
    }

    fn skip_at(&mut self, at: At, object: Message, why: Message) {
        self.summary.skipped.push(msg!("import-skipped", object, place = self.place(at), why));
    }

    fn place(&self, at: At) -> Message {
        self.in_file(at, msg!("import-line", line = at.line))
    }

    /// Adds the file's name to the lines, if there are several files.
    fn in_file(&self, at: At, lines: Message) -> Message {
        match self.paste.sources.get(at.source) {
            Some(source) if self.paste.sources.len() > 1 => msg!("import-lines-in-file", file = &source.name, lines),
            _ => lines,
        }
    }
}

/// An error's text without its full stop, to stand inside a sentence of ours.
pub(super) fn clause(error: &str) -> Message {
    Message::verbatim(error.trim_end_matches('.'))
}

/// A line for each kind, with the names of its objects.
pub(super) fn by_kind(objects: &[&Found]) -> Vec<Message> {
    let mut lines = Vec::new();
    for kind in Kind::built_in() {
        let names: Vec<Text> =
            objects.iter().filter(|found| found.kind == kind).map(|found| found.key().name).collect();
        if names.is_empty() {
            continue;
        }
        let objects = msg!("paste-count-objects", count = names.len(), kind = kind.name());
        lines.push(msg!("import-kind-read", objects, names = Message::list(&names)));
    }
    lines
}
