//! The page of a pod, and the parts of it that a template has too.

use super::{Page, date, or_none, selector_text, storage};
use crate::{
    api::{Json, Toleration, timestamp},
    cluster::Cluster,
    kubectl::print::age,
};

pub(super) fn pod(page: &mut Page, cluster: &Cluster, pod: &Json) {
    let spec = &pod["spec"];
    let status = &pod["status"];
    page.field(0, "Priority", spec["priority"].count());
    page.field_if_set(0, "Priority Class Name", &spec["priorityClassName"]);
    page.field_if_set(0, "Runtime Class Name", &spec["runtimeClassName"]);
    page.field_if_set(0, "Service Account", &spec["serviceAccountName"]);
    page.field(0, "Node", spec.get("nodeName").map_or("<none>".into(), |node| format!("{}/", node.str())));
    page.field_if_set(0, "Start Time", &status.get("startTime").map(date).into());
    page.labels_and_annotations(pod);
    match timestamp::read(pod.at("metadata.deletionTimestamp")) {
        Some(end) => {
            let lasts = if cluster.now() < end - 1 { "<invalid>".into() } else { age(cluster.now() - end) };
            page.field(0, "Status", format!("Terminating (lasts {lasts})"));
            page.field(0, "Termination Grace Period", format!("{}s", pod.at("metadata.deletionGracePeriodSeconds")));
        }
        None => page.field(0, "Status", status["phase"].str()),
    }
    page.field_if_set(0, "Reason", &status["reason"]);
    page.field_if_set(0, "Message", &status["message"]);
    page.field(0, "IP", status["podIP"].str());
    page.field(0, "IPs", or_none(status["podIP"].str()));
    page.controlled_by(pod);
    page.field_if_set(0, "NominatedNodeName", &status["nominatedNodeName"]);
    containers(page, (0, 2), spec, status);
    if !status["conditions"].is_null() {
        page.line(0, "Conditions:\n  Type\tStatus");
        for condition in status["conditions"].items() {
            page.line(2, format!("{} \t{} ", condition["type"].str(), condition["status"].str()));
        }
    }
    volumes(page, 0, spec);
    page.field(0, "QoS Class", status["qosClass"].str());
    selectors_and_tolerations(page, 0, spec);
    spread(page, 0, spec);
}

pub(super) fn template(page: &mut Page, template: &Json) {
    let spec = &template["spec"];
    page.line(0, "Pod Template:");
    page.labels(2, "Labels", template.at("metadata.labels"));
    if !template.at("metadata.annotations").is_null() {
        page.annotations(2, template);
    }
    page.field_if_set(2, "Service Account", &spec["serviceAccountName"]);
    containers(page, (2, 3), spec, &Json::Null);
    volumes(page, 2, spec);
    spread(page, 2, spec);
    page.field_if_set(2, "Priority Class Name", &spec["priorityClassName"]);
    selectors_and_tolerations(page, 2, spec);
}

/// `indents` are those of the heading and of each container's name.
fn containers(page: &mut Page, indents: (usize, usize), spec: &Json, status: &Json) {
    for (heading, list) in [("Init Containers:", &spec["initContainers"]), ("Containers:", &spec["containers"])] {
        for (i, each) in list.items().iter().enumerate() {
            if i == 0 {
                page.line(indents.0, heading);
            }
            page.line(indents.1, format!("{}:", each["name"].str()));
            let statuses = status["containerStatuses"].items();
            container(page, each, statuses.iter().find(|status| status["name"] == each["name"]));
        }
    }
}

