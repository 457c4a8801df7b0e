//! Validation of a pod spec, in a pod or in a template.

use std::collections::BTreeSet;

use super::{Faults, container::container, indexed, names, placement, qualified_name, resources};
use crate::api::Json;

pub(super) fn pod(faults: &mut Faults, pod: &Json, is_new: bool) {
    let spec = &pod["spec"];
    pod_spec(faults, "spec", spec);
    for (path, container) in indexed("spec", spec, "containers") {
        let image = container["image"].str();
        if image != image.trim() {
            faults.invalid(&format!("{path}.image"), image, "must not have leading or trailing whitespace");
        }
    }
    if is_new && !spec["nodeName"].is_null() && !spec["schedulingGates"].is_null() {
        faults.forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared");
    }
}

pub(super) fn pod_spec(faults: &mut Faults, root: &str, spec: &Json) {
    volumes(faults, root, spec);
    if spec["containers"].is_null() {
        faults.required(&format!("{root}.containers"), "");
    }
    let mut names = BTreeSet::new();
    for list in ["containers", "initContainers"] {
        for (path, each) in indexed(root, spec, list) {
            container(faults, &path, each, spec);
            if !names.insert(each["name"].str()) && !each["name"].is_null() {
                faults.duplicate(&format!("{path}.name"), each["name"].str());
            }
        }
    }
    host_ports(faults, root, spec);
    resources::of_pod(faults, root, spec);
    faults.one_of(&format!("{root}.restartPolicy"), spec["restartPolicy"].str(), &["Always", "OnFailure", "Never"]);
    let policies = ["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"];
    faults.one_of(&format!("{root}.dnsPolicy"), spec["dnsPolicy"].str(), &policies);
    faults.labels(&format!("{root}.nodeSelector"), &spec["nodeSelector"]);
    placement::affinity(faults, root, spec);
    let mut gates = BTreeSet::new();
    for (path, gate) in indexed(root, spec, "schedulingGates") {
        faults.syntax(&path, gate["name"].str(), qualified_name);
        if !gates.insert(gate["name"].str()) {
            faults.duplicate(&path, gate["name"].str());
        }
    }
    placement::spread(faults, root, spec);
    let named = |faults: &mut Faults, field: &str, rule: fn(&str) -> Vec<String>| {
        if let Some(name) = spec.get(field) {
            faults.syntax(&format!("{root}.{field}"), name.str(), rule);
        }
    };
    named(faults, "serviceAccountName", names::dns_subdomain);
    named(faults, "nodeName", names::dns_subdomain);
    if spec["activeDeadlineSeconds"].int().is_some_and(|seconds| !(1..=i32::MAX.into()).contains(&seconds)) {
        let why = "must be between 1 and 2147483647, inclusive";
        faults.invalid(&format!("{root}.activeDeadlineSeconds"), &spec["activeDeadlineSeconds"], why);
    }
    named(faults, "hostname", names::dns_label);
    named(faults, "subdomain", names::dns_label);
    placement::tolerations(faults, root, spec);
    named(faults, "priorityClassName", names::dns_subdomain);
    if let Some(policy) = spec.get("preemptionPolicy") {
        faults.one_of(&format!("{root}.preemptionPolicy"), policy.str(), &["PreemptLowerPriority", "Never"]);
    }
    if let Some(system) = spec["os"].get("name") {
        faults.one_of(&format!("{root}.os"), system.str(), &["linux", "windows"]);
    }
}

fn volumes(faults: &mut Faults, root: &str, spec: &Json) {
    let mut taken = BTreeSet::new();
    for (path, volume) in indexed(root, spec, "volumes") {
        match volume["name"].str() {
            "" => faults.required(&format!("{path}.name"), ""),
            name if taken.insert(name) => faults.syntax(&format!("{path}.name"), name, names::dns_label),
            name => faults.duplicate(&format!("{path}.name"), name),
        }
    }
}

fn host_ports(faults: &mut Faults, root: &str, spec: &Json) {
    let mut taken = BTreeSet::new();
    for (path, container) in indexed(root, spec, "containers") {
        for (path, port) in indexed(&path, container, "ports").filter(|(_, port)| port["hostPort"].count() != 0) {
            let socket = format!("{}/{}/{}", port["protocol"].str(), port["hostIP"].str(), port["hostPort"]);
            if !taken.insert(socket.clone()) {
                faults.duplicate(&format!("{path}.hostPort"), &socket);
            }
        }
    }
}
