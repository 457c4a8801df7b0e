//! Choosing a version, and the versions that were not run. The recorded ones are held to their recordings.

use lunch_rush::{DoctorOptions, ExplainOptions, KubernetesVersion, Terminal};
use serde_json::{Value, json};

use crate::{
    support::{judge_all, same},
    transcript::{case, check},
};

const STALL: &str = "kubectl apply -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: stall, labels: {topology.kubernetes.io/zone: north}}}
EOF";
const TRAY: &str = "{apiVersion: v1, kind: Pod, metadata: {name: tray}, spec: {containers: [{name: a, image: a}]}}";

fn on(version: &str) -> Terminal {
    Terminal::new().with_kubernetes(version.parse().unwrap())
}

/// A tainted node for each version, and a pod that tolerates none.
fn dump(versions: &[&str]) -> String {
    let node = |(index, version)| {
        let status =
            json!({"allocatable": {"cpu": "2", "memory": "4Gi", "pods": "9"}, "nodeInfo": {"kubeletVersion": version}});
        let spec = json!({"taints": [{"key": "oven", "value": "big", "effect": "NoSchedule"}]});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": format!("n{index}")}, "spec": spec, "status": status})
    };
    versions.iter().enumerate().map(|entry| format!("{}\n---\n", node(entry))).collect::<String>() + TRAY
}

fn doctor(text: &str, version: Option<&str>) -> Value {
    let mut options = DoctorOptions::default();
    options.output = Some("json".into());
    options.kubernetes = version.map(|version| version.parse().unwrap());
    serde_json::from_str(&lunch_rush::doctor(&[("input", text.as_bytes())], &options).unwrap().stdout).unwrap()
}

#[test]
fn a_version_is_read_as_people_write_it() {
    let cases = [
        ("1.31", "1.31.4"),
        ("v1.31", "1.31.4"),
        ("1.31.9", "1.31.9"),
        ("v1.33.5-gke.1080000", "1.33.5"),
        ("v1.30.2+k3s1", "1.30.2"),
        ("1.29", "Kubernetes 1.29 is not simulated; choose one from 1.30 to 1.37"),
        ("1.3", "Kubernetes 1.3 is not simulated"),
        ("1.38.0", "Kubernetes 1.38.0 is not simulated"),
        ("latest", "\"latest\" is not a Kubernetes version"),
        ("1.31.4.1", "\"1.31.4.1\" is not"),
        ("1.99999999999", "\"1.99999999999\" is not"),
        ("", "\"\" is not"),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(text, expected)| {
        let found = text.parse::<KubernetesVersion>().map_or_else(|error| error.to_string(), |it| it.to_string());
        if found.starts_with(expected) { Ok(()) } else { Err(found) }
    });
}

#[test]
fn the_nodes_choose_and_the_answer_says_so() {
    let cases: [(&[&str], _, _, _); 8] = [
        (&["v1.31.9-eks-5d4a308"], "1.31.9", "which the nodes report", "{oven: big}"),
        (&["v1.34.1-gke.100"], "1.34.1", "which the nodes report", "{oven: big}"),
        (&["v1.34.2+k3s1"], "1.34.2", "which the nodes report", "taint(s)"),
        (&["v1.32.9", "v1.32.10", "v1.30.1"], "1.32.10", "The oldest is 1.30.1", "{oven: big}"),
        (&["v1.27.3"], "1.30.3", "The nodes report 1.27.3", "{oven: big}"),
        (&["v1.40.0"], "1.37.0", "1.37 was not run", "taint(s). preemption"),
        (&["v1.36.1"], "1.36.1", "1.36 was not run", "taint(s). no new claims"),
        (&["fake"], "1.34.3", "no node reports a version", "taint(s)"),
    ];
    judge_all(cases.map(|case| (case.0.join(" "), case)), |(nodes, version, why, words)| {
        let explanation = lunch_rush::explain(&[("dump", &dump(nodes))], "tray").unwrap();
        same("version", version, &*explanation.kubernetes.version)?;
        same(&explanation.kubernetes.message, true, explanation.kubernetes.message.contains(why))?;
        same(words, true, explanation.message.unwrap().contains(words))?;
        let report = doctor(&dump(nodes), None);
        same("the doctor's version", json!(explanation.kubernetes), report["kubernetes"].clone())?;
        same("the doctor's message", true, report["workloads"][0]["scheduler"].as_str().unwrap().contains(words))
    });
}

#[test]
fn a_table_and_a_description_give_their_version_and_a_choice_outranks_it() {
    let table = "NAME   STATUS   ROLES    AGE   VERSION\nn0     Ready    <none>   9d    v1.32.3-eks-473151a\n";
    let described = "Name:  n0\nRoles:  <none>\nTaints:  <none>\nSystem Info:\n  Kubelet Version:  v1.32.3\n";
    for text in [table, described] {
        assert_eq!(doctor(text, None)["kubernetes"]["version"], "1.32.3", "{text}");
        let message = "This follows Kubernetes 1.30.3, as you chose. The nodes report 1.32.3.";
        assert_eq!(doctor(text, Some("1.30"))["kubernetes"]["message"], message);
    }
}

