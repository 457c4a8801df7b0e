//! The objects that are the same in every case: namespaces, priority classes, owners and Services.
//!
//! The scheduler's log does not say when it has seen one of these, so they are all made before it starts. A case
//! varies which of them its pods refer to.

use serde_json::{Value, json};

use crate::api::{name, namespace};

pub const NAMESPACES: [&str; 3] = ["default", "kitchen", "office"];
pub const APPS: [&str; 3] = ["shop", "soup", "till"];

pub fn all() -> Vec<Value> {
    let owners = NAMESPACES.iter().flat_map(|namespace| APPS.iter().flat_map(|app| owners(namespace, app)));
    namespaces().into_iter().chain(priority_classes()).chain(services()).chain(owners).collect()
}

/// The fixtures that can bear on a case with these pods.
pub fn used_by(placed: &[Value], waiting: &Value) -> Vec<Value> {
    let pods = || placed.iter().chain([waiting]);
    let is_used = |fixture: &Value| match fixture["kind"].as_str() {
        Some("Namespace") => pods().any(|pod| namespace(pod) == Some(name(fixture))),
        Some("PriorityClass") => pods().any(|pod| pod["spec"]["priorityClassName"] == name(fixture)),
        Some("Service") => namespace(fixture) == namespace(waiting),
        _ => waiting["metadata"]["ownerReferences"][0]["uid"] == fixture["metadata"]["uid"],
    };
    all().into_iter().filter(is_used).collect()
}

/// Workloads that could own a pod of `app`. The last also wants the label `rev: "1"`.
pub fn owners(namespace: &str, app: &str) -> [Value; 4] {
    let owner = |kind: &str, suffix: &str, selector: Value| {
        let name = format!("{app}-{suffix}");
        json!({
            "apiVersion": "apps/v1",
            "kind": kind,
            "metadata": {"name": name, "namespace": namespace, "uid": format!("uid-{namespace}-{name}")},
            "spec": {
                "selector": selector,
                "template": {
                    "metadata": {"labels": {"app": app, "rev": "1"}},
                    "spec": {"containers": [{"name": "c0", "image": "app"}]},
                },
            },
        })
    };
    let either = json!([{"key": "app", "operator": "In", "values": [app, "soup"]}]);
    [
        owner("ReplicaSet", "all", json!({"matchLabels": {"app": app}})),
        owner("StatefulSet", "store", json!({"matchLabels": {"app": app}})),
        owner("StatefulSet", "shared", json!({"matchExpressions": either})),
        owner("ReplicaSet", "rev1", json!({"matchLabels": {"app": app, "rev": "1"}})),
    ]
}

fn namespaces() -> [Value; 2] {
    [("kitchen", json!({"team": "food", "env": "prod"})), ("office", json!({"team": "books"}))].map(
        |(name, labels)| json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}),
    )
}

fn priority_classes() -> [Value; 4] {
    let class = |name: &str, value: i32| {
        json!({
            "apiVersion": "scheduling.k8s.io/v1",
            "kind": "PriorityClass",
            "metadata": {"name": name},
            "value": value,
        })
    };
    let mut polite = class("polite", 5000);
    polite["preemptionPolicy"] = json!("Never");
    [class("low", -10), class("medium", 100), class("high", 1000), polite]
}

fn services() -> [Value; 6] {
    let service = |namespace: &str, name: &str, selector: Option<Value>| {
        let mut spec = json!({"clusterIP": "None", "ports": [{"port": 80}]});
        if let Some(selector) = selector {
            spec["selector"] = selector;
        }
        json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": name, "namespace": namespace}, "spec": spec})
    };
    [
        service("default", "front", Some(json!({"tier": "front"}))),
        service("default", "soup", Some(json!({"app": "soup", "rev": "1"}))),
        service("kitchen", "till", Some(json!({"app": "till"}))),
        service("kitchen", "canary", Some(json!({"rev": "2"}))),
        service("kitchen", "external", None),
        service("office", "shop", Some(json!({"app": "shop"}))),
    ]
}
