//! Validation of the kinds that make pods.

use super::{ErrorList, dns_label, go_syntax, placement, pod};
use crate::api::{Json, Kind, Labels, Selector, defaults, scaled};

pub(super) fn validate_workload(errors: &mut ErrorList, kind: &Kind, spec: &Json) {
    for field in ["replicas", "parallelism", "completions", "backoffLimit"] {
        errors.not_negative(&format!("spec.{field}"), &spec[field]);
    }
    let mut pod_template = spec["template"].clone();
    if *kind == Kind::StatefulSet {
        validate_stateful_set(errors, spec);
        defaults::add_claim_volumes(pod_template.slot("spec"), &spec["volumeClaimTemplates"], "");
    }
    validate_selector(errors, kind, spec);
    validate_template(errors, kind, &pod_template);
    match kind {
        Kind::Deployment => validate_deployment_strategy(errors, &spec["strategy"]),
        Kind::DaemonSet => validate_daemon_set_strategy(errors, &spec["updateStrategy"]),
        _ => {}
    }
    for field in ["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"] {
        errors.not_negative(&format!("spec.{field}"), &spec[field]);
    }
    if spec["progressDeadlineSeconds"].int().is_some_and(|deadline| deadline <= spec["minReadySeconds"].count()) {
        errors.invalid(
            "spec.progressDeadlineSeconds",
            &spec["progressDeadlineSeconds"],
            "must be greater than minReadySeconds",
        );
    }
}

fn validate_selector(errors: &mut ErrorList, kind: &Kind, spec: &Json) {
    let selector = Selector::of(&spec["selector"]);
    let labels = spec.at("template.metadata.labels");
    placement::validate_label_selector(errors, "spec.selector", &spec["selector"]);
    match &selector {
        None if *kind != Kind::DaemonSet => errors.required("spec.selector", ""),
        Some(selector) if selector.is_empty() => {
            let noun = if *kind == Kind::ReplicaSet { "deployment".into() } else { kind.name().to_lowercase() };
            errors.invalid("spec.selector", &spec["selector"], &format!("empty selector is invalid for {noun}"));
        }
        _ => {}
    }
    if !selector.is_some_and(|selector| selector.matches(&Labels::of(labels))) {
        errors.invalid("spec.template.metadata.labels", labels, "`selector` does not match template `labels`");
    }
}

