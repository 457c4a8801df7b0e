//! Holds the manifests among a dump to its LimitRanges, policies and quotas. What the cluster has stored has passed them.

use std::collections::BTreeSet;

use super::{is_stored, load_object};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName},
    cluster::{
        Cluster,
        apiserver::{
            admission,
            plugins::{self, Request},
            storage,
        },
        controllers::resource_quota,
    },
    redact, task,
};

/// What each new object adds to the work that policies may do, so that a large chart does not run into the limit.
const POLICY_WORK_PER_OBJECT: u64 = 50_000;

/// Takes the new objects out, loads the quotas, and lets each object in again as the API server would.
pub(super) async fn hold_to_rules(
    cluster: &mut Cluster,
    objects: &[(Kind, Json)],
    refused: &mut Vec<(usize, ApiError)>,
) {
    if !objects.iter().any(|(kind, _)| kind.is_admission_rule()) {
        return;
    }
    mark_unknown_namespaces(cluster, objects);
    let stored_uids: BTreeSet<&str> = objects.iter().map(|(_, tree)| tree.at("metadata.uid").str()).collect();
    let mut new = Vec::new();
    for (index, (kind, given)) in objects.iter().enumerate() {
        let key = key_of(given);
        let is_new = kind.is_namespaced()
            && !kind.is_admission_rule()
            && !is_stored(given)
            && given.at("status.phase").is_null();
        // A stored object of the same name may have taken the manifest's place.
        let has_won = |tree: &Json| stored_uids.contains(tree.at("metadata.uid").str());
        let Some(tree) = is_new.then(|| cluster.get(kind, &key)).flatten().filter(|tree| !has_won(tree)) else {
            continue;
        };
        if *kind == Kind::Pod {
            storage::remove_pod(cluster, &key)
        } else {
            storage::remove_object(cluster, kind, &key)
        }
        new.push((index, kind, tree));
    }
    load_quotas(cluster, objects, refused);
    for (index, kind, tree) in new {
        cluster.policy_work = cluster.policy_work.saturating_sub(POLICY_WORK_PER_OBJECT);
        match plugins::validate(cluster, &Request::create(kind, &tree)) {
            Ok(_) => drop(admission::put(cluster, kind, tree)),
            Err(error) => refused.push((index, error)),
        }
        task::yield_now().await;
    }
}

fn key_of(tree: &Json) -> NamespacedName {
    let key = NamespacedName::of(tree);
    if key.namespace.is_empty() { NamespacedName::new("default", &key.name) } else { key }
}

/// A policy may go by a namespace's labels, and those of one that the dump lacks are not known.
fn mark_unknown_namespaces(cluster: &mut Cluster, objects: &[(Kind, Json)]) {
    if cluster.store.all(&Kind::ValidatingAdmissionPolicyBinding).next().is_none() {
        return;
    }
    let given: BTreeSet<_> = objects
        .iter()
        .filter(|(kind, _)| *kind == Kind::Namespace)
        .map(|(_, tree)| NamespacedName::of(tree).name)
        .collect();
    let keys: Vec<_> = cluster.store.all(&Kind::Namespace).map(|namespace| namespace.meta.key.clone()).collect();
    for key in keys.iter().filter(|key| !given.contains(&key.name)) {
        storage::edit_object(cluster, &Kind::Namespace, key, |_, tree| redact::mark_guessed(tree));
    }
}

fn load_quotas(cluster: &mut Cluster, objects: &[(Kind, Json)], refused: &mut Vec<(usize, ApiError)>) {
    for (index, (kind, given)) in objects.iter().enumerate().filter(|(_, (kind, _))| *kind == Kind::ResourceQuota) {
        let key = key_of(given);
        let mut quota = given.clone();
        // Owners that come without their pods make them anew, and those must not count twice.
        let has_owners = cluster.store.kinds().any(|kind| {
            kind.is_workload()
                && cluster.store.in_namespace(kind, &key.namespace).any(|owner| owner.status("replicas") > 0)
        });
        if has_owners && cluster.pods_in(&key.namespace).next().is_none() {
            quota.remove("status");
        }
        match load_object(cluster, kind, &quota, &mut Json::Null) {
            Ok(()) => cluster
                .store
                .get(kind, &key)
                .cloned()
                .into_iter()
                .for_each(|quota| resource_quota::sync(cluster, &quota)),
            Err(error) => refused.push((index, error)),
        }
    }
}
