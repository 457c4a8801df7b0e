//! The form for new pods: a workload of any kind, with its priority class and its budget.

use std::sync::Arc;

use super::{
    COUNT, Choice, Field, FieldName, Form, FormOutput, GPU, Input, NAME, Values,
    checks::{self, Checked, MAX_NUMBER, number_in, optional, require},
    create, has_node_with_label, is_name_free, manifest,
    rule::{HONOR, TAINTS_POLICY, policy_field},
};
use crate::{
    api::{HOSTNAME, Json, Kind, NamespacedName, ZONE, list, object},
    board::Rule,
    cluster::{Cluster, MAX_PODS},
    kubectl::Shell,
    text::{Message, msg},
};

const KIND: FieldName = FieldName::new("kind", || msg!("form-kind"));
/// Its value is the `topologyKey`, or empty for no spread.
const SPREAD: FieldName = FieldName::new("spread", || msg!("form-spread"));
const CPU: FieldName = FieldName::new("cpu", || msg!("form-cpu-each"));
const MEMORY: FieldName = FieldName::new("memory", || msg!("form-memory-each"));
const GPUS: FieldName = FieldName::new("gpus", || msg!("form-gpus-each"));
const NODE_SELECTOR: FieldName = FieldName::new("nodeSelector", || msg!("form-node-selector"));
const PRIORITY: FieldName = FieldName::new("priority", || msg!("form-priority"));
const BUDGET: FieldName = FieldName::new("budget", || msg!("form-budget"));

fn has_replicas(values: &Values) -> bool {
    matches!(values.get(KIND), "Deployment" | "StatefulSet")
}

fn spreads(values: &Values) -> bool {
    has_replicas(values) && values.given(SPREAD).is_some()
}

pub fn pods(cluster: &Cluster) -> Form {
    let names = ["shop", "pizza", "tea"].map(String::from).into_iter();
    let name = names.chain((2..).map(|number| format!("shop{number}"))).find(|name| is_name_free(cluster, name));
    let spread_choices = [
        Choice::new("", msg!("form-spread-no")),
        Choice::new(ZONE, msg!("form-spread-zones")),
        Choice::new(HOSTNAME, msg!("form-spread-nodes")),
    ];
    let fields = vec![
        Field::text(NAME, name.unwrap_or_default()).checked(check_name),
        Field::select(KIND, "", &["Deployment", "StatefulSet", "DaemonSet", "Pod"].map(Choice::api)),
        Field::text(COUNT, "3").only_if(has_replicas).checked(check_count),
        Field::select(SPREAD, "", &spread_choices).only_if(has_replicas),
        policy_field(TAINTS_POLICY, false).only_if(spreads),
        Field::text(CPU, "500m").placeholder(msg!("form-empty-none")).checked(checks::cpu),
        Field::text(MEMORY, "512Mi").placeholder(msg!("form-empty-none")).checked(checks::memory),
        Field::text(GPUS, "").placeholder(msg!("form-empty-none")).checked(checks::gpus),
        Field::text(NODE_SELECTOR, "").example("oven=big").checked(checks::labels),
        Field::text(PRIORITY, "").example("0").checked(check_priority),
        Field::text(BUDGET, "").placeholder(msg!("form-empty-budget")).checked(|input| optional(input, check_budget)),
    ];
    Form { title: msg!("form-pods-title"), button: msg!("form-pods-submit"), fields, make: Arc::new(make), warning }
}

fn kind_of(values: &Values) -> Kind {
    Kind::simulated(values.get(KIND)).unwrap_or(Kind::Pod)
}

fn exists(input: &Input, kind: &Kind) -> bool {
    input.cluster.get(kind, &NamespacedName::new("default", input.values.get(NAME))).is_some()
}

fn check_name(input: &Input) -> Checked {
    let kind = kind_of(input.values);
    checks::name(input.text, kind != Kind::StatefulSet)?;
    require(!exists(input, &kind), msg!("form-name-taken", name = input.text))
}

fn check_count(input: &Input) -> Checked {
    let room = MAX_PODS.saturating_sub(input.cluster.pods().count());
    number_in(input.text, 0..=room as i64)
}

fn check_priority(input: &Input) -> Checked {
    const HIGHEST: i64 = 1_000_000_000;
    optional(input, |input| number_in(input.text, -HIGHEST..=HIGHEST))
}

fn check_budget(input: &Input) -> Checked {
    let (digits, max) = input.text.strip_suffix('%').map_or((input.text, MAX_NUMBER), |digits| (digits, 100));
    require(!digits.starts_with(['+', '-']) && number_in(digits, 0..=max).is_ok(), msg!("form-bad-budget"))?;
    require(!exists(input, &Kind::PodDisruptionBudget), msg!("form-budget-exists", name = input.values.get(NAME)))
}

fn warning(cluster: &Cluster, values: &Values) -> Option<Message> {
    let lacks_zones = spreads(values) && values.get(SPREAD) == ZONE && !has_node_with_label(cluster, ZONE);
    lacks_zones.then(|| msg!("form-no-zones"))
}

fn make(shell: &Shell, values: &Values) -> Result<FormOutput, Message> {
    let kind = kind_of(values);
    let name = values.get(NAME);
    let labels = object! { "app" => name };
    let selector = object! { "matchLabels" => &labels };
    let mut objects = Vec::new();

    let mut container = object! { "name" => "dish", "image" => "nginx" };
    let requests = object! { "cpu" => values.given(CPU), "memory" => values.given(MEMORY) };
    container.set_unless_empty("resources.requests", requests);
    container.set_unless_empty("resources.limits", object! { GPU => values.given(GPUS) });
    let mut spec = object! { "containers" => list![container] };
    spec.set_unless_empty("nodeSelector", values.pairs(NODE_SELECTOR));
    if let Some(priority) = values.number(PRIORITY).filter(|priority| *priority != 0) {
        let class = format!("priority-{priority}").replace("--", "-minus-");
        if shell.cluster.get(&Kind::PriorityClass, &NamespacedName::global(&class)).is_none() {
            objects.push(manifest(&Kind::PriorityClass, object! { "name" => class.as_str() }));
            objects[0].set("value", priority);
        }
        spec.set("priorityClassName", class);
    }
    if spreads(values) {
        let mut rule = Rule::spread(values.get(SPREAD)).with_default_selector(&selector);
        rule.tree.set("nodeTaintsPolicy", (values.get(TAINTS_POLICY) == HONOR).then_some(HONOR));
        rule.add_to(&mut spec);
    }

    let mut workload = manifest(&kind, object! { "name" => name, "labels" => &labels });
    if kind != Kind::Pod {
        let template = object! { "metadata" => object! { "labels" => &labels }, "spec" => spec };
        spec = object! { "selector" => &selector, "template" => template };
    }
    if has_replicas(values) {
        spec.set("replicas", values.number(COUNT));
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
