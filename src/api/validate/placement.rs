//! Validation of tolerations, affinity, selectors and spread constraints.

use super::{Faults, indexed, label_value, names, qualified_name};
use crate::api::Json;
use crate::api::placement::{PREFERRED, REQUIRED};

const NO_SELECTOR: &str = "must not be specified when labelSelector is not set";
const IN_BOTH: &str = "exists in both matchLabelKeys and labelSelector";

pub(super) fn tolerations(faults: &mut Faults, root: &str, spec: &Json) {
    for (path, toleration) in indexed(root, spec, "tolerations") {
        let [key, operator, value, effect] = ["key", "operator", "value", "effect"].map(|f| toleration[f].str());
        let (at_operator, at_effect) = (format!("{path}.operator"), format!("{path}.effect"));
        if !key.is_empty() {
            faults.syntax(&format!("{path}.key"), key, qualified_name);
        } else if operator != "Exists" {
            let why = "operator must be Exists when `key` is empty, which means \"match all values and all keys\"";
            faults.invalid(&at_operator, operator, why);
        }
        if !toleration["tolerationSeconds"].is_null() && effect != "NoExecute" {
            faults.invalid(&at_effect, effect, "effect must be 'NoExecute' when `tolerationSeconds` is set");
        }
        match operator {
            "" | "Equal" if label_value(value).is_empty() => {}
            "" | "Equal" => faults.invalid(&at_operator, value, &label_value(value).join(";")),
            "Exists" if value.is_empty() => {}
            "Exists" => faults.invalid(&at_operator, value, "value must be empty when `operator` is 'Exists'"),
            _ => faults.one_of(&at_operator, operator, &["Equal", "Exists"]),
        }
        if !effect.is_empty() {
            faults.effect(&at_effect, effect);
        }
    }
}

/// Every node affinity term of a pod spec, with its path from the spec.
pub fn node_terms(spec: &Json) -> Vec<(String, &Json)> {
    let required = indexed("", spec, &format!("affinity.nodeAffinity.{REQUIRED}.nodeSelectorTerms"));
    let preferred = indexed("", spec, &format!("affinity.nodeAffinity.{PREFERRED}"));
    required.chain(preferred.map(|(path, term)| (path + ".preference", &term["preference"]))).collect()
}

/// Every pod affinity and anti-affinity term of a pod spec, with its path from the spec.
pub fn pod_terms(spec: &Json) -> Vec<(String, &Json)> {
    let of_side = |side| {
        let preferred = indexed("", spec, &format!("affinity.{side}.{PREFERRED}"));
        indexed("", spec, &format!("affinity.{side}.{REQUIRED}"))
            .chain(preferred.map(|(path, term)| (path + ".podAffinityTerm", &term["podAffinityTerm"])))
    };
    of_side("podAffinity").chain(of_side("podAntiAffinity")).collect()
}

pub(super) fn affinity(faults: &mut Faults, root: &str, spec: &Json) {
    let weight = |faults: &mut Faults, path: &str, term: &Json| {
        if !(1..=100).contains(&term["weight"].count()) {
            faults.invalid(&format!("{path}.weight"), term["weight"].count(), "must be in the range 1-100");
        }
    };
    let required = format!("affinity.nodeAffinity.{REQUIRED}");
    if spec.at(&required).is_map() && spec.at(&required)["nodeSelectorTerms"].is_null() {
        faults.required(&format!("{root}.{required}.nodeSelectorTerms"), "must have at least one node selector term");
    }
    for (path, term) in indexed(root, spec, &format!("{required}.nodeSelectorTerms")) {
        node_term(faults, &path, term, true);
    }
    for (path, term) in indexed(root, spec, &format!("affinity.nodeAffinity.{PREFERRED}")) {
        weight(faults, &path, term);
        node_term(faults, &format!("{path}.preference"), &term["preference"], false);
    }
    for side in ["podAffinity", "podAntiAffinity"] {
        for (path, term) in indexed(root, spec, &format!("affinity.{side}.{REQUIRED}")) {
            pod_term(faults, &path, term);
        }
        for (path, term) in indexed(root, spec, &format!("affinity.{side}.{PREFERRED}")) {
            weight(faults, &path, term);
            pod_term(faults, &format!("{path}.podAffinityTerm"), &term["podAffinityTerm"]);
        }
    }
}

