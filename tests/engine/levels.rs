//! The game Lunch service: its levels, its rules and its trouble, played through `level check` and `level play`.

use std::{fs, path::Path};

use lunch_rush::{Terminal, check_level, play_level};

use crate::support::{get, judge_all, same, succeed};

const QUIET: &str = include_str!("../../public/levels/quiet-please.yaml");

/// Two menus' worth of room on three nodes, with a place for trouble.
const PLAIN: &str = "\
format: 1
id: plain
title: Plain
summary: Plain.
say: Plain.
then: Plain.
scene:
  stalls: [{name: a, labels: {kind: spot}}, {name: b}, {name: c}]
pools: [{name: cart, max: 1}]
menus: [{name: soup, crowd: [18], warmup: 240}]
trouble: [TROUBLE]
serve: 99
budget: 720
promises: [{text: No intruder, always: {pods: {app: intruder, state: placed, exactly: 0}}}]
allow: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding]
solutions: [{name: none, script: ''}]
wrong: [{name: none, script: '', loses: money}]
";

fn story(trouble: &str, script: &str) -> String {
    play_level(&PLAIN.replace("TROUBLE", trouble), Some(script), None).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[test]
fn every_level_is_listed_and_passes_the_checker() {
    let catalogue = include_str!("../../src/service/catalogue.rs");
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("public/levels")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    judge_all(paths.map(|path| (path.display().to_string(), path)), |path| {
        let id = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        same("it is listed under its id", true, catalogue.contains(&format!("\"{id}\",")))?;
        same("its id is its file's name", true, text.contains(&format!("\nid: {id}\n")))?;
        same("problems", Vec::<String>::new(), check_level(&text).iter().map(ToString::to_string).collect())
    });
}

#[test]
fn the_checker_names_each_attempt_that_does_not_end_as_it_says() {
    let level = PLAIN.replace("TROUBLE", "").replace("budget: 720", "budget: 100\nseeds: [1]");
    let problems = check_level(&level).iter().map(|problem| format!("{problem}\n")).collect::<String>();
    assert_has(
        &problems,
        &["line 12: doing nothing: with seed 1 it does not lose", "does not earn three stars", "$620 over"],
    );
    assert_has(&check_level(&QUIET.replace("serve: 95", "serve: 101"))[0].to_string(), &["from 0 to 100"]);
}

#[test]
fn cheats_are_refused_and_change_nothing() {
    let cheats = [
        "kubectl delete deployment soup",
        "kubectl delete deployment karaoke -n guests",
        "kubectl delete namespace guests",
        "kubectl scale deployment karaoke -n guests --replicas=1",
        "kubectl scale deployment soup --replicas=5",
        "kubectl set resources deployment soup --requests=cpu=1m",
        r#"kubectl patch deployment soup -p '{"spec":{"template":{"spec":{"nodeName":"kitchen"}}}}'"#,
        "kubectl annotate pod @soup lunch-rush/start-seconds=1",
        "kubectl label pod @soup app-",
        "kubectl label node terrace stove=yes",
        "kubectl delete node terrace",
        "echo '{apiVersion: v1, kind: Node, metadata: {name: free}}' | kubectl apply -f -",
        "kubectl create quota none -n guests --hard=pods=0",
        "kubectl delete priorityclass low",
        "kubectl run extra --image=soup --labels=app=soup",
        "kubectl cordon kitchen; node-state terrace offline",
        "sleep 3600",
        "placing by-hand",
        "pool-size cart 1",
    ];
    let honest = play_level(QUIET, Some(""), None).unwrap();
    let cheating = play_level(QUIET, Some(&cheats.join("\n")), None).unwrap();
    let refusals = cheating.strip_suffix(&honest).unwrap_or_else(|| panic!("the hour differs:\n{cheating}"));
    assert_eq!(refusals.lines().count(), cheats.len(), "{refusals}");
    assert_has(&honest, &["0/3 stars", "diners left without soup", "The noisy karaoke"]);
}

#[test]
fn a_command_that_waits_does_not_move_the_clock_and_one_that_looks_changes_nothing() {
    let drain = "at 12:10\nkubectl drain a --ignore-daemonsets";
    assert_has(&story("", drain), &["12:15  soup 3/3", "a[] "]);
    assert_eq!(
        story("", &format!("kubectl get pods\n{drain}\nkubectl run x --image=x --dry-run=client")),
        story("", drain)
    );
}

#[test]
fn the_doors_open_at_noon_on_a_preparation_that_evicts_its_own_pods_for_ever() {
    let level = PLAIN.replace("TROUBLE", "").replace("crowd: [18], warmup: 240", "cpu: 10m, crowd: [60], warmup: 20");
    let script = r#"kubectl patch deployment soup -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},
            "template":{"spec":{"tolerations":[{"key":"x","effect":"NoExecute","tolerationSeconds":1}]}}}}'
        kubectl taint nodes --all x:NoExecute
        at 12:00
        kubectl taint nodes --all x-"#;
    let story = play_level(&level, Some(script), None).unwrap();
    assert!(story.starts_with("12:00  soup 0/10"), "{story}");
    assert_has(&story, &["12:05  soup 10/10", "3/3 stars"]);
}

