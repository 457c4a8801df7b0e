//! Whether a policy and its binding apply to a request, by their rules and selectors.

use super::Request;
use crate::{
    api::{Json, Kind, Labels, NamespacedName, Object, Selector},
    cluster::Cluster,
    redact,
};

fn constraints<'a>(policy: &'a Object, binding: &'a Object) -> [&'a Json; 2] {
    [policy.tree.at("spec.matchConstraints"), binding.tree.at("spec.matchResources")]
}

/// It is true too where the answer depends on labels of the namespace that are not known.
pub fn may_match(cluster: &Cluster, policy: &Object, binding: &Object, request: &Request) -> bool {
    constraints(policy, binding).iter().all(|resources| {
        let any_rule = |field: &str| resources[field].items().iter().any(|rule| rule_matches(rule, request));
        (resources["resourceRules"].is_null() || any_rule("resourceRules"))
            && !any_rule("excludeResourceRules")
            && selects_object(&resources["objectSelector"], request)
            && selects_namespace(cluster, &resources["namespaceSelector"], request) != Some(false)
    })
}

pub fn needs_unknown_labels(cluster: &Cluster, policy: &Object, binding: &Object, request: &Request) -> bool {
    constraints(policy, binding)
        .iter()
        .any(|it| selects_namespace(cluster, &it["namespaceSelector"], request).is_none())
}

fn rule_matches(rule: &Json, request: &Request) -> bool {
    let kind = request.kind;
    let lists = |field: &str, value: &str| rule[field].items().iter().any(|item| [value, "*"].contains(&item.str()));
    let plural = kind.plural();
    let names_resource = |item: &Json| {
        let (resource, subresource) = item.str().split_once('/').unwrap_or((item.str(), ""));
        [&*plural, "*"].contains(&resource) && [request.subresource, "*"].contains(&subresource)
    };
    lists("operations", request.operation())
        && lists("apiGroups", kind.group())
        && lists("apiVersions", kind.version())
        && rule["resources"].items().iter().any(names_resource)
        && rule["scope"].str() != if kind.is_namespaced() { "Cluster" } else { "Namespaced" }
        && (rule["resourceNames"].is_null()
            || rule["resourceNames"].items().contains(request.subject().at("metadata.name")))
}

fn selects_object(selector: &Json, request: &Request) -> bool {
    let Some(selector) = Selector::of(selector) else { return true };
    [request.object, request.old]
        .iter()
        .any(|tree| !tree.is_null() && selector.matches(&Labels::of(tree.at("metadata.labels"))))
}

/// `None` if the namespace's labels are not all known, and the known ones do not decide.
fn selects_namespace(cluster: &Cluster, selector: &Json, request: &Request) -> Option<bool> {
    let Some(mut selector) = Selector::of(selector) else { return Some(true) };
    if *request.kind == Kind::Namespace {
        return Some(selector.matches(&Labels::of(request.subject().at("metadata.labels"))));
    }
    // An object outside any namespace is never ruled out.
    let Some(namespace) = cluster.store.get(&Kind::Namespace, &NamespacedName::global(&request.key().namespace)) else {
        return Some(true);
    };
    if !redact::is_guessed(&namespace.tree) {
        return Some(selector.matches(&namespace.meta.labels));
    }
    let count = selector.0.len();
    selector.0.retain(|requirement| namespace.meta.labels.get(&requirement.key).is_some());
    let matches_known = selector.matches(&namespace.meta.labels);
    (!matches_known || selector.0.len() == count).then_some(matches_known)
}
