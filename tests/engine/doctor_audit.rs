//! The audit's rules, each on a cluster that breaks it, and `--what-if`.

use lunch_rush::DoctorOptions;
use serde_json::json;

use crate::{
    doctor_support::{
        GPU_POOL, cluster, control_plane, deployment, dump, finding, holds, living, node, report, report_with, spread,
        text, workload, zones,
    },
    support::{each, judge_all, same},
};

const KEY: &str = "tolerations: [{key: team, value: ml}]\n";

fn gpu() -> String {
    cluster("team=ml:NoSchedule")
}

#[test]
fn each_rule_finds_its_fault() {
    let with = |spec: &str| gpu() + &deployment(spec);
    let any = "tolerations: [{operator: Exists}]";
    let pool = node("a", "pool=x", "x:NoSchedule") + &node("b", "pool=x", "x:NoSchedule") + &node("c", "pool=x", "");
    let hungry = format!("{GPU_POOL}{KEY}containers: [{{name: a, image: a, resources: {{requests: {{cpu: 1}}}}}}]");
    let memory = |side: &str, size: &str| {
        format!("containers: [{{name: a, image: a, resources: {{{side}: {{memory: {size}}}}}}}]")
    };
    let cases: [(&str, String, &str, &[&str]); 18] = [
        ("missing-unit", with(&memory("requests", "512m")), "", &["requests.memory: 512m", "1 byte"]),
        ("missing-unit", with(&memory("limits", "512")), "", &["limits.memory: 512", "512 bytes"]),
        (
            "critical-pod-pending",
            with(&format!("{GPU_POOL}priorityClassName: system-cluster-critical")),
            "",
            &["team=ml"],
        ),
        ("wildcard-toleration", with(any), "", &["web", "every taint"]),
        (
            "broad-toleration",
            with("tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists}]"),
            "",
            &["dead node"],
        ),
        (
            "broad-toleration",
            node("b", "", "team=web:NoSchedule") + &with("tolerations: [{key: team, operator: Exists}]"),
            "",
            &["team=ml", "team=web"],
        ),
        ("stranger-on-reserved-node", with(&format!("{GPU_POOL}{any}")), "", &["1 pod on big", "wildcard"]),
        ("stranger-on-reserved-node", with(""), "kubectl taint node plain late:NoSchedule", &["plain", "there first"]),
        ("toleration-without-selector", with(KEY), "", &["team=ml", "pool=gpu"]),
        ("unused-toleration", with("tolerations: [{key: spot, operator: Exists}]"), "", &["spot"]),
        ("pool-usage", with(&hungry), "", &["team=ml", "50% of cpu"]),
        ("pool-taint-drift", pool, "", &["Node c lacks x:NoSchedule"]),
        ("all-nodes-tainted", gpu(), "kubectl taint node plain oops:NoSchedule", &["oops"]),
        ("daemonset-missing-nodes", gpu() + &workload("DaemonSet", 1, ""), "", &["no pod on big", "!master"]),
        ("budget-blocks-drain", with(""), "kubectl create pdb web --selector=app=web --max-unavailable=0", &["plain"]),
        (
            "spread-selects-nothing",
            zones("") + &deployment(&spread("").replace("app: web", "app: wbe")),
            "",
            &["app=wbe"],
        ),
        (
            "spread-skewed",
            node("a1", "zone=a", "") + &workload("Deployment", 3, &spread("")),
            "kubectl apply -f - <<EOF\n{apiVersion: v1, kind: Node, metadata: {name: b1, labels: {zone: b}}}\nEOF",
            &["skew of 3", "3 in a, 0 in b"],
        ),
        ("toleration-near-miss", with("tolerations: [{key: team, value: ML}]"), "", &["kept off big", "runs on plain"]),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(rule, manifests, script, facts)| {
        holds(text(&finding(&report(&[&dump(&mut living(&manifests, script))]), rule)?["message"]), facts)
    });
}

