//! The programs that the shell knows.

use super::{
    autoscaling, descheduler, filters, grep, node_pool,
    syntax::{self, Redirect, SimpleCommand},
};
use crate::{
    api::{ApiError, KubernetesVersion, NamespacedName},
    cluster::{self, Action, AdmissionPlugins, NodeState, Placing},
    kubectl::{
        call::Io,
        editing::open_file,
        failure::{Fail, check_output},
        hints, verbs,
    },
    task::{BoxFuture, linked_later},
    text::{Message, msg},
};

struct Program {
    usage: &'static str,
    /// `None` for another name of a program, which `help` does not list.
    summary: Option<fn() -> Message>,
    run: Handler,
}

type ProgramResult = Result<(), Fail>;

#[derive(Clone, Copy)]
enum Handler {
    Quick(fn(&mut Io, &[String]) -> ProgramResult),
    Slow(for<'a> fn(&'a mut Io, &'a [String]) -> BoxFuture<'a, ProgramResult>),
    /// `add_on` has its handler.
    AddOn,
}

linked_later! {
    static ADD_ON: fn(&str) -> Option<Handler> = add_on;
    fn link_programs;
}

/// Lets the engine use admission policies, the autoscalers and the descheduler.
pub fn link_add_ons() {
    cluster::link_add_ons();
    link_programs();
}

fn add_on(name: &str) -> Option<Handler> {
    Some(match name {
        "node-pool" => Handler::Quick(node_pool::run),
        "cluster-autoscaler" => Handler::Slow(|io, words| Box::pin(autoscaling::cluster_autoscaler(io, words))),
        "karpenter" => Handler::Quick(autoscaling::karpenter),
        "reclaim-node" => Handler::Quick(autoscaling::reclaim_node),
        "why-scale" => Handler::Quick(autoscaling::why_scale),
        "descheduler" => Handler::Quick(descheduler::run),
        _ => return None,
    })
}

const KUBECTL: Handler = Handler::Slow(|io, words| Box::pin(verbs::run(io, words)));

const PROGRAMS: &[Program] = &[
    Program { usage: "kubectl VERB ...", summary: Some(|| msg!("shell-help-kubectl")), run: KUBECTL },
    Program { usage: "k VERB ...", summary: Some(|| msg!("shell-help-k")), run: KUBECTL },
    Program {
        usage: "sleep SECONDS",
        summary: Some(|| msg!("shell-help-sleep")),
        run: Handler::Slow(|io, words| Box::pin(sleep(io, words))),
    },
    Program {
        usage: "node-state NODE healthy|offline|not-ready|memory-pressure|disk-pressure|pid-pressure",
        summary: Some(|| msg!("shell-help-node-state")),
        run: Handler::Quick(node_state),
    },
    Program {
        usage: "placing by-hand|scheduler",
        summary: Some(|| msg!("shell-help-placing")),
        run: Handler::Quick(placing),
    },
    Program {
        usage: "place POD NODE|--pending [-n NAMESPACE]",
        summary: Some(|| msg!("shell-help-place")),
        run: Handler::Quick(place),
    },
    Program {
        usage: "use-version 1.30|1.31|1.32|1.33|1.34|1.35|1.36|1.37",
        summary: Some(|| msg!("version-help")),
        run: Handler::Quick(use_version),
    },
    Program {
        usage: "admission-plugin [NAME on|off]",
        summary: Some(|| msg!("admission-help")),
        run: Handler::Quick(admission_plugin),
    },
    Program {
        usage: "node-pool [NAME --min N --max N --cpu 4 --memory 8Gi] [--nodes N] [--label K=V] [--taint K=V:EFFECT] [--delete]",
        summary: Some(|| msg!("pool-help")),
        run: Handler::AddOn,
    },
    Program {
        usage: "cluster-autoscaler [--FLAG=VALUE]...|stop",
        summary: Some(|| msg!("autoscaler-help")),
        run: Handler::AddOn,
    },
    Program { usage: "karpenter on|off", summary: Some(|| msg!("karpenter-help")), run: Handler::AddOn },
    Program {
        usage: "reclaim-node NODE [--notice SECONDS]",
        summary: Some(|| msg!("reclaim-help")),
        run: Handler::AddOn,
    },
    Program {
        usage: "why-scale pod/NAME|node/NAME [-n NAMESPACE]",
        summary: Some(|| msg!("why-scale-help")),
        run: Handler::AddOn,
    },
    Program {
        usage: "descheduler --policy-config-file FILE [--dry-run]",
        summary: Some(|| msg!("descheduler-help")),
        run: Handler::AddOn,
    },
    Program {
        usage: "grep [-i -v -c -E -F -w] [-A N] [-B N] [-C N] PATTERN [FILE]",
        summary: Some(|| msg!("shell-help-grep")),
        run: Handler::Quick(grep::run),
    },
    Program { usage: "head [-n N]", summary: Some(|| msg!("shell-help-head")), run: Handler::Quick(filters::head) },
    Program { usage: "tail [-n N|+N]", summary: Some(|| msg!("shell-help-tail")), run: Handler::Quick(filters::tail) },
    Program { usage: "wc -l", summary: Some(|| msg!("shell-help-wc")), run: Handler::Quick(filters::count) },
    Program { usage: "sort", summary: Some(|| msg!("shell-help-sort")), run: Handler::Quick(filters::sort) },
    Program { usage: "cat FILE...", summary: Some(|| msg!("shell-help-cat")), run: Handler::Quick(cat) },
    Program { usage: "vi FILE", summary: Some(|| msg!("shell-help-vi")), run: Handler::Quick(open_file) },
    Program { usage: "vim FILE", summary: None, run: Handler::Quick(open_file) },
    Program { usage: "nano FILE", summary: None, run: Handler::Quick(open_file) },
    Program { usage: "ls", summary: Some(|| msg!("shell-help-ls")), run: Handler::Quick(ls) },
    Program { usage: "rm FILE...", summary: Some(|| msg!("shell-help-rm")), run: Handler::Quick(rm) },
    Program { usage: "echo WORD...", summary: Some(|| msg!("shell-help-echo")), run: Handler::Quick(echo) },
    Program { usage: "clear", summary: Some(|| msg!("shell-help-clear")), run: Handler::Quick(|_, _| Ok(())) },
    Program { usage: "help", summary: Some(|| msg!("shell-help-help")), run: Handler::Quick(help) },
];

