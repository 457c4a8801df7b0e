//! Validation of one container.

use std::collections::BTreeSet;

use super::{ErrorList, indexed, names, resources};
use crate::api::Json;

pub(super) fn validate_container(errors: &mut ErrorList, path: &str, container: &Json, spec: &Json) {
    match container["name"].str() {
        "" => errors.required(&format!("{path}.name"), ""),
        name => errors.syntax(&format!("{path}.name"), name, names::dns_label),
    }
    if container["image"].is_null() {
        errors.required(&format!("{path}.image"), "");
    }
    validate_ports(errors, path, container, spec["hostNetwork"].is_true());
    for (path, _) in indexed(path, container, "env").filter(|(_, variable)| variable["name"].is_null()) {
        errors.required(&format!("{path}.name"), "");
    }
    for (path, mount) in indexed(path, container, "volumeMounts") {
        if !spec["volumes"].items().iter().any(|volume| volume["name"] == mount["name"]) {
            errors.add(&format!("{path}.name"), format!("Not found: {:?}", mount["name"].str()));
        }
        if mount["mountPath"].is_null() {
            errors.required(&format!("{path}.mountPath"), "");
        }
    }
    errors.one_of(
        &format!("{path}.imagePullPolicy"),
        container["imagePullPolicy"].str(),
        &["Always", "IfNotPresent", "Never"],
    );
    resources::validate_requirements(errors, &format!("{path}.resources"), &container["resources"]);
    for field in ["livenessProbe", "readinessProbe", "startupProbe"] {
        let lacks_handler =
            |probe: &Json| ["exec", "grpc", "httpGet", "tcpSocket"].iter().all(|how| probe[how].is_null());
        if container.get(field).is_some_and(lacks_handler) {
            errors.required(&format!("{path}.{field}"), "must specify a handler type");
        }
    }
}

fn validate_ports(errors: &mut ErrorList, path: &str, container: &Json, host_network: bool) {
    let mut seen = BTreeSet::new();
    for (path, port) in indexed(path, container, "ports") {
        match port["name"].str() {
            "" => {}
            name if name.len() > 15 => {
                errors.invalid(&format!("{path}.name"), name, "must be no more than 15 characters")
            }
            name if !seen.insert(name) => errors.duplicate(&format!("{path}.name"), name),
            _ => {}
        }
        if port["containerPort"].count() == 0 {
            errors.required(&format!("{path}.containerPort"), "");
        }
        for field in ["containerPort", "hostPort"] {
            if !(0..=65535).contains(&port[field].count()) {
                errors.invalid(&format!("{path}.{field}"), &port[field], "must be between 1 and 65535, inclusive");
            }
        }
        errors.one_of(&format!("{path}.protocol"), port["protocol"].str(), &["SCTP", "TCP", "UDP"]);
        let host_port = port["hostPort"].count();
        if host_network && host_port != 0 && host_port != port["containerPort"].count() {
            let why = "must match `containerPort` when `hostNetwork` is true";
            errors.invalid(&format!("{path}.hostPort"), host_port, why);
        }
    }
}
