//! The API server's validation, with its messages and in its order.

mod container;
mod names;
mod placement;
mod pod;
mod resources;
mod update;
mod workload;

pub use names::{dns_label, dns_subdomain, label_value, qualified_name};
pub use placement::{node_terms, pod_terms};

use super::{ApiError, Effect, FieldError, Json, Kind, pod::DELETION_COST, scaled};

const HIGHEST_USER_PRIORITY: i64 = 1_000_000_000;

/// Checks a decoded and defaulted object; `old` is the stored one, for an update.
pub fn object(kind: &Kind, tree: &Json, old: Option<&Json>) -> Result<(), ApiError> {
    let mut faults = Faults::default();
    metadata(&mut faults, kind, tree);
    match kind {
        Kind::Pod => pod::pod(&mut faults, tree, old.is_none()),
        Kind::Node => {
            taints(&mut faults, tree);
            resources::of_node(&mut faults, &tree["status"]);
        }
        Kind::PodDisruptionBudget => budget(&mut faults, &tree["spec"]),
        Kind::PriorityClass if old.is_none() => priority_class(&mut faults, tree),
        Kind::Service => service(&mut faults, &tree["spec"]),
        _ if kind.is_workload() => workload::workload(&mut faults, kind, &tree["spec"]),
        _ => {}
    }
    if let Some(old) = old {
        update::update(&mut faults, kind, tree, old);
    }
    if faults.0.is_empty() {
        Ok(())
    } else {
        Err(ApiError::Invalid(kind.clone(), tree.at("metadata.name").text(), faults.0))
    }
}

#[derive(Default)]
struct Faults(Vec<FieldError>);

impl Faults {
    /// More would only bury the first, and cost time on a hostile input.
    const MAX_ERRORS: usize = 100;

    fn add(&mut self, path: &str, text: String) {
        let fault = FieldError { path: path.into(), text };
        if self.0.len() < Self::MAX_ERRORS && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    fn invalid(&mut self, path: &str, value: impl Into<Json>, why: &str) {
        self.add(path, format!("Invalid value: {}: {why}", value.into()));
    }

    /// Files each fault that a syntax rule finds in `value`.
    fn syntax(&mut self, path: &str, value: &str, rule: fn(&str) -> Vec<String>) {
        for why in rule(value) {
            self.invalid(path, value, &why);
        }
    }

    fn required(&mut self, path: &str, why: &str) {
        self.add(path, if why.is_empty() { "Required value".into() } else { format!("Required value: {why}") });
    }

    fn forbidden(&mut self, path: &str, why: &str) {
        self.add(path, format!("Forbidden: {why}"));
    }

    fn duplicate(&mut self, path: &str, value: &str) {
        self.add(path, format!("Duplicate value: {value:?}"));
    }

    fn one_of(&mut self, path: &str, value: &str, supported: &[&str]) {
        if !supported.contains(&value) {
            let supported: Vec<String> = supported.iter().map(|word| format!("{word:?}")).collect();
            self.add(path, format!("Unsupported value: {value:?}: supported values: {}", supported.join(", ")));
        }
    }

    fn effect(&mut self, path: &str, effect: &str) {
        self.one_of(path, effect, &Effect::ALL.map(Effect::name));
    }

    fn not_negative(&mut self, path: &str, number: &Json) {
        if number.count() < 0 {
            self.invalid(path, number, "must be greater than or equal to 0");
        }
    }

    fn labels(&mut self, path: &str, labels: &Json) {
        for (key, value) in labels.entries() {
            self.syntax(path, key, qualified_name);
            self.syntax(path, value.str(), label_value);
        }
    }

    fn number_or_percent(&mut self, path: &str, amount: &Json, at_most_all: bool) {
        let Json::Str(text) = amount else { return self.not_negative(path, amount) };
        let digits = text.strip_suffix('%').unwrap_or_default();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let why = "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')";
            self.invalid(path, amount, why);
        } else if at_most_all && scaled(amount, 100, false) > 100 {
            self.invalid(path, amount, "must not be greater than 100%");
        }
    }
}