fn container(page: &mut Page, container: &Json, status: Option<&Json>) {
    page.field_if_set(4, "Container ID", &status.map(|_| "").into());
    page.field(4, "Image", container["image"].str());
    page.field_if_set(4, "Image ID", &status.map(|_| "").into());
    for (name, field) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let ports: Vec<_> = container["ports"]
            .items()
            .iter()
            .map(|port| {
                let name = port.get("name").map_or(String::new(), |name| format!(" ({})", name.str()));
                format!("{}/{}{name}", port[field].count(), port["protocol"].str())
            })
            .collect();
        page.field(4, &format!("{name}{}", if ports.len() > 1 { "s" } else { "" }), or_none(ports.join(", ")));
    }
    for (heading, words) in [("Command:", &container["command"]), ("Args:", &container["args"])] {
        if words.is_null() {
            continue;
        }
        page.line(4, heading);
        for word in words.items() {
            page.line(6, word.str());
        }
    }
    if let Some(status) = status {
        match status["state"].get("running") {
            Some(running) => page.line(4, format!("State:\tRunning\n      Started:\t{}", date(&running["startedAt"]))),
            None => {
                page.line(4, format!("State:\tWaiting\n      Reason:\t{}", status.at("state.waiting.reason").str()))
            }
        }
        page.field(4, "Ready", if status["ready"].is_true() { "True" } else { "False" });
        page.field(4, "Restart Count", status["restartCount"].count());
    }
    for (heading, side) in [("Limits:", "limits"), ("Requests:", "requests")] {
        let Some(amounts) = container["resources"].get(side) else { continue };
        page.line(4, heading);
        for (name, amount) in amounts.entries() {
            page.field(6, name, amount.plain());
        }
    }
    section(page, 4, "Environment", &container["env"], |variable| {
        let from = variable["valueFrom"].get("fieldRef").map(|field| format!(" (v1:{})", field["fieldPath"].str()));
        format!("{}:\t{}", variable["name"].str(), from.as_deref().unwrap_or(variable["value"].str()))
    });
    section(page, 4, "Mounts", &container["volumeMounts"], |mount| {
        format!(
            "{} from {} ({})",
            mount["mountPath"].str(),
            mount["name"].str(),
            if mount["readOnly"].is_true() { "ro" } else { "rw" }
        )
    });
}

fn section(page: &mut Page, indent: usize, name: &str, list: &Json, line: impl Fn(&Json) -> String) {
    page.line(indent, format!("{name}:{}", if list.is_null() { "\t<none>" } else { "" }));
    for item in list.items() {
        page.line(indent + 2, line(item));
    }
}

fn volumes(page: &mut Page, indent: usize, spec: &Json) {
    page.line(indent, if spec["volumes"].is_null() { "Volumes:\t<none>" } else { "Volumes:" });
    for volume in spec["volumes"].items() {
        let source = volume.entries().iter().map(|(field, _)| &**field).find(|field| *field != "name");
        let source = source.unwrap_or("emptyDir");
        page.line(indent + 2, format!("{}:", volume["name"].str()));
        storage::source(page, source, &volume[source]);
    }
}

fn selectors_and_tolerations(page: &mut Page, indent: usize, spec: &Json) {
    page.labels(indent, "Node-Selectors", &spec["nodeSelector"]);
    let mut tolerations: Vec<Toleration> = spec["tolerations"].items().iter().map(Toleration::of).collect();
    tolerations.sort_by(|a, b| a.key.cmp(&b.key));
    page.list(indent, "Tolerations", tolerations.iter().map(ToString::to_string).collect());
}

fn spread(page: &mut Page, indent: usize, spec: &Json) {
    let describe = |constraint: &Json| {
        let [key, action, skew] =
            ["topologyKey", "whenUnsatisfiable", "maxSkew"].map(|field| constraint[field].plain());
        let selector = constraint
            .get("labelSelector")
            .map_or(String::new(), |selector| format!(" for selector {}", selector_text(selector)));
        format!("{key}:{action} when max skew {skew} is exceeded{selector}")
    };
    let mut constraints = spec["topologySpreadConstraints"].items().to_vec();
    constraints.sort_by_key(|constraint| constraint["topologyKey"].text());
    if !constraints.is_empty() {
        page.list(indent, "Topology Spread Constraints", constraints.iter().map(describe).collect());
    }
}
