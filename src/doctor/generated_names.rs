//! What the names that controllers generate tell of an owner, where a paste gives only names.

use crate::api::{Kind, NamespacedName};

/// The length of the random part of a name. A template's hash is at least as long.
const SUFFIX_LENGTH: usize = 5;

/// Kubernetes leaves the vowels out of hashes and random suffixes.
pub fn is_generated(part: &str) -> bool {
    !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() && !"aeiouy".contains(c))
}

/// Whether a pod of this name could belong to that workload. An empty namespace is an unknown one.
pub fn may_own(kind: &Kind, NamespacedName { namespace, name }: &NamespacedName, pod: &NamespacedName) -> bool {
    let rest = pod.name.strip_prefix(&**name);
    let is_named = match kind {
        Kind::Pod => rest == Some(""),
        _ => rest.and_then(|rest| rest.strip_prefix('-')).is_some_and(|suffix| may_add(kind, suffix)),
    };
    // A manifest without a namespace may have been applied to any.
    is_named && (pod.namespace.is_empty() || pod.namespace == *namespace || &**namespace == "default")
}

/// Whether a workload of this kind could add the suffix to its own name. `web-db-0` is not a pod of `web`.
fn may_add(kind: &Kind, suffix: &str) -> bool {
    let parts: Vec<&str> = suffix.split('-').collect();
    let has_shape = match (kind, &parts[..]) {
        // People shorten a hash to `xxx`.
        (Kind::Deployment, [hash, _]) => hash.len() >= SUFFIX_LENGTH || hash.starts_with('x'),
        (Kind::Job, [index, _]) => index.parse::<u32>().is_ok(),
        (_, [_]) | (Kind::Unsimulated(_), _) => true,
        _ => false,
    };
    has_shape && parts.into_iter().all(is_generated)
}

/// A pod's name without the ordinal or the random suffix that its owner has added.
pub fn name_stem(pod: &str) -> &str {
    let is_added = |end: &str| end.parse::<u32>().is_ok() || (end.len() == SUFFIX_LENGTH && is_generated(end));
    pod.rsplit_once('-').filter(|(_, end)| is_added(end)).map_or(pod, |(stem, _)| stem)
}

/// Whether the ReplicaSet has this name, or is one of the Deployment that has.
pub fn is_replica_set_of(set: &str, name: &str) -> bool {
    set == name || set.rsplit_once('-').is_some_and(|(deployment, _)| deployment == name)
}

/// Whether these are the names of two ReplicaSets of one Deployment.
pub fn are_revisions(one: &str, other: &str) -> bool {
    let is_hash = |part: &str| part.len() >= 8 && is_generated(part);
    match (one.rsplit_once('-'), other.rsplit_once('-')) {
        (Some((name, hash)), Some((other_name, other_hash))) => {
            name == other_name && is_hash(hash) && is_hash(other_hash)
        }
        _ => false,
    }
}