/// Each item of the list `parent[field]`, with its path.
fn indexed<'a>(path: &str, parent: &'a Json, field: &str) -> impl Iterator<Item = (String, &'a Json)> + use<'a> {
    let list = if path.is_empty() { field.to_string() } else { format!("{path}.{field}") };
    parent.at(field).items().iter().enumerate().map(move |(i, item)| (format!("{list}[{i}]"), item))
}

fn metadata(faults: &mut Faults, kind: &Kind, tree: &Json) {
    let meta = &tree["metadata"];
    match (meta["name"].str(), kind) {
        ("", _) => faults.required("metadata.name", "name or generateName is required"),
        (_, Kind::Kept(_)) => {}
        (name, Kind::Namespace | Kind::StatefulSet | Kind::Service) => faults.syntax("metadata.name", name, dns_label),
        (name, _) => faults.syntax("metadata.name", name, names::dns_subdomain),
    }
    faults.labels("metadata.labels", &meta["labels"]);
    for (key, _) in meta["annotations"].entries() {
        for why in qualified_name(&key.to_lowercase()) {
            faults.invalid("metadata.annotations", key, &why);
        }
    }
    let cost = &meta["annotations"][DELETION_COST];
    if *kind == Kind::Pod && !cost.is_null() && cost.str().parse::<i32>().is_err() {
        faults.invalid(&format!("metadata.annotations[{DELETION_COST}]"), cost, "must be a 32bit integer");
    }
}

fn taints(faults: &mut Faults, node: &Json) {
    let mut seen = std::collections::BTreeSet::new();
    // The API server files these under `metadata`, though they are in `spec`.
    for (path, taint) in indexed("metadata", &node["spec"], "taints") {
        let [key, value, effect] = ["key", "value", "effect"].map(|field| taint[field].str());
        faults.syntax(&format!("{path}.key"), key, qualified_name);
        if let faulty @ [_, ..] = &label_value(value)[..] {
            faults.invalid(&format!("{path}.value"), value, &faulty.join(";"));
        }
        match effect {
            "" => faults.required(&format!("{path}.effect"), ""),
            _ => faults.effect(&format!("{path}.effect"), effect),
        }
        if !seen.insert((key, effect)) {
            let shown = format!(r#"{{"Key":{key:?},"Value":{value:?},"Effect":{effect:?},"TimeAdded":null}}"#);
            faults.add(&path, format!("Duplicate value: {shown}: taints must be unique by key and effect pair"));
        }
    }
}

fn budget(faults: &mut Faults, spec: &Json) {
    let (min, max, policy) = (&spec["minAvailable"], &spec["maxUnavailable"], &spec["unhealthyPodEvictionPolicy"]);
    if !min.is_null() && !max.is_null() {
        let selector = &spec["selector"];
        let shown = format!(
            r#"{{"MinAvailable":{min},"Selector":{selector},"MaxUnavailable":{max},"UnhealthyPodEvictionPolicy":{policy}}}"#
        );
        faults.add("spec", format!("Invalid value: {shown}: minAvailable and maxUnavailable cannot be both set"));
    }
    faults.number_or_percent("spec.minAvailable", min, true);
    faults.number_or_percent("spec.maxUnavailable", max, true);
    placement::label_selector(faults, "spec.selector", &spec["selector"]);
    if !policy.is_null() {
        faults.one_of("spec.unhealthyPodEvictionPolicy", policy.str(), &["AlwaysAllow", "IfHealthyBudget"]);
    }
}

fn priority_class(faults: &mut Faults, class: &Json) {
    let name = class.at("metadata.name").str();
    if name.starts_with("system-") {
        let why = "priority class names with 'system-' prefix are reserved for system use only";
        faults.forbidden("metadata.name", &format!("{why}. error: {name} is not a known system priority class"));
    } else if class["value"].count() > HIGHEST_USER_PRIORITY {
        faults.forbidden(
            "value",
            &format!("maximum allowed value of a user defined priority is {HIGHEST_USER_PRIORITY}"),
        );
    }
    faults.one_of("preemptionPolicy", class["preemptionPolicy"].str(), &["PreemptLowerPriority", "Never"]);
}

fn service(faults: &mut Faults, spec: &Json) {
    if spec["ports"].is_null() && spec["clusterIP"].str() != "None" && spec["type"].str() != "ExternalName" {
        faults.required("spec.ports", "");
    }
    faults.labels("spec.selector", &spec["selector"]);
}