fn expression(faults: &mut Faults, path: &str, expression: &Json, on_nodes: bool) {
    let (at_values, count) = (format!("{path}.values"), expression["values"].items().len());
    match expression["operator"].str() {
        "In" | "NotIn" if count == 0 => {
            faults.required(&at_values, "must be specified when `operator` is 'In' or 'NotIn'");
        }
        "Exists" | "DoesNotExist" if count > 0 => {
            faults.forbidden(&at_values, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
        }
        "Gt" | "Lt" if on_nodes && count != 1 => {
            faults.required(&at_values, "must be specified single value when `operator` is 'Lt' or 'Gt'");
        }
        "In" | "NotIn" | "Exists" | "DoesNotExist" => {}
        "Gt" | "Lt" if on_nodes => {}
        other => faults.invalid(&format!("{path}.operator"), other, "not a valid selector operator"),
    }
    faults.syntax(&format!("{path}.key"), expression["key"].str(), qualified_name);
}

fn values(faults: &mut Faults, path: &str, expression: &Json, rule: fn(&str) -> Vec<String>) {
    for (path, value) in indexed(path, expression, "values") {
        faults.syntax(&path, value.str(), rule);
    }
}

fn node_term(faults: &mut Faults, path: &str, term: &Json, required: bool) {
    for (path, requirement) in indexed(path, term, "matchExpressions") {
        expression(faults, &path, requirement, true);
        if required {
            values(faults, &path, requirement, label_value);
        }
    }
    for (path, field) in indexed(path, term, "matchFields") {
        match field["operator"].str() {
            "In" | "NotIn" if field["values"].items().len() == 1 => {}
            "In" | "NotIn" => faults.required(
                &format!("{path}.values"),
                "must be only one value when `operator` is 'In' or 'NotIn' for node field selector",
            ),
            other => faults.invalid(&format!("{path}.operator"), other, "not a valid selector operator"),
        }
        match field["key"].str() {
            "metadata.name" => values(faults, &path, field, names::dns_subdomain),
            other => faults.invalid(&format!("{path}.key"), other, "not a valid field selector key"),
        }
    }
}

pub(super) fn label_selector(faults: &mut Faults, path: &str, selector: &Json) {
    faults.labels(&format!("{path}.matchLabels"), &selector["matchLabels"]);
    for (path, requirement) in indexed(path, selector, "matchExpressions") {
        expression(faults, &path, requirement, false);
        values(faults, &path, requirement, label_value);
    }
}

fn pod_term(faults: &mut Faults, path: &str, term: &Json) {
    label_selector(faults, &format!("{path}.labelSelector"), &term["labelSelector"]);
    label_selector(faults, &format!("{path}.namespaceSelector"), &term["namespaceSelector"]);
    for namespace in term["namespaces"].items() {
        faults.syntax(&format!("{path}.namespace"), namespace.str(), names::dns_label);
    }
    label_keys(faults, path, term);
    for (path, key) in indexed(path, term, "matchLabelKeys") {
        if term["mismatchLabelKeys"].items().contains(key) {
            faults.invalid(&path, key, "exists in both matchLabelKeys and mismatchLabelKeys");
        }
    }
    let at_key = format!("{path}.topologyKey");
    if term["topologyKey"].is_null() {
        faults.required(&at_key, "can not be empty");
    }
    faults.syntax(&at_key, term["topologyKey"].str(), qualified_name);
}

/// A pod's own keys are already merged into the selector here, so a key that the author also listed shows twice.
fn label_keys(faults: &mut Faults, path: &str, term: &Json) {
    let selector = &term["labelSelector"];
    for field in ["matchLabelKeys", "mismatchLabelKeys"] {
        if !term[field].is_null() && selector.is_null() {
            faults.forbidden(&format!("{path}.{field}"), NO_SELECTOR);
            continue;
        }
        for (path, key) in indexed(path, term, field) {
            faults.syntax(&path, key.str(), qualified_name);
        }
    }
    for (i, key) in term["matchLabelKeys"].items().iter().enumerate() {
        let expressions = selector["matchExpressions"].items().iter().filter(|e| e["key"] == *key).count();
        if expressions + usize::from(selector["matchLabels"].get(key.str()).is_some()) > 1 {
            faults.invalid(&format!("{path}[{i}]"), key, IN_BOTH);
        }
    }
}

pub(super) fn spread(faults: &mut Faults, root: &str, spec: &Json) {
    let all = spec["topologySpreadConstraints"].items();
    let identity = |constraint: &Json| (constraint["topologyKey"].text(), constraint["whenUnsatisfiable"].text());
    let last_of: std::collections::BTreeMap<_, _> = all.iter().enumerate().map(|(i, c)| (identity(c), i)).collect();
    for (i, (path, constraint)) in indexed(root, spec, "topologySpreadConstraints").enumerate() {
        let (key, action) = identity(constraint);
        if constraint["maxSkew"].count() < 1 {
            faults.invalid(&format!("{path}.maxSkew"), constraint["maxSkew"].count(), "must be greater than zero");
        }
        if key.is_empty() {
            faults.required(&format!("{path}.topologyKey"), "can not be empty");
        }
        faults.one_of(&format!("{path}.whenUnsatisfiable"), &action, &["DoNotSchedule", "ScheduleAnyway"]);
        if last_of.get(&identity(constraint)) != Some(&i) {
            faults.duplicate(&format!("{path}.{{topologyKey, whenUnsatisfiable}}"), &format!("{{{key}, {action}}}"));
        }
        if let Some(least) = constraint["minDomains"].int() {
            if least < 1 {
                faults.invalid(&format!("{path}.minDomains"), least, "must be greater than zero");
            }
            if &*action != "DoNotSchedule" {
                let why = format!("can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {action}");
                faults.invalid(&format!("{path}.minDomains"), least, &why);
            }
        }
        for policy in ["nodeAffinityPolicy", "nodeTaintsPolicy"] {
            if let Some(value) = constraint.get(policy) {
                faults.one_of(&format!("{path}.{policy}"), value.str(), &["Honor", "Ignore"]);
            }
        }
        label_keys(faults, &path, constraint);
        label_selector(faults, &format!("{path}.labelSelector"), &constraint["labelSelector"]);
    }
}
