//! The kubelet's own checks and its start delay, which the recordings' stand-in kubelet does not have.

use crate::{
    objects::{asking, node, node_with, pod, pod_with},
    support::{get, judge_all, same, succeed},
    transcript::{after, case, check},
};

const PORT: &str = "ports: [{containerPort: 80, hostPort: 80}]";

/// Gives `tray` to a small node by `nodeName`, and says what has become of it once it has had time to start.
fn fate(given: &str, spec: &str, container: &str) -> String {
    let stall = node_with("stall", "", "cpu: 1, memory: 1Gi, ephemeral-storage: 1Gi, pods: 2");
    let mut terminal = after(&[&stall]).with_lifelike_kubelets();
    let tray = pod_with("tray", &format!("nodeName: stall, {spec}"), container);
    succeed(&mut terminal, &[given, &tray, "sleep 3"].join("\n"));
    let status = &get(&mut terminal, "pod tray")["status"];
    let parts: Vec<_> = ["phase", "reason", "message"].iter().filter_map(|field| status[field].as_str()).collect();
    parts.join(", ")
}

#[test]
fn a_pod_that_bypasses_the_scheduler_is_rejected_with_the_first_reason() {
    let short = |resource: &str, amounts: &str| {
        (format!("OutOf{resource}"), format!("Node didn't have enough resource: {resource}, {amounts}"))
    };
    let failed = |name: &str, why: &str| (name.to_string(), format!("Predicate {name} failed: {why}"));
    let pressed = |condition: &str| ("Evicted".to_string(), format!("The node had condition: [{condition}]. "));
    let mismatch = failed("NodeAffinity", "node(s) didn't match Pod's node affinity/selector");
    let (full, web) = ([pod("one", ""), pod("two", "")].join("\n"), pod_with("web", "", PORT));
    let (selector, busy) = ("nodeSelector: {oven: big}", pod_with("busy", "", &asking("cpu: 600m")));
    let (cpu, memory, disk) = (asking("cpu: 2"), asking("memory: 2Gi"), asking("ephemeral-storage: 2Gi"));
    let two_of_one_gibibyte = "requested: 2147483648, used: 0, capacity: 1073741824";
    let cases: Vec<(_, (&str, &str, &str, _))> = vec![
        ("CPU", (&busy, "", &cpu, short("cpu", "requested: 2000, used: 600, capacity: 1000"))),
        ("memory", ("", "", &memory, short("memory", two_of_one_gibibyte))),
        ("storage", ("", "", &disk, short("ephemeral-storage", two_of_one_gibibyte))),
        (
            "an extended resource",
            ("", "", "resources: {limits: {a.io/gpu: 1}}", short("a.io/gpu", "requested: 1, used: 0, capacity: 0")),
        ),
        ("the pod count comes before CPU", (&full, "", &cpu, short("pods", "requested: 1, used: 2, capacity: 2"))),
        (
            "CPU comes before the selector",
            ("", selector, &cpu, short("cpu", "requested: 2000, used: 0, capacity: 1000")),
        ),
        ("the selector", ("", selector, "", mismatch.clone())),
        ("the selector comes before ports", (&web, selector, PORT, mismatch)),
        ("ports", (&web, "", PORT, failed("NodePorts", "node(s) didn't have free ports for the requested pod ports"))),
        ("disk pressure", ("node-state stall disk-pressure", "", "", pressed("DiskPressure"))),
        ("PID pressure", ("node-state stall pid-pressure", "", "", pressed("PIDPressure"))),
        (
            "memory pressure on a BestEffort pod",
            ("node-state stall memory-pressure", "", "", pressed("MemoryPressure")),
        ),
        (
            "a toleration is no help against disk pressure",
            ("node-state stall disk-pressure", "tolerations: [{operator: Exists}]", "", pressed("DiskPressure")),
        ),
    ];
    judge_all(cases, |(given, spec, container, (reason, text))| {
        same("its status", format!("Failed, {reason}, Pod was rejected: {text}"), fate(given, spec, container))
    });
}

