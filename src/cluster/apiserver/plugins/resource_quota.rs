//! ResourceQuota: refuses what would take a namespace over one of its quotas. `controllers/resource_quota.rs` counts.

use super::{Plugin, Request, Warnings};
use crate::{
    api::{ApiError, Json, Kind, Object, Quantity, ResourceList, quota, read_list},
    cluster::{Cluster, controllers::resource_quota::used},
};

pub const PLUGIN: Plugin =
    Plugin { kinds: &[Kind::ResourceQuota], validate: Some(validate), ..Plugin::named("ResourceQuota") };

/// Where a quota limits one of these, every container must set it. Each comes with its path in `resources`.
const REQUIRED: [(&str, &str); 6] = [
    ("cpu", "requests.cpu"),
    ("limits.cpu", "limits.cpu"),
    ("limits.memory", "limits.memory"),
    ("memory", "requests.memory"),
    ("requests.cpu", "requests.cpu"),
    ("requests.memory", "requests.memory"),
];

fn validate(cluster: &mut Cluster, request: &Request) -> Result<Warnings, ApiError> {
    check(cluster, request).map(|()| Warnings::new())
}

pub fn check(cluster: &Cluster, request: &Request) -> Result<(), ApiError> {
    if cluster.store.all(&Kind::ResourceQuota).next().is_none() || !cluster.admission.has(&PLUGIN) {
        return Ok(());
    }
    let namespace = request.key().namespace;
    let applies = |quota: &&std::sync::Arc<Object>| {
        request.is_write() && quota::is_in_scope(&quota.tree, request.kind, request.object)
    };
    let quotas: Vec<_> = cluster.store.in_namespace(&Kind::ResourceQuota, &namespace).filter(applies).collect();
    let is_new_pod = *request.kind == Kind::Pod && request.old.is_null();
    let unset = || quotas.iter().filter(|_| is_new_pod).find_map(|quota| unset_amounts(quota, &request.object["spec"]));
    match unset().or_else(|| quotas.iter().find_map(|quota| excess(cluster, quota, request))) {
        Some(why) => Err(request.forbidden(why)),
        None => Ok(()),
    }
}

fn unset_amounts(quota: &Object, spec: &Json) -> Option<String> {
    if !spec["resources"].entries().is_empty() {
        return None;
    }
    let mut missing = Vec::new();
    for (name, path) in REQUIRED.iter().filter(|(name, _)| quota.tree.at("spec.hard").get(name).is_some()) {
        let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
        let mut lacking: Vec<&str> =
            containers.filter(|it| it["resources"].at(path).is_null()).map(|it| it["name"].str()).collect();
        lacking.sort_unstable();
        if !lacking.is_empty() {
            missing.push(format!("{name} for: {}", lacking.join(",")));
        }
    }
    (!missing.is_empty()).then(|| format!("failed quota: {}: must specify {}", quota.meta.key.name, missing.join("; ")))
}

fn excess(cluster: &Cluster, quota: &Object, request: &Request) -> Option<String> {
    let mut requested = quota::usage(request.kind, request.object);
    if !request.old.is_null() && quota::is_in_scope(&quota.tree, request.kind, request.old) {
        for (name, before) in quota::usage(request.kind, request.old) {
            requested.entry(name).and_modify(|amount| *amount = *amount - before);
        }
    }
    let hard = read_list(quota.tree.at("spec.hard"));
    let used = used(cluster, quota);
    let of = |list: &ResourceList, name: &str| list.get(name).copied().unwrap_or_default();
    requested.retain(|name, amount| {
        amount.exceeds(Quantity::default())
            && hard.get(name).is_some_and(|hard| (of(&used, name) + *amount).exceeds(*hard))
    });
    let shown = |list: &ResourceList| {
        requested.keys().map(|name| format!("{name}={}", of(list, name))).collect::<Vec<_>>().join(",")
    };
    (!requested.is_empty()).then(|| {
        let name = &quota.meta.key.name;
        format!(
            "exceeded quota: {name}, requested: {}, used: {}, limited: {}",
            shown(&requested),
            shown(&used),
            shown(&hard)
        )
    })
}
