//! A scene as files: a save, manifests, a kind config, a script that builds it in the right order, and patches.

mod caveats;
pub mod clean;
mod incomplete;
mod kind;
mod patches;
mod script;
#[cfg(test)]
mod tests;

use super::{link::redacted, save::Save};
use crate::{
    api::{Json, Kind},
    cluster::{Cluster, Kubelet},
    manifest,
    task::{self, BoxFuture},
};

pub struct File {
    pub title: &'static str,
    pub name: &'static str,
    /// What it is for, in kitchen words and the lessons' markup.
    pub purpose: &'static str,
    /// Whether it builds a kind cluster.
    pub is_for_kind: bool,
    /// The flag keeps private values out of a file that is meant for other people.
    pub write: fn(&Save, bool) -> BoxFuture<'_, String>,
}

pub const SAVE_NAME: &str = "scene.lunch-rush.json";
/// Starts `scene.yaml`, and tells Import to begin with an empty cluster.
pub const WHOLE_SCENE: &str = "# A whole Lunch Rush scene.";

pub static FILES: [File; 6] = [
    File {
        title: "Script",
        name: "rebuild.sh",
        purpose: "Makes a kind cluster and builds the scene in it, with each lock at the right moment. It needs no other file, and touches no other cluster. Run `bash rebuild.sh`.",
        is_for_kind: true,
        write: |save, _| Box::pin(script::write(&save.shell.cluster)),
    },
    File {
        title: "kind config",
        name: "kind.yaml",
        purpose: "Only the machines, one for each stall. The script adds their labels and locks. Run `kind create cluster --config kind.yaml`.",
        is_for_kind: true,
        write: |save, _| Box::pin(async { kind::Layout::of(&save.shell.cluster).config() }),
    },
    File {
        title: "Save",
        name: SAVE_NAME,
        purpose: "For Lunch Rush itself. Import gives this very cluster again, with every tray where it is.",
        is_for_kind: false,
        write: |save, hides| Box::pin(async move { redacted::shareable(save, hides) }),
    },
    File {
        title: "Manifests",
        name: "scene.yaml",
        purpose: "Everything, with the stalls as Node objects, for a test control plane. All locks are on from the start, so a tray that came before its lock lands elsewhere.",
        is_for_kind: false,
        write: |save, _| Box::pin(scene(&save.shell.cluster)),
    },
    File {
        title: "Workloads",
        name: "workloads.yaml",
        purpose: "What was made here, without the stalls, for a cluster that you already have. Run `kubectl apply -f workloads.yaml`.",
        is_for_kind: false,
        write: |save, _| Box::pin(workloads(&save.shell.cluster)),
    },
    File {
        title: "Patches",
        name: "patches.sh",
        purpose: "For workloads that you have already: it sets their keys, signs and spread rules, and nothing else. Run `bash patches.sh CONTEXT`.",
        is_for_kind: false,
        write: |save, _| Box::pin(patches::write(&save.shell.cluster)),
    },
];

pub use caveats::caveats;

const DIVIDER: &str = "---\n";

async fn scene(cluster: &Cluster) -> String {
    let mut header = format!("{WHOLE_SCENE}\n");
    let objects = objects(cluster);
    if objects.iter().any(|(_, tree)| incomplete::is_incomplete(tree)) {
        header += "# Some objects lack values that were left out on import. Never apply them to the cluster they came from.\n";
    }
    let nodes = cluster.nodes().map(|node| manifest::to_yaml(&clean::node(node)));
    header + &nodes.chain(documents(&objects).await).collect::<Vec<_>>().join(DIVIDER)
}

/// Applying an object that lacks values would blank them on the live one.
async fn workloads(cluster: &Cluster) -> String {
    let (left_out, whole): (Vec<_>, Vec<_>) =
        objects(cluster).into_iter().partition(|(_, tree)| incomplete::is_incomplete(tree));
    let header = match left_out.len() {
        0 => String::new(),
        count => format!(
            "# Left out: {} of which Lunch Rush has only a part. patches.sh has any scheduling fields of theirs.\n",
            crate::old_wording::counted(count, "object")
        ),
    };
    header + &documents(&whole).await.join(DIVIDER)
}

async fn documents(objects: &[(Kind, Json)]) -> Vec<String> {
    let mut documents = Vec::new();
    for (kind, stored) in objects {
        documents.push(manifest::to_yaml(&clean::object(kind, stored)));
        task::yield_with_progress(documents.len() as f64 / objects.len() as f64).await;
    }
    documents
}

/// What people made, but for the nodes: as it is stored, and with what others need first.
pub fn objects(cluster: &Cluster) -> Vec<(Kind, Json)> {
    let fresh = Cluster::new(Kubelet::Instant, 0);
    let mut made: Vec<(Kind, Json)> = Vec::new();
    let rank = |kind: &Kind| match kind {
        Kind::Namespace | Kind::PriorityClass => 0,
        _ if kind.name() == "CustomResourceDefinition" => 0,
        _ if kind.is_workload() => 2,
        _ => 1,
    };
    let kinds = (0..3).flat_map(|round| cluster.store().kinds().filter(move |kind| rank(kind) == round));
    for object in kinds.flat_map(|kind| cluster.store().all(kind)) {
        let (kind, meta) = (&object.kind, &object.meta);
        let is_built_in = fresh.store().get(kind, &meta.key).is_some_and(|own| {
            *kind != Kind::Namespace || own.tree.at("metadata.labels") == object.tree.at("metadata.labels")
        });
        if !is_built_in && meta.deletion.is_none() && cluster.store().owner_of(meta).is_none() {
            made.push((kind.clone(), object.tree.clone()));
        }
    }
    let bare = cluster.pods().filter(|pod| cluster.store().owner_of(&pod.meta).is_none());
    let bare = bare.filter(|pod| pod.is_active() && !pod.meta.has_owner_of_kind(&Kind::Node));
    made.extend(bare.map(|pod| (Kind::Pod, pod.tree.clone())));
    made
}
