//! Node pools, cluster-autoscaler and Karpenter, in what the recordings do not show.

use lunch_rush::Terminal;

use crate::{
    objects::{apply, node_with, pod_with},
    support::{judge_all, run_one, same, succeed},
};

const POOL: &str = "node-pool a --min 0 --max 3 --cpu 4 --memory 8Gi";
const QUICK: &str = "cluster-autoscaler --scale-down-unneeded-time=10s --scale-down-delay-after-add=0";

fn pod(cpu: &str, spec: &str) -> String {
    pod_with("soup", spec, &format!("resources: {{requests: {{cpu: {cpu}}}}}"))
}

fn node_pool(name: &str, spec: &str, template: &str, requirements: &str) -> String {
    let class = "nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}";
    let template = format!("template: {{spec: {{{class}, requirements: [{requirements}], {template}}}}}");
    apply(&format!(
        "{{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {{name: {name}}}, spec: {{{template}, {spec}}}}}"
    ))
}

/// Each step is a script, and a text that it must print. `!` before the text says that it must not.
#[track_caller]
fn check(mut terminal: Terminal, steps: &[(&str, &str)]) {
    for (script, expected) in steps {
        let printed = succeed(&mut terminal, script);
        let holds = expected.strip_prefix('!').map_or(printed.contains(expected), |text| !printed.contains(text));
        assert!(holds, "{script}\nexpected {expected:?} in:\n{printed}");
    }
}

#[test]
fn on_a_board_a_node_takes_a_minute_and_is_ordered_only_once() {
    check(
        Terminal::new().with_lifelike_kubelets(),
        &[
            (&format!("{POOL}\n{}\nwhy-scale pod/soup", pod("3", "")), "would add a node"),
            ("cluster-autoscaler; sleep 40; node-pool", "1 (30s)"),
            ("why-scale pod/soup", "comes in 30 s"),
            ("sleep 35; kubectl get pods", "Running"),
            ("why-scale pod/soup", "already, so no node is added"),
            ("kubectl get nodes --no-headers | wc -l", "1"),
        ],
    );
}

#[test]
fn a_pool_is_changed_tagged_and_deleted() {
    check(
        Terminal::new(),
        &[
            (&format!("{POOL} --untagged-taint oven=big:NoSchedule\n{}\nwhy-scale pod/soup", pod("1", "")), "not help"),
            ("node-pool a --taint oven=big:NoSchedule; why-scale pod/soup", "no toleration for oven=big:NoSchedule"),
            ("node-pool a --taint oven- --max 0; why-scale pod/soup", "maximum of 0"),
            ("node-pool a --min 2 --max 2; kubectl get nodes --no-headers | wc -l", "2"),
            ("node-pool a --delete=no 2>&1 | cat", "true or false"),
            ("node-pool a --delete; kubectl get nodes --no-headers | wc -l", "0"),
        ],
    );
}

#[test]
fn a_blocked_node_is_looked_at_again_only_every_five_minutes_and_the_clock_rests_meanwhile() {
    let start = format!("{}\n{POOL} --nodes 1\n{}\n{QUICK}", node_with("hall", "", ""), pod("1", "nodeName: a-1"));
    check(
        Terminal::new(),
        &[
            (&format!("{start}\nsleep 1000d; why-scale node/a-1"), "soup has no owner"),
            ("sleep 60; kubectl annotate pod soup cluster-autoscaler.kubernetes.io/safe-to-evict=true", "annotated"),
            ("sleep 100; why-scale node/a-1", "again in 140 s"),
            ("sleep 140; why-scale node/a-1", "removal starts in 10 s"),
            ("sleep 50; kubectl get nodes", "!a-1"),
        ],
    );
}

#[test]
fn flags_choose_and_limit_the_pools_that_grow() {
    let priorities = apply(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: cluster-autoscaler-priority-expander, \
         namespace: kube-system}, data: {priorities: \"10: ['.*']\\n50: ['^b']\"}}",
    );
    let cases = [
        ("--expander=least-nodes", "[{big 0->1 (max: 3)}]"),
        ("--expander=priority", "[{big 0->1 (max: 3)}]"),
        ("--cores-total=0:3", "3 max cluster cpu limit reached"),
        ("--cores-total=0:15 --balance-similar-node-groups", "0->1 (max: 3)} {"),
        ("--cores-total=0:15 --max-nodes-total=1", "max total nodes in cluster reached"),
    ];
    let workload = "kubectl create deploy shop --image=nginx --replicas=0\n\
        kubectl set resources deploy shop --requests=cpu=3\nkubectl scale deploy shop --replicas=2";
    let pools = format!("{POOL}\n{}\nnode-pool big --min 0 --max 3 --cpu 16 --memory 8Gi", POOL.replace(" a ", " c "));
    for (flags, event) in cases {
        let script =
            format!("{pools}\n{priorities}\n{workload}\ncluster-autoscaler {flags}\nsleep 30; kubectl get events");
        check(Terminal::new(), &[(&script, event)]);
    }
}

