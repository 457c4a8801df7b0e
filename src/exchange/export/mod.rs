//! A scene as files: a save, manifests, a kind config, a script that builds it in the right order, and patches.

mod caveats;
pub mod clean;
mod incomplete;
mod kind;
mod manifests;
mod patches;
mod script;
#[cfg(test)]
mod tests;
mod volumes;

pub use caveats::caveats;
pub use manifests::{PLUGIN_LINE, VERSION_LINE, WHOLE_SCENE, objects};

use super::{link::redacted, save::Save};
use crate::{
    task::BoxFuture,
    text::{Message, msg},
};

pub struct File {
    pub title: fn() -> Message,
    pub name: &'static str,
    /// What it is for, in the lessons' markup.
    pub purpose: fn() -> Message,
    /// Whether it builds a kind cluster.
    pub is_for_kind: bool,
    /// The flag keeps private values out of a file that is meant for other people.
    pub write: fn(&Save, bool) -> BoxFuture<'_, String>,
}

pub const SAVE_NAME: &str = "scene.lunch-rush.json";

pub static FILES: [File; 6] = [
    File {
        title: || msg!("export-script"),
        name: "rebuild.sh",
        purpose: || msg!("export-script-purpose"),
        is_for_kind: true,
        write: |save, _| Box::pin(script::write(&save.shell.cluster)),
    },
    File {
        title: || msg!("export-kind-config"),
        name: "kind.yaml",
        purpose: || msg!("export-kind-config-purpose"),
        is_for_kind: true,
        write: |save, _| Box::pin(async { kind::Layout::of(&save.shell.cluster).config() }),
    },
    File {
        title: || msg!("export-save"),
        name: SAVE_NAME,
        purpose: || msg!("export-save-purpose"),
        is_for_kind: false,
        write: |save, redacts| Box::pin(redacted::shareable(save, redacts)),
    },
    File {
        title: || msg!("export-manifests"),
        name: "scene.yaml",
        purpose: || msg!("export-manifests-purpose"),
        is_for_kind: false,
        write: |save, _| Box::pin(manifests::scene(&save.shell.cluster)),
    },
    File {
        title: || msg!("export-workloads"),
        name: "workloads.yaml",
        purpose: || msg!("export-workloads-purpose"),
        is_for_kind: false,
        write: |save, _| Box::pin(manifests::workloads(&save.shell.cluster)),
    },
    File {
        title: || msg!("export-patches"),
        name: "patches.sh",
        purpose: || msg!("export-patches-purpose"),
        is_for_kind: false,
        write: |save, _| Box::pin(patches::write(&save.shell.cluster)),
    },
];

/// The message as comment lines of a script or of YAML. No name or translation in it can end the comment.
fn comment(message: Message) -> String {
    message.to_string().lines().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}
