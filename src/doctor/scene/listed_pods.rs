//! `get pods -o wide` shows where a workload's pods are. With the workload, or one of its pods, each row becomes a pod.

use std::collections::{BTreeMap, BTreeSet};

use super::bound_pods::{as_own_pod, owner_name};
use crate::{
    api::{Json, Kind, Text, object},
    doctor::{generated_names::name_stem, workload::controller},
    paste::{Found, InputFormat, Origin, Paste, PodRow},
};

pub fn add(paste: &mut Paste) {
    if paste.rows.is_empty() {
        return;
    }
    let names_of = |kind: Kind| -> BTreeSet<Text> {
        paste.objects.iter().filter(|found| found.kind == kind).map(|found| found.key().name).collect()
    };
    let nodes = names_of(Kind::Node);
    let mut pods = names_of(Kind::Pod);
    let mut by_owner: BTreeMap<&str, Vec<&PodRow>> = BTreeMap::new();
    for row in &paste.rows {
        let is_placed = &*row.status == "Running" && row.node.as_ref().is_some_and(|node| nodes.contains(node));
        if (is_placed || row.is_unscheduled()) && pods.insert(row.key.name.clone()) {
            by_owner.entry(name_stem(&row.key.name)).or_default().push(row);
        }
    }
    by_owner.retain(|_, rows| rows.iter().any(|row| row.node.is_some()));
    let mut added = Vec::new();
    for found in paste.subjects().filter(|found| found.kind == Kind::Pod) {
        let owner = controller(&found.tree);
        if owner["kind"].str() == "ReplicaSet" {
            added.extend(by_owner.remove(owner["name"].str()).into_iter().flatten().map(|row| sibling(found, row)));
        }
    }
    for found in paste.objects.iter().filter(|found| can_own_rows(found)) {
        added.extend(pods_of(found, &by_owner));
    }
    paste.objects.extend(added);
}

/// Whether it is a pod that `add` has made. A reader's row of tolerations shows no phase.
pub fn is_one(found: &Found) -> bool {
    found.kind == Kind::Pod && found.form == InputFormat::Row && !found.tree.at("status.phase").is_null()
}

/// A row does not show the claims that a StatefulSet has made for its pod.
fn can_own_rows(found: &Found) -> bool {
    matches!(found.kind, Kind::Deployment | Kind::StatefulSet)
        && found.known.name
        && found.running.is_none()
        && found.tree.at("spec.volumeClaimTemplates").is_null()
}

fn pods_of(workload: &Found, by_owner: &BTreeMap<&str, Vec<&PodRow>>) -> Vec<Found> {
    let key = workload.key();
    let is_own = |row: &PodRow| {
        let is_here = row.key.namespace.is_empty();
        owner_name(workload, &if is_here { key.beside(&row.key.name) } else { row.key.clone() }).is_some()
    };
    let near = by_owner.range(&*key.name..).take_while(|(owner, _)| owner.starts_with(&*key.name));
    let own: Vec<_> = near.filter(|(_, rows)| rows.iter().all(|row| is_own(row))).collect();
    // In a rollout, or after scaling, the rows are not all of this manifest.
    let [(owner, rows)] = own[..] else { return Vec::new() };
    if rows.len() as i64 > workload.tree.at("spec.replicas").int().unwrap_or(1) {
        return Vec::new();
    }
    let pod = |row: &&PodRow| {
        let blank = object! { "apiVersion" => "v1", "kind" => "Pod" };
        let listed = with_row(blank, row);
        as_found(as_own_pod(&workload.kind, &workload.tree, &listed, owner), workload, row)
    };
    rows.iter().map(pod).collect()
}

fn sibling(pod: &Found, row: &PodRow) -> Found {
    let mut tree = pod.tree.clone();
    tree.remove_at("metadata.uid");
    as_found(with_row(tree, row), pod, row)
}

fn with_row(mut tree: Json, row: &PodRow) -> Json {
    tree.set("metadata.name", &row.key.name);
    tree.set("spec.nodeName", row.node.as_ref());
    tree.set("status", object! { "phase" => if row.node.is_some() { "Running" } else { "Pending" } });
    tree
}

fn as_found(tree: Json, model: &Found, row: &PodRow) -> Found {
    let mut origin = Origin::default();
    origin.at = row.at;
    Found { kind: Kind::Pod, tree, form: InputFormat::Row, known: model.known, origin, unrepaired: None, running: None }
}
