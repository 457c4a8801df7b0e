//! A scene as others get it: with only what the simulator reads. Nothing runs there, so it behaves the same.

use std::cell::Cell;

use crate::{
    api::{Json, Kind},
    exchange::save::Save,
    kubectl::{Files, Shell},
    old_wording::{counted, listed},
    redact, task,
};

/// The `cluster` part of a save, and how many objects have lost a value.
fn cluster(shell: &Shell) -> (Json, usize) {
    let changed = Cell::new(0);
    let rewrite = |kind: &Kind, tree: &Json| {
        let redacted = redact::object(kind, tree);
        changed.set(changed.get() + usize::from(redacted.hidden > 0));
        redacted.tree
    };
    (task::block_on(shell.cluster.saving_with(&rewrite)), changed.get())
}

fn files(files: &Files) -> Files {
    Files::holding(files.own().filter_map(|(name, text)| Some((name.into(), redact::manifests(text)?.into()))))
}

/// What would be kept out, if anything.
pub fn found_in(shell: &Shell) -> Option<String> {
    let (mut dropped, mut rewritten) = (Vec::new(), Vec::new());
    for (name, text) in shell.files.own() {
        match redact::manifests(text) {
            None => dropped.push(name),
            Some(new) if new != **text => rewritten.push(name),
            Some(_) => {}
        }
    }
    let mut parts = Vec::new();
    if let (_, objects @ 1..) = cluster(shell) {
        let objects = counted(objects, "object");
        parts.push(format!("values that the simulator does not read, such as variables and annotations, in {objects}"));
    }
    if !rewritten.is_empty() {
        parts.push(format!("comments and unread values in {}", listed(&rewritten)));
    }
    if !dropped.is_empty() {
        parts.push(format!("the shell's {}", listed(&dropped)));
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// The `cluster` part of a save and the files, as others get them.
pub fn given_away(shell: &Shell, hides: bool) -> (Json, Files) {
    if hides { (cluster(shell).0, files(&shell.files)) } else { (shell.cluster.saved(), shell.files.clone()) }
}

/// The text of a save for others. Drafts and the command history always stay behind.
pub fn shareable(save: &Save, hides: bool) -> String {
    let ((cluster, files), mut save) = (given_away(&save.shell, hides), save.clone());
    save.shell.files = files;
    save.view.remove("drafts");
    save.write_with(cluster)
}
