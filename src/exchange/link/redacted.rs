//! A scene as others get it: with only what the simulator reads. No container runs, so it behaves the same.

use std::cell::Cell;

use crate::{
    api::{Json, Kind},
    exchange::save::Save,
    kubectl::{Files, Shell},
    redact,
    text::{Message, msg},
};

/// The `cluster` part of a save, and how many objects have lost a value.
async fn redact_cluster(shell: &Shell) -> (Json, usize) {
    let changed = Cell::new(0);
    let rewrite = |kind: &Kind, tree: &Json| {
        let redacted = redact::object(kind, tree);
        if redacted.hidden > 0 {
            changed.set(changed.get() + 1);
        }
        redacted.tree
    };
    let cluster = shell.cluster.saving_with(&rewrite).await;
    (cluster, changed.get())
}

/// Files that are not manifests are left out.
fn redact_files(files: &Files) -> Files {
    Files::holding(files.own().filter_map(|(name, text)| Some((name.into(), redact::manifests(text)?.into()))))
}

/// A phrase that lists what would be kept out, if anything.
pub async fn private_parts(shell: &Shell) -> Option<Message> {
    let mut dropped = Vec::new();
    let mut rewritten = Vec::new();
    for (name, text) in shell.files.own() {
        match redact::manifests(text) {
            None => dropped.push(name),
            Some(new) if new != **text => rewritten.push(name),
            Some(_) => {}
        }
    }

    let mut parts = Vec::new();
    let (_, count) = redact_cluster(shell).await;
    if count > 0 {
        parts.push(msg!("share-private-in-objects", count));
    }
    if !rewritten.is_empty() {
        parts.push(msg!("share-private-in-files", files = Message::list(rewritten)));
    }
    if !dropped.is_empty() {
        parts.push(msg!("share-private-files", files = Message::list(dropped)));
    }
    join_parts(parts)
}

/// The parts hold commas, so semicolons join them.
pub fn join_parts(parts: Vec<Message>) -> Option<Message> {
    parts.into_iter().reduce(|first, second| msg!("share-private-join", first, second))
}

/// The `cluster` part of a save and the files, as others get them.
pub async fn state_and_files(shell: &Shell, redacts: bool) -> (Json, Files) {
    if redacts {
        (redact_cluster(shell).await.0, redact_files(&shell.files))
    } else {
        (shell.cluster.saving().await, shell.files.clone())
    }
}

/// The text of a save for others. Drafts and the command history are always left out.
pub async fn shareable(save: &Save, redacts: bool) -> String {
    let (cluster, files) = state_and_files(&save.shell, redacts).await;
    let mut save = save.clone();
    save.shell.files = files;
    save.view.remove("drafts");
    save.writing_with(cluster).await
}