#[test]
fn a_sound_cluster_gets_only_notes() {
    let named = |name: &str, kind: &str, spec: &str| workload(kind, 2, spec).replace("web", name);
    let add_on = "priorityClassName: system-cluster-critical\ntolerations:\n- {key: CriticalAddonsOnly, operator: Exists}\n\
                  - {key: node-role.kubernetes.io/master}\n- {key: node-role.kubernetes.io/control-plane}";
    let manifests = [
        control_plane() + &zones("") + &node("big", "pool=gpu", "team=ml:NoSchedule"),
        named("agent", "DaemonSet", "tolerations: [{operator: Exists}]"),
        named("dns", "Deployment", add_on),
        named("trainer", "StatefulSet", &format!("{GPU_POOL}{KEY}")),
        named("batch", "Job", "restartPolicy: Never"),
        workload("Deployment", 4, &spread("")),
    ]
    .concat();
    // In a dump, a DaemonSet that selects no node is only waiting for its kind of node. As a manifest it gets a warning.
    let windows = named("windows", "DaemonSet", "nodeSelector: {kubernetes.io/os: windows}");
    let budget = "kubectl create pdb web --selector=app=web --max-unavailable=1";
    let dump = dump(&mut living(&(windows + &manifests), budget));
    for paste in [&dump, &manifests] {
        let report = report(&[paste]);
        assert!(each(&report["findings"]).iter().all(|it| it["severity"] == "info"), "{:#}", report["findings"]);
    }
    let report = report(&[&dump]);
    let row = each(&report["taints"]).iter().find(|row| row["taint"] == "team=ml:NoSchedule").unwrap();
    let pods: Vec<_> = each(&row["toleratedBy"]).iter().map(|it| json!([it["name"], it["pods"]])).collect();
    assert_eq!(pods, [json!(["agent", 1]), json!(["trainer", 2])]);
}

#[test]
fn what_if_tells_who_is_evicted_and_who_is_stranded() {
    let patient = format!(
        "{GPU_POOL}tolerations: [{{key: team, value: ml}}, {{key: x, effect: NoExecute, tolerationSeconds: 60}}]"
    );
    let manifests = gpu() + &deployment(&patient).replace("web", "trainer") + &workload("Deployment", 2, "");
    let spare = "kubectl apply -f - <<EOF\n{apiVersion: v1, kind: Node, metadata: {name: spare}}\nEOF";
    let dump = dump(&mut living(&manifests, &format!("kubectl run bare --image=a\n{spare}")));
    let cases: [(&str, &str, &[&str]); 13] = [
        (
            "kubectl taint node plain x:NoExecute",
            "what-if-evicts",
            &["web would lose 2 pods", "at once", "land on spare"],
        ),
        ("kubectl taint node plain x:NoExecute", "what-if-strands", &["Pod bare", "nothing would replace it"]),
        ("kubectl taint node big y:NoExecute", "what-if-strands", &["trainer", "left Pending", "y:NoExecute"]),
        ("kubectl taint node big x:NoExecute", "what-if-evicts", &["trainer", "after 60 s", "in their turn"]),
        ("kubectl taint node big y:NoSchedule", "what-if-traps", &["trainer keeps running"]),
        ("kubectl taint node spare y:NoExecute", "what-if-harmless", &["evict no pod"]),
        ("kubectl taint node bog y:NoExecute", "what-if-fails", &["\"bog\" not found"]),
        ("kubectl taint node bog y:NoExecute; kubectl cordon spare", "what-if-fails", &["\"bog\" not found"]),
        ("kubectl --context prod taint node big y:NoExecute --kubeconfig='a b'", "what-if-strands", &["trainer"]),
        ("kubectl taint node -l pool=none y:NoExecute", "what-if-untested", &["changes nothing"]),
        ("kubectl taint node big y:NoExecute --dry-run=server", "what-if-untested", &["changes nothing"]),
        ("kubectl get nodes,pods", "what-if-untested", &["changes nothing"]),
        ("kubectl uncordon spare", "what-if-harmless", &["of 4 pods tested"]),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(command, rule, facts)| {
        let mut options = DoctorOptions::default();
        options.what_if = Some(command.into());
        let report = report_with(&[&dump], options);
        holds(text(&finding(&report, rule)?["message"]), facts)?;
        same("harmless", rule == "what-if-harmless", finding(&report, "what-if-harmless").is_ok())?;
        same("a failure", rule == "what-if-fails", finding(&report, "what-if-fails").is_ok())
    });
}
