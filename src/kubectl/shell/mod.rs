//! Runs commands against a cluster. One command is one transaction: if it runs into a limit, nothing of it stays.

mod autoscaling;
pub mod builtins;
pub mod descheduler;
pub mod files;
pub mod filters;
pub mod grep;
pub mod node_pool;
pub mod node_pool_flags;
pub mod syntax;

pub use builtins::link_add_ons;
use serde::Serialize;

use super::{
    Files, Hint, Opening,
    call::{Io, Output, interleaved},
    failure::{Fail, output_too_large},
};
use crate::{
    cluster::Cluster,
    manifest,
    task::{self, budget},
    text::{Message, msg},
};
use syntax::{Command, Connector, Input, Redirect, SimpleCommand};

/// What one command printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The command as it was written, with the lines that continue it.
    pub command: String,
    pub stdout: String,
    pub stderr: String,
    pub exit: i32,
    /// The simulator's own advice. A real cluster prints none of it.
    pub hints: Vec<String>,
    /// The same hints before they were worded, for a page that shows them outside the terminal.
    #[serde(skip)]
    pub(crate) advice: Vec<Hint>,
    /// What the command wants the page's editor to show.
    #[serde(skip)]
    pub(crate) opens: Option<Opening>,
    /// The lengths of `stdout` and `stderr` after each write to `stderr`.
    #[serde(skip)]
    pub(crate) error_ends: Vec<(usize, usize)>,
}

impl Outcome {
    /// `stdout` and `stderr` in the order in which a terminal shows them. The flag is set for the pieces of `stderr`.
    pub fn printed(&self) -> Vec<(bool, &str)> {
        interleaved(&self.stdout, &self.stderr, &self.error_ends)
    }
}

#[derive(Clone)]
pub struct Shell {
    pub cluster: Cluster,
    pub files: Files,
}

impl Shell {
    pub fn new(cluster: Cluster) -> Shell {
        Shell { cluster, files: Files::default() }
    }

    /// Runs every command, going on after one that fails.
    pub fn run(&mut self, script: &str) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        task::block_on(self.running(script, &mut |_, outcome| outcomes.push(outcome)));
        outcomes
    }

    /// `run` as a task that the page can pause. It calls `watch` after each command.
    pub async fn running(&mut self, script: &str, watch: &mut dyn FnMut(&Shell, Outcome)) {
        if let Err(error) = manifest::check_size(script.len()) {
            return watch(self, Outcome { stderr: format!("error: {error}\n"), exit: 1, ..Outcome::default() });
        }
        for command in syntax::commands(&manifest::normalise(script)) {
            let before = self.clone();
            let outcome = self.execute(command, &before).await;
            watch(self, outcome);
            task::yield_now().await;
        }
    }

    async fn execute(&mut self, command: Command<'_>, before: &Shell) -> Outcome {
        let mut outcome = Outcome { command: command.text.to_string(), ..Outcome::default() };
        self.cluster.begin_command();
        match command.programs {
            Ok(programs) => {
                if let Err(limit) = self.run_programs(programs, &mut outcome).await {
                    *self = before.clone();
                    let advice = vec![Hint::General(msg!("shell-rolled-back"))];
                    outcome = Outcome {
                        command: outcome.command,
                        stderr: format!("error: {limit}\n"),
                        exit: 1,
                        advice,
                        ..Outcome::default()
                    };
                }
            }
            Err(error) => {
                outcome.stderr = format!("sh: {}\n", error.message());
                outcome.exit = 2;
                outcome.advice.push(msg!("shell-nothing-run").into());
            }
        }
        if outcome.exit == 0 {
            self.cluster.report_command(command.text);
        }
        if outcome.exit != 0 && command.text.contains(['‘', '’', '“', '”', '–', '—']) {
            outcome.advice.insert(0, msg!("shell-curly-quotes").into());
        }
        outcome.hints = outcome.advice.iter().map(|hint| hint.message().to_string()).collect();
        outcome
    }

    /// An error is a limit that was reached.
    async fn run_programs(&mut self, programs: Vec<SimpleCommand>, outcome: &mut Outcome) -> Result<(), Message> {
        let mut piped = String::new();
        let mut skipping = false;
        for program in programs {
            skipping = match program.connector {
                Connector::Pipe => skipping,
                Connector::Always => false,
                Connector::IfSucceeded => outcome.exit != 0,
                Connector::IfFailed => outcome.exit == 0,
            };
            if program.connector != Connector::Pipe {
                outcome.stdout += &std::mem::take(&mut piped);
            }
            if !skipping {
                self.cluster.begin_program();
                let output = self.run_program(program, std::mem::take(&mut piped)).await?;
                let (out_start, error_start) = (outcome.stdout.len(), outcome.stderr.len());
                let ends = output.error_ends.iter().map(|(out, error)| (out_start + out, error_start + error));
                outcome.error_ends.extend(ends);
                piped = output.stdout;
                outcome.exit = output.exit;
                outcome.stderr += &output.stderr;
                outcome.advice.extend(output.hints);
                outcome.opens = output.opens.or(outcome.opens.take());
            }
            if outcome.stdout.len() + outcome.stderr.len() + piped.len() > manifest::MAX_BYTES {
                return Err(output_too_large());
            }
        }
        outcome.stdout += &piped;
        Ok(())
    }

    async fn run_program(&mut self, program: SimpleCommand, piped: String) -> Result<Output, Message> {
        let version = self.cluster.version();
        let mut io = Io { shell: self, stdin: piped, out: Output::default(), failures: Vec::new() };
        let input = match program.input {
            Some(Input::Text(text)) => Ok(text),
            Some(Input::File(name)) => io.read_file("sh", &name).map(|text| text.to_string()),
            None => Ok(std::mem::take(&mut io.stdin)),
        };
        let result = match input {
            Ok(stdin) => {
                io.stdin = stdin;
                builtins::run(&mut io, &program.words).await
            }
            Err(failure) => Err(failure),
        };
        io.failures.extend(result.err());
        let Io { mut out, failures, .. } = io;
        if let Some(Fail::Limit(limit)) = failures.iter().find(|failure| matches!(failure, Fail::Limit(_))) {
            return Err(limit.clone());
        }
        out.report(&failures);
        budget::spend(out.stdout.len() / 10);
        self.cluster.settling().await.map_err(|limit| limit.message())?;
        if self.cluster.version() != version {
            self.cluster.report_change(&program.words);
        }
        for notice in self.cluster.take_notices() {
            out.hint(notice);
        }
        match program.errors {
            Some(Redirect::Output) => out.merge_streams(),
            Some(Redirect::File { name, append }) => {
                self.files.write(&name, &std::mem::take(&mut out.stderr), append)?
            }
            None => {}
        }
        if let Some(Redirect::File { name, append }) = program.output {
            self.files.write(&name, &std::mem::take(&mut out.stdout), append)?;
        }
        Ok(out)
    }
}
