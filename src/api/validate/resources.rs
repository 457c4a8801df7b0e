//! Validation of requests and limits, and of what a node offers.

use super::{ErrorList, go_syntax, qualified_name};
use crate::api::{Json, Quantity, effective_list, is_extended_resource, object};

pub(super) fn validate_requirements(errors: &mut ErrorList, root: &str, resources: &Json) {
    for side in ["limits", "requests"] {
        for (name, amount) in resources[side].entries() {
            let path = format!("{root}.{side}[{name}]");
            let quantity = Quantity::of(amount);
            validate_container_resource_name(errors, &path, name);
            validate_sign_and_fraction(errors, &path, amount, is_extended_resource(name));
            if side == "requests" {
                validate_against_limit(errors, root, name, amount, &resources["limits"][name]);
            }
            let page = name.strip_prefix("hugepages-").and_then(|size| Quantity::parse(size).ok());
            if page.is_some_and(|page| quantity.units().checked_rem(page.units()) != Some(0)) {
                errors.invalid(&path, amount, &format!("{quantity} is not positive integer multiple of {name}"));
            }
        }
    }
    let names =
        || ["limits", "requests"].into_iter().flat_map(|side| resources[side].entries()).map(|(name, _)| &**name);
    if names().any(|name| name.starts_with("hugepages-")) && !names().any(|name| matches!(name, "cpu" | "memory")) {
        errors.forbidden(root, "HugePages require cpu or memory");
    }
}

pub(super) fn validate_container_resource_name(errors: &mut ErrorList, path: &str, name: &str) {
    errors.syntax(path, name, qualified_name);
    let standard = matches!(name, "cpu" | "memory" | "ephemeral-storage") || name.starts_with("hugepages-");
    if !standard && !name.contains('/') {
        if !matches!(name, "storage" | "pods") {
            errors.invalid_shown(
                path,
                Json::from(name),
                name.to_string(),
                "must be a standard resource type or fully qualified",
            );
        }
        errors.invalid_shown(path, Json::from(name), name.to_string(), "must be a standard resource for containers");
    }
}

fn validate_against_limit(errors: &mut ErrorList, root: &str, name: &str, request: &Json, limit: &Json) {
    let exact = is_extended_resource(name) || name.starts_with("hugepages-");
    let requested = Quantity::of(request);
    let max = Quantity::of(limit);
    let requests_path = format!("{root}.requests");
    if limit.is_null() {
        if exact {
            errors.required(&format!("{root}.limits"), "Limit must be set for non overcommitable resources");
        }
    } else if exact && (requested.exceeds(max) || max.exceeds(requested)) {
        errors.invalid(&requests_path, request, &format!("must be equal to {name} limit of {max}"));
    } else if requested.exceeds(max) {
        errors.invalid(&requests_path, request, &format!("must be less than or equal to {name} limit of {max}"));
    }
}

pub(super) fn validate_pod_resources(errors: &mut ErrorList, root: &str, spec: &Json) {
    let Some(pod_resources) = spec.get("resources") else { return };
    for side in ["limits", "requests"] {
        for (name, _) in pod_resources[side].entries().iter().filter(|(name, _)| !name.starts_with("hugepages-")) {
            errors.one_of(&format!("{root}.resources.{side}[{name}]"), name, &["cpu", "hugepages-", "memory"]);
        }
    }
    validate_requirements(errors, &format!("{root}.resources"), pod_resources);
    let containers = object! { "containers" => &spec["containers"], "initContainers" => &spec["initContainers"] };
    for (name, sum) in effective_list(&containers, "requests", &[]) {
        if let Some(request) = pod_resources["requests"].get(&name).filter(|request| sum.exceeds(Quantity::of(request)))
        {
            let why = format!("must be greater than or equal to aggregate container requests of {sum}");
            errors.invalid(&format!("{root}.resources.requests[{name}]"), request, &why);
        }
    }
    for (i, container) in spec["containers"].items().iter().enumerate() {
        for (name, limit) in container.at("resources.limits").entries() {
            if let Some(max) =
                pod_resources["limits"].get(name).filter(|max| Quantity::of(limit).exceeds(Quantity::of(max)))
            {
                let why = format!("must be less than or equal to pod limits of {}", max.plain());
                errors.invalid(&format!("{root}.resources.containers[{i}][{name}].limits"), limit, &why);
            }
        }
    }
}

pub(super) fn validate_node_resources(errors: &mut ErrorList, status: &Json) {
    for side in ["capacity", "allocatable"] {
        for (name, amount) in status[side].entries() {
            let counted = is_extended_resource(name) || &**name == "pods";
            validate_sign_and_fraction(errors, &format!("status.{side}.{name}"), amount, counted);
        }
    }
}

pub(super) fn validate_sign_and_fraction(errors: &mut ErrorList, path: &str, amount: &Json, must_be_whole: bool) {
    if Quantity::of(amount).millis() < 0 {
        errors.invalid(path, amount, "must be greater than or equal to 0");
    }
    if must_be_whole && !Quantity::of(amount).is_whole() {
        errors.invalid_shown(path, amount, go_syntax::fraction(amount), "must be an integer");
    }
}
