//! Past a limit: a message that names it, and the cluster stays as it was. A limit that fails shows as a hang.

use lunch_rush::Terminal;
use serde_json::json;

use crate::{
    objects::{apply, deployment, node, pod, workload},
    support::{each, get, judge_all, run_one, same, same_clusters, succeed},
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
    let nesting = "…nesting is over the limit of 128 levels";
    let aliases = "…limit of 64 MiB";
    let pods = "…of 150000 pods";
    let tenfold = |alias: &str| format!("[{}]", [alias; 10].join(", "));
    let doubling = [r#"{"op":"copy","from":"/metadata","path":"/metadata/a"},{"op":"copy","from":"/metadata","path":"/metadata/b"}"#;
        40];
    let cases = [
        ("nested flow lists", (apply(&format!("{OVEN} {}", nested("[", "", "]", 100_000))), nesting)),
        ("nested block lists", (apply(&format!("{OVEN}\n{}a", "- ".repeat(100_000))), nesting)),
        ("nested JSON", (apply(&nested("{\"a\":", "1", "}", 100_000)), nesting)),
        ("just over the nesting limit", (apply(&format!("{OVEN} {}", nested("[", "", "]", 130))), nesting)),
        ("nesting made by aliases", (alias_chain("[]", 200, |alias| format!("[{alias}]")), nesting)),
        ("aliases of text", (alias_chain(&"x".repeat(1000), 9, tenfold), aliases)),
        ("aliases of nothing", (alias_chain("[]", 12, tenfold), aliases)),
        ("a nested patch", (format!("k patch node stall -p '{}'", nested("{\"a\":", "1", "}", 100_000)), "…JSON…")),
        (
            "a patch that doubles",
            (
                format!("k patch node stall --type=json -p '[{}]'", doubling.join(",")),
                "…the server rejected our request…",
            ),
        ),
        (
            "nested JSONPath",
            (
                format!("k get pods -o jsonpath='{}'", nested("{range .*}", "", "{end}", 10_000)),
                "…ranges nest past the limit of 32",
            ),
        ),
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
fn a_deployment_settles_with_the_annotations_that_its_replica_set_keeps() {
    let mut terminal = after(&[&node("stall"), &deployment("shop", 2, "")]);
    let [desired, most] = ["desired", "max"].map(|size| format!("deployment.kubernetes.io/{size}-replicas"));
    succeed(&mut terminal, &format!("kubectl annotate deployment shop {desired}=7 {most}=9 dish=soup"));
    let kept = get(&mut terminal, "replicasets")["items"][0]["metadata"]["annotations"].take();
    assert_eq!([&kept[desired], &kept[most], &kept["dish"]], ["2", "3", "soup"]);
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

/// The page's ways in are in `src/input_tests/limits.rs`. The caps are 1 GB and a minute of CPU, many times what is needed.
#[cfg(unix)]
#[test]
fn the_command_line_names_each_limit_within_caps() {
    let folder = tempfile::TempDir::new().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let manifest = |command: String| {
        command.lines().filter(|line| !line.ends_with("EOF'") && *line != "EOF").collect::<Vec<_>>().join("\n")
    };
    std::fs::File::create(folder.path().join("size")).unwrap().set_len((1 << 30) + 1).unwrap();
    write("nesting", &format!("{OVEN}\n{}a", "- ".repeat(20_000)));
    write("aliases", &manifest(alias_chain(&"x".repeat(1000), 12, |alias| format!("[{}]", [alias; 10].join(", ")))));
    write("pods", &manifest(deployment("shop", 2_000_000_000, "")));
    write(
        "nodes",
        &(0..=5000).fold("NAME   TAINTS\n".into(), |rows: String, index| rows + &format!("n{index}   <none>\n")),
    );
    let all = ["$0 doctor $1", "echo k apply -f $1 | $0 run -", "$0 explain $1 --pod tray", "$0 lesson check $1"];
    let limits = [
        ("size", "limit of 1024 MiB", &all[..]),
        ("nesting", "limit of 128 levels", &all),
        ("aliases", "limit of 64 MiB", &all),
        ("pods", "limit of 150000 pods", &all[..3]),
        ("nodes", "limit of 5000 nodes", &all[..1]),
    ];
    let cases = limits.into_iter().flat_map(|(file, limit, commands)| {
        commands.iter().map(move |command| (format!("{command}, with {file}"), (command, file, limit)))
    });
    judge_all(cases, |(command, file, limit)| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 1000000; ulimit -t 60; {} 2>&1", command.replace("$0", "\"$0\""))]);
        let done = shell.args([env!("CARGO_BIN_EXE_lunch-rush"), file]).current_dir(&folder).output().unwrap();
        let said = String::from_utf8_lossy(&done.stdout);
        same(&said, true, said.contains(limit))
    });
}

/// Each of these once took time in the square of its length, which at this length is a hang.
#[test]
fn long_input_below_the_limits_is_taken() {
    let outcomes = Terminal::new().run(&"echo \\''\n".repeat(100_000));
    assert!(outcomes.iter().all(|outcome| outcome.stderr.contains("looking for matching")));

    let variables: Vec<_> = (0..10_000).map(|index| json!({"name": format!("V{index}")})).collect();
    let patch = json!({"spec": {"template": {"spec": {"containers": [{"name": "app", "env": variables}]}}}});
    let mut terminal = after(&[&deployment("shop", 0, "")]);
    let patched = succeed(&mut terminal, &format!("k patch deploy shop --dry-run=client -o yaml -p '{patch}'"));
    assert_eq!(patched.matches("- name: V").count(), 10_000);
}
