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
    kubectl::{Shell, here_document, quoted},
    manifest, redact,
    session::Move,
};

/// `None` if the command can be given away as it is.
pub fn replacement(one: &Move) -> Option<String> {
    if is_plain(&one.command) || is_harmless(one) {
        return None;
    }
    let mut after = one.before.clone();
    after.run(&one.command);
    Some(file_changes(&one.before, &after) + &object_changes(&one.before.cluster, &after.cluster))
}

/// Whether each of its programs takes only names, numbers, labels and taints.
fn is_plain(command: &str) -> bool {
    const VERBS: [&str; 11] =
        ["cordon", "delete", "describe", "drain", "get", "label", "rollout", "scale", "taint", "uncordon", "wait"];
    let is_known = |program: &str| match program.split_whitespace().collect::<Vec<_>>()[..] {
        [] => true,
        ["kubectl" | "k", verb, ..] => VERBS.contains(&verb),
        [program, ..] => ["cat", "node-state", "place", "placing", "sleep"].contains(&program),
    };
    command.split([';', '&', '|']).all(is_known) && !command.trim_end().contains(['>', '\n'])
}

/// On a scene with nothing private in it, whatever is private afterwards came with the command.
fn is_harmless(one: &Move) -> bool {
    let (state, files) = link::redacted::given_away(&one.before, true);
    let Ok(cluster) = Cluster::restore(&state) else { return false };
    let mut shell = Shell { cluster, files };
    // What is refused, like a comment in a here-document, leaves no trace and may be anything.
    let has_worked = shell.run(&one.command).iter().all(|outcome| outcome.exit == 0);
    let has_comments = one.command.lines().skip(1).any(|line| line.contains('#'));
    has_worked && !has_comments && link::redacted::found_in(&shell).is_none()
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
