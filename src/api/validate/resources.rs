//! Validation of requests and limits, and of what a node offers.

use super::{Faults, qualified_name};
use crate::api::{Json, Quantity, effective_list, object};

fn is_extended(resource: &str) -> bool {
    resource.contains('/') && !resource.contains("kubernetes.io/")
}

pub(super) fn requirements(faults: &mut Faults, root: &str, resources: &Json) {
    for side in ["limits", "requests"] {
        for (name, amount) in resources[side].entries() {
            let (path, quantity) = (format!("{root}.{side}[{name}]"), Quantity::of(amount));
            faults.syntax(&path, name, qualified_name);
            let standard = matches!(&**name, "cpu" | "memory" | "ephemeral-storage") || name.starts_with("hugepages-");
            if !standard && !name.contains('/') {
                if !matches!(&**name, "storage" | "pods") {
                    faults.invalid(&path, name, "must be a standard resource type or fully qualified");
                }
                faults.invalid(&path, name, "must be a standard resource for containers");
            }
            sign_and_fraction(faults, &path, amount, is_extended(name));
            if side == "requests" {
                against_limit(faults, root, name, amount, &resources["limits"][name]);
            }
            let page = name.strip_prefix("hugepages-").and_then(|size| Quantity::parse(size).ok());
            if page.is_some_and(|page| quantity.units().checked_rem(page.units()) != Some(0)) {
                faults.invalid(&path, amount, &format!("{quantity} is not positive integer multiple of {name}"));
            }
        }
    }
    let names =
        || ["limits", "requests"].into_iter().flat_map(|side| resources[side].entries()).map(|(name, _)| &**name);
    if names().any(|name| name.starts_with("hugepages-")) && !names().any(|name| matches!(name, "cpu" | "memory")) {
        faults.forbidden(root, "HugePages require cpu or memory");
    }
}

fn against_limit(faults: &mut Faults, root: &str, name: &str, request: &Json, limit: &Json) {
    let exact = is_extended(name) || name.starts_with("hugepages-");
    let (asked, most, at_requests) = (Quantity::of(request), Quantity::of(limit), format!("{root}.requests"));
    if limit.is_null() {
        if exact {
            faults.required(&format!("{root}.limits"), "Limit must be set for non overcommitable resources");
        }
    } else if exact && (asked.exceeds(most) || most.exceeds(asked)) {
        faults.invalid(&at_requests, request, &format!("must be equal to {name} limit of {most}"));
    } else if asked.exceeds(most) {
        faults.invalid(&at_requests, request, &format!("must be less than or equal to {name} limit of {most}"));
    }
}

pub(super) fn of_pod(faults: &mut Faults, root: &str, spec: &Json) {
    let Some(own) = spec.get("resources") else { return };
    for side in ["limits", "requests"] {
        for (name, _) in own[side].entries().iter().filter(|(name, _)| !name.starts_with("hugepages-")) {
            faults.one_of(&format!("{root}.resources.{side}[{name}]"), name, &["cpu", "hugepages-", "memory"]);
        }
    }
    requirements(faults, &format!("{root}.resources"), own);
    let containers = object! { "containers" => &spec["containers"], "initContainers" => &spec["initContainers"] };
    for (name, sum) in effective_list(&containers, "requests", &[]) {
        if let Some(request) = own["requests"].get(&name).filter(|request| sum.exceeds(Quantity::of(request))) {
            let why = format!("must be greater than or equal to aggregate container requests of {sum}");
            faults.invalid(&format!("{root}.resources.requests[{name}]"), request, &why);
        }
    }
    for (i, container) in spec["containers"].items().iter().enumerate() {
        for (name, limit) in container.at("resources.limits").entries() {
            if let Some(most) = own["limits"].get(name).filter(|most| Quantity::of(limit).exceeds(Quantity::of(most))) {
                let why = format!("must be less than or equal to pod limits of {}", most.plain());
                faults.invalid(&format!("{root}.resources.containers[{i}][{name}].limits"), limit, &why);
            }
        }
    }
}

pub(super) fn of_node(faults: &mut Faults, status: &Json) {
    for side in ["capacity", "allocatable"] {
        for (name, amount) in status[side].entries() {
            let counted = is_extended(name) || &**name == "pods";
            sign_and_fraction(faults, &format!("status.{side}.{name}"), amount, counted);
        }
    }
}

fn sign_and_fraction(faults: &mut Faults, path: &str, amount: &Json, must_be_whole: bool) {
    if Quantity::of(amount).millis() < 0 {
        faults.invalid(path, amount, "must be greater than or equal to 0");
    }
    if must_be_whole && !Quantity::of(amount).is_whole() {
        faults.invalid(path, amount, "must be an integer");
    }
}
