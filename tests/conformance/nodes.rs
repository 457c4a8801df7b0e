//! Random nodes, and the tolerations that go with their taints.

use serde_json::{Value, json};

use crate::dice::Dice;

pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const GPU: &str = "nvidia.com/gpu";

/// Each label, the percentage of nodes that have it, and its values. `gen` is the one for Gt and Lt.
pub const LABELS: [(&str, usize, &[&str]); 4] = [
    (ZONE, 88, &["a", "b", "c"]),
    ("disk", 75, &["ssd", "hdd"]),
    ("gen", 75, &["1", "3", "5", "10", "03", "x"]),
    ("example.com/rack", 65, &["r1", "r2", ""]),
];

const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];
const TAINT_VALUES: [&str; 2] = ["gpu", "big"];
/// The API server adds tolerations for not-ready and unreachable, and a cordon heeds the one for unschedulable.
const TAINT_KEYS: [&str; 6] = [
    "dedicated",
    "oven",
    "example.com/spot",
    "node.kubernetes.io/not-ready",
    "node.kubernetes.io/unreachable",
    "node.kubernetes.io/unschedulable",
];

/// An image has one size on all nodes: the scheduler keeps whichever it saw first.
const IMAGES: [(&[&str], u64); 5] = [
    (&["app:latest"], 310_000_000),
    (&["db:16", "example.com/db@sha256:0123abcd"], 1_900_000_001),
    (&["localhost:5000/cache:latest"], 777_777_777),
    (&["model:2", "docker.io/library/web:1"], 6_000_000_000),
    (&["tiny:1", "untagged"], 30_000_000),
];

pub fn nodes(dice: &mut Dice, count: usize) -> Vec<Value> {
    let tainted = dice.pick(&[0, 20, 35, 60]);
    let with_images = dice.chance(35);
    (0..count)
        .map(|index| {
            let name = format!("n{index}");
            json!({
                "apiVersion": "v1",
                "kind": "Node",
                "metadata": {"labels": labels(dice, &name), "name": name},
                "spec": spec(dice, tainted),
                "status": status(dice, with_images),
            })
        })
        .collect()
}

/// Half are cut to fit a taint that exists, since a wholly random one seldom matches.
pub fn toleration(dice: &mut Dice, nodes: &[Value]) -> Value {
    let taints: Vec<&Value> = nodes.iter().filter_map(|node| node["spec"]["taints"].as_array()).flatten().collect();
    let model = if !taints.is_empty() && dice.chance(50) { dice.pick(&taints).clone() } else { any_taint(dice) };
    let mut toleration = match dice.number(0..=9) {
        0 => json!({"operator": "Exists"}),
        1..=4 => json!({"key": model["key"], "operator": "Exists"}),
        _ => {
            let mut equal = json!({"key": model["key"]});
            dice.maybe_set(50, &mut equal, "operator", &["Equal"]);
            if let Some(value) = model.get("value") {
                dice.maybe_set(85, &mut equal, "value", &[value.as_str()]);
            }
            equal
        }
    };
    dice.maybe_set(60, &mut toleration, "effect", &[model["effect"].as_str()]);
    if toleration["effect"] == "NoExecute" {
        dice.maybe_set(40, &mut toleration, "tolerationSeconds", &[0, 60, -1]);
    }
    toleration
}

fn labels(dice: &mut Dice, name: &str) -> Value {
    let mut labels = json!({});
    // Spread scoring takes the hostname label to be unique, even where it is not.
    let hostname = if dice.chance(3) { "n0" } else { name };
    dice.maybe_set(96, &mut labels, HOSTNAME, &[hostname]);
    for (key, percent, values) in LABELS {
        dice.maybe_set(percent, &mut labels, key, values);
    }
    labels
}

fn spec(dice: &mut Dice, tainted: usize) -> Value {
    let mut spec = json!({});
    if dice.chance(tainted) {
        let mut taints: Vec<Value> = Vec::new();
        for _ in 0..dice.number(1..=3) {
            let taint = any_taint(dice);
            if !taints.iter().any(|other| other["key"] == taint["key"] && other["effect"] == taint["effect"]) {
                taints.push(taint);
            }
        }
        spec["taints"] = taints.into();
    }
    dice.maybe_set(7, &mut spec, "unschedulable", &[true]);
    spec
}

fn any_taint(dice: &mut Dice) -> Value {
    let key = if dice.chance(60) { dice.pick(&TAINT_KEYS[..3]) } else { dice.pick(&TAINT_KEYS) };
    let effect = if dice.chance(25) { "PreferNoSchedule" } else { dice.pick(&EFFECTS) };
    let mut taint = json!({"key": key, "effect": effect});
    dice.maybe_set(60, &mut taint, "value", &TAINT_VALUES);
    taint
}

fn status(dice: &mut Dice, with_images: bool) -> Value {
    let mut room = json!({});
    dice.maybe_set(98, &mut room, "cpu", &["1", "1930m", "2", "3.5", "4", "4", "7910m", "8", "16"]);
    dice.maybe_set(98, &mut room, "memory", &["2Gi", "3977836Ki", "4Gi", "7.5Gi", "8e9", "16G", "34359738368"]);
    dice.maybe_set(99, &mut room, "pods", &["110", "110", "110", "110", "110", "30", "4", "2"]);
    dice.maybe_set(80, &mut room, "ephemeral-storage", &["2Gi", "10G", "47233297124", "0.1Ti"]);
    dice.maybe_set(45, &mut room, GPU, &["0", "1", "2", "4", "8"]);
    let mut status = match dice.number(0..=9) {
        0 => json!({"capacity": room}),
        1 => json!({"allocatable": room, "capacity": {"cpu": "64", "memory": "256Gi", "pods": "250"}}),
        _ => json!({"allocatable": room, "capacity": room}),
    };
    if with_images && dice.chance(70) {
        let images = dice.several(1..=4, &IMAGES);
        status["images"] = images.iter().map(|(names, size)| json!({"names": names, "sizeBytes": size})).collect();
    }
    status
}
