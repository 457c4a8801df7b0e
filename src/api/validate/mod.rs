//! The API server's validation, with its messages and in its order.

mod container;
mod go_syntax;
mod limit_range;
mod names;
mod placement;
mod pod;
mod policy;
mod quota;
mod resources;
mod storage;
mod update;
mod workload;

pub use names::{dns_label, dns_subdomain, in_words_of, label_value, qualified_name};
pub use placement::{node_terms, pod_terms};
pub use policy::link_compiler;

use super::{ApiError, Effect, Feature, FieldError, Json, Kind, KubernetesVersion, pod::DELETION_COST, scaled};

const HIGHEST_USER_PRIORITY: i64 = 1_000_000_000;

/// Checks a decoded and defaulted object; `old` is the stored one, for an update.
pub fn object(kubernetes: KubernetesVersion, kind: &Kind, tree: &Json, old: Option<&Json>) -> Result<(), ApiError> {
    object_and_storage(kubernetes, kind, tree, old, false)
}

/// Like `object`, and `with_storage` also what the object says about claims and volumes.
pub fn object_and_storage(
    kubernetes: KubernetesVersion,
    kind: &Kind,
    tree: &Json,
    old: Option<&Json>,
    with_storage: bool,
) -> Result<(), ApiError> {
    let mut errors = ErrorList(Vec::new(), kubernetes);
    validate_metadata(&mut errors, kind, tree);
    if with_storage {
        storage::validate_storage(&mut errors, kind, tree, old);
    }
    match kind {
        Kind::Pod => pod::validate_pod(&mut errors, tree, old.is_none()),
        Kind::Node => {
            validate_taints(&mut errors, tree);
            resources::validate_node_resources(&mut errors, &tree["status"]);
        }
        Kind::PodDisruptionBudget => validate_budget(&mut errors, &tree["spec"]),
        Kind::PriorityClass if old.is_none() => validate_priority_class(&mut errors, tree),
        Kind::Service => validate_service(&mut errors, &tree["spec"]),
        Kind::RuntimeClass => validate_runtime_class(&mut errors, tree),
        Kind::LimitRange => limit_range::validate_limit_range(&mut errors, &tree["spec"]),
        Kind::ResourceQuota => quota::validate_quota(&mut errors, &tree["spec"]),
        Kind::ValidatingAdmissionPolicy => policy::validate_policy(&mut errors, &tree["spec"]),
        Kind::ValidatingAdmissionPolicyBinding => policy::validate_binding(&mut errors, &tree["spec"]),
        _ if kind.is_workload() => workload::validate_workload(&mut errors, kind, &tree["spec"]),
        _ => {}
    }
    if let Some(old) = old {
        update::validate_update(&mut errors, kind, tree, old);
    }
    errors.into_result(kind, tree)
}

/// Only what a new object says about claims and volumes.
pub fn storage(kubernetes: KubernetesVersion, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
    let mut errors = ErrorList(Vec::new(), kubernetes);
    storage::validate_storage(&mut errors, kind, tree, None);
    errors.into_result(kind, tree)
}

/// For a selector outside any object, whose errors are the same in every version.
pub fn label_selector(path: &str, selector: &Json) -> Vec<FieldError> {
    let mut errors = ErrorList(Vec::new(), KubernetesVersion::DEFAULT);
    placement::validate_label_selector(&mut errors, path, selector);
    errors.0
}

struct ErrorList(Vec<FieldError>, KubernetesVersion);

impl ErrorList {
    /// More would only hide the first ones, and cost time on a hostile input.
    const MAX_ERRORS: usize = 100;

    fn into_result(self, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(ApiError::Invalid(kind.clone(), tree.at("metadata.name").text(), self.0))
        }
    }

    fn add(&mut self, path: &str, text: String) {
        let error = FieldError { path: path.into(), text };
        if self.0.len() < Self::MAX_ERRORS && !self.0.contains(&error) {
            self.0.push(error);
        }
    }

    fn invalid(&mut self, path: &str, value: impl Into<Json>, why: &str) {
        let value = value.into();
        self.invalid_shown(path, &value, go_syntax::value(path, &value), why);
    }

    fn has(&self, feature: Feature) -> bool {
        self.1.has(feature)
    }

    /// The one of a value's two forms that this version shows.
    fn shown(&self, as_json: impl ToString, as_go: String) -> String {
        if self.has(Feature::JSON_IN_ERRORS) { as_json.to_string() } else { as_go }
    }

    fn invalid_shown(&mut self, path: &str, as_json: impl ToString, as_go: String, why: &str) {
        self.add(path, format!("Invalid value: {}: {why}", self.shown(as_json, as_go)));
    }

    /// Adds each error that a syntax rule finds in `value`.
    fn syntax(&mut self, path: &str, value: &str, rule: fn(&str) -> Vec<String>) {
        for why in rule(value) {
            self.invalid(path, value, &names::in_words_of(self.1, why));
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

    fn number_or_percent(&mut self, path: &str, amount: &Json, at_most_100_percent: bool) {
        let Json::Str(text) = amount else { return self.not_negative(path, amount) };
        let digits = text.strip_suffix('%').unwrap_or_default();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let why = "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')";
            self.invalid(path, amount, why);
        } else if at_most_100_percent && scaled(amount, 100, false) > 100 {
            self.invalid(path, amount, "must not be greater than 100%");
        }
    }
}

