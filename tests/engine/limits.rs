//! Past a limit: a message that names it, and the cluster stays as it was. A limit that fails shows as a hang.

use serde_json::json;

use crate::{
    objects::{apply, deployment, node, pod, workload},
    support::{each, get, judge_all, run_one, same_clusters, succeed},
    transcript::{after, case, check, refusal},
};

const OVEN: &str = "apiVersion: example.com/v1\nkind: Oven\nmetadata: {name: it}\nspec:";
const RESTLESS: &str =
    "terminationGracePeriodSeconds: 0, tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 1}]";

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), inner.into(), close.repeat(depth)].concat()
}

/// Anchors `a0` to `aLEVELS`, each made by `wrap` from an alias of the one before.
fn alias_chain(first: &str, levels: usize, wrap: impl Fn(&str) -> String) -> String {
    let links: String =
        (0..levels).map(|level| format!("\n- &a{} {}", level + 1, wrap(&format!("*a{level}")))).collect();
    apply(&format!("{OVEN}\n- &a0 {first}{links}"))
}

#[test]
fn input_past_a_limit_is_refused_and_changes_nothing() {
    let (nesting, aliases, pods) = ("…nesting is over the limit of 128 levels", "…limit of 64 MiB", "…of 150000 pods");
    let tenfold = |alias: &str| format!("[{}]", [alias; 10].join(", "));
    let doubling = [r#"{"op":"copy","from":"/metadata","path":"/metadata/a"},{"op":"copy","from":"/metadata","path":"/metadata/b"}"#;
        40];
    let cases = [
        ("nested flow lists", (apply(&format!("{OVEN} {}", nested("[", "", "]", 100_000))), "…limit…")),
        ("nested block lists", (apply(&format!("{OVEN}\n{}a", "- ".repeat(100_000))), nesting)),
        ("nested JSON", (apply(&nested("{\"a\":", "1", "}", 100_000)), "…limit…")),
        ("just over the nesting limit", (apply(&format!("{OVEN} {}", nested("[", "", "]", 130))), nesting)),
        ("nesting made by aliases", (alias_chain("[]", 200, |alias| format!("[{alias}]")), nesting)),
        ("aliases of text", (alias_chain(&"x".repeat(1000), 9, tenfold), aliases)),
        ("aliases of nothing", (alias_chain("[]", 12, tenfold), aliases)),
        ("a nested patch", (format!("k patch node stall -p '{}'", nested("{\"a\":", "1", "}", 100_000)), "…JSON…")),
        ("a patch that doubles", (format!("k patch node stall --type=json -p '[{}]'", doubling.join(",")), "…")),
        ("nested JSONPath", (format!("k get pods -o jsonpath='{}'", nested("{range .*}", "", "{end}", 10_000)), "…")),
        ("create", ("k create deployment huge --image=nginx --replicas=2000000000".into(), pods)),
        ("scale", ("k scale deployment shop --replicas=2000000000".into(), pods)),
        ("a ReplicaSet", (workload("ReplicaSet", "huge", 2_000_000_000, "", ""), pods)),
        ("a StatefulSet", (workload("StatefulSet", "huge", 2_000_000_000, "", ""), pods)),
        ("a Job", (workload("Job", "huge", 2_000_000_000, "", ""), pods)),
        ("the rest of the line is undone", ("k cordon stall; k scale deploy shop --replicas=2000000000".into(), pods)),
        ("a sleep past the calendar", ("sleep 1e30".into(), "…year 9999…")),
        ("an endless sleep", ("sleep infinity".into(), "…year 9999…")),
    ];
    let before = after(&[&node("stall"), &deployment("shop", 2, "")]);
    judge_all(cases, |(command, error)| {
        let mut terminal = before.clone();
        refusal(&run_one(&mut terminal, &command), error, "…")?;
        same_clusters("the cluster", &before, &terminal)
    });
}

