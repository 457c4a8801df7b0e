//! What may not change once an object exists.

use super::{ErrorList, indexed};
use crate::api::{Feature, Json, Kind, REQUIRED_NODE_TERMS, defaults};

const POD_UPDATE_FORBIDDEN: &str = "pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

pub(super) fn validate_update(errors: &mut ErrorList, kind: &Kind, new: &Json, old: &Json) {
    let changed = |path: &str| new.at(path) != old.at(path);
    let check_immutable = |errors: &mut ErrorList, paths: &[&str]| {
        for path in paths.iter().filter(|path| changed(path)) {
            errors.invalid(path, new.at(path), "field is immutable");
        }
    };
    check_immutable(errors, &["metadata.uid"]);
    match kind {
        Kind::Pod => validate_pod(errors, &new["spec"], &old["spec"]),
        Kind::Deployment | Kind::ReplicaSet | Kind::DaemonSet => check_immutable(errors, &["spec.selector"]),
        Kind::Job if old.at("spec.suspend").is_true() && old.at("status.startTime").is_null() => {
            check_immutable(errors, &["spec.completions", "spec.selector", "spec.template.spec.containers"]);
        }
        Kind::Job => check_immutable(errors, &["spec.completions", "spec.selector", "spec.template"]),
        Kind::StatefulSet => {
            // A set from an old save lacks these defaults.
            let mut defaulted = old.clone();
            defaults::default_claim_templates(&mut defaulted);
            let fixed = ["spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"];
            let is_changed = |path| changed(path) && new.at(path) != defaulted.at(path);
            let is_limit_fixed = !errors.has(Feature::MUTABLE_REVISION_HISTORY_LIMIT);
            if fixed.into_iter().any(is_changed) || is_limit_fixed && changed("spec.revisionHistoryLimit") {
                let limit = if is_limit_fixed { "" } else { " 'revisionHistoryLimit'," };
                let why = format!(
                    "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', \
                     'updateStrategy',{limit} 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
                );
                errors.forbidden("spec", &why);
            }
        }
        Kind::RuntimeClass => check_immutable(errors, &["handler"]),
        Kind::ResourceQuota => check_immutable(errors, &["spec.scopes"]),
        Kind::PriorityClass => {
            if changed("value") {
                errors.forbidden("value", "may not be changed in an update.");
            }
            check_immutable(errors, &["preemptionPolicy"]);
        }
        _ => {}
    }
}

fn validate_pod(errors: &mut ErrorList, new: &Json, old: &Json) {
    // `rest` is the new spec with every allowed change undone; it must then equal the old one.
    let mut rest = new.clone();
    for list in ["containers", "initContainers"] {
        if new[list].items().len() != old[list].items().len() {
            return errors.forbidden(&format!("spec.{list}"), "pod updates may not add or remove containers");
        }
        let mut old_images = old[list].items().iter().map(|container| &container["image"]);
        rest.each_at(list, |container| container.set("image", old_images.next()));
    }
    match (new["activeDeadlineSeconds"].int(), old["activeDeadlineSeconds"].int()) {
        (Some(new), Some(old)) if new > old => {
            return errors.invalid("spec.activeDeadlineSeconds", new, "must be less than or equal to previous value");
        }
        (None, Some(_)) => {
            errors.invalid(
                "spec.activeDeadlineSeconds",
                Json::Null,
                "must not update from a positive integer to nil value",
            );
        }
        _ => {}
    }
    let without_seconds =
        |toleration: &Json| ["key", "operator", "value", "effect"].map(|field| toleration[field].text());
    let kept: std::collections::BTreeSet<_> = new["tolerations"].items().iter().map(without_seconds).collect();
    if old["tolerations"].items().iter().any(|toleration| !kept.contains(&without_seconds(toleration))) {
        errors.forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds");
    }
    for (path, gate) in indexed("spec", new, "schedulingGates") {
        if !old["schedulingGates"].items().contains(gate) {
            let why = format!("only deletion is allowed, but found new scheduling gate '{}'", gate["name"].str());
            errors.forbidden(&format!("{path}.name"), &why);
        }
    }
    for field in ["activeDeadlineSeconds", "tolerations", "schedulingGates"] {
        rest.set(field, &old[field]);
    }
    if !old["schedulingGates"].is_null() {
        validate_gated_placement(errors, new, old);
        rest.set("nodeSelector", &old["nodeSelector"]);
        rest.set("affinity.nodeAffinity", old.at("affinity.nodeAffinity"));
        if rest["affinity"].entries().is_empty() && old["affinity"].entries().is_empty() {
            rest.set("affinity", &old["affinity"]);
        }
    }
    if rest != *old {
        errors.forbidden("spec", &format!("{POD_UPDATE_FORBIDDEN}\n{}", difference(old, &rest)));
    }
}

/// A gated pod may still narrow where it goes.
fn validate_gated_placement(errors: &mut ErrorList, new: &Json, old: &Json) {
    if old["nodeSelector"].entries().iter().any(|(key, value)| new["nodeSelector"].get(key) != Some(value)) {
        let why = "only additions to spec.nodeSelector are allowed (no mutations or deletions)";
        errors.invalid("spec.nodeSelector", &new["nodeSelector"], why);
    }
    let new_terms = new.at(REQUIRED_NODE_TERMS);
    let old_terms = old.at(REQUIRED_NODE_TERMS).items();
    if !old_terms.is_empty() && new_terms.items().len() != old_terms.len() {
        let why = "no additions/deletions to non-empty NodeSelectorTerms list are allowed";
        return errors.invalid(&format!("spec.{REQUIRED_NODE_TERMS}"), new_terms, why);
    }
    for ((path, new), old) in indexed("spec", new, REQUIRED_NODE_TERMS).zip(old_terms) {
        if !["matchExpressions", "matchFields"].iter().all(|list| new[list].items().starts_with(old[list].items())) {
            errors.invalid(&path, new, "only additions are allowed (no mutations or deletions)");
        }
    }
}

/// The real message ends in a diff of Go structs; ours shows the same fields as JSON.
pub(super) fn difference(old: &Json, new: &Json) -> String {
    let fields: std::collections::BTreeSet<_> = old.entries().iter().chain(new.entries()).map(|(key, _)| key).collect();
    let changed = fields.into_iter().filter(|key| old[key] != new[key]);
    changed.map(|key| format!("- {key:?}: {}\n+ {key:?}: {}\n", old[key], new[key])).collect()
}
