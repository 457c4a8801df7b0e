//! A workload's past templates. A Deployment keeps them in ReplicaSets; a StatefulSet or DaemonSet in
//! ControllerRevisions.

use super::deployment;
use crate::{
    api::{Json, Kind, Object, list, object},
    cluster::{
        Cluster,
        apiserver::{
            names::{self, template_hash},
            storage,
        },
    },
};

pub const REVISION_HASH: &str = "controller-revision-hash";
pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";

#[derive(Clone, Debug)]
pub struct Revision {
    pub number: i64,
    pub name: String,
    pub template: Json,
    pub change_cause: String,
}

/// The kind ControllerRevision, and an object that has only its `apiVersion` and `kind`.
fn bare_revision() -> (Kind, Json) {
    let tree = object! { "apiVersion" => "apps/v1", "kind" => "ControllerRevision" };
    (Kind::of(&tree).unwrap_or(Kind::ReplicaSet), tree)
}

/// Oldest first.
pub fn history(cluster: &Cluster, owner: &Object) -> Vec<Revision> {
    let revision = |holder: &Object, number, template| Revision {
        number,
        name: holder.meta.key.name.to_string(),
        template,
        change_cause: holder.annotation(CHANGE_CAUSE).to_string(),
    };
    let mut revisions = Vec::new();
    if owner.kind == Kind::Deployment {
        for set in cluster.children(&owner.meta, &Kind::ReplicaSet) {
            revisions.push(revision(&set, deployment::revision(&set), deployment::template_of(&set)));
        }
    } else {
        for stored in cluster.children(&owner.meta, &bare_revision().0) {
            let template = stored.tree.at("data.spec.template").clone();
            revisions.push(revision(&stored, stored.tree["revision"].count(), template));
        }
    }
    revisions.sort_by_key(|revision| revision.number);
    revisions
}

/// Makes the owner's template its newest revision, and returns that revision's hash.
pub(super) fn record(cluster: &mut Cluster, owner: &Object) -> String {
    let template = owner.tree.at("spec.template");
    let revisions = history(cluster, owner);
    // A revision from a dump keeps the hash that the real cluster gave it.
    let same = revisions.iter().rfind(|old| old.template == *template);
    let known = same.and_then(|old| old.name.strip_prefix(&*owner.meta.key.name)?.strip_prefix('-'));
    let hash = known.map_or_else(|| template_hash(template, 0), String::from);

    if revisions.last().is_some_and(|newest| newest.template == *template) {
        return hash;
    }
    put(cluster, owner, &hash, template, revisions.last().map_or(1, |newest| newest.number.saturating_add(1)));

    let kept = owner.tree.at("spec.revisionHistoryLimit").count() as usize;
    let in_use = owner.tree.at("status.currentRevision").str();
    let outdated: Vec<_> = revisions.iter().filter(|old| old.template != *template && old.name != in_use).collect();
    for old in &outdated[..outdated.len().saturating_sub(kept)] {
        storage::remove_object(cluster, &bare_revision().0, &owner.meta.key.beside(&old.name.as_str().into()));
    }
    hash
}

pub fn put(cluster: &mut Cluster, owner: &Object, hash: &str, template: &Json, number: i64) {
    let (kind, mut tree) = bare_revision();
    let metadata = object! {
        "name" => format!("{}-{hash}", owner.meta.key.name),
        "namespace" => &owner.meta.key.namespace,
        "uid" => names::generate_uid(cluster),
        "creationTimestamp" => crate::api::timestamp::write(cluster.now),
        "labels" => template.at("metadata.labels"),
        "annotations" => owner.tree.at("metadata.annotations"),
        "ownerReferences" => list![owner.reference()],
    };
    tree.set("metadata", metadata);
    tree.set("data.spec.template", template);
    tree.set("revision", number);
    storage::put_object(cluster, &kind, tree);
}
