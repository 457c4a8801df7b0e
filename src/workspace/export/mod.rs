//! A scene as files for a real cluster: manifests, a kind config, and a script that builds it in the right order.

mod caveats;
mod clean;
mod kind;
mod script;
#[cfg(test)]
mod tests;

use crate::{
    api::{Json, Kind},
    cluster::{Cluster, Kubelet},
    manifest,
    pace::{self, Slow},
};

pub struct File {
    pub title: &'static str,
    pub name: &'static str,
    /// What it is for, in kitchen words and the lessons' markup.
    pub purpose: &'static str,
    pub write: fn(&Cluster) -> Slow<'_, String>,
}

pub static FILES: [File; 4] = [
    File {
        title: "Script",
        name: "rebuild.sh",
        purpose: "Makes a kind cluster and builds the scene in it, with each lock at the right moment. It needs no other file, and touches no other cluster: `bash rebuild.sh`",
        write: |cluster| Box::pin(script::write(cluster)),
    },
    File {
        title: "kind config",
        name: "kind.yaml",
        purpose: "Only the machines, one for each stall. The script adds their labels and locks. `kind create cluster --config kind.yaml`",
        write: |cluster| Box::pin(async { kind::Layout::of(cluster).config() }),
    },
    File {
        title: "Manifests",
        name: "scene.yaml",
        purpose: "Everything, with the stalls as Node objects, for Lunch Rush or a test control plane. All locks are on from the start, so a tray that came before its lock lands elsewhere.",
        write: |cluster| Box::pin(manifests(cluster, true)),
    },
    File {
        title: "Workloads",
        name: "workloads.yaml",
        purpose: "The manifests without the stalls, for a cluster that you already have: `kubectl apply -f workloads.yaml`",
        write: |cluster| Box::pin(manifests(cluster, false)),
    },
];

pub use caveats::caveats;

const DIVIDER: &str = "---\n";

async fn manifests(cluster: &Cluster, with_nodes: bool) -> String {
    let (nodes, objects) = (Vec::from_iter(cluster.nodes().filter(|_| with_nodes)), objects(cluster));
    let trees = nodes.iter().map(|node| clean::node(node));
    let mut documents = Vec::new();
    for tree in trees.chain(objects.iter().map(|(kind, stored)| clean::object(kind, stored))) {
        documents.push(manifest::to_yaml(&tree));
        pace::breathe_at(documents.len() as f64 / (nodes.len() + objects.len()) as f64).await;
    }
    documents.join(DIVIDER)
}

/// What people made, but for the nodes: as it is stored, and with what others need first.
fn objects(cluster: &Cluster) -> Vec<(Kind, Json)> {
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