/// Each item of the list `parent[field]`, with its path.
fn indexed<'a>(path: &str, parent: &'a Json, field: &str) -> impl Iterator<Item = (String, &'a Json)> + use<'a> {
    let list = if path.is_empty() { field.to_string() } else { format!("{path}.{field}") };
    parent.at(field).items().iter().enumerate().map(move |(i, item)| (format!("{list}[{i}]"), item))
}

fn validate_metadata(errors: &mut ErrorList, kind: &Kind, tree: &Json) {
    let meta = &tree["metadata"];
    match (meta["name"].str(), kind) {
        ("", _) => errors.required("metadata.name", "name or generateName is required"),
        (_, Kind::Unsimulated(_)) => {}
        (name, Kind::Namespace | Kind::StatefulSet | Kind::Service) => errors.syntax("metadata.name", name, dns_label),
        (name, _) => errors.syntax("metadata.name", name, names::dns_subdomain),
    }
    errors.labels("metadata.labels", &meta["labels"]);
    for (key, _) in meta["annotations"].entries() {
        for why in qualified_name(&key.to_lowercase()) {
            errors.invalid("metadata.annotations", key, &names::in_words_of(errors.1, why));
        }
    }
    let cost = &meta["annotations"][DELETION_COST];
    if *kind == Kind::Pod && !cost.is_null() && cost.str().parse::<i32>().is_err() {
        errors.invalid(&format!("metadata.annotations[{DELETION_COST}]"), cost, "must be a 32bit integer");
    }
}

fn validate_taints(errors: &mut ErrorList, node: &Json) {
    let mut seen = std::collections::BTreeSet::new();
    // The API server reports these under `metadata`, though they are in `spec`.
    for (path, taint) in indexed("metadata", &node["spec"], "taints") {
        let [key, value, effect] = ["key", "value", "effect"].map(|field| taint[field].str());
        errors.syntax(&format!("{path}.key"), key, qualified_name);
        let value_errors = label_value(value);
        if !value_errors.is_empty() {
            errors.invalid(&format!("{path}.value"), value, &names::in_words_of(errors.1, value_errors.join(";")));
        }
        match effect {
            "" => errors.required(&format!("{path}.effect"), ""),
            _ => errors.effect(&format!("{path}.effect"), effect),
        }
        if !seen.insert((key, effect)) {
            let shown = format!(r#"{{"Key":{key:?},"Value":{value:?},"Effect":{effect:?},"TimeAdded":null}}"#);
            let as_go = format!("core.Taint{{Key:{key:?}, Value:{value:?}, Effect:{effect:?}, TimeAdded:<nil>}}");
            let shown = errors.shown(shown, as_go);
            errors.add(&path, format!("Duplicate value: {shown}: taints must be unique by key and effect pair"));
        }
    }
}

fn validate_budget(errors: &mut ErrorList, spec: &Json) {
    let min = &spec["minAvailable"];
    let max = &spec["maxUnavailable"];
    let policy = &spec["unhealthyPodEvictionPolicy"];
    if !min.is_null() && !max.is_null() {
        let selector = &spec["selector"];
        let shown = format!(
            r#"{{"MinAvailable":{min},"Selector":{selector},"MaxUnavailable":{max},"UnhealthyPodEvictionPolicy":{policy}}}"#
        );
        errors.add("spec", format!("Invalid value: {shown}: minAvailable and maxUnavailable cannot be both set"));
    }
    errors.number_or_percent("spec.minAvailable", min, true);
    errors.number_or_percent("spec.maxUnavailable", max, true);
    placement::validate_label_selector(errors, "spec.selector", &spec["selector"]);
    if !policy.is_null() {
        errors.one_of("spec.unhealthyPodEvictionPolicy", policy.str(), &["AlwaysAllow", "IfHealthyBudget"]);
    }
}

fn validate_priority_class(errors: &mut ErrorList, class: &Json) {
    let name = class.at("metadata.name").str();
    if name.starts_with("system-") {
        let why = "priority class names with 'system-' prefix are reserved for system use only";
        errors.forbidden("metadata.name", &format!("{why}. error: {name} is not a known system priority class"));
    } else if class["value"].count() > HIGHEST_USER_PRIORITY {
        errors.forbidden(
            "value",
            &format!("maximum allowed value of a user defined priority is {HIGHEST_USER_PRIORITY}"),
        );
    }
    errors.one_of("preemptionPolicy", class["preemptionPolicy"].str(), &["PreemptLowerPriority", "Never"]);
}

fn validate_runtime_class(errors: &mut ErrorList, class: &Json) {
    errors.syntax("handler", class["handler"].str(), dns_label);
    resources::validate_requirements(errors, "overhead", &super::object! { "limits" => class.at("overhead.podFixed") });
    errors.labels("scheduling.nodeSelector", class.at("scheduling.nodeSelector"));
    placement::validate_tolerations(errors, "scheduling.tolerations", &class["scheduling"]);
}

fn validate_service(errors: &mut ErrorList, spec: &Json) {
    if spec["ports"].is_null() && spec["clusterIP"].str() != "None" && spec["type"].str() != "ExternalName" {
        errors.required("spec.ports", "");
    }
    errors.labels("spec.selector", &spec["selector"]);
}
