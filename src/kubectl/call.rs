//! What a running program has to work with.

use std::sync::Arc;

use super::{
    Opening, Shell,
    args::Args,
    failure::{Fail, check_output},
    hints::{self, Hint},
    print::{self, Format},
    shell::files::Unreadable,
};
use crate::{
    api::{ApiError, Json, Kind, KubernetesVersion, NamespacedName, Seconds},
    cluster::{Action, Cluster, Waited},
    manifest::ReadError,
    text::{Message, msg},
};

/// What a shell reports for a command that was ended with Ctrl-C.
const INTERRUPTED: i32 = 130;
const MAX_HINTS: usize = 12;
const MAX_MARKS: usize = 20;

#[derive(Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    /// The lengths of `stdout` and `stderr` after each write to `stderr`, to restore the order of the writes.
    pub error_ends: Vec<(usize, usize)>,
    pub exit: i32,
    pub hints: Vec<Hint>,
    /// The failures again, by their lines in the manifest, for the editor.
    pub marks: Vec<(usize, Message)>,
    pub opens: Option<Opening>,
}

/// The two streams in the order in which they were written. The flag is set for the pieces of `stderr`.
pub fn interleaved<'a>(stdout: &'a str, stderr: &'a str, error_ends: &[(usize, usize)]) -> Vec<(bool, &'a str)> {
    let mut pieces = Vec::new();
    let (mut out_start, mut error_start) = (0, 0);
    for (index, &(out_end, error_end)) in error_ends.iter().enumerate() {
        // Consecutive errors are one piece. An offset may be stale, because a pipe may have changed `stdout`.
        let is_last_in_row = error_ends.get(index + 1).is_none_or(|next| next.0 != out_end);
        let output = stdout.get(out_start..out_end).filter(|text| text.is_empty() || text.ends_with('\n'));
        if is_last_in_row
            && let Some(output) = output
            && let Some(errors) = stderr.get(error_start..error_end)
        {
            pieces.extend([(false, output), (true, errors)]);
            (out_start, error_start) = (out_end, error_end);
        }
    }
    pieces.extend([(false, &stdout[out_start..]), (true, &stderr[error_start..])]);
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}

impl Output {
    pub fn say(&mut self, message: Message) {
        self.line(message.to_string());
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.stdout.extend([text.as_ref(), "\n"]);
    }

    pub fn error_line(&mut self, text: impl AsRef<str>) {
        self.stderr.extend([text.as_ref(), "\n"]);
        self.error_ends.push((self.stdout.len(), self.stderr.len()));
    }

    /// `2>&1`: moves each error into `stdout`, at the place where it was written.
    pub fn merge_streams(&mut self) {
        let (stdout, stderr) = (std::mem::take(&mut self.stdout), std::mem::take(&mut self.stderr));
        let pieces = interleaved(&stdout, &stderr, &std::mem::take(&mut self.error_ends));
        self.stdout = pieces.into_iter().map(|(_, text)| text).collect();
    }

    /// kubectl prints each warning once.
    pub fn warn(&mut self, text: &str) {
        let line = format!("Warning: {text}\n");
        if !self.stderr.contains(&line) {
            self.error_line(format!("Warning: {text}"));
        }
    }

    pub fn hint(&mut self, hint: impl Into<Hint>) {
        let hint = hint.into();
        if self.hints.len() < MAX_HINTS && !self.hints.contains(&hint) {
            self.hints.push(hint);
        }
    }

    pub fn add_hints(&mut self, hints: impl IntoIterator<Item = impl Into<Hint>>) {
        for hint in hints {
            self.hint(hint);
        }
    }

    pub fn mark(&mut self, line: Option<usize>, problem: Message) {
        if self.marks.len() < MAX_MARKS {
            self.marks.push((line.unwrap_or(0), problem));
        }
    }

    pub fn mark_unreadable(&mut self, error: &ReadError) {
        let problem = msg!("editor-unreadable", problem = error.problem.clone());
        self.mark(error.line, problem.then(error.hint.clone().unwrap_or_default()));
    }

    pub fn report(&mut self, failures: &[Fail]) {
        if let Some(failure) = Fail::combine(failures.to_vec()) {
            let text = failure.exit_text();
            self.error_line(text.strip_suffix('\n').unwrap_or(&text));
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
    pub fn give_up(&mut self, obstacle: Message) {
        self.out.exit = INTERRUPTED;
        self.out.hint(Hint::GaveUp(obstacle));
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

    pub fn kubernetes(&self) -> KubernetesVersion {
        self.cluster().kubernetes()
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

    /// Sends an action to the API server, unless this is a client's dry run. Returns the stored object.
    pub fn send(&mut self, action: Action) -> Result<Json, ApiError> {
        if self.dry_run == DryRun::Client {
            return Ok(match action {
                Action::Create(_, tree)
                | Action::Update(_, tree)
                | Action::Scale(_, tree)
                | Action::UpdateNodeStatus(tree) => tree,
                _ => Json::Null,
            });
        }
        let applied = self.io.shell.cluster.apply(action)?;
        for warning in &applied.warnings {
            self.io.out.warn(warning);
        }
        Ok(applied.tree)
    }

    /// Updates an object, and prints the result with `print_result`.
    pub fn save(&mut self, kind: &Kind, tree: Json, done: &str) -> Result<(), Fail> {
        let stored = self.send(Action::Update(kind.clone(), tree))?;
        self.print_result(kind, &stored, done)
    }

    pub fn dry_run_note(&self) -> &'static str {
        match self.dry_run {
            DryRun::No => "",
            // The real `kubectl taint` omits the note.
            _ if self.verb == "taint" => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }

    /// Prints a line such as `pod/web created`, or the object in the format that `-o` asks for.
    pub fn print_result(&mut self, kind: &Kind, tree: &Json, done: &str) -> Result<(), Fail> {
        // A client's dry run prints a manifest as it was written.
        let is_as_written = self.dry_run == DryRun::Client && self.args.value("filename").is_some();
        let shown = if is_as_written {
            tree.clone()
        } else {
            print::with_null_timestamps(self.kubernetes(), kind, tree.clone())
        };
        let text = match self.format.object(kind, &shown)? {
            Some(text) if self.format == Format::Yaml && !self.io.out.stdout.is_empty() => format!("---\n{text}"),
            Some(text) => text,
            None => format!("{}/{} {done}{}\n", kind.qualified(), NamespacedName::of(tree).name, self.dry_run_note()),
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
