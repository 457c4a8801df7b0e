//! Validation of the kinds that make pods.

use super::{Faults, placement, pod};
use crate::api::{Json, Kind, Labels, Selector, scaled};

pub(super) fn workload(faults: &mut Faults, kind: &Kind, spec: &Json) {
    for field in ["replicas", "parallelism", "completions", "backoffLimit"] {
        faults.not_negative(&format!("spec.{field}"), &spec[field]);
    }
    if *kind == Kind::StatefulSet {
        let policy = &spec["podManagementPolicy"];
        if !matches!(policy.str(), "OrderedReady" | "Parallel") {
            faults.invalid("spec.podManagementPolicy", policy, "must be 'OrderedReady' or 'Parallel'");
        }
        faults.not_negative(
            "spec.updateStrategy.rollingUpdate.partition",
            spec.at("updateStrategy.rollingUpdate.partition"),
        );
        faults.not_negative("spec.ordinals.start", spec.at("ordinals.start"));
    }
    selector(faults, kind, spec);
    template(faults, kind, &spec["template"]);
    match kind {
        Kind::Deployment => strategy(faults, "spec.strategy", &spec["strategy"], "Recreate"),
        Kind::DaemonSet | Kind::StatefulSet => {
            strategy(faults, "spec.updateStrategy", &spec["updateStrategy"], "OnDelete")
        }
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
}

fn strategy(faults: &mut Faults, root: &str, strategy: &Json, other_type: &str) {
    let (kind, rolling) = (strategy["type"].str(), &strategy["rollingUpdate"]);
    if kind == "Recreate" && kind == other_type && !rolling.is_null() {
        faults.forbidden(&format!("{root}.rollingUpdate"), "may not be specified when strategy `type` is 'Recreate'");
    }
    if kind != "RollingUpdate" {
        return faults.one_of(root, kind, &[other_type, "RollingUpdate"]);
    }
    let (unavailable, surge) = (&rolling["maxUnavailable"], &rolling["maxSurge"]);
    let at_unavailable = format!("{root}.rollingUpdate.maxUnavailable");
    faults.number_or_percent(&at_unavailable, unavailable, true);
    faults.number_or_percent(&format!("{root}.rollingUpdate.maxSurge"), surge, false);
    let is_zero = |amount: &Json| scaled(amount, 100, false) == 0;
    match (surge.is_null(), is_zero(unavailable), is_zero(surge), other_type) {
        (false, true, true, "Recreate") => {
            faults.invalid(&at_unavailable, unavailable, "may not be 0 when `maxSurge` is 0")
        }
        (false, true, true, _) => faults.required(&at_unavailable, "cannot be 0 when maxSurge is 0"),
        (false, false, false, "OnDelete") => {
            faults.invalid(
                &format!("{root}.rollingUpdate.maxSurge"),
                surge,
                "may not be set when maxUnavailable is non-zero",
            );
        }
        _ => {}
    }
}