fn validate_template(errors: &mut ErrorList, kind: &Kind, template: &Json) {
    errors.labels("spec.template.labels", template.at("metadata.labels"));
    pod::validate_pod_spec(errors, "spec.template.spec", &template["spec"]);
    let path = "spec.template.spec.restartPolicy";
    let restart_policy = template.at("spec.restartPolicy").str();
    match (kind, restart_policy) {
        (Kind::Job, "Always") => errors.required(path, r#"valid values: "OnFailure", "Never""#),
        (Kind::Job, _) => {}
        _ => errors.one_of(path, restart_policy, &["Always"]),
    }
    if *kind != Kind::Job && !template.at("spec.activeDeadlineSeconds").is_null() {
        let owner = if *kind == Kind::Deployment { "ReplicaSet" } else { kind.name() };
        let why = format!("activeDeadlineSeconds in {owner} is not Supported");
        errors.forbidden("spec.template.spec.activeDeadlineSeconds", &why);
    }
}

fn validate_stateful_set(errors: &mut ErrorList, spec: &Json) {
    let policy = &spec["podManagementPolicy"];
    let strategy = &spec["updateStrategy"];
    if !matches!(policy.str(), "OrderedReady" | "Parallel") {
        errors.invalid("spec.podManagementPolicy", policy, "must be 'OrderedReady' or 'Parallel'");
    }
    let partition = strategy.at("rollingUpdate.partition");
    match strategy["type"].str() {
        "RollingUpdate" => errors.not_negative("spec.updateStrategy.rollingUpdate.partition", partition),
        "OnDelete" if strategy["rollingUpdate"].is_null() => {}
        "OnDelete" => {
            let shown = format!(r#"{{"Partition":{},"MaxUnavailable":null}}"#, partition.count());
            let as_go = format!(
                "apps.RollingUpdateStatefulSetStrategy{{Partition:{}, MaxUnavailable:(*intstr.IntOrString)(nil)}}",
                partition.count()
            );
            let why = "only allowed for updateStrategy 'RollingUpdate'";
            errors.invalid_shown("spec.updateStrategy.rollingUpdate", shown, as_go, why);
        }
        _ => {
            let text = format!(
                "Invalid value: {}: must be 'RollingUpdate' or 'OnDelete'",
                shown(errors, "StatefulSet", strategy)
            );
            errors.add("spec.updateStrategy", text);
        }
    }
    if let Some(unavailable) = strategy["rollingUpdate"].get("maxUnavailable") {
        let path = "spec.updateStrategy.rollingUpdate.maxUnavailable";
        errors.number_or_percent(path, unavailable, true);
        if is_zero(unavailable) {
            errors.invalid(path, unavailable, "cannot be 0");
        }
    }
    errors.not_negative("spec.ordinals.start", spec.at("ordinals.start"));
    if let Some(name) = spec.get("serviceName") {
        errors.syntax("spec.serviceName", name.str(), dns_label);
    }
}

/// A strategy of unknown type, as the API server shows it.
fn shown(errors: &ErrorList, kind: &str, strategy: &Json) -> String {
    let as_json = format!(r#"{{"Type":{},"RollingUpdate":{}}}"#, strategy["type"], strategy["rollingUpdate"]);
    errors.shown(as_json, go_syntax::strategy(kind, strategy))
}

fn add_unsupported_strategy(errors: &mut ErrorList, kind: &str, path: &str, strategy: &Json, supported: &str) {
    errors.add(path, format!("Unsupported value: {}: supported values: {supported}", shown(errors, kind, strategy)));
}

fn is_zero(amount: &Json) -> bool {
    scaled(amount, 100, false) == 0
}

fn validate_deployment_strategy(errors: &mut ErrorList, strategy: &Json) {
    const UNAVAILABLE: &str = "spec.strategy.rollingUpdate.maxUnavailable";
    let rolling = &strategy["rollingUpdate"];
    match strategy["type"].str() {
        "Recreate" if rolling.is_null() => {}
        "Recreate" => {
            errors.forbidden("spec.strategy.rollingUpdate", "may not be specified when strategy `type` is 'Recreate'");
        }
        "RollingUpdate" => {
            let unavailable = &rolling["maxUnavailable"];
            let surge = &rolling["maxSurge"];
            errors.number_or_percent(UNAVAILABLE, unavailable, true);
            errors.number_or_percent("spec.strategy.rollingUpdate.maxSurge", surge, false);
            if is_zero(unavailable) && is_zero(surge) {
                errors.invalid(UNAVAILABLE, unavailable, "may not be 0 when `maxSurge` is 0");
            }
        }
        _ => {
            add_unsupported_strategy(errors, "Deployment", "spec.strategy", strategy, r#""Recreate", "RollingUpdate""#)
        }
    }
}

fn validate_daemon_set_strategy(errors: &mut ErrorList, strategy: &Json) {
    const UNAVAILABLE: &str = "spec.updateStrategy.rollingUpdate.maxUnavailable";
    const SURGE: &str = "spec.updateStrategy.rollingUpdate.maxSurge";
    match strategy["type"].str() {
        "OnDelete" => {}
        "RollingUpdate" => {
            let unavailable = strategy.at("rollingUpdate.maxUnavailable");
            let surge = strategy.at("rollingUpdate.maxSurge");
            errors.number_or_percent(UNAVAILABLE, unavailable, true);
            errors.number_or_percent(SURGE, surge, true);
            match (is_zero(unavailable), is_zero(surge)) {
                (true, true) => errors.required(UNAVAILABLE, "cannot be 0 when maxSurge is 0"),
                (false, false) => errors.invalid(SURGE, surge, "may not be set when maxUnavailable is non-zero"),
                _ => {}
            }
        }
        _ => add_unsupported_strategy(
            errors,
            "DaemonSet",
            "spec.updateStrategy",
            strategy,
            r#""RollingUpdate", "OnDelete""#,
        ),
    }
}