#[test]
fn an_upgrade_waits_for_a_budget_and_then_gives_up() {
    let upgrade = "{kind: upgrade, at: 5, minutes: 6}";
    assert!(!story(upgrade, "").contains("waited long enough"));
    let blocked = story(upgrade, "kubectl create pdb soup --selector=app=soup --max-unavailable=0");
    assert_has(&blocked, &["12:11  ! The upgrade has waited long enough", "The upgrade is done"]);
}

#[test]
fn a_spot_node_goes_two_minutes_after_its_notice_and_costs_nothing_while_it_is_gone() {
    let text = story("{kind: reclaim, at: 10, minutes: 10}", "");
    assert_has(
        &text,
        &["12:10  ! Two minutes' notice: the cloud wants a", "12:12  ! The cloud has taken a", "$678 of"],
    );
}

#[test]
fn a_rented_node_is_there_at_once_before_the_hour_and_must_boot_during_it() {
    assert_has(&story("", "pool-size cart 1\nat 12:30\npool-size cart 0"), &["cart-1[", "$840 of"]);
    let late = story("", "at 12:59:40\npool-size cart 1");
    assert!(!late.contains("cart-") && late.contains("$720 of"), "{late}");
}

#[test]
fn a_controller_puts_its_taint_back() {
    let relock = "{kind: relock, at: 1, nodes: kind=spot, lock: 'fix:NoSchedule'}";
    assert_has(
        &story(relock, "at 12:20:20\nkubectl taint nodes a fix-"),
        &["12:21  ! The controller has put fix:NoSchedule back on a"],
    );
}

#[test]
fn only_a_policy_stops_the_intruder() {
    let intruder = "{kind: intruder, at: 10, nodes: kind=spot}";
    assert_has(&story(intruder, "kubectl taint nodes a vault:NoSchedule"), &["Promise broken: No intruder"]);
    let policy = "kubectl apply -f - <<EOF
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: keys}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
  validations: [{expression: 'object.spec.tolerations.all(t, has(t.key))'}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: keys}
spec: {policyName: keys, validationActions: [Deny]}
EOF";
    assert_has(&story(intruder, policy), &["The intruder did not get in", "3/3 stars"]);
}

#[test]
fn a_job_completes_when_its_pods_state_how_long_they_run() {
    let mut terminal = Terminal::new();
    let job = "kubectl apply -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: a}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: cake}
spec:
  completions: 3
  parallelism: 2
  completionMode: Indexed
  template:
    metadata: {annotations: {lunch-rush/run-seconds: '60'}}
    spec: {restartPolicy: Never, containers: [{name: cake, image: cake}]}
EOF
sleep 61";
    succeed(&mut terminal, job);
    let status = get(&mut terminal, "job cake")["status"].clone();
    assert_eq!((status["succeeded"].as_i64(), status["active"].as_i64()), (Some(2), Some(1)));
    assert_has(
        &succeed(&mut terminal, "sleep 60\nkubectl get jobs,pods"),
        &["Complete ", "3/3", "Completed", "cake-2-"],
    );
}

#[test]
fn the_postmortem_quotes_the_policy_that_refuses_a_menus_pods() {
    let script = r#"kubectl apply -f no-master-keys.yaml
        kubectl patch deployment fries -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'"#;
    let story = play_level(include_str!("../../public/levels/bad-day.yaml"), Some(script), None).unwrap();
    assert_has(&story, &["The API server refused the new pods of fries", "Each toleration must name its taint."]);
}
