//! `cargo bench --bench doctor`: the doctor on dumps of 500 nodes and 5,000 running pods, and of ten times as many,
//! from the file to the printed report. Each run is a process of its own, which reads its figures from Linux's `/proc`.
//! For a profiler, `KEEP=folder` only writes the dumps, and `DUMP=file` measures one.

use std::{env, fs, path::Path, process::Command};

use lunch_rush::{DoctorOptions, Terminal};
use serde_json::{Value, json};

/// The command line's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const NODES: usize = 500;
const DAEMON_SETS: usize = 2;
const DEPLOYMENTS: usize = 210;
const REPLICAS: usize = 20;
/// One Deployment in this many has a typo in its toleration, and is Pending.
const ILL: usize = 21;
const POOLS: usize = 5;
/// The small dump is given the best of this many runs.
const SMALL_RUNS: usize = 5;

fn main() {
    if let Some(file) = env::var_os("DUMP") {
        return measure(&fs::read(file).unwrap());
    }
    let (cluster, folder) = (cluster(), tempfile::tempdir().unwrap());
    println!(
        "{:>6}{:>8}  {:<14}{:>8}{:>8}{:>9}{:>12}",
        "nodes", "pods", "form", "file MB", "CPU s", "peak MB", "peak / file"
    );
    for copies in [1, 10] {
        let items: Vec<Value> = (0..copies).flat_map(|number| copy(&cluster, number)).collect();
        let running = items.iter().filter(|item| item["status"]["phase"] == "Running").count();
        let list = json!({ "apiVersion": "v1", "kind": "List", "items": items });
        for form in ["compact JSON", "indented JSON", "YAML"] {
            let file = folder.path().join("dump");
            let text = match form {
                "compact JSON" => list.to_string(),
                "indented JSON" => format!("{list:#}"),
                _ => serde_yaml::to_string(&list).unwrap(),
            };
            if let Some(kept) = env::var_os("KEEP") {
                fs::write(Path::new(&kept).join(format!("{copies}-{}", form.replace(' ', "-"))), text).unwrap();
                continue;
            }
            fs::write(&file, text).unwrap();
            let runs = (0..if copies == 1 { SMALL_RUNS } else { 1 }).map(|_| run_alone(&file));
            let seconds = |row: &String| row.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap();
            let best = runs.min_by(|a, b| seconds(a).total_cmp(&seconds(b))).unwrap();
            print!("{:>6}{running:>8}  {form:<14}{best}", copies * NODES);
        }
    }
}

fn run_alone(dump: &Path) -> String {
    let run = Command::new(env::current_exe().unwrap()).env("DUMP", dump).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

fn measure(dump: &[u8]) {
    let checkup = lunch_rush::doctor(&[("dump", dump)], &DoctorOptions::default()).unwrap();
    assert!(checkup.stdout.matches("Fix: Correct the toleration's value").count() >= DEPLOYMENTS / ILL);
    let number = |file: &str, after: &str| -> f64 {
        let text = fs::read_to_string(file).unwrap();
        text.split_once(after).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    };
    let (seconds, peak) = (number("/proc/self/schedstat", "") / 1e9, number("/proc/self/status", "VmHWM:") * 1024.0);
    let size = dump.len() as f64;
    println!("{:>8.0}{seconds:>8.2}{:>9.0}{:>12.1}", size / 1e6, peak / 1e6, peak / size);
}

/// The objects of a cluster that the engine has brought up.
fn cluster() -> Vec<Value> {
    let daemon = |index| workload("DaemonSet", &format!("agent-{index}"), json!([{ "operator": "Exists" }]));
    let objects: Value =
        (0..NODES).map(node).chain((0..DAEMON_SETS).map(daemon)).chain((0..DEPLOYMENTS).flat_map(deployment)).collect();
    let list = json!({ "apiVersion": "v1", "kind": "List", "items": objects });
    let script = format!("kubectl apply -f - <<'EOF'\n{list}\nEOF\nkubectl get nodes,pods,deploy,rs,ds,pdb -A -o json");
    let mut dump: Value = serde_json::from_str(&Terminal::new().run(&script)[1].stdout).unwrap();
    serde_json::from_value(dump["items"].take()).unwrap()
}

/// The same objects on nodes and in a namespace of their own. All copies share the DaemonSets.
fn copy(cluster: &[Value], number: usize) -> impl Iterator<Item = Value> {
    cluster.iter().filter(move |item| number == 0 || item["kind"] != "DaemonSet").map(move |item| {
        let mut text = item.to_string().replace("\"host-", &format!("\"host-{number}-"));
        if item["metadata"]["ownerReferences"][0]["kind"] == "DaemonSet" {
            for own in ["name", "uid"].map(|field| item["metadata"][field].as_str().unwrap()) {
                text = text.replace(own, &format!("{own}{number}"));
            }
        } else if item["kind"] != "DaemonSet" {
            text = text.replace(r#""namespace":"default""#, &format!(r#""namespace":"team-{number}""#));
            text = text.replace(r#""uid":""#, &format!(r#""uid":"{number}"#));
        }
        serde_json::from_str(&text).unwrap()
    })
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
        "metadata": { "name": format!("host-{index}"), "labels": { "pool": pool, "topology.kubernetes.io/zone": zone } },
        "status": { "allocatable": { "cpu": 16, "memory": "64Gi", "pods": 110 }, "images": (0..20).map(image).collect::<Value>() },
    })
}

/// With its budget.
fn deployment(index: usize) -> [Value; 2] {
    let is_ill = index.is_multiple_of(ILL);
    let (name, pool) = (format!("shop-{index}"), format!("pool-{}-main", if is_ill { 1 } else { index % POOLS }));
    let value = if is_ill { pool.replace('-', "_") } else { pool.clone() };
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
