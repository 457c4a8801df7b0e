//! Validation of a LimitRange.

use std::collections::BTreeSet;

use super::{ErrorList, indexed, qualified_name, resources::validate_container_resource_name};
use crate::api::{Json, Quantity, is_extended_resource};

const FIELDS: [&str; 5] = ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"];
/// The field that must not be the greater, the other one, and the one under which the error is reported.
const ORDER: [(&str, &str, &str); 6] = [
    ("min", "max", "min"),
    ("min", "defaultRequest", "defaultRequest"),
    ("defaultRequest", "max", "defaultRequest"),
    ("defaultRequest", "default", "defaultRequest"),
    ("min", "default", "default"),
    ("default", "max", "default"),
];

pub(super) fn validate_limit_range(errors: &mut ErrorList, spec: &Json) {
    let mut types = BTreeSet::new();
    for (path, limit) in indexed("spec", spec, "limits") {
        let limit_type = limit["type"].str();
        let type_path = format!("{path}.type");
        errors.syntax(&type_path, limit_type, qualified_name);
        if !["", "Pod", "Container", "PersistentVolumeClaim"].contains(&limit_type) && !limit_type.contains('/') {
            errors.invalid(&type_path, limit_type, "must be a standard limit type or fully qualified");
        }
        if !types.insert(limit_type) {
            errors.duplicate(&type_path, limit_type);
        }
        let mut resources = BTreeSet::new();
        for field in FIELDS.into_iter().filter(|field| !limit[field].is_null()) {
            if limit_type == "Pod" && field.starts_with("default") {
                errors.forbidden(&format!("{path}.{field}"), "may not be specified when `type` is 'Pod'");
                continue;
            }
            for (name, _) in limit[field].entries() {
                if matches!(limit_type, "Pod" | "Container") {
                    validate_container_resource_name(errors, &format!("{path}.{field}[{name}]"), name);
                }
                resources.insert(&**name);
            }
        }
        if limit_type == "PersistentVolumeClaim"
            && limit.at("min.storage").is_null()
            && limit.at("max.storage").is_null()
        {
            let why = "either minimum or maximum storage value is required, but neither was provided";
            errors.required(&format!("{path}.limits"), why);
        }
        for resource in resources {
            validate_amounts(errors, &path, limit, resource);
        }
    }
}

fn validate_amounts(errors: &mut ErrorList, path: &str, limit: &Json, resource: &str) {
    let amount = |field: &str| limit[field].get(resource).map(Quantity::of);
    let mut report = |field: &str, shown: Quantity, why: String| {
        errors.invalid(&format!("{path}.{field}[{resource}]"), shown.to_string(), &why);
    };
    for (lesser, greater, field) in ORDER {
        if let Some((low, high)) = amount(lesser).zip(amount(greater)).filter(|(low, high)| low.exceeds(*high)) {
            let word = |field| match field {
                "defaultRequest" => "default request",
                "default" if lesser == "defaultRequest" => "default limit",
                other => other,
            };
            let shown = if field == "defaultRequest" && greater == field { high } else { low };
            report(
                field,
                shown,
                format!("{} value {low} is greater than {} value {high}", word(lesser), word(greater)),
            );
        }
    }
    if let Some(ratio) = amount("maxLimitRequestRatio") {
        if ratio.millis() < 1000 {
            report("maxLimitRequestRatio", ratio, format!("ratio {ratio} is less than 1"));
        }
        let widest = amount("max").zip(amount("min")).map(|(max, min)| max.approximate() / min.approximate());
        if let Some(widest) = widest.filter(|widest| ratio.approximate() > *widest) {
            report("maxLimitRequestRatio", ratio, format!("ratio {ratio} is greater than max/min = {widest:.6}"));
        }
    }
    if let Some((default, request)) = amount("default").zip(amount("defaultRequest"))
        && (is_extended_resource(resource) || resource.starts_with("hugepages-"))
        && default.compare(request).is_ne()
    {
        let why = format!("default value {default} must equal to defaultRequest value {request} in {resource}");
        report("defaultRequest", request, why);
    }
}
