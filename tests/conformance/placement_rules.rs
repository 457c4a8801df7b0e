//! The part of a random pod that says where it may go: node affinity, spread, and affinity to other pods.

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::fixtures::{APPS, NAMESPACES};
use crate::nodes::{HOSTNAME, LABELS, ZONE};

pub const TIERS: [&str; 2] = ["front", "back"];

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";
const TOPOLOGY_KEYS: [&str; 8] = [HOSTNAME, HOSTNAME, HOSTNAME, ZONE, ZONE, ZONE, "disk", "example.com/rack"];
/// Selectors leave these pod labels alone: the API server refuses a key that is in both.
const LABEL_KEYS: [&str; 2] = ["rev", "tenant"];

pub fn add_node_rules(dice: &mut Dice, spec: &mut Value, node_count: usize) {
    if dice.chance(10) {
        for (key, _, values) in dice.several(1..=1, &LABELS) {
            spec["nodeSelector"][key] = json!(dice.pick(values));
        }
        dice.maybe_set(15, &mut spec["nodeSelector"], "disk", &["ssd"]);
    }
    if dice.chance(22) {
        // When every term names its nodes, the scheduler looks at no others and words its message differently.
        let by_name = if dice.chance(18) { 100 } else { 10 };
        let terms = dice.list(1..=3, |dice| node_term(dice, node_count, by_name, &["0", "2", "3", "5", "09", "many"]));
        spec["affinity"]["nodeAffinity"][REQUIRED] = json!({"nodeSelectorTerms": terms});
    }
    if dice.chance(35) {
        // A bound that is no number would end scoring with an internal error.
        spec["affinity"]["nodeAffinity"][PREFERRED] = dice.list(1..=4, |dice| {
            json!({"weight": dice.number(1..=100), "preference": node_term(dice, node_count, 12, &["1", "3", "5"])})
        });
    }
}

pub fn add_spread(dice: &mut Dice, spec: &mut Value, own_app: &str) {
    let mut constraints: Vec<Value> = Vec::new();
    for _ in 0..dice.number(1..=3) {
        let (key, mode) = (dice.pick(&TOPOLOGY_KEYS), dice.pick(&["DoNotSchedule", "ScheduleAnyway"]));
        if constraints.iter().any(|other| other["topologyKey"] == key && other["whenUnsatisfiable"] == mode) {
            continue;
        }
        let mut constraint =
            json!({"topologyKey": key, "whenUnsatisfiable": mode, "maxSkew": dice.pick(&[1, 1, 1, 2, 3, 7])});
        if dice.chance(93) {
            constraint["labelSelector"] = pod_selector(dice, own_app);
            if dice.chance(22) {
                constraint["matchLabelKeys"] = json!(dice.several(1..=2, &LABEL_KEYS));
            }
        }
        if mode == "DoNotSchedule" {
            dice.maybe_set(25, &mut constraint, "minDomains", &[1, 2, 3, 4, 8]);
        }
        dice.maybe_set(35, &mut constraint, "nodeAffinityPolicy", &["Honor", "Ignore", "Ignore"]);
        dice.maybe_set(35, &mut constraint, "nodeTaintsPolicy", &["Honor", "Honor", "Ignore"]);
        constraints.push(constraint);
    }
    spec["topologySpreadConstraints"] = constraints.into();
}

pub fn add_pod_affinity(dice: &mut Dice, spec: &mut Value, own_app: &str) {
    for kind in ["podAffinity", "podAntiAffinity"] {
        if dice.chance(30) {
            let most = dice.pick(&[1, 2]);
            spec["affinity"][kind][REQUIRED] = dice.list(1..=most, |dice| pod_term(dice, own_app));
        }
        if dice.chance(45) {
            spec["affinity"][kind][PREFERRED] = dice.list(
                1..=2,
                |dice| json!({"weight": dice.number(1..=100), "podAffinityTerm": pod_term(dice, own_app)}),
            );
        }
    }
}

fn node_term(dice: &mut Dice, node_count: usize, by_name_percent: usize, bounds: &[&str]) -> Value {
    let mut term = json!({});
    let by_name = dice.chance(by_name_percent);
    if by_name {
        let most = dice.pick(&[1, 1, 2]);
        term["matchFields"] = dice.list(1..=most, |dice| {
            // The highest number names a node that does not exist.
            let name = format!("n{}", dice.number(0..=node_count));
            json!({"key": "metadata.name", "operator": dice.pick(&["In", "In", "In", "NotIn"]), "values": [name]})
        });
    }
    if dice.chance(if by_name { 25 } else { 95 }) {
        let most = dice.pick(&[1, 2]);
        term["matchExpressions"] = dice.list(1..=most, |dice| {
            if dice.chance(22) {
                json!({"key": "gen", "operator": dice.pick(&["Gt", "Lt"]), "values": [dice.pick(bounds)]})
            } else {
                let (key, _, values) = dice.pick(&LABELS);
                expression(dice, key, values)
            }
        });
    }
    term
}

fn pod_term(dice: &mut Dice, own_app: &str) -> Value {
    let mut term = json!({"topologyKey": dice.pick(&TOPOLOGY_KEYS)});
    if dice.chance(95) {
        term["labelSelector"] = pod_selector(dice, own_app);
        for (field, key) in ["matchLabelKeys", "mismatchLabelKeys"].into_iter().zip(dice.several(2..=2, &LABEL_KEYS)) {
            dice.maybe_set(14, &mut term, field, &[json!([key])]);
        }
    }
    if dice.chance(18) {
        term["namespaces"] = json!(dice.several(0..=2, &NAMESPACES));
    }
    if dice.chance(22) {
        term["namespaceSelector"] = match dice.number(0..=3) {
            0 => json!({}),
            1 => json!({"matchLabels": {"env": "prod"}}),
            2 => json!({"matchExpressions": [expression(dice, "team", &["food", "books"])]}),
            _ => json!({"matchExpressions": [expression(dice, "kubernetes.io/metadata.name", &NAMESPACES)]}),
        };
    }
    term
}

fn pod_selector(dice: &mut Dice, own_app: &str) -> Value {
    match dice.number(0..=11) {
        0 => json!({}),
        1 | 2 => json!({"matchLabels": {"app": dice.pick(&APPS)}}),
        3 | 4 => json!({"matchExpressions": [expression(dice, "app", &APPS)]}),
        5 => json!({"matchExpressions": [expression(dice, "tier", &TIERS)]}),
        6 => json!({"matchLabels": {"app": own_app}, "matchExpressions": [expression(dice, "tier", &TIERS)]}),
        _ => json!({"matchLabels": {"app": own_app}}),
    }
}

fn expression(dice: &mut Dice, key: &str, values: &[&str]) -> Value {
    match dice.pick(&["In", "In", "In", "NotIn", "NotIn", "Exists", "Exists", "DoesNotExist"]) {
        operator @ ("In" | "NotIn") => json!({"key": key, "operator": operator, "values": dice.several(1..=2, values)}),
        operator => json!({"key": key, "operator": operator}),
    }
}