impl Program {
    fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

pub fn usages() -> impl Iterator<Item = &'static str> {
    PROGRAMS.iter().map(|program| program.usage)
}

/// Whether the command starts with a program that only the simulator has.
pub fn is_simulator_command(command: &str) -> bool {
    const OWN: &str = "node-state placing place use-version admission-plugin node-pool cluster-autoscaler karpenter \
        reclaim-node why-scale";
    command.split_whitespace().next().is_some_and(|program| OWN.split(' ').any(|own| own == program))
}

/// Whether the script can change neither the cluster nor a file. A mistyped program or verb changes nothing either.
pub fn only_reads(script: &str) -> bool {
    const READING_PROGRAMS: &str = "grep head tail wc sort cat ls echo help why-scale";
    const READING_VERBS: &str = "get describe explain version";
    let is_among = |list: &str, word: &str| list.split(' ').any(|own| own == word);
    let reads = |command: &SimpleCommand| {
        let Some((name, words)) = command.words.split_first() else { return true };
        if !matches!(name.as_str(), "kubectl" | "k") {
            return is_among(READING_PROGRAMS, name) || PROGRAMS.iter().all(|program| program.name() != name);
        }
        let mut names = verbs::command_words(words).map(|index| words[index].as_str());
        let verb = verbs::find(names.next().unwrap_or_default(), names.next().unwrap_or_default());
        verb.is_none_or(|verb| is_among(READING_VERBS, verb.name()))
    };
    let writes_file = |command: &SimpleCommand| {
        [&command.output, &command.errors].into_iter().any(|target| matches!(target, Some(Redirect::File { .. })))
    };
    let mut commands = syntax::commands(script).flat_map(|command| command.programs.unwrap_or_default());
    commands.all(|command| reads(&command) && !writes_file(&command))
}

pub async fn run(io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
    let Some((name, arguments)) = words.split_first() else { return Ok(()) };
    let Some(program) = PROGRAMS.iter().find(|program| program.name() == name) else {
        io.out.exit = 127;
        io.out.hint(match hints::closest(name, PROGRAMS.iter().map(Program::name)) {
            _ if verbs::is_verb(name) => msg!("shell-needs-kubectl", name),
            _ if name == "$" => msg!("shell-prompt-pasted"),
            Some(close) if name.len() > 2 => msg!("hint-did-you-mean", close),
            _ => msg!("shell-unknown-command"),
        });
        return Err(Fail::Raw(format!("sh: {name}: command not found")));
    };
    let result = match ADD_ON.get().and_then(|add_on| add_on(name)).unwrap_or(program.run) {
        Handler::AddOn => return Err(Fail::plain(msg!("cluster-not-downloaded"))),
        Handler::Quick(run) => run(io, arguments),
        Handler::Slow(run) => run(io, arguments).await,
    };
    if result.is_err() && io.out.hints.is_empty() {
        io.out.hint(msg!("shell-usage", usage = program.usage));
    }
    result
}

fn help(io: &mut Io, _: &[String]) -> Result<(), Fail> {
    for program in PROGRAMS {
        if let Some(summary) = program.summary {
            io.out.line(format!("{}\n    {}", program.usage, summary()));
        }
    }
    io.out.say(msg!("shell-help-syntax"));
    io.out.say(msg!("shell-help-keys"));
    Ok(())
}

