//! Validation of tolerations, affinity, selectors and spread constraints.

use super::{ErrorList, go_syntax, indexed, label_value, names, qualified_name};
use crate::api::{
    Feature, Json,
    placement::{PREFERRED, REQUIRED},
};

const NO_SELECTOR: &str = "must not be specified when labelSelector is not set";
const IN_BOTH: &str = "exists in both matchLabelKeys and labelSelector";

pub(super) fn validate_tolerations(errors: &mut ErrorList, root: &str, spec: &Json) {
    for (path, toleration) in indexed(root, spec, "tolerations") {
        let [key, operator, value, effect] = ["key", "operator", "value", "effect"].map(|f| toleration[f].str());
        let operator_path = format!("{path}.operator");
        let effect_path = format!("{path}.effect");
        if !key.is_empty() {
            errors.syntax(&format!("{path}.key"), key, qualified_name);
        } else if operator != "Exists" {
            let why = "operator must be Exists when `key` is empty, which means \"match all values and all keys\"";
            errors.invalid(&operator_path, operator, why);
        }
        if !toleration["tolerationSeconds"].is_null() && effect != "NoExecute" {
            errors.invalid(&effect_path, effect, "effect must be 'NoExecute' when `tolerationSeconds` is set");
        }
        match operator {
            "" | "Equal" if label_value(value).is_empty() => {}
            "" | "Equal" => errors.invalid(&operator_path, value, &label_value(value).join(";")),
            "Exists" if value.is_empty() => {}
            "Exists" => {
                let shows_value = errors.has(Feature::TOLERATION_ERROR_SHOWS_VALUE);
                let shown =
                    if shows_value { toleration["value"].to_string() } else { go_syntax::toleration(toleration) };
                let why = "value must be empty when `operator` is 'Exists'";
                errors.add(&operator_path, format!("Invalid value: {shown}: {why}"));
            }
            "Gt" | "Lt" if errors.has(Feature::COMPARISON_OPERATORS_ARE_LISTED) => {
                let supported = r#""Equal", "Exists", "Lt", "Gt""#;
                errors.add(&operator_path, format!("Unsupported value: {operator:?}: supported values: {supported}"));
            }
            _ => errors.one_of(&operator_path, operator, &["Equal", "Exists"]),
        }
        if !effect.is_empty() {
            errors.effect(&effect_path, effect);
        }
    }
}

/// Every node affinity term of a pod spec, with its path from the spec.
pub fn node_terms(spec: &Json) -> Vec<(String, &Json)> {
    if spec["affinity"].is_null() {
        return Vec::new();
    }
    let required = indexed("", spec, &format!("affinity.nodeAffinity.{REQUIRED}.nodeSelectorTerms"));
    let preferred = indexed("", spec, &format!("affinity.nodeAffinity.{PREFERRED}"));
    required.chain(preferred.map(|(path, term)| (path + ".preference", &term["preference"]))).collect()
}

/// Every pod affinity and anti-affinity term of a pod spec, with its path from the spec.
pub fn pod_terms(spec: &Json) -> Vec<(String, &Json)> {
    if spec["affinity"].is_null() {
        return Vec::new();
    }
    let of_side = |side| {
        let preferred = indexed("", spec, &format!("affinity.{side}.{PREFERRED}"));
        indexed("", spec, &format!("affinity.{side}.{REQUIRED}"))
            .chain(preferred.map(|(path, term)| (path + ".podAffinityTerm", &term["podAffinityTerm"])))
    };
    of_side("podAffinity").chain(of_side("podAntiAffinity")).collect()
}

