//! The node controller's timings, to the second, and its rate limits in zones too large to record.

use lunch_rush::Terminal;

use crate::{
    objects::{deployment, node, pod, zone},
    support::{judge_all, same, succeed},
    transcript::{after, case, check},
};

#[test]
fn timings() {
    let cases = [
        case(
            "a silent node is noticed after 50 seconds",
            &["node-state stall offline"],
            "$ sleep 49
             $ kubectl get node stall --no-headers
             stall Ready …
             $ sleep 1
             $ kubectl get node stall --no-headers
             stall NotReady …
             $ kubectl get node stall -o jsonpath='{.spec.taints[*].key}'
             node.kubernetes.io/unreachable node.kubernetes.io/unreachable",
        ),
        case(
            "a shorter silence goes unnoticed, and the next one counts from nothing",
            &["node-state stall offline; sleep 49; node-state stall healthy; node-state stall offline; sleep 49"],
            "$ kubectl get node stall --no-headers
             stall Ready …",
        ),
        case(
            "a pod on a silent node is deleted after 350 seconds, and stays until the node is back",
            &["node-state stall offline"],
            "$ sleep 349
             $ kubectl get pod tray --no-headers
             tray … Running …
             $ sleep 1
             $ kubectl get pod tray --no-headers
             tray … Terminating …
             $ sleep 1d
             $ kubectl get pod tray --no-headers
             tray … Terminating …
             $ node-state stall healthy
             $ kubectl get pods
             No resources found in default namespace.",
        ),
        case(
            "a pod on a node that says it is not ready is deleted after 300 seconds",
            &["node-state stall not-ready"],
            "$ sleep 299
             $ kubectl get pod tray --no-headers
             tray … Running …
             $ sleep 1
             $ kubectl get pod tray --no-headers
             tray … Terminating …
             $ sleep 30
             $ kubectl get pods
             No resources found in default namespace.",
        ),
        case(
            "a node that returns in time keeps its pods",
            &["node-state stall offline; sleep 349; node-state stall healthy; sleep 1h"],
            "$ kubectl get pod tray --no-headers
             tray 1/1 Running …",
        ),
        case(
            "the replacement starts when the 300 seconds are over",
            &["kubectl cordon spare", &deployment("shop", 1, ""), "kubectl uncordon spare; node-state stall offline"],
            "$ sleep 349
             $ kubectl get deployment shop --no-headers
             shop 0/1 …
             $ sleep 1
             $ kubectl get deployment shop --no-headers
             shop 1/1 …",
        ),
    ];
    check(&after(&[&node("stall"), &pod("tray", ""), &node("spare")]), &cases);
}

/// Zones as a name, a size, and how many of the nodes fail.
type Zones = &'static [(&'static str, usize, usize)];
/// Seconds since the failure, and how many nodes have the taint by then.
type Counts = &'static [(u32, usize)];

#[test]
fn each_zone_limits_how_fast_its_failed_nodes_get_no_execute() {
    let cases: Vec<(_, (Zones, Counts))> = vec![
        ("one node in ten seconds", (&[("a", 6, 3)], &[(0, 1), (9, 1), (10, 2), (19, 2), (20, 3)])),
        ("each zone has its own limit", (&[("a", 4, 2), ("b", 4, 2)], &[(0, 2), (9, 2), (10, 4)])),
        ("two nodes are never most of a zone", (&[("a", 3, 2)], &[(0, 1), (10, 2)])),
        ("just under 55 % is normal", (&[("a", 20, 10)], &[(0, 1), (90, 10)])),
        ("a small zone that is 55 % down stops", (&[("a", 20, 11)], &[(0, 1), (3600, 1)])),
        ("fifty nodes are a small zone", (&[("a", 50, 30)], &[(0, 1), (3600, 1)])),
        ("a larger zone slows to one in 100 s", (&[("a", 51, 30)], &[(0, 1), (99, 1), (100, 2), (199, 2), (200, 3)])),
        ("a zone that is wholly down goes at the normal rate", (&[("a", 4, 4), ("b", 1, 0)], &[(0, 1), (30, 4)])),
        ("with every node down the taints are taken away", (&[("a", 2, 2), ("b", 2, 2)], &[(0, 0), (3600, 0)])),
    ];
    judge_all(cases, |(zones, counts)| {
        let mut terminal = Terminal::new();
        for (name, size, _) in zones {
            succeed(&mut terminal, &zone(name, *size));
        }
        for (name, _, failing) in zones {
            let failures: Vec<_> = (0..*failing).map(|index| format!("node-state {name}-{index} not-ready")).collect();
            succeed(&mut terminal, &failures.join("\n"));
        }
        counts.iter().try_for_each(|(seconds, tainted)| {
            let look = format!("sleep {seconds}; kubectl get nodes -o jsonpath='{{.items[*].spec.taints[*].effect}}'");
            let effects = succeed(&mut terminal.clone(), &look);
            same(&format!("tainted after {seconds} s"), *tainted, effects.matches("NoExecute").count())
        })
    });
}
