//! The programs that the shell knows.

use super::{filters, grep};
use crate::{
    api::{ApiError, NamespacedName},
    cluster::{Action, NodeState, Placing},
    kubectl::{
        call::Io,
        editing::open_file,
        failure::{Fail, check_output},
        hints, verbs,
    },
    task::BoxFuture,
};

struct Program {
    usage: &'static str,
    summary: &'static str,
    run: Handler,
}

type ProgramResult = Result<(), Fail>;

enum Handler {
    Quick(fn(&mut Io, &[String]) -> ProgramResult),
    Slow(for<'a> fn(&'a mut Io, &'a [String]) -> BoxFuture<'a, ProgramResult>),
}

const KUBECTL: Handler = Handler::Slow(|io, words| Box::pin(verbs::run(io, words)));

const PROGRAMS: &[Program] = &[
    Program { usage: "kubectl VERB ...", summary: "kubectl help lists the verbs", run: KUBECTL },
    Program { usage: "k VERB ...", summary: "short for kubectl", run: KUBECTL },
    Program {
        usage: "sleep SECONDS",
        summary: "move the clock on",
        run: Handler::Slow(|io, words| Box::pin(sleep(io, words))),
    },
    Program {
        usage: "node-state NODE healthy|offline|not-ready|memory-pressure|disk-pressure|pid-pressure",
        summary: "break or mend a node",
        run: Handler::Quick(node_state),
    },
    Program { usage: "placing by-hand|scheduler", summary: "choose who places new pods", run: Handler::Quick(placing) },
    Program {
        usage: "place POD NODE|--pending [-n NAMESPACE]",
        summary: "play the scheduler for one pod",
        run: Handler::Quick(place),
    },
    Program {
        usage: "grep [-i -v -c -E -F -w] [-A N] [-B N] [-C N] PATTERN [FILE]",
        summary: "keep the lines that match",
        run: Handler::Quick(grep::run),
    },
    Program { usage: "head [-n N]", summary: "keep the first lines of a pipe", run: Handler::Quick(filters::head) },
    Program { usage: "tail [-n N|+N]", summary: "keep the last lines of a pipe", run: Handler::Quick(filters::tail) },
    Program { usage: "wc -l", summary: "count the lines of a pipe", run: Handler::Quick(filters::count) },
    Program { usage: "sort", summary: "sort the lines of a pipe", run: Handler::Quick(filters::sort) },
    Program { usage: "cat FILE...", summary: "print files; write one with > FILE", run: Handler::Quick(cat) },
    Program {
        usage: "vi FILE",
        summary: "open a file in the editor, as vim and nano do too",
        run: Handler::Quick(open_file),
    },
    Program { usage: "vim FILE", summary: "", run: Handler::Quick(open_file) },
    Program { usage: "nano FILE", summary: "", run: Handler::Quick(open_file) },
    Program { usage: "ls", summary: "list the shell's files", run: Handler::Quick(ls) },
    Program { usage: "rm FILE...", summary: "remove files of the shell", run: Handler::Quick(rm) },
    Program { usage: "echo WORD...", summary: "print the words", run: Handler::Quick(echo) },
    Program {
        usage: "clear",
        summary: "empty the screen, if it is the whole command",
        run: Handler::Quick(|_, _| Ok(())),
    },
    Program { usage: "help", summary: "print this list", run: Handler::Quick(help) },
];

impl Program {
    fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

pub fn usages() -> impl Iterator<Item = &'static str> {
    PROGRAMS.iter().map(|program| program.usage)
}

pub async fn run(io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
    let Some((name, arguments)) = words.split_first() else { return Ok(()) };
    let Some(program) = PROGRAMS.iter().find(|program| program.name() == name) else {
        io.out.exit = 127;
        io.out.hint(match hints::closest(name, PROGRAMS.iter().map(Program::name)) {
            _ if verbs::is_verb(name) => format!("Put kubectl in front: kubectl {name} ..."),
            _ if name == "$" => "Leave out the $: it is only the prompt.".into(),
            Some(close) if name.len() > 2 => format!("Did you mean {close}?"),
            _ => "This is a small simulated shell. Type help to see what it understands.".into(),
        });
        return Err(Fail::Raw(format!("sh: {name}: command not found")));
    };
    let result = match program.run {
        Handler::Quick(run) => run(io, arguments),
        Handler::Slow(run) => run(io, arguments).await,
    };
    if result.is_err() && io.out.hints.is_empty() {
        io.out.hint(format!("Usage: {}", program.usage));
    }
    result
}

