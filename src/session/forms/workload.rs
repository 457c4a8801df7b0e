//! The form for new pods: a workload of any kind, with its priority class and its budget.

use std::sync::Arc;

use super::{
    Field, Form, FormOutput, GPU, Values, create, is_name_free, manifest,
    rule::{POLICY_OPTIONS, TAINTS_POLICY},
};
use crate::{
    api::{HOSTNAME, Json, Kind, NamespacedName, ZONE, list, object},
    cluster::{Cluster, MAX_PODS},
    kubectl::Shell,
    session::rules::Rule,
};

const BUDGET: &str = "Budget: keep at least";
const SPREAD: &str = "Spread evenly";
const NODE_SELECTOR: &str = "Sign (`nodeSelector`)";
const SPREAD_OPTIONS: [&str; 3] = ["No", "Over zones", "Over stalls"];

fn has_replicas(values: &Values) -> bool {
    matches!(values.get("Kind"), "Deployment" | "StatefulSet")
}

fn spreads(values: &Values) -> bool {
    has_replicas(values) && values.get(SPREAD) != SPREAD_OPTIONS[0]
}

pub fn pods(cluster: &Cluster) -> Form {
    let names = ["shop", "pizza", "tea"].map(String::from).into_iter();
    let name = names.chain((2..).map(|number| format!("shop{number}"))).find(|name| is_name_free(cluster, name));
    let fields = vec![
        Field::text("Name", name.unwrap_or_default(), ""),
        Field::choice("Kind", "", &["Deployment", "StatefulSet", "DaemonSet", "Pod"]),
        Field::text("How many", "3", "").only_if(has_replicas),
        Field::choice(SPREAD, "", &SPREAD_OPTIONS).only_if(has_replicas),
        Field::choice(TAINTS_POLICY, "", &POLICY_OPTIONS).only_if(spreads),
        Field::text("CPU each", "500m", "none"),
        Field::text("Memory each", "512Mi", "none"),
        Field::text("GPUs each", "", "none"),
        Field::text(NODE_SELECTOR, "", "oven=big"),
        Field::text("Priority", "", "0"),
        Field::text(BUDGET, "", "no budget"),
    ];
    Form { title: "Add trays".into(), button: "Add the trays", fields, make: Arc::new(make) }
}

fn make(shell: &Shell, values: &Values) -> Result<FormOutput, String> {
    let name = values.get("Name");
    let kind = Kind::simulated(values.get("Kind")).unwrap_or(Kind::Pod);
    let labels = object! { "app" => name };
    let selector = object! { "matchLabels" => &labels };
    let mut objects = Vec::new();

    let mut container = object! { "name" => "dish", "image" => "nginx" };
    let requests = object! { "cpu" => values.given("CPU each"), "memory" => values.given("Memory each") };
    container.set_unless_empty("resources.requests", requests);
    container.set_unless_empty("resources.limits", object! { GPU => values.given("GPUs each") });
    let mut spec = object! { "containers" => list![container] };
    spec.set_unless_empty("nodeSelector", values.pairs(NODE_SELECTOR)?);
    if let Some(priority) = values.number("Priority")?.filter(|priority| *priority != 0) {
        let class = format!("priority-{priority}").replace("--", "-minus-");
        if shell.cluster.get(&Kind::PriorityClass, &NamespacedName::global(&class)).is_none() {
            objects.push(manifest(&Kind::PriorityClass, object! { "name" => class.as_str() }));
            objects[0].set("value", priority);
        }
        spec.set("priorityClassName", class);
    }
    if spreads(values) {
        let mut rule = Rule::spread(if values.get(SPREAD) == SPREAD_OPTIONS[1] { ZONE } else { HOSTNAME })
            .with_default_selector(&selector);
        rule.tree.set("nodeTaintsPolicy", (values.get(TAINTS_POLICY) == POLICY_OPTIONS[1]).then_some("Honor"));
        rule.add_to(&mut spec);
    }

    let mut workload = manifest(&kind, object! { "name" => name, "labels" => &labels });
    if kind != Kind::Pod {
        let template = object! { "metadata" => object! { "labels" => &labels }, "spec" => spec };
        spec = object! { "selector" => &selector, "template" => template };
    }
    if has_replicas(values) {
        let room = MAX_PODS.saturating_sub(shell.cluster.pods().count()) as i64;
        let count = (values.number("How many")?.filter(|count| *count <= room))
            .ok_or_else(|| format!("How many: up to {room}. A cluster here has at most {MAX_PODS} trays."))?;
        spec.set("replicas", count);
    }
    workload.set("spec", spec);
    objects.push(workload);

    if let Some(least) = values.given(BUDGET) {
        let least = least.parse::<i64>().map_or_else(|_| Json::from(least), Json::from);
        let mut budget = manifest(&Kind::PodDisruptionBudget, object! { "name" => name });
        budget.set("spec", object! { "minAvailable" => least, "selector" => selector });
        objects.push(budget);
    }
    create(shell, objects)
}