#[test]
fn nesting_below_the_limit_is_kept() {
    let spec = nested("[", "1", "]", 120);
    let mut terminal = after(&[&apply(&format!("{OVEN} {spec}"))]);
    succeed(&mut terminal, "kubectl get oven it -o yaml | kubectl replace -f -");
    assert_eq!(get(&mut terminal, "oven it")["spec"].to_string(), spec);
}

#[test]
fn a_loop_that_never_lets_the_clock_move_is_stopped_and_reported() {
    let at_once = "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 0}]";
    let cases = [
        ("no seconds of toleration", deployment("shop", 2, at_once)),
        ("no grace either", deployment("shop", 2, &format!("terminationGracePeriodSeconds: 0, {at_once}"))),
        ("a nodeName on the tainted node", deployment("shop", 2, "nodeName: stall")),
        ("a StatefulSet", workload("StatefulSet", "till", 1, "terminationGracePeriodSeconds: 0, nodeName: stall", "")),
    ];
    let tainted = after(&[&node("stall"), "kubectl taint node stall oven:NoExecute"]);
    judge_all(cases, |command| {
        let mut terminal = tainted.clone();
        let hints = run_one(&mut terminal, &command).hints;
        if !hints.iter().any(|hint| hint.contains("the loop is stopped")) {
            return Err(format!("the loop is not reported: {hints:?}"));
        }
        let pods = succeed(&mut terminal, "sleep 60; k taint node stall oven-; sleep 60; k get pods --no-headers");
        let recovered = pods.contains("Running") && !pods.contains("Terminating");
        if recovered { Ok(()) } else { Err(format!("without the taint the pods should run:\n{pods}")) }
    });
}

#[test]
fn a_deployment_settles_with_two_replica_sets_of_one_template() {
    let mut terminal = after(&[&node("stall"), &deployment("shop", 1, "")]);
    let mut copy = get(&mut terminal, "replicasets")["items"][0].take();
    copy["metadata"] = json!({"name": "twin", "labels": {"app": "shop"}});
    succeed(&mut terminal, &(apply(&copy.to_string()) + "\nsleep 30"));
    assert_eq!(each(&get(&mut terminal, "pods")["items"]).len(), 1);
}

#[test]
fn a_huge_sleep_on_a_busy_cluster_is_refused() {
    let before = after(&[&node("stall"), "kubectl taint node stall oven:NoExecute", &deployment("shop", 1, RESTLESS)]);
    let mut terminal = before.clone();
    let outcome = run_one(&mut terminal, "sleep 1000d");
    assert_eq!(refusal(&outcome, "error: the cluster is too busy…limit of work…", "The cluster is as it was…"), Ok(()));
    assert_eq!(same_clusters("the cluster", &before, &terminal), Ok(()));
}

#[test]
fn a_huge_sleep_on_a_quiet_cluster_is_one_jump() {
    let blocked = "kubectl create pdb shop --selector=app=shop --min-available=2";
    let ten_centuries = "$ sleep 365000d
                         $ kubectl get node stall --no-headers
                         stall … 1000y …";
    let cases = [
        case("with running pods", &[blocked], ten_centuries),
        case("with a pod that fits nowhere", &[&pod("tray", "nodeSelector: {oven: big}"), &node("new")], ten_centuries),
        case("with a stalled rollout", &[&deployment("shop", 2, "nodeSelector: {oven: big}")], ten_centuries),
        case("with a dead node", &[&node("spare"), "node-state stall offline"], ten_centuries),
    ];
    check(&after(&[&node("stall"), &deployment("shop", 2, "")]), &cases);
}

#[test]
fn events_are_bounded_in_number_and_in_age() {
    let mut terminal = after(&[&node("stall"), "k taint node stall oven:NoExecute", &deployment("shop", 1, RESTLESS)]);
    let events = succeed(&mut terminal, "sleep 1000; kubectl get events -A -o name").lines().count();
    assert!((1000..=2000).contains(&events), "{events} events are kept");
    succeed(&mut terminal, "kubectl delete deployment shop; sleep 2h");
    assert_eq!(each(&get(&mut terminal, "events -A")["items"]).len(), 0);
}