#[test]
fn the_kubelet_admits_what_only_the_scheduler_would_refuse() {
    let shy = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
               [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: rival}}}]}}";
    let spread = "topologySpreadConstraints: \
                  [{maxSkew: 1, topologyKey: absent, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]";
    let (rival, whole_cpu) = (pod("rival", ""), asking("cpu: 1"));
    let (memory, tolerant) = ("node-state stall memory-pressure", "tolerations: [{operator: Exists}]");
    let rejected = pod_with("greedy", "nodeName: stall", &asking("cpu: 2"));
    let cases: Vec<(_, (&str, &str, &str))> = vec![
        ("NoSchedule", ("kubectl taint node stall oven:NoSchedule", "", "")),
        ("a tolerated NoExecute", ("kubectl taint node stall oven:NoExecute", tolerant, "")),
        ("a cordon", ("kubectl cordon stall", "", "")),
        ("anti-affinity", (&rival, shy, "")),
        ("spread", ("", spread, "")),
        ("a Burstable pod under memory pressure", (memory, "", &whole_cpu)),
        ("a tolerating pod under memory pressure", (memory, tolerant, "")),
        ("a critical pod", ("node-state stall disk-pressure", "priorityClassName: system-cluster-critical", "")),
        ("a rejected pod holds no room", (&rejected, "", &whole_cpu)),
    ];
    judge_all(cases, |(given, spec, container)| same("its status", "Running", &fate(given, spec, container)));
}

#[test]
fn lifelike_kubelets() {
    let cases = [
        case(
            "a start takes three seconds",
            &[&pod("tray", "")],
            "$ sleep 2
             $ kubectl get pods --no-headers
             tray 0/1 ContainerCreating 0 2s
             $ sleep 1
             $ kubectl get pods --no-headers
             tray 1/1 Running 0 3s",
        ),
        case(
            "a rejected pod is never moved",
            &[&pod_with("tray", "nodeName: stall", &asking("cpu: 5")), &node_with("roomy", "", "cpu: 8"), "sleep 600"],
            "$ kubectl get pods -o wide --no-headers
             tray 0/1 OutOfcpu 0 10m … stall …
             $ kubectl get events | grep OutOfcpu
             10m Warning OutOfcpu pod/tray Node didn't have enough resource: cpu, …",
        ),
        case(
            "an untolerated NoExecute taint never lets the pod run",
            &["kubectl taint node stall oven:NoExecute", &pod("tray", "nodeName: stall")],
            "$ kubectl get events | grep tray | grep TaintToleration
             … Predicate TaintToleration failed: node(s) had taints that the pod didn't tolerate
             $ sleep 30
             $ kubectl get pods
             No resources found in default namespace.",
        ),
        case(
            "a silent kubelet starts nothing until it is back",
            &["node-state stall offline", &pod("tray", ""), "sleep 20"],
            "$ kubectl get pods -o wide --no-headers
             tray 0/1 Pending 0 20s <none> stall …
             $ node-state stall healthy; sleep 3
             $ kubectl get pods --no-headers
             tray 1/1 Running 0 23s",
        ),
        case(
            "a returning kubelet checks what was bound while it was away",
            &[
                "kubectl label node stall oven=big",
                "node-state stall offline",
                &pod("tray", "nodeSelector: {oven: big}"),
            ],
            "$ kubectl label node stall oven-; sleep 1; node-state stall healthy
             $ kubectl get pods --no-headers
             tray 0/1 NodeAffinity 0 1s",
        ),
        case(
            "a label that goes in the second of the binding counts too",
            &[
                "kubectl label node stall oven=big",
                "node-state stall offline",
                &pod("tray", "nodeSelector: {oven: big}"),
            ],
            "$ kubectl label node stall oven-; node-state stall healthy
             $ kubectl get pods --no-headers
             tray 0/1 NodeAffinity 0 0s",
        ),
        case(
            "a rollout waits for each start",
            &["kubectl create deployment shop --image=nginx --replicas=2", "sleep 3"],
            "$ kubectl set image deployment/shop nginx=nginx:2
             $ kubectl get deployment shop --no-headers
             shop 2/2 1 2 3s
             $ kubectl rollout status deployment/shop | grep success
             deployment \"shop\" successfully rolled out
             $ kubectl get deployment shop --no-headers
             shop 2/2 2 2 9s",
        ),
    ];
    check(&after(&[&node("stall")]).with_lifelike_kubelets(), &cases);
}

#[test]
fn the_plain_kubelet_admits_and_starts_every_pod_at_once() {
    let mut terminal = after(&[&node("stall"), &pod_with("tray", "nodeName: stall", &asking("cpu: 5"))]);
    assert_eq!(get(&mut terminal, "pod tray")["status"]["phase"], "Running");
}
