//! The commands that a session has run, with their output.

use std::sync::Arc;

use super::Session;
use crate::{
    kubectl::Outcome,
    text::{Message, msg},
};

const MAX_TRANSCRIPT_ENTRIES: usize = 200;
/// More output than this slows the page down. The whole output can still go to a file or through grep.
const MAX_SHOWN_BYTES: usize = 200_000;

/// One command in the transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: u64,
    pub outcome: Arc<Outcome>,
}

impl Entry {
    /// Whether the entry reports an undo or a reset, and not a command.
    pub fn is_note(&self) -> bool {
        self.outcome.command.is_empty()
    }
}

impl Session {
    pub fn transcript(&self) -> impl Iterator<Item = &Entry> {
        self.transcript.iter()
    }

    pub fn restore_transcript(&mut self, outcomes: Vec<Outcome>) {
        for outcome in outcomes {
            self.append_to_transcript(outcome);
        }
    }

    /// Whether the command has worked since the last undo or reset.
    pub fn has_run(&self, command: &str) -> bool {
        let mut recent = self.transcript.iter().rev().take_while(|entry| !entry.is_note());
        recent.any(|entry| entry.outcome.command == command && entry.outcome.exit == 0)
    }

    pub fn clear_transcript(&mut self) {
        self.transcript.clear();
    }

    pub(super) fn append_note(&mut self, note: Message) {
        self.append_to_transcript(Outcome { hints: vec![note.to_string()], ..Outcome::default() });
    }

    pub(super) fn append_to_transcript(&mut self, mut outcome: Outcome) {
        for text in [&mut outcome.command, &mut outcome.stdout, &mut outcome.stderr] {
            if text.len() > MAX_SHOWN_BYTES {
                text.truncate((0..=MAX_SHOWN_BYTES).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0));
                outcome.hints.push(msg!("play-output-cut", kilobytes = MAX_SHOWN_BYTES / 1000).to_string());
            }
        }
        if self.transcript.len() == MAX_TRANSCRIPT_ENTRIES {
            self.transcript.pop_front();
        }
        self.last_entry_id += 1;
        self.transcript.push_back(Entry { id: self.last_entry_id, outcome: Arc::new(outcome) });
    }
}
