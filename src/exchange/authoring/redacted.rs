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
    task::block_on,
};

/// Verbs and flags that take only names, numbers, labels and taints.
const PLAIN_VERBS: &str = "cordon delete describe drain get label rollout scale taint uncordon wait";
const PLAIN_FLAGS: &str = "-A -l -n -o --all --delete-emptydir-data --for --force --grace-period --ignore-daemonsets \
    --namespace --overwrite --replicas --selector --timeout --to-revision";
const PLAIN_PROGRAMS: &str = "cat node-state place placing sleep";
/// `find_unquoted` parses the line once for each place that it tries, so a long line needs a limit.
const MAX_MARKS_TRIED: usize = 100;

/// The commands that take the move's place. `None` if its command, without a comment, can be shared as it is.
pub fn replacement(step: &Move) -> Option<String> {
    if is_shareable(step) {
        return None;
    }
    let before = &step.before;
    let mut after = before.clone();
    after.run(&step.command);
    let mut script = file_changes(before, &after) + &object_changes(&before.cluster, &after.cluster);
    let waited = after.cluster.now() - before.cluster.now();
    if waited > 0 {
        script += &format!("sleep {waited}\n");
    }
    Some(script)
}

/// A private value may be gone again by the end of the line, so each pipeline is judged by itself.
fn is_shareable(step: &Move) -> bool {
    let mut shell = step.before.clone();
    for pipeline in pipelines(without_comment(&step.command)) {
        if !is_plain(pipeline) && !adds_nothing_private(pipeline, &shell) {
            return false;
        }
        shell.run(pipeline);
    }
    true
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

/// The pipelines that `;` and `&&` join.
fn pipelines(mut command: &str) -> Vec<&str> {
    let mut pipelines = Vec::new();
    while let Some(at) = [";", "&&"].iter().filter_map(|mark| find_unquoted(command, mark)).min() {
        pipelines.push(&command[..at]);
        command = command[at..].trim_start_matches([';', '&']);
    }
    pipelines.push(command);
    pipelines
}

/// Whether the command uses only programs, verbs and flags that cannot take a private value.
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

/// Runs the command on a redacted copy of the scene. Whatever is private there afterwards came with the command.
fn adds_nothing_private(command: &str, before: &Shell) -> bool {
    let (state, files) = block_on(link::redacted::state_and_files(before, true));
    let Ok(cluster) = Cluster::restore(&state) else { return false };
    let start = Shell { cluster, files };
    let mut shell = start.clone();
    let outcomes = shell.run(command);

    // Text that is refused, skipped or only printed leaves no trace in the scene, and may be anything.
    let has_error = |stderr: &str| stderr.contains("error") || stderr.contains("Error");
    let has_worked = outcomes.iter().all(|outcome| outcome.exit == 0 && !has_error(&outcome.stderr));
    let has_changed = shell.cluster.version() != start.cluster.version() || !shell.files.same_as(&start.files);
    let first_line = command.lines().next().unwrap_or_default();
    let may_skip = command.contains('#') || [";", "&&", "||", "2>"].iter().any(|mark| first_line.contains(mark));
    has_worked && has_changed && !may_skip && block_on(link::redacted::private_parts(&shell)).is_none()
}

/// Commands that write each changed file, redacted.
fn file_changes(before: &Shell, after: &Shell) -> String {
    let changed = after.files.own().filter(|(name, text)| before.files.read(name).ok().as_ref() != Some(text));
    changed.filter_map(|(name, text)| Some(write_file(name, &redact::manifests(text)?))).collect()
}

/// A node, or an object that somebody made.
struct UserObject {
    kind: Kind,
    key: NamespacedName,
    uid: Json,
    /// Redacted.
    manifest: Json,
}

fn user_objects(cluster: &Cluster) -> Vec<UserObject> {
    let object = |kind: Kind, stored: &Json, manifest: Json| UserObject {
        key: NamespacedName::of(stored),
        uid: stored.at("metadata.uid").clone(),
        manifest: redact::object(&kind, &manifest).tree,
        kind,
    };
    let nodes = cluster.nodes().map(|node| object(Kind::Node, &node.tree, clean::node(node)));
    let others = export::objects(cluster).into_iter();
    nodes.chain(others.map(|(kind, tree)| object(kind.clone(), &tree, clean::object(&kind, &tree)))).collect()
}

/// Commands that delete, create and update objects until `before` has those of `after`.
fn object_changes(before: &Cluster, after: &Cluster) -> String {
    let old = user_objects(before);
    let new = user_objects(after);
    let is_same = |one: &UserObject, other: &UserObject| one.kind == other.kind && one.key == other.key;
    let mut script = String::new();
    for UserObject { kind, key, .. } in old.iter().filter(|one| new.iter().all(|other| !is_same(one, other))) {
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
