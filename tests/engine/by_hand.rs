//! Placing by hand: the user plays the scheduler, and the real filters judge each drop.

use crate::{
    objects::{asking, deployment, node, pod, pod_with},
    transcript::{after, case, check},
};

#[test]
fn placing_by_hand() {
    let cases = [
        case(
            "a new pod waits untried, for however long",
            &["sleep 1h"],
            "$ kubectl get pods --no-headers
             tray 0/1 Pending 0 60m
             $ kubectl get pod tray -o jsonpath='{.status.conditions}'
             [silent]",
        ),
        case(
            "a pod lands where it fits, and then never moves",
            &[],
            "$ place tray stall
             pod/tray placed on stall
             # kubectl has no such command…
             $ kubectl get pod tray -o jsonpath='{.status.phase} {.spec.nodeName}'
             Running stall
             $ place tray oven
             error: pod \"tray\" is already on stall, and a pod never moves
             [exit 1]",
        ),
        case(
            "a pod bounces with the filter's reason, and lands once that is mended",
            &[],
            r#"$ place tray oven
             error: pod "tray" does not fit on oven: node(s) had untolerated taint(s)
             [exit 1]
             $ kubectl patch pod tray --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"oven","value":"big"}}]'
             $ place pod/tray oven
             pod/tray placed on oven"#,
        ),
        case(
            "a placed pod takes up room",
            &[&pod_with("first", "", &asking("cpu: 3")), &pod_with("second", "", &asking("cpu: 3"))],
            "$ place first stall
             $ place second stall
             error: pod \"second\" does not fit on stall: Insufficient cpu
             [exit 1]",
        ),
        case(
            "a pod that fits cannot be left Pending",
            &[],
            "$ place tray --pending
             error: pod \"tray\" fits on stall, so it would not stay Pending
             [exit 1]",
        ),
        case(
            "a pod that fits nowhere gets the scheduler's message, and is untried again when room appears",
            &["kubectl cordon stall"],
            "$ place tray --pending
             pod/tray stays Pending
             $ kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
             0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. …
             $ kubectl uncordon stall
             $ kubectl get pod tray -o jsonpath='{.status.phase}{.spec.nodeName}{.status.conditions}'
             Pending",
        ),
        case(
            "the scheduler takes over what is left",
            &["placing scheduler"],
            "$ kubectl get pod tray -o jsonpath='{.status.phase} {.spec.nodeName}'
             Running stall",
        ),
        case(
            "an owner's replacement waits for the user too",
            &["placing scheduler", &deployment("shop", 1, ""), "placing by-hand"],
            "$ kubectl delete pods -l app=shop
             $ kubectl get pods -l app=shop --no-headers
             shop-… 0/1 Pending …",
        ),
        case(
            "a gated pod, or one for another scheduler, is not the user's to place",
            &[&pod("gated", "schedulingGates: [{name: a.io/wait}]"), &pod("foreign", "schedulerName: other")],
            "$ place gated stall
             error: pod \"gated\" has scheduling gates…
             [exit 1]
             $ place foreign stall
             error: pod \"foreign\" waits for another scheduler
             [exit 1]",
        ),
        case(
            "a pod in another namespace needs -n",
            &["kubectl create namespace cafe; kubectl run soup --image=nginx -n cafe"],
            "$ place soup stall
             Error from server (NotFound): pods \"soup\" not found
             # …add -n cafe
             [exit 1]
             $ place soup stall -n cafe
             pod/soup placed on stall",
        ),
        case(
            "a slip in the node's name",
            &[],
            "$ place tray stal
             Error from server (NotFound): nodes \"stal\" not found
             # Did you mean stall?
             [exit 1]",
        ),
    ];
    let oven = "kubectl taint node oven oven=big:NoSchedule";
    check(&after(&[&node("stall"), &node("oven"), oven, "placing by-hand", &pod("tray", "")]), &cases);
}