#[test]
fn the_doctor_reports_a_field_that_the_version_lacks_or_drops() {
    let text = dump(&["v1.34.3"]).replace("spec: {containers", "spec: {resources: {requests: {cpu: 1}}, containers");
    let rules = |version| {
        let report = doctor(&text, Some(version));
        report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!("{} {}", it["rule"], it["message"]))
            .collect::<String>()
    };
    assert!(rules("1.31").contains("unknown field"), "{}", rules("1.31"));
    assert!(rules("1.33").contains("gated-field"), "{}", rules("1.33"));
    assert!(!rules("1.34").contains("spec.resources"), "{}", rules("1.34"));
}

#[test]
fn from_1_36_balance_scores_the_change() {
    let node =
        "{apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {cpu: 4, memory: 4Gi, pods: 9}}}";
    let pod = |name: &str, node: &str, requests: &str| {
        let spec =
            format!("{{nodeName: '{node}', containers: [{{name: a, image: a, resources: {{requests: {requests}}}}}]}}");
        format!("{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {spec}}}")
    };
    // The shares go from 1/2 and 0 to 1/2 and 1/4, so the balance goes from 75 to 87.
    let text = [node.into(), pod("old", "a", "{cpu: 2}"), pod("new", "", "{memory: 1Gi}")].join("\n---\n");
    let scores = ["1.35", "1.36"].map(|version| {
        let mut options = ExplainOptions::default();
        options.kubernetes = version.parse().ok();
        let explanation = lunch_rush::explain_with(&[("dump", &text)], "new", &options).unwrap();
        explanation.nodes[0].scores["NodeResourcesBalancedAllocation"]
    });
    assert_eq!(scores, [87, 81]);
}

#[test]
fn the_versions_that_were_not_run_follow_their_source() {
    let sized = |name: &str, class: &str| {
        let container = r#"{"name":"a","image":"a","resources":{"requests":{"cpu":"3"}}}"#;
        format!(
            r#"kubectl run {name} --image=a --overrides='{{"spec":{{"priorityClassName":"{class}","containers":[{container}]}}}}'"#
        )
    };
    let till = "kubectl apply -f - <<EOF
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: till}, spec: {replicas: 4, podManagementPolicy: Parallel,
  updateStrategy: {rollingUpdate: {maxUnavailable: 2}}, selector: {matchLabels: {app: till}},
  template: {metadata: {labels: {app: till}}, spec: {containers: [{name: a, image: old}]}}}}
EOF";
    let cases = [
        case(
            "it says that it was not run",
            &[],
            "$ kubectl version
             Client Version: v1.37.0
             Kustomize Version: v5.8.1
             Server Version: v1.37.0
             # Kubernetes 1.37 was not run: …",
        ),
        case(
            "preemption names its node, and binding clears the nomination and copies the zone",
            &[STALL, &sized("slow", ""), &sized("urgent", "system-cluster-critical")],
            "$ kubectl get pod urgent -o jsonpath='{.status.conditions[0].message}'
             0/1 nodes are available: 1 Insufficient cpu. preemption: found a potential placement for pod on node stall, preempting 1 victims
             $ sleep 30
             $ kubectl get pods -l topology.kubernetes.io/zone=north -o wide --no-headers
             urgent 1/1 Running … stall <none> <none>",
        ),
        case(
            "a StatefulSet replaces two pods at a time",
            &[STALL, till, "kubectl set image statefulset/till a=new"],
            "$ kubectl get pods --no-headers
             till-0 1/1 Running …
             till-1 1/1 Running …
             till-2 1/1 Terminating …
             till-3 1/1 Terminating …
             $ sleep 60
             $ kubectl get pods -o jsonpath='{.items[*].spec.containers[0].image}'
             new new new new",
        ),
        case(
            "kubectl's words",
            &[STALL, "kubectl run tray --image=a"],
            r#"$ kubectl label pod tray hot=yes run-
             pod/tray modified
             $ kubectl scale deployment ghost --replicas=1
             Error from server (NotFound): deployments.apps "ghost" not found
             [exit 1]
             $ kubectl run big --image=a --overrides='{"spec":{"tolerations":[{"key":"a","operator":"Gt","value":"1"}]}}'
             … Unsupported value: "Gt": supported values: "Equal", "Exists", "Lt", "Gt"
             [exit 1]"#,
        ),
    ];
    check(&on("1.37"), &cases);
}

#[test]
fn a_running_cluster_changes_its_version_and_keeps_its_objects() {
    let whole = r#"kubectl run tray --image=a --overrides='{"spec":{"resources":{"requests":{"cpu":"1"}}}}'"#;
    let cases = [case(
        "a pod with a field that 1.31 lacks",
        &[STALL, "kubectl taint node stall oven:NoSchedule", whole],
        "$ use-version 1.31
         $ kubectl get nodes --no-headers
         stall Ready <none> … v1.31.4
         $ kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
         0/1 nodes are available: 1 node(s) had untolerated taint {oven: }. preemption: …
         $ kubectl label pod tray hot=yes
         pod/tray labeled
         $ kubectl explain pod.spec.resources
         KIND: Pod
         VERSION: v1
         error: field \"resources\" does not exist
         [exit 1]
         $ use-version 2
         error: \"2\" is not a Kubernetes version…
         [exit 1]",
    )];
    check(&on("1.34"), &cases);
}