async fn sleep(io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
    let [span] = words else { return Err(Fail::raw(msg!("shell-sleep-arguments"))) };
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86_400.0)];
    let (number, unit) =
        units.into_iter().find_map(|(suffix, unit)| Some((span.strip_suffix(suffix)?, unit))).unwrap_or((span, 1.0));
    let seconds = number.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or_else(|| Fail::Raw(format!("sleep: invalid time interval '{span}'")))?;
    Ok(io.shell.cluster.sleep((seconds * unit * 1000.0).round() as i64).await?)
}

pub(super) fn apply_action(io: &mut Io, action: Action) -> Result<(), Fail> {
    let Err(error) = io.shell.cluster.apply(action) else { return Ok(()) };
    io.out.add_hints(hints::for_api_error(&io.shell.cluster, &error));
    match error {
        ApiError::Simulator(_) => Err(Fail::plain(error.message())),
        error => Err(error.into()),
    }
}

fn node_state(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let [node, name] = words else { return Err(Fail::plain(msg!("shell-node-state-arguments"))) };
    let state = NodeState::NAMES.iter().find(|(known, _)| known == name);
    let (_, state) = state.ok_or_else(|| Fail::plain(msg!("shell-node-state-unknown", name = format!("{name:?}"))))?;
    apply_action(io, Action::SetNodeState(node.as_str().into(), *state))?;
    io.out.hint(match state {
        NodeState::Offline => msg!("shell-node-state-offline", seconds = io.shell.cluster.node_grace_period()),
        NodeState::Healthy | NodeState::NotReady => msg!("shell-node-state-reported"),
        _ => msg!("shell-node-state-pressure"),
    });
    Ok(())
}

fn placing(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let (placing, meaning) = match words {
        [who] if who == "by-hand" => (Placing::ByHand, msg!("shell-placing-by-hand")),
        [who] if who == "scheduler" => (Placing::Scheduler, msg!("shell-placing-scheduler")),
        _ => return Err(Fail::plain(msg!("shell-placing-arguments"))),
    };
    io.out.hint(meaning);
    apply_action(io, Action::SetPlacing(placing))
}

fn use_version(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let [name] = words else { return Err(Fail::plain(msg!("version-arguments"))) };
    let kubernetes = KubernetesVersion::read(name).map_err(Fail::plain)?;
    io.out.hint(msg!("version-changed", version = kubernetes.to_string()));
    apply_action(io, Action::SetKubernetes(kubernetes))
}

fn admission_plugin(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let running = io.shell.cluster.admission();
    let plugins = match words {
        [] => {
            for (plugins, state) in [(running, "on"), (running.others(), "off")] {
                plugins.names().for_each(|name| io.out.line(format!("{name} {state}")));
            }
            return Ok(());
        }
        [name, state] if state == "on" => running.with(AdmissionPlugins::named(name).map_err(Fail::plain)?),
        [name, state] if state == "off" => running.without(AdmissionPlugins::named(name).map_err(Fail::plain)?),
        _ => return Err(Fail::plain(msg!("admission-arguments"))),
    };
    apply_action(io, Action::SetAdmission(plugins))
}

fn place(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    let flag = words.iter().position(|word| *word == "-n").filter(|index| index + 1 < words.len());
    let mut namespace = "default";
    if let Some(index) = flag {
        namespace = words[index + 1];
        words.drain(index..index + 2);
    }
    let [pod, node] = words[..] else { return Err(Fail::plain(msg!("shell-place-arguments"))) };
    let key = NamespacedName::new(namespace, pod.trim_start_matches("pod/"));
    let (action, done) = match node {
        "--pending" => (Action::LeavePending(key.clone()), msg!("shell-place-pending", pod = &key.name)),
        _ => (Action::Place(key.clone(), node.into()), msg!("shell-place-done", pod = &key.name, node)),
    };
    io.out.hint(msg!("shell-place-not-kubectl"));
    apply_action(io, action)?;
    io.out.say(done);
    Ok(())
}

fn cat(io: &mut Io, names: &[String]) -> Result<(), Fail> {
    if names.is_empty() {
        io.out.stdout = std::mem::take(&mut io.stdin);
    }
    for name in names {
        let text = io.read_file("cat", name)?;
        io.out.stdout += &text;
        check_output(io.out.stdout.len())?;
    }
    Ok(())
}

fn ls(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    if !words.is_empty() {
        io.out.hint(msg!("shell-ls-arguments"));
    }
    for name in io.shell.files.names() {
        io.out.line(name);
    }
    Ok(())
}

fn rm(io: &mut Io, names: &[String]) -> Result<(), Fail> {
    for name in names {
        if !io.shell.files.remove(name) {
            return Err(Fail::Raw(format!("rm: cannot remove '{name}': No such file or directory")));
        }
    }
    Ok(())
}

fn echo(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    io.out.line(words.join(" "));
    Ok(())
}
