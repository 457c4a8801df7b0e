//! What the doctor's tests share: small clusters and workloads as text, and ways to ask about them.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use lunch_rush::{DoctorOptions, Terminal};
use serde_json::{Value, json};

use crate::support::{Verdict, each, succeed};

/// The value of every test workload's environment variable.
pub const SECRET: &str = "open-sesame";
pub const GPU_POOL: &str = "nodeSelector:\n  pool: gpu\n";

/// `labels` and `taints` are written as on kubectl's command line, with spaces between.
pub fn node(name: &str, labels: &str, taints: &str) -> String {
    let pair =
        |text: &str| text.split_once('=').map_or((text.to_string(), String::new()), |(k, v)| (k.into(), v.into()));
    let taint = |text: &str| {
        let (own, effect) = text.split_once(':').unwrap();
        json!({ "key": pair(own).0, "value": pair(own).1, "effect": effect })
    };
    let labels: Value = labels.split_whitespace().map(pair).collect();
    let node = json!({
        "apiVersion": "v1", "kind": "Node", "metadata": { "name": name, "labels": labels },
        "spec": { "taints": taints.split_whitespace().map(taint).collect::<Value>() },
        "status": { "allocatable": { "cpu": 2, "memory": "4Gi", "pods": 110 } },
    });
    format!("---\n{node}\n")
}

pub fn control_plane() -> String {
    node("master", "node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/control-plane:NoSchedule")
}

/// A control plane, a plain node, and a GPU node with these taints.
pub fn cluster(taints: &str) -> String {
    control_plane() + &node("plain", "pool=general", "") + &node("big", "pool=gpu", taints)
}

pub fn zones(taints_of_c: &str) -> String {
    node("a1", "zone=a", "") + &node("b1", "zone=b", "") + &node("c1", "zone=c", taints_of_c)
}

pub fn spread(more: &str) -> String {
    format!(
        "topologySpreadConstraints:\n- maxSkew: 1\n  topologyKey: zone\n  whenUnsatisfiable: DoNotSchedule\n  \
         labelSelector: {{matchLabels: {{app: web}}}}\n{more}"
    )
}

/// A workload named `web`. `spec` is lines of its pod spec.
pub fn workload(kind: &str, replicas: usize, spec: &str) -> String {
    let containers = format!("containers:\n- name: app\n  image: app\n  env:\n  - name: TOKEN\n    value: {SECRET}\n");
    let spec = format!("{spec}\n{}", if spec.contains("containers:") { "" } else { &containers });
    let lines = |indent: usize| -> String {
        spec.lines().filter(|line| !line.is_empty()).map(|line| format!("{:indent$}{line}\n", "")).collect()
    };
    let selector = "  selector: {matchLabels: {app: web}}\n";
    let (version, head) = match kind {
        "Pod" => {
            return format!(
                "---\napiVersion: v1\nkind: Pod\nmetadata: {{name: web, labels: {{app: web}}}}\nspec:\n{}",
                lines(2)
            );
        }
        "Job" => ("batch/v1", String::new()),
        "DaemonSet" => ("apps/v1", selector.into()),
        _ => ("apps/v1", format!("  replicas: {replicas}\n{selector}")),
    };
    format!(
        "---\napiVersion: {version}\nkind: {kind}\nmetadata: {{name: web}}\nspec:\n{head}  template:\n    \
         metadata: {{labels: {{app: web}}}}\n    spec:\n{}",
        lines(6)
    )
}

pub fn deployment(spec: &str) -> String {
    workload("Deployment", 1, spec)
}

/// A cluster to which the manifests were applied, and on which the script was then run.
pub fn living(manifests: &str, script: &str) -> Terminal {
    let mut terminal = Terminal::new();
    succeed(&mut terminal, &format!("kubectl apply -f - <<'EOF'\n{manifests}\nEOF\n{script}"));
    terminal
}

pub fn dump(terminal: &mut Terminal) -> String {
    succeed(terminal, "kubectl get nodes,pods,deploy,rs,sts,ds,jobs,pdb -A -o yaml")
}

/// The JSON report on these texts, which are named `0.yaml`, `1.yaml` and so on.
pub fn report(texts: &[&str]) -> Value {
    report_with(texts, DoctorOptions::default())
}

pub fn report_with(texts: &[&str], mut options: DoctorOptions) -> Value {
    let names: Vec<String> = (0..texts.len()).map(|index| format!("{index}.yaml")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().zip(texts).map(|(name, text)| (&**name, text.as_bytes())).collect();
    options.output = Some("json".into());
    let printed = lunch_rush::doctor(&files, &options).unwrap().stdout;
    assert!(!printed.contains(SECRET), "an environment value is shown:\n{printed}");
    serde_json::from_str(&printed).unwrap()
}

pub fn finding<'a>(report: &'a Value, rule: &str) -> Result<&'a Value, String> {
    let findings = each(&report["findings"]);
    findings.iter().find(|it| it["rule"] == rule).ok_or_else(|| format!("no {rule} among {:#}", report["findings"]))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

/// Each fact must be in the text; one that starts with `!` must not.
pub fn holds(text: &str, facts: &[&str]) -> Verdict {
    let fails = |fact: &&&str| fact.strip_prefix('!').map_or(!text.contains(**fact), |banned| text.contains(banned));
    facts.iter().find(fails).map_or(Ok(()), |fact| Err(format!("{fact:?} is not true of:\n{text}")))
}

/// Runs a program, and gives its status, its output and its errors.
pub fn run_in(folder: &Path, program: &str, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its arguments reads no input.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

pub fn doctor_in(folder: &Path, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    run_in(folder, env!("CARGO_BIN_EXE_lunch-rush"), &[&["doctor"], arguments].concat(), input)
}