pub(super) fn validate_affinity(errors: &mut ErrorList, root: &str, spec: &Json) {
    if spec["affinity"].is_null() {
        return;
    }
    let validate_weight = |errors: &mut ErrorList, path: &str, term: &Json| {
        if !(1..=100).contains(&term["weight"].count()) {
            errors.invalid(&format!("{path}.weight"), term["weight"].count(), "must be in the range 1-100");
        }
    };
    let required = format!("affinity.nodeAffinity.{REQUIRED}");
    if spec.at(&required).is_map() && spec.at(&required)["nodeSelectorTerms"].is_null() {
        errors.required(&format!("{root}.{required}.nodeSelectorTerms"), "must have at least one node selector term");
    }
    for (path, term) in indexed(root, spec, &format!("{required}.nodeSelectorTerms")) {
        validate_node_term(errors, &path, term, true);
    }
    for (path, term) in indexed(root, spec, &format!("affinity.nodeAffinity.{PREFERRED}")) {
        validate_weight(errors, &path, term);
        validate_node_term(errors, &format!("{path}.preference"), &term["preference"], false);
    }
    for side in ["podAffinity", "podAntiAffinity"] {
        for (path, term) in indexed(root, spec, &format!("affinity.{side}.{REQUIRED}")) {
            validate_pod_term(errors, &path, term);
        }
        for (path, term) in indexed(root, spec, &format!("affinity.{side}.{PREFERRED}")) {
            validate_weight(errors, &path, term);
            validate_pod_term(errors, &format!("{path}.podAffinityTerm"), &term["podAffinityTerm"]);
        }
    }
}

