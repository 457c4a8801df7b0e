//! Validation of a ResourceQuota.

use super::{ErrorList, qualified_name, resources::validate_sign_and_fraction};
use crate::api::{Json, is_extended_resource};

const OF_PODS: [&str; 7] = ["pods", "cpu", "memory", "limits.cpu", "limits.memory", "requests.cpu", "requests.memory"];
const OTHER_AMOUNTS: [&str; 4] =
    ["ephemeral-storage", "limits.ephemeral-storage", "requests.ephemeral-storage", "requests.storage"];
const COUNTS: [&str; 9] = [
    "configmaps",
    "persistentvolumeclaims",
    "pods",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
    "services.loadbalancers",
    "services.nodeports",
];
const OPPOSITES: [[&str; 2]; 2] = [["BestEffort", "NotBestEffort"], ["Terminating", "NotTerminating"]];
const ONLY_EXISTS: &str = "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, \
    ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity";

fn is_standard(resource: &str) -> bool {
    [&OF_PODS[..], &OTHER_AMOUNTS, &COUNTS].iter().any(|names| names.contains(&resource))
        || resource.trim_start_matches("requests.").starts_with("hugepages-")
}

/// The standard resources that a scope may limit, or `None` for an unknown scope.
fn resources_of(scope: &str) -> Option<&'static [&'static str]> {
    match scope {
        "BestEffort" => Some(&["pods"]),
        "NotBestEffort" | "Terminating" | "NotTerminating" | "PriorityClass" | "CrossNamespacePodAffinity" => {
            Some(&OF_PODS)
        }
        "VolumeAttributesClass" => Some(&["persistentvolumeclaims", "requests.storage"]),
        _ => None,
    }
}

pub(super) fn validate_quota(errors: &mut ErrorList, spec: &Json) {
    for (name, amount) in spec["hard"].entries() {
        let path = format!("spec.hard[{name}]");
        errors.syntax(&path, name, qualified_name);
        if !name.contains('/') && !is_standard(name) {
            if &**name != "storage" {
                errors.invalid(&path, name, "must be a standard resource type or fully qualified");
            }
            errors.invalid(&path, name, "must be a standard resource for quota");
        }
        let is_count = COUNTS.contains(&&**name)
            || (is_extended_resource(name) && !name.starts_with("requests.") && !name.ends_with(".storage"));
        validate_sign_and_fraction(errors, &path, amount, is_count);
    }
    let misapplies = |scope: &str| {
        let is_foreign = |allowed: &[&str]| {
            spec["hard"].entries().iter().any(|(name, _)| is_standard(name) && !allowed.contains(&&**name))
        };
        resources_of(scope).is_some_and(is_foreign)
    };
    let conflicts = |scopes: &[&str]| OPPOSITES.iter().any(|pair| pair.iter().all(|scope| scopes.contains(scope)));

    let scopes: Vec<&str> = spec["scopes"].items().iter().map(Json::str).collect();
    for (is_wrong, why) in [
        (scopes.iter().any(|scope| resources_of(scope).is_none()), "unsupported scope"),
        (scopes.iter().any(|scope| misapplies(scope)), "unsupported scope applied to resource"),
        (conflicts(&scopes), "conflicting scopes"),
    ] {
        if is_wrong {
            errors.invalid("spec.scopes", &spec["scopes"], why);
        }
    }

    let path = "spec.scopeSelector.matchExpressions";
    let expressions = spec.at("scopeSelector.matchExpressions").items();
    let selected: Vec<&str> = expressions.iter().map(|expression| expression["scopeName"].str()).collect();
    if selected.iter().any(|scope| misapplies(scope)) {
        let shown = expressions.iter().map(|it| {
            format!(r#"{{"ScopeName":{},"Operator":{},"Values":{}}}"#, it["scopeName"], it["operator"], it["values"])
        });
        let shown = shown.collect::<Vec<_>>().join(",");
        errors.add(
            path,
            format!(r#"Invalid value: {{"MatchExpressions":[{shown}]}}: unsupported scope applied to resource"#),
        );
    }
    for expression in expressions {
        validate_scope_expression(errors, path, expression);
    }
    if conflicts(&selected) {
        errors.invalid(path, &spec["scopes"], "conflicting scopes");
    }
}

fn validate_scope_expression(errors: &mut ErrorList, path: &str, expression: &Json) {
    let [scope, operator] = ["scopeName", "operator"].map(|field| expression[field].str());
    let [operator_path, values_path] = ["operator", "values"].map(|field| format!("{path}.{field}"));
    let values = &expression["values"];
    match scope {
        _ if resources_of(scope).is_none() => errors.invalid(&format!("{path}.scopeName"), scope, "unsupported scope"),
        "PriorityClass" | "VolumeAttributesClass" => {}
        _ if operator != "Exists" => errors.invalid(&operator_path, operator, ONLY_EXISTS),
        _ => {}
    }
    match (operator, values.is_null()) {
        ("In" | "NotIn", false) | ("Exists" | "DoesNotExist", true) => {}
        ("In" | "NotIn", true) => {
            errors.required(
                &values_path,
                "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector",
            );
        }
        ("Exists" | "DoesNotExist", false) => {
            errors.invalid(
                &values_path,
                values,
                "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector",
            );
        }
        _ => errors.invalid(&operator_path, operator, "not a valid selector operator"),
    }
}
