//! Turns a seed into a random cluster with one waiting pod.

use serde_json::{Value, json};

use crate::api::name;
use crate::case::WAITING;
use crate::dice::Dice;
use crate::fixtures::{self, APPS, NAMESPACES};
use crate::placement_rules::{TIERS, add_node_rules, add_pod_affinity, add_spread};
use crate::{containers, nodes, storage};

/// What one case adds to the fixtures.
pub struct Scene {
    pub nodes: Vec<Value>,
    pub placed: Vec<Value>,
    pub waiting: Value,
}

impl Scene {
    /// For the versions in which that field is unknown.
    pub fn drop_pod_level_resources(&mut self) {
        for spec in self.placed.iter_mut().chain([&mut self.waiting]).filter_map(|pod| pod["spec"].as_object_mut()) {
            spec.remove("resources");
        }
    }

    pub fn into_objects(self) -> Vec<Value> {
        [
            fixtures::used_by(&self.placed, &self.waiting),
            storage::used_by(&self),
            self.nodes,
            self.placed,
            vec![self.waiting],
        ]
        .concat()
    }
}

/// What the pods of one scene have in common. Rules about other pods only bite when many pods share them.
struct Theme {
    namespace: &'static str,
    app: &'static str,
    port_percent: usize,
    affinity_percent: usize,
    priorities: bool,
}

pub fn scene(seed: u64) -> Scene {
    let dice = &mut Dice::new(seed);
    // Preemption needs a cluster that other pods have filled, which chance alone seldom makes.
    let crowded = dice.chance(20);
    let theme = Theme {
        namespace: dice.pick(&["default", "default", "default", "kitchen", "office"]),
        app: dice.pick(&APPS),
        port_percent: dice.pick(if crowded { &[0, 75][..] } else { &[0, 0, 0, 15, 75] }),
        affinity_percent: dice.pick(&[0, 0, 10, 30, 50]),
        priorities: crowded || dice.chance(35),
    };
    let node_count = dice.number(if crowded { 1..=3 } else { 4..=12 });
    let pod_count = dice.number(if crowded { 5 * node_count..=8 * node_count } else { 0..=2 * node_count });
    let nodes = nodes::nodes(dice, node_count);
    let placed = (0..pod_count).map(|index| placed_pod(dice, &theme, &nodes, &format!("p{index}"))).collect();
    let waiting = waiting_pod(dice, &theme, &nodes);
    let mut scene = Scene { nodes, placed, waiting };
    storage::add_volumes(seed, &mut scene);
    scene
}

fn placed_pod(dice: &mut Dice, theme: &Theme, nodes: &[Value], pod_name: &str) -> Value {
    let namespace = if dice.chance(70) { theme.namespace } else { dice.pick(&NAMESPACES) };
    let app = if dice.chance(40) { theme.app } else { dice.pick(&APPS) };
    let mut pod = pod(dice, theme, pod_name, namespace, app);
    let spec = &mut pod["spec"];
    spec["nodeName"] = json!(name(&nodes[dice.number(0..=nodes.len() - 1)]));
    if dice.chance(theme.affinity_percent) {
        add_pod_affinity(dice, spec, theme.app);
    }
    // A placed pod's own constraints must make no difference.
    if dice.chance(3) {
        add_spread(dice, spec, app);
    }
    if theme.priorities {
        dice.maybe_set(65, spec, "priorityClassName", &["low", "low", "medium", "high", "polite"]);
    }
    match dice.number(0..=24) {
        0 | 1 => pod["metadata"]["deletionTimestamp"] = json!("2100-01-01T00:00:00Z"),
        2 => pod["status"] = json!({"phase": "Succeeded"}),
        3 => pod["status"] = json!({"phase": "Failed"}),
        4 => pod["status"] = json!({"phase": "Running"}),
        _ => {}
    }
    if matches!(pod["status"]["phase"].as_str(), Some("Succeeded" | "Failed")) {
        keep_ports_apart(&mut pod["spec"]);
    }
    pod
}

/// When a pod finishes, the scheduler forgets its host ports even if a live pod holds the very same one. That
/// depends on history, which a case does not carry, so finished pods listen on an address of their own.
fn keep_ports_apart(spec: &mut Value) {
    for list in ["containers", "initContainers"] {
        for container in spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            let ports = container.get_mut("ports").and_then(Value::as_array_mut);
            ports.into_iter().flatten().for_each(|port| port["hostIP"] = json!("192.0.2.99"));
        }
    }
}

fn waiting_pod(dice: &mut Dice, theme: &Theme, nodes: &[Value]) -> Value {
    let mut pod = pod(dice, theme, WAITING, theme.namespace, theme.app);
    let spec = &mut pod["spec"];
    if dice.chance(65) {
        spec["tolerations"] = dice.list(1..=4, |dice| nodes::toleration(dice, nodes));
    }
    add_node_rules(dice, spec, nodes.len());
    if dice.chance(50) {
        add_spread(dice, spec, theme.app);
    }
    if dice.chance(45) {
        add_pod_affinity(dice, spec, theme.app);
    }
    if theme.priorities {
        let classes = ["low", "medium", "medium", "high", "high", "high", "polite", "system-cluster-critical"];
        dice.maybe_set(90, spec, "priorityClassName", &classes);
    }
    if dice.chance(45) {
        add_owner(dice, theme, &mut pod["metadata"]);
    }
    pod
}

fn pod(dice: &mut Dice, theme: &Theme, name: &str, namespace: &str, app: &str) -> Value {
    let mut labels = json!({"app": app});
    dice.maybe_set(55, &mut labels, "tier", &TIERS);
    dice.maybe_set(80, &mut labels, "rev", &["1", "1", "2"]);
    dice.maybe_set(45, &mut labels, "tenant", &["ann", "bob"]);
    let mut metadata = json!({"name": name, "namespace": namespace});
    dice.maybe_set(96, &mut metadata, "labels", &[labels]);
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": metadata,
        "spec": containers::pod_spec(dice, theme.port_percent),
    })
}

/// Only an owner that is the pod's controller brings default spreading.
fn add_owner(dice: &mut Dice, theme: &Theme, metadata: &mut Value) {
    let owners = fixtures::owners(theme.namespace, theme.app);
    let is_first_revision = metadata.pointer("/labels/rev").is_some_and(|rev| rev == "1");
    let owner = dice.pick(if is_first_revision { &owners[..] } else { &owners[..owners.len() - 1] });
    metadata["ownerReferences"] = json!([{
        "apiVersion": owner["apiVersion"],
        "kind": owner["kind"],
        "name": name(&owner),
        "uid": owner["metadata"]["uid"],
        "controller": dice.chance(92),
    }]);
}
