//! Validation of a pod spec, in a pod or in a template.

use std::collections::BTreeSet;

use super::{Faults, indexed, names, placement, qualified_name};
use crate::api::{Json, Quantity, effective_list, object};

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
    pod_resources(faults, root, spec);
    faults.one_of(&format!("{root}.restartPolicy"), spec["restartPolicy"].str(), &["Always", "OnFailure", "Never"]);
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
    let subdomain = |faults: &mut Faults, field: &str| {
        if let Some(name) = spec.get(field) {
            faults.syntax(&format!("{root}.{field}"), name.str(), names::dns_subdomain);
        }
    };
    subdomain(faults, "nodeName");
    if spec["activeDeadlineSeconds"].int().is_some_and(|seconds| !(1..=i32::MAX.into()).contains(&seconds)) {
        let why = "must be between 1 and 2147483647, inclusive";
        faults.invalid(&format!("{root}.activeDeadlineSeconds"), &spec["activeDeadlineSeconds"], why);
    }
    placement::tolerations(faults, root, spec);
    subdomain(faults, "priorityClassName");
    if let Some(policy) = spec.get("preemptionPolicy") {
        faults.one_of(&format!("{root}.preemptionPolicy"), policy.str(), &["PreemptLowerPriority", "Never"]);
    }
}

fn container(faults: &mut Faults, path: &str, container: &Json, spec: &Json) {
    match container["name"].str() {
        "" => faults.required(&format!("{path}.name"), ""),
        name => faults.syntax(&format!("{path}.name"), name, names::dns_label),
    }
    if container["image"].is_null() {
        faults.required(&format!("{path}.image"), "");
    }
    for (path, port) in indexed(path, container, "ports") {
        if port["containerPort"].count() == 0 {
            faults.required(&format!("{path}.containerPort"), "");
        }
        for field in ["containerPort", "hostPort"] {
            if !(0..=65535).contains(&port[field].count()) {
                faults.invalid(&format!("{path}.{field}"), &port[field], "must be between 1 and 65535, inclusive");
            }
        }
        faults.one_of(&format!("{path}.protocol"), port["protocol"].str(), &["SCTP", "TCP", "UDP"]);
        let host_port = port["hostPort"].count();
        if spec["hostNetwork"].is_true() && host_port != 0 && host_port != port["containerPort"].count() {
            let why = "must match `containerPort` when `hostNetwork` is true";
            faults.invalid(&format!("{path}.hostPort"), host_port, why);
        }
    }
    for (path, mount) in indexed(path, container, "volumeMounts") {
        if !spec["volumes"].items().iter().any(|volume| volume["name"] == mount["name"]) {
            faults.add(&format!("{path}.name"), format!("Not found: {:?}", mount["name"].str()));
        }
    }
    faults.one_of(
        &format!("{path}.imagePullPolicy"),
        container["imagePullPolicy"].str(),
        &["Always", "IfNotPresent", "Never"],
    );
    resources(faults, &format!("{path}.resources"), &container["resources"]);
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

fn is_extended(resource: &str) -> bool {
    resource.contains('/') && !resource.contains("kubernetes.io/")
}

fn resources(faults: &mut Faults, root: &str, resources: &Json) {
    for side in ["limits", "requests"] {
        for (name, amount) in resources[side].entries() {
            let (path, quantity) = (format!("{root}.{side}[{name}]"), Quantity::of(amount));
            faults.syntax(&path, name, qualified_name);
            let standard = matches!(&**name, "cpu" | "memory" | "ephemeral-storage") || name.starts_with("hugepages-");
            if !standard && !name.contains('/') {
                if !matches!(&**name, "storage" | "pods") {
                    faults.invalid(&path, name, "must be a standard resource type or fully qualified");
                }
                faults.invalid(&path, name, "must be a standard resource for containers");
            }
            if quantity.millis() < 0 {
                faults.invalid(&path, amount, "must be greater than or equal to 0");
            }
            if is_extended(name) && !quantity.is_whole() {
                faults.invalid(&path, amount, "must be an integer");
            }
            if side == "requests" {
                against_limit(faults, root, name, amount, &resources["limits"][name]);
            }
        }
    }
}

fn against_limit(faults: &mut Faults, root: &str, name: &str, request: &Json, limit: &Json) {
    let exact = is_extended(name) || name.starts_with("hugepages-");
    let (asked, most, at_requests) = (Quantity::of(request), Quantity::of(limit), format!("{root}.requests"));
    if limit.is_null() {
        if exact {
            faults.required(&format!("{root}.limits"), "Limit must be set for non overcommitable resources");
        }
    } else if exact && (asked.exceeds(most) || most.exceeds(asked)) {
        faults.invalid(&at_requests, request, &format!("must be equal to {name} limit of {most}"));
    } else if asked.exceeds(most) {
        faults.invalid(&at_requests, request, &format!("must be less than or equal to {name} limit of {most}"));
    }
}

fn pod_resources(faults: &mut Faults, root: &str, spec: &Json) {
    let Some(own) = spec.get("resources") else { return };
    resources(faults, &format!("{root}.resources"), own);
    let containers = object! { "containers" => &spec["containers"], "initContainers" => &spec["initContainers"] };
    for (name, sum) in effective_list(&containers, "requests", &[]) {
        if let Some(request) = own["requests"].get(&name).filter(|request| sum.exceeds(Quantity::of(request))) {
            let why = format!("must be greater than or equal to aggregate container requests of {sum}");
            faults.invalid(&format!("{root}.resources.requests[{name}]"), request, &why);
        }
    }
}
