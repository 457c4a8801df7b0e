//! The table of kubectl's verbs. It feeds parsing, help, completion and did-you-mean.

pub mod apply;
mod create;
mod delete;
mod drain;
pub mod edit;
mod evictions;
pub mod explain;
mod field_docs;
mod get;
mod label;
mod patch;
mod rollout;
mod scale;
mod set;
pub mod taint;
mod wait;

use super::{
    args::{Args, real_flags, real_verbs},
    call::{Call, DryRun, Io},
    failure::Fail,
    hints,
    print::Format,
};
use crate::{
    task::BoxFuture,
    text::{Message, msg},
};

pub struct Verb {
    name: &'static str,
    takes: Takes,
    example: &'static str,
    /// The flags that are simulated. Any other real flag is refused, never ignored.
    flags: &'static str,
    run: Run,
}

pub enum Run {
    Quick(fn(&mut Call) -> Result<(), Fail>),
    /// For a verb that waits, or lets the controllers react.
    Slow(for<'a> fn(&'a mut Call) -> BoxFuture<'a, Result<(), Fail>>),
}

/// What a verb's arguments name.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Objects,
    Workloads,
    Nodes,
    Taints,
    FieldPath,
}

const VERBS: &[Verb] = &[
    get::GET,
    get::DESCRIBE,
    explain::EXPLAIN,
    apply::APPLY,
    apply::CREATE,
    apply::REPLACE,
    create::DEPLOYMENT,
    create::JOB,
    create::NAMESPACE,
    create::BUDGET,
    create::PRIORITY_CLASS,
    create::QUOTA,
    create::RUN,
    create::EXPOSE,
    delete::DELETE,
    taint::TAINT,
    label::LABEL,
    label::ANNOTATE,
    drain::CORDON,
    drain::UNCORDON,
    drain::DRAIN,
    scale::SCALE,
    set::IMAGE,
    set::RESOURCES,
    set::ENV,
    patch::PATCH,
    edit::EDIT,
    rollout::RESTART,
    rollout::STATUS,
    rollout::UNDO,
    rollout::HISTORY,
    rollout::PAUSE,
    rollout::RESUME,
    wait::WAIT,
    Verb { name: "version", takes: Takes::Nothing, example: "", flags: "client", run: Run::Quick(version) },
];

const ALIASES: [(&str, &str); 5] = [
    ("deploy", "deployment"),
    ("ns", "namespace"),
    ("pdb", "poddisruptionbudget"),
    ("pc", "priorityclass"),
    ("resourcequota", "quota"),
];

fn first_words() -> impl Iterator<Item = &'static str> {
    names().chain(real_verbs()).filter_map(|name| name.split(' ').next())
}

pub fn names() -> impl Iterator<Item = &'static str> {
    VERBS.iter().map(Verb::name)
}

/// The verb that a command's first two words name.
pub fn find(first: &str, second: &str) -> Option<&'static Verb> {
    let pair =
        format!("{first} {}", ALIASES.iter().find(|(alias, _)| *alias == second).map_or(second, |(_, full)| full));
    [&pair, first].into_iter().find_map(|name| VERBS.iter().find(|verb| verb.name == name))
}

pub fn is_verb(word: &str) -> bool {
    first_words().any(|verb| verb == word)
}

/// The indices of the words that are neither flags nor flag values. This is a guess, since the verb is not known yet.
pub fn command_words(words: &[String]) -> impl Iterator<Item = usize> {
    let takes_next =
        |word: &str| !word.contains('=') && (word.starts_with("--") || (word.starts_with('-') && word.len() == 2));
    (0..words.len()).filter(move |i| !words[*i].starts_with('-') && (*i == 0 || !takes_next(&words[i - 1])))
}

pub async fn run(io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
    let words = &match words {
        [help, topic @ ..] if help == "help" && !topic.is_empty() => {
            topic.iter().filter(|word| *word != "help").cloned().chain(["--help".into()]).collect()
        }
        _ => words.to_vec(),
    };
    let positions: Vec<usize> = command_words(words).take(2).collect();
    let Some(first) = positions.first().map(|position| words[*position].as_str()).filter(|first| *first != "help")
    else {
        for verb in VERBS {
            io.out.line(verb.example_line());
        }
        return Ok(());
    };
    let second = positions.get(1).map_or("", |position| words[*position].as_str());
    let Some(verb) = find(first, second) else { return Err(unknown_verb_error(io, first, second)) };

    let own = &positions[..verb.name.split(' ').count()];
    let rest: Vec<String> =
        words.iter().enumerate().filter(|(i, _)| !own.contains(i)).map(|(_, word)| word.clone()).collect();
    let result = verb.call(io, &rest).await;
    let failures = io.failures.iter().chain(result.as_ref().err()).flat_map(Fail::flatten);
    let api_errors = failures.filter_map(|failure| if let Fail::Api(_, error) = failure { Some(error) } else { None });
    for error in api_errors.take(3) {
        io.out.add_hints(hints::for_api_error(&io.shell.cluster, error));
    }
    if (result.is_err() || !io.failures.is_empty()) && io.out.hints.is_empty() {
        io.out.hint(msg!("hint-example", command = verb.example_line()));
    }
    result
}

