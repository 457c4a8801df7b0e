//! What a running program has to work with.

use std::sync::Arc;

use super::{
    Mark, Opening, Shell,
    args::Args,
    failure::{Fail, check_output},
    files::Unreadable,
    hints,
    print::Format,
};
use crate::{
    api::{ApiError, Json, Key, Kind, Seconds},
    cluster::{Action, Cluster, Waited},
    manifest::ReadError,
};

/// What a shell reports for a command that was ended with Ctrl-C.
const INTERRUPTED: i32 = 130;
const MOST_HINTS: usize = 12;
const MOST_MARKS: usize = 20;

#[derive(Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub exit: i32,
    pub hints: Vec<String>,
    /// The failures again, by their lines in the manifest, for the editor.
    pub marks: Vec<Mark>,
    pub opens: Option<Opening>,
}

impl Output {
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.stdout.extend([text.as_ref(), "\n"]);
    }

    pub fn error_line(&mut self, text: impl AsRef<str>) {
        self.stderr.extend([text.as_ref(), "\n"]);
    }

    /// kubectl prints each warning once.
    pub fn warn(&mut self, text: &str) {
        let line = format!("Warning: {text}\n");
        if !self.stderr.contains(&line) {
            self.stderr += &line;
        }
    }

    pub fn hint(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.hints.len() < MOST_HINTS && !self.hints.contains(&text) {
            self.hints.push(text);
        }
    }

    pub fn mark(&mut self, line: Option<usize>, text: impl Into<String>) {
        if self.marks.len() < MOST_MARKS {
            self.marks.push((line.unwrap_or(0), text.into()));
        }
    }

    pub fn mark_unreadable(&mut self, error: &ReadError) {
        self.mark(error.line, format!("{}. {}", error.problem, error.hint.as_deref().unwrap_or_default()).trim_end());
    }

    pub fn report(&mut self, failures: &[Fail]) {
        let mut seen = std::collections::BTreeSet::new();
        let distinct: Vec<&Fail> = failures.iter().filter(|failure| seen.insert(failure.text(false))).collect();
        for failure in &distinct {
            self.error_line(failure.text(distinct.len() == 1));
            self.exit = self.exit.max(1);
        }
    }
}

pub struct Io<'a> {
    pub shell: &'a mut Shell,
    pub stdin: String,
    pub out: Output,
    /// Failures that did not stop the program.
    pub failures: Vec<Fail>,
}

impl Io<'_> {
    pub fn read_file(&mut self, program: &str, name: &str) -> Result<Arc<str>, Fail> {
        self.shell.files.read(name).map_err(|problem| match problem {
            Unreadable::Because(why) => Fail::Raw(format!("{program}: {name}: {why}")),
            Unreadable::Missing => {
                self.out.hint(hints::for_missing_file(&self.shell.files, name));
                match program {
                    "kubectl" => Fail::Plain(format!("the path {name:?} does not exist")),
                    _ => Fail::Raw(format!("{program}: {name}: No such file or directory")),
                }
            }
        })
    }

    /// Gives up a wait that would never end, as a user would with Ctrl-C.
    pub fn give_up(&mut self, stuck_on: &str) {
        self.out.exit = INTERRUPTED;
        self.out.hint(format!("A real kubectl would now wait for ever, so the prompt is back. {stuck_on}"));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DryRun {
    No,
    Client,
    Server,
}

/// One run of a kubectl verb.
pub struct Call<'a, 'b> {
    pub io: &'a mut Io<'b>,
    pub verb: &'static str,
    pub args: Args,
    pub dry_run: DryRun,
    pub format: Format,
}

impl Call<'_, '_> {
    pub fn cluster(&self) -> &Cluster {
        &self.io.shell.cluster
    }

    pub fn out(&mut self) -> &mut Output {
        &mut self.io.out
    }

    pub fn namespace(&self) -> &str {
        self.args.value("namespace").filter(|name| !name.is_empty()).unwrap_or("default")
    }

    pub fn usage(&self, message: impl std::fmt::Display) -> Fail {
        Fail::usage(self.verb, message)
    }

    /// Notes a failure and lets the command go on with its other objects.
    pub fn attempt<T>(&mut self, result: Result<T, impl Into<Fail>>) -> Option<T> {
        result.map_err(|failure| self.io.failures.push(failure.into())).ok()
    }

    /// Sends an action to the API server, unless this is a client's dry run. Gives back the stored object.
    pub fn send(&mut self, action: Action) -> Result<Json, ApiError> {
        if self.dry_run == DryRun::Client {
            return Ok(match action {
                Action::Create(_, tree) | Action::Update(_, tree) | Action::UpdateNodeStatus(tree) => tree,
                _ => Json::Null,
            });
        }
        let applied = self.io.shell.cluster.apply(action)?;
        applied.warnings.iter().for_each(|warning| self.io.out.warn(warning));
        Ok(applied.tree)
    }

    /// Stores an edited object and says so. A refusal is noted, and the command goes on.
    pub fn save(&mut self, kind: &Kind, tree: Json, done: &str) -> Result<(), Fail> {
        let saved = self.send(Action::Update(kind.clone(), tree));
        self.attempt(saved).map_or(Ok(()), |tree| self.announce(kind, &tree, done))
    }

    pub fn dry_run_note(&self) -> &'static str {
        match self.dry_run {
            DryRun::No => "",
            // A slip of kubectl's own.
            _ if self.verb == "taint" => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }

    /// `pod/tray created`, or the object in the format that `-o` asks for.
    pub fn announce(&mut self, kind: &Kind, tree: &Json, done: &str) -> Result<(), Fail> {
        let text = match self.format.object(kind, tree)? {
            Some(text) if self.format == Format::Yaml && !self.io.out.stdout.is_empty() => format!("---\n{text}"),
            Some(text) => text,
            None => format!("{}/{} {done}{}\n", kind.qualified(), Key::of(tree).name, self.dry_run_note()),
        };
        self.io.out.stdout += &text;
        check_output(self.io.out.stdout.len())
    }

    /// Moves the virtual clock until `done` holds.
    pub async fn wait(
        &mut self,
        timeout: Option<Seconds>,
        done: &mut dyn FnMut(&Cluster) -> bool,
    ) -> Result<Waited, Fail> {
        Ok(self.io.shell.cluster.waiting_until(timeout, done).await?)
    }
}
