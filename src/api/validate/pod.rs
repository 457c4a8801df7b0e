//! Validation of a pod spec, in a pod or in a template.

use std::collections::BTreeSet;

use super::{ErrorList, container::validate_container, indexed, names, placement, qualified_name, resources};
use crate::api::Json;

pub(super) fn validate_pod(errors: &mut ErrorList, pod: &Json, is_new: bool) {
    let spec = &pod["spec"];
    validate_pod_spec(errors, "spec", spec);
    for (path, container) in indexed("spec", spec, "containers") {
        let image = container["image"].str();
        if image != image.trim() {
            errors.invalid(&format!("{path}.image"), image, "must not have leading or trailing whitespace");
        }
    }
    if is_new && !spec["nodeName"].is_null() && !spec["schedulingGates"].is_null() {
        errors.forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared");
    }
}

pub(super) fn validate_pod_spec(errors: &mut ErrorList, root: &str, spec: &Json) {
    validate_volumes(errors, root, spec);
    if spec["containers"].is_null() {
        errors.required(&format!("{root}.containers"), "");
    }
    let mut names = BTreeSet::new();
    for list in ["containers", "initContainers"] {
        for (path, container) in indexed(root, spec, list) {
            validate_container(errors, &path, container, spec);
            if !names.insert(container["name"].str()) && !container["name"].is_null() {
                errors.duplicate(&format!("{path}.name"), container["name"].str());
            }
        }
    }
    validate_host_ports(errors, root, spec);
    resources::validate_pod_resources(errors, root, spec);
    errors.one_of(&format!("{root}.restartPolicy"), spec["restartPolicy"].str(), &["Always", "OnFailure", "Never"]);
    let policies = ["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"];
    errors.one_of(&format!("{root}.dnsPolicy"), spec["dnsPolicy"].str(), &policies);
    errors.labels(&format!("{root}.nodeSelector"), &spec["nodeSelector"]);
    placement::validate_affinity(errors, root, spec);
    let mut gates = BTreeSet::new();
    for (path, gate) in indexed(root, spec, "schedulingGates") {
        errors.syntax(&path, gate["name"].str(), qualified_name);
        if !gates.insert(gate["name"].str()) {
            errors.duplicate(&path, gate["name"].str());
        }
    }
    placement::validate_spread(errors, root, spec);
    let check_name = |errors: &mut ErrorList, field: &str, rule: fn(&str) -> Vec<String>| {
        if let Some(name) = spec.get(field) {
            errors.syntax(&format!("{root}.{field}"), name.str(), rule);
        }
    };
    check_name(errors, "serviceAccountName", names::dns_subdomain);
    check_name(errors, "nodeName", names::dns_subdomain);
    if spec["activeDeadlineSeconds"].int().is_some_and(|seconds| !(1..=i32::MAX.into()).contains(&seconds)) {
        let why = "must be between 1 and 2147483647, inclusive";
        errors.invalid(&format!("{root}.activeDeadlineSeconds"), &spec["activeDeadlineSeconds"], why);
    }
    check_name(errors, "hostname", names::dns_label);
    check_name(errors, "subdomain", names::dns_label);
    placement::validate_tolerations(errors, root, spec);
    check_name(errors, "priorityClassName", names::dns_subdomain);
    if let Some(policy) = spec.get("preemptionPolicy") {
        errors.one_of(&format!("{root}.preemptionPolicy"), policy.str(), &["PreemptLowerPriority", "Never"]);
    }
    if let Some(system) = spec["os"].get("name") {
        errors.one_of(&format!("{root}.os"), system.str(), &["linux", "windows"]);
    }
}

fn validate_volumes(errors: &mut ErrorList, root: &str, spec: &Json) {
    let mut seen = BTreeSet::new();
    for (path, volume) in indexed(root, spec, "volumes") {
        match volume["name"].str() {
            "" => errors.required(&format!("{path}.name"), ""),
            name if seen.insert(name) => errors.syntax(&format!("{path}.name"), name, names::dns_label),
            name => errors.duplicate(&format!("{path}.name"), name),
        }
    }
}

fn validate_host_ports(errors: &mut ErrorList, root: &str, spec: &Json) {
    let mut seen = BTreeSet::new();
    for (path, container) in indexed(root, spec, "containers") {
        for (path, port) in indexed(&path, container, "ports").filter(|(_, port)| port["hostPort"].count() != 0) {
            let socket = format!("{}/{}/{}", port["protocol"].str(), port["hostIP"].str(), port["hostPort"]);
            if !seen.insert(socket.clone()) {
                errors.duplicate(&format!("{path}.hostPort"), &socket);
            }
        }
    }
}
