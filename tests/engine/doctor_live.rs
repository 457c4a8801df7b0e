//! `doctor --live`, the kubectl plugin and rendering, with shell scripts in place of kubectl and Helm.
#![cfg(unix)]

use std::{
    fs,
    os::unix::fs::symlink,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    doctor_support::{GPU_POOL, SECRET, cluster, deployment, holds, living, workload},
    support::{get, judge_all, same},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_lunch-rush");

struct Machine(TempDir);

impl Machine {
    /// Its cluster has a Pending Deployment `web` in the namespace shop, and a Pending pod `lost` in default.
    fn new() -> Machine {
        let machine = Machine(TempDir::new().unwrap());
        let pending = deployment(GPU_POOL).replacen("{name: web", "{namespace: shop, name: web", 1);
        let manifests = format!(
            "{}---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: shop}}}}\n{pending}",
            cluster("team=ml:NoSchedule")
        );
        let lost = r#"kubectl run lost --image=app --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'"#;
        let mut terminal = living(&manifests, lost);
        for kind in ["nodes", "pods", "deployments", "replicasets"] {
            machine.write(&format!("cluster/{kind}.json"), &get(&mut terminal, &format!("{kind} -A")).to_string());
        }
        machine
    }

    fn write(&self, name: &str, text: &str) {
        let file = self.0.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    /// The exit status, all that was printed, and the calls of the mocks. `settings` are variables for those.
    fn run(&self, program: &Path, arguments: &str, settings: &[(&str, &str)]) -> (i32, String, String) {
        self.write("calls", "");
        let mocks = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mocks");
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", format!("{}:/usr/bin:/bin", mocks.display())).env("KUBECONFIG", "the-real-one");
        let output = command.envs(settings.iter().copied()).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!printed.contains(SECRET), "{printed}");
        (output.status.code().unwrap(), printed, fs::read_to_string(self.0.path().join("calls")).unwrap())
    }

    fn doctor(&self, arguments: &str, settings: &[(&str, &str)]) -> (i32, String, String) {
        self.run(Path::new(PROGRAM), &format!("doctor {arguments}"), settings)
    }
}

#[test]
fn a_cluster_is_only_read_and_the_fix_names_its_context() {
    let (status, printed, calls) = Machine::new().doctor("--live --context prod", &[]);
    let facts = [
        "error[untolerated-taint]: Deployment shop/web",
        "!: error[untolerated-taint]",
        "Pod lost",
        "kubectl --context=prod ",
        "!(cluster)",
        "!not-checked",
    ];
    holds(&printed, &facts).unwrap();
    holds(&calls, &["nodepools.karpenter.sh", "cluster-autoscaler-status", "!secret"]).unwrap();
    let only_reads = |call: &str| call.starts_with("kubectl get ") || call.starts_with("kubectl top ");
    assert!(calls.lines().all(|call| only_reads(call) && call.contains(" --context=prod")), "{calls}");
    assert_eq!((status, calls.lines().count()), (1, 5));
}

#[test]
fn metrics_are_set_beside_requests_and_advice_names_its_context() {
    let machine = Machine(TempDir::new().unwrap());
    let big = workload("Deployment", 2, "containers: [{name: a, image: a, resources: {requests: {cpu: 3}}}]");
    let small = "{apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {cpu: 4, pods: 9}}}";
    let gated = r#"kubectl run held --image=app --overrides='{"spec":{"schedulingGates":[{"name":"x"}]}}'"#;
    let mut terminal = living(&format!("{small}\n{big}"), gated);
    for kind in ["nodes", "pods", "deployments", "replicasets"] {
        machine.write(&format!("cluster/{kind}.json"), &get(&mut terminal, &format!("{kind} -A")).to_string());
    }
    let pods = get(&mut terminal, "pods -l app=web");
    let name = pods["items"][0]["metadata"]["name"].as_str().unwrap();
    machine.write("cluster/top-nodes", "NAME  CPU(cores)  CPU(%)  MEMORY(bytes)  MEMORY(%)\na  200m  5%  1Gi  9%\n");
    machine
        .write("cluster/top-pods", &format!("NAMESPACE  NAME  CPU(cores)  MEMORY(bytes)\ndefault  {name}  20m  9Mi\n"));
    let printed = machine.doctor("--live --context prod", &[]).1;
    holds(&printed, &["5%", "use at most 0.02 cpu", "kubectl --context=prod patch pod held", "!Skipped"]).unwrap();
}

#[test]
fn the_arguments_choose_what_is_reported() {
    let machine = Machine::new();
    machine.write("fixed.yaml", &deployment(&format!("{GPU_POOL}tolerations: [{{key: team, value: ml}}]")));
    let cases: [(&str, i32, &[&str]); 8] = [
        ("-n shop", 1, &["shop/web", "!Pod lost"]),
        ("lost", 1, &["Pod lost", "!shop/web"]),
        ("deploy/web", 1, &["shop/web", "!Pod lost"]),
        ("-n kube-system", 0, &["0 errors"]),
        ("-n shop fixed.yaml", 0, &["fixed.yaml:", "shop/web"]),
        ("fixed.yaml --ignore no-matching-node", 0, &["shop/web"]),
        ("losst", 2, &["no pod or workload is named losst", "`lost`"]),
        ("lost -n shop", 2, &["in the namespace shop"]),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(arguments, expected, facts)| {
        let (status, printed, _) = machine.doctor(&format!("--live {arguments}"), &[]);
        holds(&printed, facts)?;
        same(&printed, expected, status)
    });
}

#[test]
fn wrong_arguments_start_no_program() {
    let machine = Machine::new();
    let cases = [
        "--live --context=--server=elsewhere",
        "--live --context=",
        "--live -n --all",
        "--live -- --raw=/",
        "--live one two",
        "--live --fail-on all",
        "--context prod cluster/nodes.json",
        "--values values.yaml cluster/nodes.json",
        "cluster",
        "",
    ];
    judge_all(cases.map(|case| (case, case)), |arguments| {
        let (status, printed, calls) = machine.doctor(arguments, &[]);
        holds(&calls, &["!kubectl get", "!helm", "!--raw"])?;
        same(&printed, 2, status)
    });
}

#[test]
fn what_cannot_be_read_is_named() {
    let machine = Machine::new();
    let cases: [(&str, &str, i32, &[&str]); 8] = [
        ("MISSING", "validatingadmissionpolicies csidrivers", 0, &["!not-checked"]),
        ("FORBIDDEN", "storageclasses events", 0, &["warning[not-checked]", "read storageclasses and events"]),
        ("FORBIDDEN", "nodes", 1, &["error[not-checked]", "read nodes"]),
        ("FORBIDDEN", "nodes pods", 2, &["name it with -n"]),
        ("ONE_NAMESPACE", "pods", 0, &["warning[not-checked]", "pods in other namespaces"]),
        ("BROKEN", "cronjobs", 0, &["could not read cronjobs", "etcdserver"]),
        ("BROKEN", "nodes", 2, &["kubectl failed", "etcdserver"]),
        ("HANGS", "yes", 2, &["did not finish within 100ms"]),
    ];
    judge_all(cases.map(|case| (format!("{} {}", case.0, case.1), case)), |(setting, kinds, expected, facts)| {
        let timeout = if setting == "HANGS" { "100ms" } else { "1m" };
        let (status, printed, _) =
            machine.doctor(&format!("--live -n kube-system --request-timeout {timeout}"), &[(setting, kinds)]);
        holds(&printed, facts)?;
        same(&printed, expected, status)
    });
    holds(&machine.doctor("--live", &[("PATH", "/nowhere")]).1, &["kubectl is needed"]).unwrap();
}

#[test]
fn events_that_have_outlived_their_cause_are_left_out() {
    let machine = Machine::new();
    let event = |kind: &str, reason: &str, message: &str| {
        let object = json!({ "kind": kind, "name": "gone", "namespace": "kube-system" });
        json!({ "apiVersion": "v1", "kind": "Event", "metadata": { "name": kind }, "involvedObject": object, "reason": reason, "message": message })
    };
    let events = [
        event("Pod", "FailedScheduling", "0/3 nodes are available: 3 Insufficient cpu."),
        event("Job", "FailedCreate", "Error creating: pods \"gone\" is forbidden: exceeded quota: ration"),
    ];
    machine.write("cluster/events.json", &Value::from(events.to_vec()).to_string());
    holds(&machine.doctor("cluster/events.json", &[]).1, &["failed-scheduling", "failed-create"]).unwrap();
    holds(&machine.doctor("--live -n kube-system", &[]).1, &["0 errors"]).unwrap();
}

#[test]
fn a_workload_is_reported_with_the_refusals_of_its_replica_set() {
    let machine = Machine::new();
    let file = machine.0.path().join("cluster/replicasets.json");
    let mut sets: Value = serde_json::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
    sets["items"][0]["status"]["conditions"] = json!([{ "type": "ReplicaFailure", "status": "True", "message": "no" }]);
    fs::write(file, sets.to_string()).unwrap();
    holds(&machine.doctor("--live web", &[]).1, &["failed-create"]).unwrap();
    holds(&machine.doctor("--live lost", &[]).1, &["!failed-create"]).unwrap();
}

#[test]
fn a_link_makes_it_a_kubectl_plugin() {
    let machine = Machine::new();
    let plugin = machine.0.path().join("kubectl-lunch_rush");
    symlink(PROGRAM, &plugin).unwrap();
    assert_eq!(machine.run(&plugin, "web -n shop", &[]), machine.doctor("--live web -n shop", &[]));
    assert_eq!(machine.run(&plugin, "doctor cluster/nodes.json", &[]).2, "");
    holds(&machine.run(&plugin, "level --help", &[]).1, &["level check FILE"]).unwrap();
    holds(&machine.run(&plugin, "--help", &[]).1, &["kubectl lunch-rush [POD]"]).unwrap();
}

#[test]
fn a_chart_is_rendered_without_a_cluster_and_blamed_by_its_template() {
    let machine = Machine::new();
    let template = deployment("{{- with .Values.pool }}\nnodeSelector:\n  {{ toYaml . }}\n{{- end }}");
    machine.write("deploy/Chart.yaml", "name: shop\n");
    machine.write("deploy/templates/web.yaml", &format!("# One\n# Two\n{template}"));
    machine.write("values-prod.yaml", "nodeSelector: {pool: gpu}\n");
    machine.write(
        "rendered",
        &deployment("nodeSelector:\n  pool: gpus\n").replacen("---\n", "---\n# Source: shop/templates/web.yaml\n", 1),
    );
    let arguments = "cluster/nodes.json deploy values-prod.yaml --release prod --set a=b -n shop";
    let (status, printed, calls) = machine.doctor(arguments, &[("HELM_KUBEAPISERVER", "somewhere")]);
    holds(
        &printed,
        &["deploy/templates/web.yaml:14: error[", "Deployment shop/web", "!(rendered)", "!Deployment values"],
    )
    .unwrap();
    let expected =
        "helm template prod ./deploy --skip-tests --namespace=shop --values ./values-prod.yaml --set=a=b [/dev/null]\n";
    assert_eq!((status, &*calls), (1, expected));

    let (_, sarif, calls) = machine.doctor("cluster/nodes.json rendered -o sarif", &[]);
    holds(&sarif, &["\"uri\": \"deploy/templates/web.yaml\"", "\"startLine\": 14"]).unwrap();
    assert_eq!(calls, "");

    machine.write("rendered", "");
    assert_eq!(machine.doctor("cluster/nodes.json deploy", &[]).0, 2);
    fs::remove_file(machine.0.path().join("rendered")).unwrap();
    holds(&machine.doctor("cluster/nodes.json deploy", &[]).1, &["deploy: helm failed"]).unwrap();
}

#[test]
fn a_kustomization_is_blamed_by_the_patch_that_has_the_field() {
    let machine = Machine::new();
    machine.write("base/kustomization.yaml", "resources: [web.yaml, ../prod]\n");
    machine.write("base/web.yaml", &deployment(""));
    machine.write("prod/kustomization.yaml", "resources: [../base]\npatches: [{path: pool.yaml}]\n");
    let patch = "kind: Deployment\nmetadata:\n  name: web\nspec:\n  template:\n    spec:\n      nodeSelector:\n        pool: gpus\n";
    machine.write("prod/pool.yaml", patch);
    machine.write("rendered", &deployment("nodeSelector:\n  pool: gpus\n").replace("name: web", "name: prod-web"));
    let (status, printed, calls) = machine.doctor("cluster/nodes.json prod", &[]);
    holds(&printed, &["prod/pool.yaml:", "Deployment prod-web"]).unwrap();
    assert_eq!((status, &*calls), (1, "kubectl kustomize ./prod [/dev/null]\n"));
}
