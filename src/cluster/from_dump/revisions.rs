//! The revisions of a dump's DaemonSets and StatefulSets. A real cluster hashes templates in its own way, so its
//! hashes are read off the pods and given to revisions; otherwise every pod would seem outdated.

use std::{collections::BTreeMap, sync::Arc};

use super::template;
use crate::{
    api::{Json, Kind, Object, Pod, Text, defaults, object, schema},
    cluster::{
        Cluster,
        apiserver::{names::template_hash, storage},
        controllers::{
            deployment,
            revisions::{self, REVISION_HASH},
        },
    },
};

pub(super) fn recover(cluster: &mut Cluster) {
    let owners = cluster.store.all(&Kind::DaemonSet).chain(cluster.store.all(&Kind::StatefulSet));
    for owner in &owners.cloned().collect::<Vec<_>>() {
        recover_for(cluster, owner);
    }
    for deployment in &cluster.store.all(&Kind::Deployment).cloned().collect::<Vec<_>>() {
        tell_sets_apart(cluster, deployment);
    }
}

/// Import drops unsimulated values, so several ReplicaSets may end up with the Deployment's template, and its
/// controller would take the oldest as current. An annotation makes the template of all but the newest differ.
fn tell_sets_apart(cluster: &mut Cluster, deployment: &Object) {
    let mut alike = cluster.children(&deployment.meta, &Kind::ReplicaSet);
    alike.retain(|set| deployment::is_current(deployment, set));
    let newest = alike.iter().max_by_key(|set| deployment::revision(set));
    for old in alike.iter().filter(|set| newest.is_some_and(|newest| !Arc::ptr_eq(set, newest))) {
        let mut tree = old.tree.clone();
        *tree.slot_at("spec.template.metadata.annotations").slot("lunch-rush/template-of") =
            (&old.meta.key.name).into();
        storage::put_object(cluster, &Kind::ReplicaSet, tree);
    }
}

fn recover_for(cluster: &mut Cluster, owner: &Object) {
    let pods = cluster.pods_of(&owner.meta);
    let given = cluster.revisions(owner);
    let template = owner.tree.at("spec.template");
    let prefix = format!("{}-", owner.meta.key.name);
    // A StatefulSet's pods carry the revision's whole name, a DaemonSet's only the hash.
    let in_label = if owner.kind == Kind::StatefulSet { &prefix } else { "" };
    let hash_of = |pod: &Pod| Some(Text::from(pod.meta.labels.get(REVISION_HASH)?.strip_prefix(in_label)?));
    let named = owner.tree.at("status.updateRevision").some_text().map(|name| name.to_string());
    let current = (named.or_else(|| given.last().map(|newest| newest.name.clone())))
        .and_then(|name| name.strip_prefix(&prefix).map(Text::from))
        .or_else(|| up_to_date(owner, &pods).and_then(|pod| hash_of(pod)))
        .unwrap_or_else(|| template_hash(template, 0).into());

    let mut by_hash: BTreeMap<Text, Vec<Arc<Pod>>> = BTreeMap::new();
    for pod in &pods {
        if let Some(hash) = hash_of(pod) {
            by_hash.entry(hash).or_default().push(pod.clone());
        } else {
            let mut tree = pod.tree.clone();
            tree.slot_at("metadata.labels").set(REVISION_HASH, format!("{in_label}{current}"));
            storage::edit_pod(cluster, pod, tree);
        }
    }
    let mut number = 0;
    for old in &given {
        let Some(hash) = old.name.strip_prefix(&prefix).filter(|hash| *hash != &*current) else { continue };
        by_hash.remove(hash);
        number = old.number;
        revisions::put(cluster, owner, hash, &as_stored(&old.template), number);
    }
    for (hash, pods) in by_hash.iter().filter(|(hash, _)| **hash != current) {
        number = number.saturating_add(1);
        revisions::put(cluster, owner, hash, &template::infer_from_pods(&owner.kind, pods), number);
    }
    let number = number.saturating_add(1).max(given.last().map_or(0, |newest| newest.number));
    revisions::put(cluster, owner, &current, template, number);
}

/// A pod that was made from the present template, if the dump shows one.
fn up_to_date<'a>(owner: &Object, pods: &'a [Arc<Pod>]) -> Option<&'a Arc<Pod>> {
    let generation = owner.annotation("deprecated.daemonset.template.generation");
    let of_generation = pods.iter().find(|pod| pod.meta.labels.get("pod-template-generation") == Some(generation));
    let all_are_outdated = owner.status("currentNumberScheduled") > 0 && owner.status("updatedNumberScheduled") == 0;
    if all_are_outdated { of_generation } else { of_generation.or(template::newest_preferring_active(pods)) }
}

/// A real revision holds its template as a patch.
fn as_stored(template: &Json) -> Json {
    let holder = object! { "spec" => object! { "template" => template } };
    let mut holder = schema::decode(&Kind::DaemonSet, &holder).map_or(holder, |(tree, _)| tree);
    defaults::fill(&Kind::DaemonSet, &mut holder);
    holder.at("spec.template").clone()
}
