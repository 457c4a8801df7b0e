//! Validation of a ValidatingAdmissionPolicy and of its binding.

use super::{ErrorList, indexed, placement::validate_label_selector, qualified_name};
use crate::{
    api::{
        Json,
        cel::{self, Declarations, Program, Purpose},
    },
    task::{budget, linked_later},
};

/// Of compiling all of one policy. What is left uncompiled is reported when a request meets the policy.
const COMPILE_BUDGET: u64 = 500_000;

// Until then, admission refuses every policy.
linked_later! {
    static VALIDATE_EXPRESSIONS: fn(&mut ErrorList, &Json) = validate_expressions;
    pub fn link_compiler;
}

pub(super) fn validate_policy(errors: &mut ErrorList, spec: &Json) {
    errors.one_of("spec.failurePolicy", spec["failurePolicy"].str(), &["Fail", "Ignore"]);
    for field in ["apiVersion", "kind"] {
        if spec["paramKind"].is_map() && spec["paramKind"][field].is_null() {
            errors.required(&format!("spec.paramKind.{field}"), "");
        }
    }
    if spec["matchConstraints"].is_null() {
        errors.required("spec.matchConstraints", "");
    } else {
        validate_match_resources(errors, "spec.matchConstraints", &spec["matchConstraints"]);
        if spec.at("matchConstraints.resourceRules").is_null() {
            errors.required("spec.matchConstraints.resourceRules", "");
        }
    }
    if let Some(validate) = VALIDATE_EXPRESSIONS.get() {
        budget::within(COMPILE_BUDGET, || validate(errors, spec));
    }
}

fn validate_expressions(errors: &mut ErrorList, spec: &Json) {
    let declarations = Declarations::of(spec);
    let check = |errors: &mut ErrorList, path: &str, parent: &Json, field: &str, purpose| {
        report(
            errors,
            &format!("{path}.{field}"),
            &parent[field],
            &declarations.compile(parent[field].str().trim(), purpose),
        );
    };
    for (path, condition) in indexed("spec", spec, "matchConditions") {
        check(errors, &path, condition, "expression", Purpose::Condition);
        match condition["name"].str() {
            "" => errors.required(&format!("{path}.name"), ""),
            name => errors.syntax(&format!("{path}.name"), name, qualified_name),
        }
    }
    for ((path, variable), (name, program)) in indexed("spec", spec, "variables").zip(&declarations.variables) {
        if name.is_empty() {
            errors.required(&format!("{path}.name"), "name is not specified");
        } else if name.starts_with(|c: char| c.is_ascii_digit())
            || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            errors.invalid(&format!("{path}.name"), name.as_str(), "must be a valid CEL identifier");
        }
        report(errors, &format!("{path}.expression"), &variable["expression"], program);
    }
    if spec["validations"].is_null() && spec["auditAnnotations"].is_null() {
        for path in ["spec.validations", "spec.auditAnnotations"] {
            errors.required(path, "validations or auditAnnotations must contain at least one item");
        }
    }
    for (path, validation) in indexed("spec", spec, "validations") {
        check(errors, &path, validation, "expression", Purpose::Condition);
        if !validation["messageExpression"].is_null() {
            check(errors, &path, validation, "messageExpression", Purpose::Message);
        }
        if validation["message"].str().trim().contains('\n') {
            errors.invalid(&format!("{path}.message"), &validation["message"], "message must not contain line breaks");
        }
        if let Some(reason) = validation.get("reason") {
            errors.one_of(&format!("{path}.reason"), reason.str(), &["Forbidden", "Invalid", "RequestEntityTooLarge"]);
        }
    }
}

fn report(errors: &mut ErrorList, path: &str, source: &Json, program: &Result<Program, cel::Error>) {
    match program {
        _ if source.str().trim().is_empty() => errors.required(path, "expression is not specified"),
        Err(cel::Error::Failed(why)) => errors.invalid(path, source.str().trim(), why),
        _ => {}
    }
}

fn validate_match_resources(errors: &mut ErrorList, root: &str, resources: &Json) {
    errors.one_of(&format!("{root}.matchPolicy"), resources["matchPolicy"].str(), &["Equivalent", "Exact"]);
    for field in ["namespaceSelector", "objectSelector"] {
        validate_label_selector(errors, &format!("{root}.{field}"), &resources[field]);
    }
    for (path, rule) in
        indexed(root, resources, "resourceRules").chain(indexed(root, resources, "excludeResourceRules"))
    {
        for (path, operation) in indexed(&path, rule, "operations") {
            errors.one_of(&path, operation.str(), &["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]);
        }
        for field in ["operations", "apiGroups", "apiVersions", "resources"] {
            if rule[field].is_null() {
                errors.required(&format!("{path}.{field}"), "");
            }
        }
        errors.one_of(&format!("{path}.scope"), rule["scope"].str(), &["*", "Cluster", "Namespaced"]);
    }
}

pub(super) fn validate_binding(errors: &mut ErrorList, spec: &Json) {
    if spec["policyName"].is_null() {
        errors.required("spec.policyName", "");
    }
    if let Some(reference) = spec.get("paramRef") {
        match (reference["name"].is_null(), reference["selector"].is_null()) {
            (true, true) => errors.required("spec.paramRef", "one of name or selector must be specified"),
            (false, false) => {
                for path in ["spec.paramRef.name", "spec.paramRef.selector"] {
                    errors.forbidden(path, "name and selector are mutually exclusive");
                }
            }
            _ => validate_label_selector(errors, "spec.paramRef.labelSelector", &reference["selector"]),
        }
        match reference["parameterNotFoundAction"].str() {
            "" => errors.required("spec.paramRef.parameterNotFoundAction", ""),
            action => errors.one_of("spec.paramRef.parameterNotFoundAction", action, &["Deny", "Allow"]),
        }
    }
    if let Some(resources) = spec.get("matchResources") {
        validate_match_resources(errors, "spec.matchResources", resources);
    }
    let actions = &spec["validationActions"];
    for (path, action) in indexed("spec", spec, "validationActions") {
        errors.one_of(&path, action.str(), &["Audit", "Deny", "Warn"]);
    }
    if ["Deny", "Warn"].iter().all(|action| actions.items().contains(&Json::from(*action))) {
        let why = "must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)";
        errors.invalid("spec.validationActions", actions, why);
    }
    if actions.is_null() {
        errors.required("spec.validationActions", "at least one validation action is required");
    }
}