fn validate_expression(errors: &mut ErrorList, path: &str, expression: &Json, on_nodes: bool) {
    let values_path = format!("{path}.values");
    let count = expression["values"].items().len();
    match expression["operator"].str() {
        "In" | "NotIn" if count == 0 => {
            errors.required(&values_path, "must be specified when `operator` is 'In' or 'NotIn'");
        }
        "Exists" | "DoesNotExist" if count > 0 => {
            errors.forbidden(&values_path, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
        }
        "Gt" | "Lt" if on_nodes && count != 1 => {
            errors.required(&values_path, "must be specified single value when `operator` is 'Lt' or 'Gt'");
        }
        "In" | "NotIn" | "Exists" | "DoesNotExist" => {}
        "Gt" | "Lt" if on_nodes => {}
        other => errors.invalid(&format!("{path}.operator"), other, "not a valid selector operator"),
    }
    errors.syntax(&format!("{path}.key"), expression["key"].str(), qualified_name);
}

fn validate_values(errors: &mut ErrorList, path: &str, expression: &Json, rule: fn(&str) -> Vec<String>) {
    for (path, value) in indexed(path, expression, "values") {
        errors.syntax(&path, value.str(), rule);
    }
}

pub(super) fn validate_node_term(errors: &mut ErrorList, path: &str, term: &Json, required: bool) {
    for (path, requirement) in indexed(path, term, "matchExpressions") {
        validate_expression(errors, &path, requirement, true);
        if required && errors.has(Feature::NODE_AFFINITY_VALUES_ARE_CHECKED) {
            validate_values(errors, &path, requirement, label_value);
        }
    }
    for (path, field) in indexed(path, term, "matchFields") {
        match field["operator"].str() {
            "In" | "NotIn" if field["values"].items().len() == 1 => {}
            "In" | "NotIn" => errors.required(
                &format!("{path}.values"),
                "must be only one value when `operator` is 'In' or 'NotIn' for node field selector",
            ),
            other => errors.invalid(&format!("{path}.operator"), other, "not a valid selector operator"),
        }
        match field["key"].str() {
            "metadata.name" => validate_values(errors, &path, field, names::dns_subdomain),
            other => errors.invalid(&format!("{path}.key"), other, "not a valid field selector key"),
        }
    }
}

pub(super) fn validate_label_selector(errors: &mut ErrorList, path: &str, selector: &Json) {
    errors.labels(&format!("{path}.matchLabels"), &selector["matchLabels"]);
    for (path, requirement) in indexed(path, selector, "matchExpressions") {
        validate_expression(errors, &path, requirement, false);
        validate_values(errors, &path, requirement, label_value);
    }
}

fn validate_pod_term(errors: &mut ErrorList, path: &str, term: &Json) {
    validate_label_selector(errors, &format!("{path}.labelSelector"), &term["labelSelector"]);
    validate_label_selector(errors, &format!("{path}.namespaceSelector"), &term["namespaceSelector"]);
    for namespace in term["namespaces"].items() {
        errors.syntax(&format!("{path}.namespace"), namespace.str(), names::dns_label);
    }
    validate_label_keys(errors, path, term, true);
    for (path, key) in indexed(path, term, "matchLabelKeys") {
        if term["mismatchLabelKeys"].items().contains(key) {
            errors.invalid(&path, key, "exists in both matchLabelKeys and mismatchLabelKeys");
        }
    }
    let key_path = format!("{path}.topologyKey");
    if term["topologyKey"].is_null() {
        errors.required(&key_path, "can not be empty");
    }
    errors.syntax(&key_path, term["topologyKey"].str(), qualified_name);
}

/// Where a pod's `matchLabelKeys` are merged into the selector, a key that the author put in both appears twice there.
fn validate_label_keys(errors: &mut ErrorList, path: &str, term: &Json, are_merged: bool) {
    let selector = &term["labelSelector"];
    for field in ["matchLabelKeys", "mismatchLabelKeys"] {
        if !term[field].is_null() && selector.is_null() {
            errors.forbidden(&format!("{path}.{field}"), NO_SELECTOR);
            continue;
        }
        for (path, key) in indexed(path, term, field) {
            errors.syntax(&path, key.str(), qualified_name);
        }
    }
    for (i, key) in term["matchLabelKeys"].items().iter().enumerate() {
        let expressions = selector["matchExpressions"].items().iter().filter(|e| e["key"] == *key).count();
        if expressions + usize::from(selector["matchLabels"].get(key.str()).is_some()) > usize::from(are_merged) {
            let field = if are_merged { "" } else { ".matchLabelKeys" };
            errors.invalid(&format!("{path}{field}[{i}]"), key, IN_BOTH);
        }
    }
}

pub(super) fn validate_spread(errors: &mut ErrorList, root: &str, spec: &Json) {
    let all = spec["topologySpreadConstraints"].items();
    let identity = |constraint: &Json| (constraint["topologyKey"].text(), constraint["whenUnsatisfiable"].text());
    let last_of: std::collections::BTreeMap<_, _> = all.iter().enumerate().map(|(i, c)| (identity(c), i)).collect();
    for (i, (path, constraint)) in indexed(root, spec, "topologySpreadConstraints").enumerate() {
        let (key, action) = identity(constraint);
        if constraint["maxSkew"].count() < 1 {
            errors.invalid(&format!("{path}.maxSkew"), constraint["maxSkew"].count(), "must be greater than zero");
        }
        if key.is_empty() {
            errors.required(&format!("{path}.topologyKey"), "can not be empty");
        }
        errors.one_of(&format!("{path}.whenUnsatisfiable"), &action, &["DoNotSchedule", "ScheduleAnyway"]);
        if last_of.get(&identity(constraint)) != Some(&i) {
            errors.duplicate(&format!("{path}.{{topologyKey, whenUnsatisfiable}}"), &format!("{{{key}, {action}}}"));
        }
        if let Some(min_domains) = constraint["minDomains"].int() {
            if min_domains < 1 {
                errors.invalid(&format!("{path}.minDomains"), min_domains, "must be greater than zero");
            }
            if &*action != "DoNotSchedule" {
                let why = format!("can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {action}");
                errors.invalid(&format!("{path}.minDomains"), min_domains, &why);
            }
        }
        for policy in ["nodeAffinityPolicy", "nodeTaintsPolicy"] {
            if let Some(value) = constraint.get(policy) {
                errors.one_of(&format!("{path}.{policy}"), value.str(), &["Honor", "Ignore"]);
            }
        }
        validate_label_keys(errors, &path, constraint, errors.has(Feature::SPREAD_LABEL_KEYS_ARE_MERGED));
        validate_label_selector(errors, &format!("{path}.labelSelector"), &constraint["labelSelector"]);
    }
}