fn unknown_verb_error(io: &mut Io, first: &str, second: &str) -> Fail {
    let subcommands: Vec<&str> =
        VERBS.iter().filter_map(|verb| verb.name.strip_prefix(first)?.strip_prefix(' ')).collect();
    if !subcommands.is_empty() {
        if let Some(close) = hints::closest(second, subcommands.iter().copied()) {
            io.out.hint(msg!("hint-did-you-mean", close));
        }
        io.out.hint(msg!("hint-subcommands", verb = first, subcommands = Message::commas(&subcommands)));
        return match (first, second) {
            ("set", "selector" | "serviceaccount" | "subject") => Fail::not_simulated(&format!("kubectl set {second}")),
            _ => Fail::usage(first, format!("unknown command {second:?}")),
        };
    }
    io.out.hint(msg!("hint-list-verbs"));
    if is_verb(first) {
        return Fail::not_simulated(&format!("kubectl {first}"));
    }
    let lower: String = first.to_lowercase().chars().take(40).collect();
    let mut close: Vec<&str> = Vec::new();
    for verb in HELP_ORDER.split(' ').chain(first_words()) {
        if (strsim::levenshtein(&lower, verb) <= 2 || verb.starts_with(&lower)) && !close.contains(&verb) {
            close.push(verb);
        }
    }
    let suggestions: String = close.iter().map(|verb| format!("\n\t{verb}")).collect();
    let suggestions = if close.is_empty() { suggestions } else { format!("\n\nDid you mean this?{suggestions}") };
    Fail::Plain(format!("unknown command {first:?} for \"kubectl\"{suggestions}"))
}

/// kubectl suggests verbs in the order of its help.
const HELP_ORDER: &str = "create expose run set explain get edit delete rollout scale autoscale certificate cluster-info top cordon uncordon drain taint describe logs attach exec";

impl Verb {
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn takes(&self) -> Takes {
        self.takes
    }

    fn example_line(&self) -> String {
        format!("kubectl {} {}", self.name, self.example).trim_end().to_string()
    }

    pub fn simulates(&self, flag: &str) -> bool {
        self.flags.split(' ').chain(["namespace", "help"]).any(|known| known == flag)
    }

    async fn call(&self, io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
        let args = match Args::parse(self.name, words) {
            Ok(args) => args,
            Err(failure) => {
                self.suggest_flag(io, words);
                return Err(failure);
            }
        };
        args.check_bool_flags()?;
        if args.is_on("help") {
            io.out.say(self.help());
            return Ok(());
        }
        if let Some(flag) = args.names().find(|flag| !self.simulates(flag)) {
            io.out.hint(match flag {
                "watch" => msg!("hint-no-watch"),
                _ => msg!("hint-list-flags", verb = self.name),
            });
            return Err(Fail::plain(msg!("kubectl-not-simulated-flag", flag)));
        }
        let dry_run = match args.value("dry-run") {
            None | Some("none" | "false") => DryRun::No,
            Some("client" | "true") => DryRun::Client,
            Some("server") => DryRun::Server,
            Some(other) => {
                return Err(Fail::Plain(format!(
                    r#"Invalid dry-run value ({other}). Must be "none", "server", or "client"."#
                )));
            }
        };
        let format = Format::parse(args.value("output").unwrap_or(""), self.name == "get")?;
        let untouched = (dry_run == DryRun::Server).then(|| io.shell.cluster.clone());
        if untouched.is_some() {
            io.shell.cluster.mark_as_dry_run();
        }
        let mut call = Call { io, verb: self.name, args, dry_run, format };
        let result = match self.run {
            Run::Quick(run) => run(&mut call),
            Run::Slow(run) => run(&mut call).await,
        };
        if let Some(untouched) = untouched {
            let mut tried = std::mem::replace(&mut io.shell.cluster, untouched);
            io.out.add_hints(tried.take_notices());
        }
        result
    }

    fn help(&self) -> Message {
        let flags = real_flags(self.name).filter(|flag| self.simulates(flag.name));
        let names = flags.map(|flag| match flag.short {
            Some(short) => format!("-{short}/--{}", flag.name),
            None => format!("--{}", flag.name),
        });
        msg!("kubectl-verb-help", example = self.example_line(), flags = names.collect::<Vec<_>>().join(" "))
    }

    fn suggest_flag(&self, io: &mut Io, words: &[String]) {
        let names = || real_flags(self.name).map(|flag| flag.name);
        let written = words.iter().filter_map(|word| word.strip_prefix("--")?.split('=').next());
        if let Some(close) =
            written.filter(|name| names().all(|real| real != *name)).find_map(|name| hints::closest(name, names()))
        {
            io.out.hint(msg!("hint-did-you-mean", close = format!("--{close}")));
        }
    }
}

fn version(call: &mut Call) -> Result<(), Fail> {
    let kubernetes = call.kubernetes();
    call.out().line(format!("Client Version: {}\nKustomize Version: {}", kubernetes.tag(), kubernetes.kustomize()));
    if !call.args.is_on("client") {
        call.out().line(format!("Server Version: {}", kubernetes.tag()));
    }
    if let Some(caveat) = kubernetes.caveat() {
        call.out().hint(caveat);
    }
    Ok(())
}

/// What most verbs import.
mod prelude {
    pub use super::{Run, Takes, Verb};
    pub(super) use crate::{
        api::{ApiError, Feature, Json, Kind, NamespacedName, list, object},
        cluster::Action,
        kubectl::{
            batch::Batch,
            call::{Call, DryRun},
            failure::Fail,
            targets::NO_RESOURCES_GIVEN,
        },
        text::{Message, msg},
    };
}
