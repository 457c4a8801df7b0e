//! Waiting: commands that move the clock, waits with no end, and the scheduler's slow retry.

use crate::{
    objects::{apply, deployment, node, pod, workload},
    transcript::{after, case, check},
};

#[test]
fn a_command_that_waits_moves_the_clock() {
    let cases = [
        case(
            "sleep takes units, and its fractions add up",
            &["sleep 1m; sleep 2s; sleep 0.5; sleep 0.25; sleep 0.25"],
            "$ kubectl get nodes --no-headers
             stall Ready <none> 63s …",
        ),
        case(
            "delete waits out the grace period",
            &[&pod("tray", "terminationGracePeriodSeconds: 45"), "kubectl delete pod tray"],
            "$ kubectl get nodes --no-headers
             stall Ready <none> 45s …",
        ),
        case(
            "delete --wait=false takes no time",
            &[&pod("tray", ""), "kubectl delete pod tray --wait=false"],
            "$ kubectl get pods --no-headers
             tray 1/1 Terminating 0 0s",
        ),
    ];
    check(&after(&[&node("stall")]), &cases);
}

#[test]
fn a_wait_that_would_never_end_gives_the_prompt_back() {
    let budget = "kubectl create pdb shop --selector=app=shop --min-available=1";
    let restless = "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 600}]";
    let cases = [
        case(
            "a drain that a budget blocks",
            &[&deployment("shop", 1, ""), budget],
            "$ kubectl drain stall
             # A real kubectl would now wait for ever… The budget shop does not let shop-… go…
             [exit 130]
             $ kubectl get pods --no-headers
             shop-… 1/1 Running …",
        ),
        case(
            "a drain of a silent node",
            &[&deployment("shop", 1, ""), "node-state stall offline"],
            "$ kubectl drain stall
             # A real kubectl would now wait for ever… offline …
             [exit 130]",
        ),
        case(
            "deleting a pod on a silent node",
            &[&pod("tray", ""), "node-state stall offline"],
            "$ kubectl delete pod tray
             pod \"tray\" deleted from default namespace
             # A real kubectl would now wait for ever… pods/tray cannot go… --force.
             [exit 130]
             $ kubectl get pods --no-headers
             tray … Terminating …",
        ),
        case(
            "a rollout whose pods fit nowhere",
            &[&workload("StatefulSet", "till", 1, "nodeSelector: {oven: big}", "")],
            "$ kubectl rollout status statefulset/till
             Waiting for 1 pods to be ready...
             # A real kubectl would now wait for ever… The rollout cannot go on…
             [exit 130]",
        ),
        case(
            "a stuck rollout beside a timed loop, which always has something due",
            &[
                "kubectl taint node stall oven:NoExecute",
                &deployment("shop", 1, restless),
                &workload("StatefulSet", "till", 1, "", ""),
            ],
            "$ kubectl rollout status statefulset/till
             # A real kubectl would now wait for ever…
             [exit 130]",
        ),
        case(
            "a rollout whose pods wait to be placed by hand",
            &["placing by-hand", &workload("DaemonSet", "agent", 1, "", "")],
            "$ kubectl rollout status daemonset/agent
             # A real kubectl would now wait for ever…
             [exit 130]",
        ),
    ];
    check(&after(&[&node("stall")]), &cases);
}

#[test]
fn a_parked_pod_is_retried_after_five_minutes() {
    let cases = [
        case(
            "a change that does not wake the pod leaves its message stale until then",
            &[&apply("{apiVersion: v1, kind: Node, metadata: {name: shut}, spec: {unschedulable: true}}")],
            "$ sleep 300
             $ kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
             0/1 nodes are available: …
             $ sleep 30
             $ kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
             0/2 nodes are available: …",
        ),
        case(
            "a change that helps wakes it at once",
            &["kubectl uncordon stall"],
            "$ kubectl get pods --no-headers
             tray 1/1 Running 0 0s",
        ),
    ];
    check(&after(&[&node("stall"), "kubectl cordon stall", &pod("tray", "")]), &cases);
}
