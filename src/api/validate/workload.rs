//! Validation of the kinds that make pods.

use super::{Faults, dns_label, placement, pod};
use crate::api::{Json, Kind, Labels, Selector, defaults, scaled};

pub(super) fn workload(faults: &mut Faults, kind: &Kind, spec: &Json) {
    for field in ["replicas", "parallelism", "completions", "backoffLimit"] {
        faults.not_negative(&format!("spec.{field}"), &spec[field]);
    }
    let mut pod_template = spec["template"].clone();
    if *kind == Kind::StatefulSet {
        stateful_set(faults, spec);
        defaults::add_claim_volumes(pod_template.slot("spec"), &spec["volumeClaimTemplates"], "");
    }
    selector(faults, kind, spec);
    template(faults, kind, &pod_template);
    match kind {
        Kind::Deployment => deployment_strategy(faults, &spec["strategy"]),
        Kind::DaemonSet => daemon_set_strategy(faults, &spec["updateStrategy"]),
        _ => {}
    }
    for field in ["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"] {
        faults.not_negative(&format!("spec.{field}"), &spec[field]);
    }
    if spec["progressDeadlineSeconds"].int().is_some_and(|deadline| deadline <= spec["minReadySeconds"].count()) {
        faults.invalid(
            "spec.progressDeadlineSeconds",
            &spec["progressDeadlineSeconds"],
            "must be greater than minReadySeconds",
        );
    }
}

fn selector(faults: &mut Faults, kind: &Kind, spec: &Json) {
    let (selector, labels) = (Selector::of(&spec["selector"]), spec.at("template.metadata.labels"));
    placement::label_selector(faults, "spec.selector", &spec["selector"]);
    match &selector {
        None if *kind != Kind::DaemonSet => faults.required("spec.selector", ""),
        Some(selector) if selector.is_empty() => {
            let noun = if *kind == Kind::ReplicaSet { "deployment".into() } else { kind.name().to_lowercase() };
            faults.invalid("spec.selector", &spec["selector"], &format!("empty selector is invalid for {noun}"));
        }
        _ => {}
    }
    if !selector.is_some_and(|selector| selector.matches(&Labels::of(labels))) {
        faults.invalid("spec.template.metadata.labels", labels, "`selector` does not match template `labels`");
    }
}

fn template(faults: &mut Faults, kind: &Kind, template: &Json) {
    faults.labels("spec.template.labels", template.at("metadata.labels"));
    pod::pod_spec(faults, "spec.template.spec", &template["spec"]);
    let (path, restarts) = ("spec.template.spec.restartPolicy", template.at("spec.restartPolicy").str());
    match (kind, restarts) {
        (Kind::Job, "Always") => faults.required(path, r#"valid values: "OnFailure", "Never""#),
        (Kind::Job, _) => {}
        _ => faults.one_of(path, restarts, &["Always"]),
    }
    if *kind != Kind::Job && !template.at("spec.activeDeadlineSeconds").is_null() {
        let owner = if *kind == Kind::Deployment { "ReplicaSet" } else { kind.name() };
        let why = format!("activeDeadlineSeconds in {owner} is not Supported");
        faults.forbidden("spec.template.spec.activeDeadlineSeconds", &why);
    }
}

fn stateful_set(faults: &mut Faults, spec: &Json) {
    let (policy, strategy) = (&spec["podManagementPolicy"], &spec["updateStrategy"]);
    if !matches!(policy.str(), "OrderedReady" | "Parallel") {
        faults.invalid("spec.podManagementPolicy", policy, "must be 'OrderedReady' or 'Parallel'");
    }
    let partition = strategy.at("rollingUpdate.partition");
    match strategy["type"].str() {
        "RollingUpdate" => faults.not_negative("spec.updateStrategy.rollingUpdate.partition", partition),
        "OnDelete" if strategy["rollingUpdate"].is_null() => {}
        "OnDelete" => {
            let shown = format!(r#"{{"Partition":{},"MaxUnavailable":null}}"#, partition.count());
            let text = format!("Invalid value: {shown}: only allowed for updateStrategy 'RollingUpdate'");
            faults.add("spec.updateStrategy.rollingUpdate", text);
        }
        _ => {
            let text = format!("Invalid value: {}: must be 'RollingUpdate' or 'OnDelete'", go_struct(strategy));
            faults.add("spec.updateStrategy", text);
        }
    }
    faults.not_negative("spec.ordinals.start", spec.at("ordinals.start"));
    if let Some(name) = spec.get("serviceName") {
        faults.syntax("spec.serviceName", name.str(), dns_label);
    }
}

/// A strategy of unknown type, as the API server shows it.
fn go_struct(strategy: &Json) -> String {
    format!(r#"{{"Type":{},"RollingUpdate":{}}}"#, strategy["type"], strategy["rollingUpdate"])
}

fn unsupported(faults: &mut Faults, path: &str, strategy: &Json, supported: &str) {
    faults.add(path, format!("Unsupported value: {}: supported values: {supported}", go_struct(strategy)));
}

fn is_zero(amount: &Json) -> bool {
    scaled(amount, 100, false) == 0
}

fn deployment_strategy(faults: &mut Faults, strategy: &Json) {
    const UNAVAILABLE: &str = "spec.strategy.rollingUpdate.maxUnavailable";
    let rolling = &strategy["rollingUpdate"];
    match strategy["type"].str() {
        "Recreate" if rolling.is_null() => {}
        "Recreate" => {
            faults.forbidden("spec.strategy.rollingUpdate", "may not be specified when strategy `type` is 'Recreate'");
        }
        "RollingUpdate" => {
            let (unavailable, surge) = (&rolling["maxUnavailable"], &rolling["maxSurge"]);
            faults.number_or_percent(UNAVAILABLE, unavailable, true);
            faults.number_or_percent("spec.strategy.rollingUpdate.maxSurge", surge, false);
            if is_zero(unavailable) && is_zero(surge) {
                faults.invalid(UNAVAILABLE, unavailable, "may not be 0 when `maxSurge` is 0");
            }
        }
        _ => unsupported(faults, "spec.strategy", strategy, r#""Recreate", "RollingUpdate""#),
    }
}

fn daemon_set_strategy(faults: &mut Faults, strategy: &Json) {
    const UNAVAILABLE: &str = "spec.updateStrategy.rollingUpdate.maxUnavailable";
    const SURGE: &str = "spec.updateStrategy.rollingUpdate.maxSurge";
    match strategy["type"].str() {
        "OnDelete" => {}
        "RollingUpdate" => {
            let (unavailable, surge) =
                (strategy.at("rollingUpdate.maxUnavailable"), strategy.at("rollingUpdate.maxSurge"));
            faults.number_or_percent(UNAVAILABLE, unavailable, true);
            faults.number_or_percent(SURGE, surge, true);
            match (is_zero(unavailable), is_zero(surge)) {
                (true, true) => faults.required(UNAVAILABLE, "cannot be 0 when maxSurge is 0"),
                (false, false) => faults.invalid(SURGE, surge, "may not be set when maxUnavailable is non-zero"),
                _ => {}
            }
        }
        _ => unsupported(faults, "spec.updateStrategy", strategy, r#""RollingUpdate", "OnDelete""#),
    }
}