fn help(io: &mut Io, _: &[String]) -> Result<(), Fail> {
    for program in PROGRAMS.iter().filter(|program| !program.summary.is_empty()) {
        io.out.line(format!("{}\n    {}", program.usage, program.summary));
    }
    io.out.line("Also: quotes, | pipes, > and >> files, <<EOF here-documents, && and ;");
    io.out.line("In the browser, Tab completes a word and the up arrow brings a command back.");
    Ok(())
}

async fn sleep(io: &mut Io<'_>, words: &[String]) -> Result<(), Fail> {
    let [span] = words else { return Err(Fail::Raw("sleep: give one length of time".into())) };
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86_400.0)];
    let (number, unit) =
        units.into_iter().find_map(|(suffix, unit)| Some((span.strip_suffix(suffix)?, unit))).unwrap_or((span, 1.0));
    let seconds = number.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or_else(|| Fail::Raw(format!("sleep: invalid time interval '{span}'")))?;
    Ok(io.shell.cluster.sleep((seconds * unit * 1000.0).round() as i64).await?)
}

fn apply_action(io: &mut Io, action: Action) -> Result<(), Fail> {
    let Err(error) = io.shell.cluster.apply(action) else { return Ok(()) };
    io.out.add_hints(hints::for_api_error(&io.shell.cluster, &error));
    match error {
        ApiError::Simulator(refusal) => Err(Fail::Plain(refusal)),
        error => Err(error.into()),
    }
}

fn node_state(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let [node, name] = words else { return Err(Fail::plain("give a node and a state")) };
    let state = NodeState::NAMES.iter().find(|(known, _)| known == name);
    let (_, state) = state.ok_or_else(|| Fail::Plain(format!("{name:?} is not a state")))?;
    apply_action(io, Action::SetNodeState(node.as_str().into(), *state))?;
    io.out.hint(match state {
        NodeState::Offline => "The kubelet has gone silent. The control plane notices after 50 seconds.",
        NodeState::Healthy | NodeState::NotReady => "On a real cluster the node's kubelet reports this.",
        _ => "On a real cluster the kubelet reports this, and also evicts running pods by their usage. That is not simulated.",
    });
    Ok(())
}

fn placing(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let (placing, meaning) = match words {
        [who] if who == "by-hand" => (Placing::ByHand, "New pods now wait for you, as if kube-scheduler were stopped."),
        [who] if who == "scheduler" => (Placing::Scheduler, "kube-scheduler places pods again, as on a real cluster."),
        _ => return Err(Fail::plain("say who places pods: by-hand or scheduler")),
    };
    io.out.hint(meaning);
    apply_action(io, Action::SetPlacing(placing))
}

fn place(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    let flag = words.iter().position(|word| *word == "-n").filter(|index| index + 1 < words.len());
    let mut namespace = "default";
    if let Some(index) = flag {
        namespace = words[index + 1];
        words.drain(index..index + 2);
    }
    let [pod, node] = words[..] else { return Err(Fail::plain("give a pod, and a node or --pending")) };
    let key = NamespacedName::new(namespace, pod.trim_start_matches("pod/"));
    let (action, done) = match node {
        "--pending" => (Action::LeavePending(key.clone()), "stays Pending".to_string()),
        _ => (Action::Place(key.clone(), node.into()), format!("placed on {node}")),
    };
    io.out.hint("kubectl has no such command: on a real cluster kube-scheduler does this.");
    apply_action(io, action)?;
    io.out.line(format!("pod/{} {done}", key.name));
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
        io.out.hint("This ls takes no arguments: it lists all of the shell's files.");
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