#[test]
fn a_reclaimed_node_is_drained_and_replaced_and_a_taint_comes_back() {
    check(
        Terminal::new(),
        &[
            ("node-pool a --min 1 --max 3 --cpu 4 --memory 8Gi --taint x=y:PreferNoSchedule --restore-taints", ""),
            ("kubectl taint node a-1 x-; sleep 29; kubectl describe node a-1", "!x=y"),
            ("sleep 1; kubectl describe node a-1", "x=y"),
            ("kubectl run soup --image=nginx; reclaim-node a-1; kubectl get pods", "Terminating"),
            ("sleep 119; kubectl get node a-1", "SchedulingDisabled"),
            ("sleep 1; kubectl get nodes", "!a-1 "),
            ("kubectl get nodes --no-headers | wc -l", "1"),
        ],
    );
}

#[test]
fn karpenter_takes_the_heaviest_pool_waits_for_startup_taints_and_removes_the_empty_node() {
    let heavy = node_pool("heavy", "weight: 9", "startupTaints: [{key: cni, effect: NoSchedule}]", "");
    let start =
        format!("{heavy}\n{}\n{}", node_pool("light", "", "", ""), pod("3", "terminationGracePeriodSeconds: 0"));
    check(
        Terminal::new(),
        &[
            (&format!("{start}\nsleep 1000d; kubectl get nodes --no-headers | wc -l"), "1"),
            ("why-scale pod/soup", "counts as still starting"),
            ("kubectl taint nodes --all cni-; kubectl get pods -o wide", "heavy-"),
            ("kubectl delete pod soup; sleep 20; kubectl describe nodes", "karpenter.sh/disrupted:NoSchedule"),
            ("sleep 30; kubectl get nodes --no-headers | wc -l", "0"),
        ],
    );
}

#[test]
fn karpenter_says_why_it_adds_no_node_and_does_not_call_an_unknown_type_unfit() {
    let of_type = |name: &str| format!("{{key: node.kubernetes.io/instance-type, operator: In, values: [{name}]}}");
    let cases = [
        (node_pool("p", "", "taints: [{key: gpu, effect: NoSchedule}]", ""), "", "taint (taint=gpu:NoSchedule)"),
        (node_pool("p", "", "", ""), "nodeSelector: {team: a}", "label \"team\" does not have known values"),
        (
            node_pool("p", "", "", "{key: team, operator: In, values: [b]}"),
            "nodeSelector: {team: a}",
            "not in team In [b]",
        ),
        (node_pool("p", "limits: {cpu: 2}", "", ""), "", "exceed limits for nodepool (NodePool=p)"),
        (node_pool("p", "", "", &of_type("m5.large")), "", "no instance type has enough resources"),
        (node_pool("p", "", "", &of_type("z9.huge")), "", "It is not known whether"),
        (node_pool("p", "", "", &of_type("z9.huge")), "", "!Failed to schedule"),
        (format!("karpenter off\n{}", node_pool("p", "", "", "")), "", "Karpenter is not running"),
    ];
    for (pool, spec, expected) in cases {
        let script = format!("{pool}\n{}\nsleep 5; kubectl get events; why-scale pod/soup", pod("3", spec));
        check(Terminal::new(), &[(&script, expected), ("kubectl get nodes --no-headers | wc -l", "0")]);
    }
}

#[test]
fn mistakes_are_refused_and_change_nothing() {
    let misspelt = node_pool("p", "limit: {cpu: 2}", "", "");
    let cases = [
        ("cluster-autoscaler --scale-down-enable=false", "--scale-down-enabled"),
        ("cluster-autoscaler --scan-interval=5", "with its unit"),
        ("node-pool a --min 1", "--max, --cpu and --memory"),
        ("node-pool a --min 2 --max 1 --cpu 1 --memory 1Gi", "above the maximum"),
        ("node-pool a --min 9999999 --max 9999999 --cpu 1 --memory 1Gi", "nodes"),
        ("node-pool a --min 1 --max 1 --cpu 1 --memory 1Gi --label 'a b=c'", "Invalid value"),
        (&misspelt, "unknown field \"spec.limit\""),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(command, expected)| {
        let mut terminal = Terminal::new();
        let outcome = run_one(&mut terminal, command);
        let said = outcome.stderr + &outcome.hints.concat();
        same(&said, (1, true), (outcome.exit, said.contains(expected)))?;
        same("no pools", true, succeed(&mut terminal, "node-pool").contains("no pools"))
    });
}
