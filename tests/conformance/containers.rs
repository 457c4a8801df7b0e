//! The part of a random pod that takes up room: containers, their resources and their ports.

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::nodes::GPU;

// Quantities are in rising order, so that a limit can be drawn from at or after its request.
const CPU: [&str; 13] = ["0", "1m", "10m", "50m", "0.1", "100500u", "250m", ".333", "5e-1", "750m", "1", "1.5", "2"];
const MEMORY: [&str; 12] =
    ["0", "1500m", "1Ki", "64Mi", "100M", "129e6", "200Mi", "300000k", "0.3Gi", "512Mi", "1Gi", "1.5G"];
const STORAGE: [&str; 5] = ["0", "100Mi", "1G", "1.5Gi", "6Gi"];

/// A pod-level request has to cover the containers' sum: any of these covers six of the first `MODEST` above.
/// Those are whole millicores, or the API server could round its own default to less than the sum and refuse it.
const POD_CPU: [&str; 5] = ["600m", "0.75", "1", "1999m", "3"];
const POD_MEMORY: [&str; 5] = ["600M", "0.7Gi", "1Gi", "2500Mi", "4G"];
const MODEST: usize = 5;

const IMAGES: [&str; 10] = [
    "app",
    "app",
    "app:latest",
    "db:16",
    "example.com/db@sha256:0123abcd",
    "localhost:5000/cache",
    "model:2",
    "web:1",
    "tiny:1",
    "untagged",
];

/// Starts a pod spec. `port_percent` is the chance that each container opens a port.
pub fn pod_spec(dice: &mut Dice, port_percent: usize) -> Value {
    let pod_level = dice.chance(12);
    let host_network = dice.chance(port_percent / 4);
    let best_effort = dice.chance(10);
    // The API server refuses a host port that one pod asks for twice.
    let mut unused_ports = dice.several(2..=2, &[80, 443]);
    let mut container = |dice: &mut Dice, name: String| {
        let mut container = json!({"name": name, "image": dice.pick(&IMAGES)});
        if !best_effort {
            container["resources"] = resources(dice, pod_level);
        }
        if dice.chance(port_percent)
            && let Some(number) = unused_ports.pop()
        {
            container["ports"] = json!([port(dice, number, host_network)]);
        }
        container
    };

    let mut spec = json!({});
    if dice.chance(25) {
        let inits = (0..dice.number(1..=3)).map(|index| {
            let mut init = container(dice, format!("i{index}"));
            dice.maybe_set(45, &mut init, "restartPolicy", &["Always"]);
            init
        });
        spec["initContainers"] = inits.collect();
    }
    spec["containers"] =
        (0..dice.pick(&[1, 1, 1, 1, 2, 2, 3])).map(|index| container(dice, format!("c{index}"))).collect();
    if pod_level {
        let mut resources = json!({});
        for (name, quantities) in dice.several(1..=2, &[("cpu", POD_CPU), ("memory", POD_MEMORY)]) {
            request_and_limit(dice, &mut resources, name, &quantities);
        }
        spec["resources"] = resources;
    }
    if host_network {
        spec["hostNetwork"] = json!(true);
    }
    spec
}

fn resources(dice: &mut Dice, modest: bool) -> Value {
    let mut resources = json!({});
    for (name, quantities) in [("cpu", &CPU[..]), ("memory", &MEMORY[..])] {
        if dice.chance(75) {
            request_and_limit(dice, &mut resources, name, if modest { &quantities[..MODEST] } else { quantities });
        }
    }
    if dice.chance(10) {
        request_and_limit(dice, &mut resources, "ephemeral-storage", &STORAGE);
    }
    if dice.chance(6) {
        let count = dice.pick(&[json!(0), json!(1), json!("1"), json!(2)]);
        if dice.chance(40) {
            resources["requests"][GPU] = count.clone();
        }
        resources["limits"][GPU] = count;
    }
    resources
}

/// Sets a request, a limit or both.
fn request_and_limit(dice: &mut Dice, resources: &mut Value, name: &str, quantities: &[&str]) {
    let index = dice.number(0..=quantities.len() - 1);
    let has_request = dice.chance(80);
    if has_request {
        resources["requests"][name] = json!(quantities[index]);
    }
    if !has_request || dice.chance(25) {
        resources["limits"][name] = json!(dice.pick(&quantities[index..]));
    }
}

fn port(dice: &mut Dice, number: u16, host_network: bool) -> Value {
    let mut port = json!({"containerPort": if host_network { number } else { number + 8000 }});
    dice.maybe_set(if host_network { 30 } else { 90 }, &mut port, "hostPort", &[number]);
    dice.maybe_set(40, &mut port, "protocol", &["TCP", "TCP", "UDP", "SCTP"]);
    dice.maybe_set(35, &mut port, "hostIP", &["0.0.0.0", "127.0.0.1", "192.0.2.1", "::"]);
    port
}
