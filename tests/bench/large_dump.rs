//! The doctor on a dump of 500 nodes and 5,000 pods, from the bytes to the printed report.

use std::time::Instant;

use lunch_rush::{DoctorOptions, Terminal};
use serde_json::{Value, json};

use crate::{millis, time};

const NODES: usize = 500;
const DAEMON_SETS: usize = 2;
const DEPLOYMENTS: usize = 200;
const REPLICAS: usize = 20;
/// One Deployment in this many has a typo in its toleration.
const ILL: usize = 20;
const POOLS: usize = 5;
const RUNS: usize = 3;

pub fn run() {
    let daemons = (0..DAEMON_SETS)
        .map(|index| workload("DaemonSet", &format!("agent-{index}"), json!([{ "operator": "Exists" }])));
    let objects: Vec<Value> =
        (0..NODES).map(node).chain(daemons).chain((0..DEPLOYMENTS).flat_map(deployment)).collect();
    let mut terminal = Terminal::new();
    time(
        &mut terminal,
        &format!(
            "kubectl apply -f - <<'EOF'\n{}\nEOF",
            json!({ "apiVersion": "v1", "kind": "List", "items": objects })
        ),
    );
    println!("\nThe doctor, on {NODES} nodes and {} pods:", DAEMON_SETS * NODES + DEPLOYMENTS * REPLICAS);
    for format in ["json", "yaml"] {
        let dump = terminal.run(&format!("kubectl get nodes,pods,deploy,rs,ds,pdb -A -o {format}")).remove(0).stdout;
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            let checkup = lunch_rush::doctor(&[("dump", dump.as_bytes())], &DoctorOptions::default()).unwrap();
            assert_eq!(checkup.stdout.matches("Fix: Correct the toleration's value").count(), DEPLOYMENTS / ILL);
            start.elapsed()
        });
        times.sort();
        println!(
            "{:>4} MB of {format}: {:.0} ms, the median of {RUNS}",
            dump.len() / 1_000_000,
            millis(times[RUNS / 2])
        );
    }
}

/// The first pool is open to all.
fn node(index: usize) -> Value {
    let (pool, zone) = (format!("pool-{}-main", index % POOLS), format!("zone-{}", index % 3));
    let taints = if index.is_multiple_of(POOLS) {
        json!([])
    } else {
        json!([{ "key": "team", "value": pool, "effect": "NoSchedule" }])
    };
    let image = |n: usize| json!({ "names": [format!("registry.example/app-{n}@sha256:{:064}", n), format!("registry.example/app-{n}:1")], "sizeBytes": 90_000_000 });
    json!({
        "apiVersion": "v1", "kind": "Node", "spec": { "taints": taints },
        "metadata": { "name": format!("node-{index}"), "labels": { "pool": pool, "topology.kubernetes.io/zone": zone } },
        "status": { "allocatable": { "cpu": 16, "memory": "64Gi", "pods": 110 }, "images": (0..20).map(image).collect::<Value>() },
    })
}

/// With its budget.
fn deployment(index: usize) -> [Value; 2] {
    let (name, pool) = (format!("shop-{index}"), format!("pool-{}-main", index % POOLS));
    let value = if index % ILL == 1 { pool.replace('-', "_") } else { pool.clone() };
    let selector = json!({ "matchLabels": { "app": name } });
    let mut deployment =
        workload("Deployment", &name, json!([{ "key": "team", "value": value, "effect": "NoSchedule" }]));
    deployment["spec"]["replicas"] = REPLICAS.into();
    let spec = &mut deployment["spec"]["template"]["spec"];
    spec["nodeSelector"] = json!({ "pool": pool });
    spec["topologySpreadConstraints"] = json!([{
        "maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector,
    }]);
    let budget = json!({
        "apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": { "name": name },
        "spec": { "maxUnavailable": 1, "selector": selector },
    });
    [deployment, budget]
}

fn workload(kind: &str, name: &str, tolerations: Value) -> Value {
    let probe = json!({ "httpGet": { "path": "/healthz", "port": 8080, "scheme": "HTTP" }, "periodSeconds": 10, "timeoutSeconds": 1 });
    let container = json!({
        "name": "app", "image": "registry.example/app-1:1", "ports": [{ "containerPort": 8080, "name": "http" }],
        "env": (0..8).map(|n| json!({ "name": format!("SETTING_{n}"), "value": "some-setting" })).collect::<Value>(),
        "resources": { "requests": { "cpu": "250m", "memory": "512Mi" }, "limits": { "memory": "512Mi" } },
        "livenessProbe": probe, "readinessProbe": probe,
        "volumeMounts": [{ "name": "token", "mountPath": "/var/run/secrets/token", "readOnly": true }],
    });
    let sources = json!([{ "serviceAccountToken": { "expirationSeconds": 3607, "path": "token" } }, { "configMap": { "name": "kube-root-ca.crt" } }]);
    json!({
        "apiVersion": "apps/v1", "kind": kind, "metadata": { "name": name },
        "spec": { "selector": { "matchLabels": { "app": name } }, "template": {
            "metadata": { "labels": { "app": name } },
            "spec": { "tolerations": tolerations, "containers": [container], "volumes": [{ "name": "token", "projected": { "sources": sources } }] },
        } },
    })
}
