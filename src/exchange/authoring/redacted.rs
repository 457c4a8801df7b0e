//! An author's move as others get it. A command that brings in a private value is replaced by commands that have the
//! same effect on all that the simulator reads.

use crate::{
    api::{Json, Kind, NamespacedName},
    cluster::Cluster,
    course::play::script::write_file,
    exchange::{
        export::{self, clean},
        link,
    },
    kubectl::{Shell, here_document, is_incomplete, quoted},
    manifest, redact,
    session::Move,
};

/// Verbs and flags that take only names, numbers, labels and taints.
const PLAIN_VERBS: &str = "cordon delete describe drain get label rollout scale taint uncordon wait";
const PLAIN_FLAGS: &str = "-A -l -n -o --all --delete-emptydir-data --for --force --grace-period --ignore-daemonsets \
    --namespace --overwrite --replicas --selector --timeout --to-revision";
const PLAIN_PROGRAMS: &str = "cat node-state place placing sleep";
/// Each try parses the line up to the mark.
const MAX_MARKS_TRIED: usize = 100;

/// `None` if the command, without its comment, can be given away as it is.
pub fn replacement(one: &Move) -> Option<String> {
    let mut shell = one.before.clone();
    let mut is_safe = true;
    for step in steps(without_comment(&one.command)) {
        is_safe = is_safe && (is_plain(step) || is_harmless(step, &shell));
        shell.run(step);
    }
    if is_safe {
        return None;
    }
    let mut after = one.before.clone();
    after.run(&one.command);
    let mut script = file_changes(&one.before, &after) + &object_changes(&one.before.cluster, &after.cluster);
    let waited = after.cluster.now() - one.before.cluster.now();
    if waited > 0 {
        script += &format!("sleep {waited}\n");
    }
    Some(script)
}

/// The first place where `mark` stands outside quotes, in a command of one line.
fn find_unquoted(command: &str, mark: &str) -> Option<usize> {
    if command.trim_end().contains('\n') {
        return None;
    }
    let places = command.match_indices(mark).map(|(at, _)| at);
    places.take(MAX_MARKS_TRIED).find(|at| !is_incomplete(&command[..*at]))
}

pub fn without_comment(command: &str) -> &str {
    find_unquoted(command, " #").map_or(command, |at| &command[..at])
}

/// The pipelines that `;` and `&&` join. A value may be gone again by the line's end, so each is judged by itself.
fn steps(mut command: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    while let Some(at) = [";", "&&"].iter().filter_map(|mark| find_unquoted(command, mark)).min() {
        steps.push(&command[..at]);
        command = command[at..].trim_start_matches([';', '&']);
    }
    steps.push(command);
    steps
}

fn is_plain(command: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split_whitespace().any(|listed| listed == word);
    let is_known = |program: &str| match program.split_whitespace().collect::<Vec<_>>()[..] {
        [] => true,
        ["kubectl" | "k", verb, ..] => is_in(PLAIN_VERBS, verb),
        [program, ..] => is_in(PLAIN_PROGRAMS, program),
    };
    let mut flags = command.split_whitespace().filter(|word| word.starts_with('-'));
    command.split([';', '&', '|']).all(is_known)
        && flags.all(|flag| is_in(PLAIN_FLAGS, flag.split('=').next().unwrap_or(flag)))
        && !command.trim_end().contains(['>', '\n', '#'])
}

/// On a scene with nothing private in it, whatever is private afterwards came with the command.
fn is_harmless(command: &str, before: &Shell) -> bool {
    let (state, files) = link::redacted::given_away(before, true);
    let Ok(cluster) = Cluster::restore(&state) else { return false };
    let start = Shell { cluster, files };
    let mut shell = start.clone();
    let outcomes = shell.run(command);

    // Text that is refused, skipped or only printed leaves no trace in the scene, and may be anything.
    let has_worked = outcomes.iter().all(|outcome| outcome.exit == 0 && !outcome.stderr.contains("rror"));
    let has_changed = shell.cluster.version() != start.cluster.version() || !shell.files.same_as(&start.files);
    let first_line = command.lines().next().unwrap_or_default();
    let may_skip = command.contains('#') || [";", "&&", "||", "2>"].iter().any(|mark| first_line.contains(mark));
    has_worked && has_changed && !may_skip && link::redacted::found_in(&shell).is_none()
}

fn file_changes(before: &Shell, after: &Shell) -> String {
    let changed = after.files.own().filter(|(name, text)| before.files.read(name).ok().as_ref() != Some(text));
    changed.filter_map(|(name, text)| Some(write_file(name, &redact::manifests(text)?))).collect()
}

/// A node, or an object that somebody made.
struct Made {
    kind: Kind,
    key: NamespacedName,
    uid: Json,
    /// Redacted.
    manifest: Json,
}

fn made_in(cluster: &Cluster) -> Vec<Made> {
    let made = |kind: Kind, stored: &Json, manifest: Json| Made {
        key: NamespacedName::of(stored),
        uid: stored.at("metadata.uid").clone(),
        manifest: redact::object(&kind, &manifest).tree,
        kind,
    };
    let nodes = cluster.nodes().map(|node| made(Kind::Node, &node.tree, clean::node(node)));
    let others = export::objects(cluster).into_iter();
    nodes.chain(others.map(|(kind, tree)| made(kind.clone(), &tree, clean::object(&kind, &tree)))).collect()
}

fn object_changes(before: &Cluster, after: &Cluster) -> String {
    let (old, new) = (made_in(before), made_in(after));
    let is_same = |one: &Made, other: &Made| one.kind == other.kind && one.key == other.key;
    let mut script = String::new();
    for Made { kind, key, .. } in old.iter().filter(|one| new.iter().all(|other| !is_same(one, other))) {
        let namespace = if kind.is_namespaced() { format!(" -n {}", quoted(&key.namespace)) } else { String::new() };
        script += &format!("kubectl delete {} {}{namespace}\n", quoted(&kind.qualified()), quoted(&key.name));
    }
    for object in &new {
        let verb = match old.iter().find(|other| is_same(object, other)) {
            None => "apply",
            Some(earlier) if earlier.uid != object.uid => "replace --force",
            Some(earlier) if earlier.manifest == object.manifest => continue,
            // These have fields that their manifest leaves out and that must not change.
            Some(_) if matches!(object.kind, Kind::Node | Kind::Pod | Kind::Job | Kind::Service) => "apply",
            Some(_) => "replace",
        };
        let (redirection, body) = here_document(&manifest::to_yaml(&object.manifest));
        script += &format!("kubectl {verb} -f - {redirection}{body}\n");
    }
    script
}
