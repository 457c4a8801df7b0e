//! A shell with its transcript and its undo history. One command is one step of undo.

use std::{collections::VecDeque, sync::Arc};

use crate::{
    api::Seconds,
    cluster::Cluster,
    kubectl::{Outcome, Shell},
    story,
};

const MOST_UNDO_STEPS: usize = 100;
const MOST_ENTRIES: usize = 200;
/// A page slows down on more; the whole output can still go to a file or through grep.
const MOST_SHOWN_BYTES: usize = 200_000;

/// One command in the transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: u64,
    pub outcome: Arc<Outcome>,
}

#[derive(Clone)]
pub struct Session {
    shell: Shell,
    /// The shell before each step, with the step's name.
    past: VecDeque<(Shell, String)>,
    transcript: VecDeque<Entry>,
    entries_made: u64,
}

impl Session {
    pub fn new(shell: Shell) -> Session {
        Session { shell, past: VecDeque::new(), transcript: VecDeque::new(), entries_made: 0 }
    }

    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    pub fn transcript(&self) -> impl Iterator<Item = &Entry> {
        self.transcript.iter()
    }

    /// Whether the command has worked since the last undo or reset.
    pub fn has_run(&self, command: &str) -> bool {
        let mut recent = self.transcript.iter().rev().take_while(|entry| !entry.outcome.command.is_empty());
        recent.any(|entry| entry.outcome.command == command && entry.outcome.exit == 0)
    }

    pub fn clear_transcript(&mut self) {
        self.transcript.clear();
    }

    /// Runs the commands and tells what happened. An error holds the message of one that failed.
    pub fn run(&mut self, script: &str) -> Result<String, String> {
        let (start, mut shell, mut failure) = (self.shell.cluster.clone(), self.shell.clone(), None);
        shell.run_each(script, |before, after, outcome| {
            let changed =
                before.cluster.version() != after.cluster.version() || before.cluster.now() != after.cluster.now();
            if changed || !before.files.same_as(&after.files) {
                self.remember(before, outcome.command.lines().next().unwrap_or_default());
            }
            if outcome.exit != 0 && failure.is_none() {
                failure = Some(complaint(&outcome));
            }
            self.write(outcome);
        });
        self.shell = shell;
        let news = story::news(&start, self.cluster());
        failure.filter(|_| news.is_empty()).map_or(Ok(news), Err)
    }

    /// Lets time pass and tells what happened. It is no step of undo. After an error no time has passed.
    pub fn tick(&mut self, seconds: Seconds) -> Result<String, String> {
        let mut cluster = self.shell.cluster.clone();
        cluster.begin_command();
        cluster
            .wait_until(Some(seconds), |cluster| cluster.next_due().is_none())
            .map_err(|limit| format!("The clock has stopped: {limit}."))?;
        let mut sentences = cluster.take_notices();
        sentences.insert(0, story::news(self.cluster(), &cluster));
        self.shell.cluster = cluster;
        Ok(sentences.join(" "))
    }

    /// Goes to another state, in a way that can be undone.
    pub fn replace(&mut self, shell: Shell, step: &str) {
        let before = std::mem::replace(&mut self.shell, shell);
        self.remember(before, step);
        self.note(format!("{step}."));
    }

    pub fn forget_past(&mut self) {
        self.past.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Gives the name of the step that was taken back.
    pub fn undo(&mut self) -> Option<String> {
        let (shell, step) = self.past.pop_back()?;
        self.shell = shell;
        self.note(format!("Undone: {step}"));
        Some(step)
    }

    fn remember(&mut self, before: Shell, step: &str) {
        if self.past.len() == MOST_UNDO_STEPS {
            self.past.pop_front();
        }
        self.past.push_back((before, step.chars().take(120).collect()));
    }

    fn note(&mut self, text: String) {
        self.write(Outcome { hints: vec![text], ..Outcome::default() });
    }

    fn write(&mut self, mut outcome: Outcome) {
        for text in [&mut outcome.command, &mut outcome.stdout, &mut outcome.stderr] {
            if text.len() > MOST_SHOWN_BYTES {
                text.truncate((0..=MOST_SHOWN_BYTES).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0));
                outcome.hints.push(format!(
                    "Only the first {} kB are shown. Narrow it with -l or grep.",
                    MOST_SHOWN_BYTES / 1000
                ));
            }
        }
        if self.transcript.len() == MOST_ENTRIES {
            self.transcript.pop_front();
        }
        self.entries_made += 1;
        self.transcript.push_back(Entry { id: self.entries_made, outcome: Arc::new(outcome) });
    }
}

/// The error's first line, unless that is one of the very long ones, and then the first hint.
fn complaint(outcome: &Outcome) -> String {
    const LONGEST_ERROR: usize = 200;
    let error = outcome.stderr.lines().find(|line| !line.starts_with("Warning"));
    let error = error
        .filter(|line| line.len() <= LONGEST_ERROR || outcome.hints.is_empty())
        .map(|line| format!("{}.", line.trim_end_matches(['.', ':', ' '])));
    error.into_iter().chain(outcome.hints.first().cloned()).collect::<Vec<_>>().join(" ")
}
