//! A fix's command cures a cluster, and its patch cures the file.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    doctor_support::{
        GPU_POOL, SECRET, cluster, control_plane, deployment, doctor_in, dump, holds, living, node, report, run_in,
        spread, text, workload, zones,
    },
    support::{each, judge_all, same, succeed},
};

const TYPO: &str = "tolerations:\n- key: team\n  value: Research  # ours\n";

const APART: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
                     [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}}";

const RELAX: &str = "Make the anti-affinity preferred instead of required";

fn gpu() -> String {
    cluster("team=research:NoSchedule")
}

fn fixes(report: &Value) -> Vec<&Value> {
    each(&report["findings"]).iter().flat_map(|finding| each(&finding["fixes"])).collect()
}

#[test]
fn every_command_that_is_offered_places_the_pods() {
    let (typo, job) = (format!("{GPU_POOL}{TYPO}"), format!("{GPU_POOL}restartPolicy: Never"));
    let large = "containers: [{name: a, image: a, resources: {limits: {memory: 40Gi}}}]";
    let affinity = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: \
                    [{matchExpressions: [{key: pool, operator: In, values: [genral]}]}]}}}";
    let stuck_rollout =
        r#"kubectl patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"gpu"}}}}}'"#;
    let sized = |replicas, spec: &str| {
        workload(
            "Deployment",
            replicas,
            &spec
                .replace('(', "{name: a, image: a, resources: {requests: {cpu: ")
                .replace(')', "}}}")
                .replacen("name: a", "name: b", 1),
        )
    };
    let five = |more: &str| workload("Deployment", 5, &spread(more));
    let cases = [
        (
            gpu() + &workload("Deployment", 2, &typo),
            "",
            "Correct the toleration's value to research",
            "changes the template",
        ),
        (
            gpu() + &workload("StatefulSet", 3, &typo),
            "",
            "Correct the toleration's value to research",
            "changes the template",
        ),
        (gpu() + &workload("Deployment", 2, ""), stuck_rollout, "Tolerate team=research", "changes the template"),
        (gpu() + &workload("Pod", 1, &typo), "", "Correct the toleration's value to research", "adds to the pod"),
        (gpu() + &workload("Job", 1, &job), "", "Tolerate team=research", "recreates the Job and its pods"),
        (
            gpu() + &workload("Pod", 1, "nodeSelector: {Pool: general}"),
            "",
            "Correct the selector's key to pool",
            "recreates the pod",
        ),
        (gpu() + &deployment(affinity), "", "Correct the selector's value to general", "changes the template"),
        (gpu() + &deployment("nodeSelector: {disk: ssd}"), "", "Put the label disk=ssd on plain", "changes the node"),
        (gpu() + &deployment(large), "", "Lower the memory request to 4Gi", "changes the template"),
        (cluster("") + &sized(7, "containers: [(600m)]"), "", "Lower the cpu request to 500m", "changes the template"),
        (
            gpu() + &sized(1, "containers: [(3), (500m)]"),
            "",
            "Lower the cpu request to 2 in all",
            "changes the template",
        ),
        (gpu() + &sized(1, "containers: [(2), (2)]"), "", "Lower the cpu request to 2 in all", "changes the template"),
        (
            gpu() + &sized(1, "containers: [(1)]\ninitContainers: [(4)]"),
            "",
            "Lower the cpu request to 2 in all",
            "changes the template",
        ),
        (zones("x:NoSchedule") + &workload("Deployment", 3, APART), "", RELAX, "changes the template"),
        (gpu(), "kubectl cordon plain; kubectl run web --image=a", "Uncordon plain", "changes the node"),
        (zones("x:NoSchedule") + &five(""), "", "Set nodeTaintsPolicy to Honor", "changes the template"),
        (zones("") + &five("  minDomains: 4"), "", "Set minDomains to 3", "changes the template"),
    ];
    judge_all(cases.map(|case| (format!("{} ({})", case.2, case.3), case)), |(manifests, script, title, change)| {
        let mut terminal = living(&manifests, script);
        // The owners may be left out of a dump, and the commands must be right for them all the same.
        for dump in [dump(&mut terminal), succeed(&mut terminal, "kubectl get nodes,pods -o json")] {
            let report = report(&[&dump]);
            let fixes = fixes(&report);
            same(
                "the best fix",
                Some((title, change)),
                fixes.first().map(|fix| (text(&fix["title"]), text(&fix["change"]))),
            )?;
            for fix in fixes {
                let mut cured = terminal.clone();
                succeed(&mut cured, &format!("{}\nsleep 400", text(&fix["command"])));
                holds(
                    &succeed(&mut cured, "kubectl get pods -o wide"),
                    &["Running", "!Pending", text(&fix["nodes"][0])],
                )?;
            }
        }
        Ok(())
    });
}

#[test]
fn sick_nodes_and_a_control_plane_that_has_workers_are_never_opened() {
    let sick = node("sick", "", "node.kubernetes.io/not-ready:NoSchedule");
    for nodes in [control_plane() + &sick, sick.clone(), node("system", "", "CriticalAddonsOnly=true:NoSchedule")] {
        let report = report(&[&nodes, &deployment("")]);
        assert_eq!((text(&report["findings"][0]["severity"]), fixes(&report).len()), ("error", 0), "{report:#}");
    }
}

#[test]
fn a_toleration_that_would_let_the_pod_stray_comes_with_a_selector() {
    let report = report(&[&gpu(), &deployment(TYPO)]);
    let fix = fixes(&report)[0];
    assert_eq!(fix["block"], "tolerations:\n- key: team\n  value: research  # ours\nnodeSelector:\n  pool: gpu\n");
    assert_eq!(fix["result"], "The pod lands on big.");
}

#[test]
fn a_rollouts_spare_pod_is_not_counted() {
    let report = report(&[&zones("x:NoSchedule"), &workload("Deployment", 3, APART)]);
    let fix = fixes(&report).into_iter().find(|fix| fix["title"] == "Tolerate x").unwrap();
    holds(&fix.to_string(), &["Gets past the taints on c1. ", "maxUnavailable\\\":1", "!of 4"]).unwrap();
}

#[test]
fn a_fix_leaves_nothing_to_warn_of() {
    let tainted = |name: &str, labels: &str| node(name, labels, "team=research:NoSchedule");
    let (plain, master) = (node("plain", "zone=a", ""), "node-role.kubernetes.io/");
    let old_key = format!("tolerations: [{{key: {master}master, operator: Exists}}]");
    let cases = [
        ("two pools", plain.clone() + &tainted("a", "pool=a") + &tainted("b", "pool=b"), deployment(TYPO), "by name"),
        (
            "a zone too",
            plain.clone() + &tainted("a", "pool=a zone=a"),
            deployment(&format!("nodeSelector: {{zone: a}}\n{TYPO}")),
            "select pool=a",
        ),
        ("a renamed key", gpu(), deployment(&old_key), "select node-role"),
        ("the control plane", gpu(), deployment(&format!("nodeSelector: {{{master}control-plane: ''}}")), "Tolerate"),
        ("apart", zones("x:NoSchedule"), workload("Deployment", 3, APART), RELAX),
        ("a pool", tainted("a", "pool=gpu") + &tainted("b", "pool=gpu") + &plain, deployment(GPU_POOL), "Tolerate"),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(_, nodes, manifest, title)| {
        let mut terminal = living(&(nodes + &manifest), "");
        let before = report(&[&dump(&mut terminal)]);
        holds(fixes(&before).first().map_or("no fix", |fix| text(&fix["title"])), &[title])?;
        fixes(&before).into_iter().try_for_each(|fix| {
            let mut cured = terminal.clone();
            succeed(&mut cured, &format!("{}\nsleep 400", text(&fix["command"])));
            holds(&report(&[&dump(&mut cured)])["findings"].to_string(), &["!\"warning\"", "!\"error\""])
        })
    });
}

#[test]
fn with_partial_input_a_fix_says_what_was_checked() {
    let claim = format!("{GPU_POOL}{TYPO}volumes: [{{name: a, persistentVolumeClaim: {{claimName: a}}}}]");
    assert_eq!(
        fixes(&report(&[&gpu(), &deployment(&claim)]))[0]["result"],
        "Gets past the taints on big. Not checked: volumes."
    );
}

#[test]
fn a_patch_changes_only_what_it_must_in_any_style() {
    let pod = |spec: &str| workload("Pod", 1, &format!("{GPU_POOL}{spec}"));
    let json = |tolerations: &str| {
        format!(
            "{{\n  \"apiVersion\": \"v1\", \"kind\": \"Pod\", \"metadata\": {{\"name\": \"web\"}},\n  \"spec\": {{\n    \
             \"nodeSelector\": {{\"pool\": \"gpu\"}},\n{tolerations}    \"containers\": [{{\"name\": \"a\", \"image\": \"a\"}}]\n  }}\n}}\n"
        )
    };
    let item = "- key: team\n  operator: Equal\n  value: research\n  effect: NoSchedule\n";
    let flow = r#"{key: "team", operator: "Equal", value: "research", effect: "NoSchedule"}"#;
    let quoted = r#"{"key": "team", "operator": "Equal", "value": "research", "effect": "NoSchedule"}"#;
    let mended = |before: String| (before.clone(), before.replace("Research", "research"));
    let last = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: [{name: a, image: a}]\n  \
                nodeSelector: {pool: gpu}\n  tolerations:\n  - {key: other}";
    let shared = "tolerations:\n- &base {key: other, value: x}\n- <<: *base\n  key: team\n";
    let large = |requests: &str| {
        let container =
            format!("containers:\n- name: a\n  image: a\n  resources:\n    requests:\n      memory: {requests}\n");
        workload("Pod", 1, &format!("{container}  env:\n  - {{name: A, value: {SECRET}}}"))
    };
    let cases = [
        ("comment", mended(pod(TYPO))),
        ("quotes", mended(pod("tolerations: [{key: team, value: 'Research'}] # ours"))),
        ("CRLF and a byte-order mark", mended(format!("\u{feff}{}", pod(TYPO).replace('\n', "\r\n")))),
        ("fence", mended(format!("Why?\n\n```yaml\n{}```\nThanks\n", pod(TYPO)))),
        ("mail", mended(pod(TYPO).lines().map(|line| format!("> {line}\n")).collect())),
        ("new field", (pod("# the app"), pod(&format!("tolerations:\n{item}# the app")))),
        ("empty list", (pod("tolerations: []"), pod(&format!("tolerations:\n{item}")))),
        ("empty field", (pod("tolerations:"), pod(&format!("tolerations:\n{item}")))),
        ("new item", (pod("tolerations:\n- key: other\n"), pod(&format!("tolerations:\n- key: other\n{item}")))),
        ("flow item", (pod("tolerations: [{key: other}]"), pod(&format!("tolerations: [{{key: other}}, {flow}]")))),
        ("JSON", (json(""), json(&format!("    \"tolerations\": [{quoted}],\n")))),
        ("no last line end", (last.into(), format!("{last}\n  - {flow}\n"))),
        ("merge key", (pod(shared), pod(&format!("{shared}  value: research")))),
        ("beside an environment", (large("40Gi"), large("4Gi"))),
        ("a misspelt field too", (pod(&TYPO.replace("ions:", "ion:")), mended(pod(TYPO)).1)),
        (
            "curly quotes too",
            (pod(&TYPO.replace("Research", "“Research”")), pod(&TYPO.replace("Research", "\"research\""))),
        ),
        (
            "a misplaced field too",
            (deployment(GPU_POOL).replace("  replicas", "  tolerations:\n  - {key: team}\n  replicas"), String::new()),
        ),
        (
            "Exists with a value",
            (pod(&format!("tolerations:\n{}", item.replace("Equal", "Exists"))), pod(&format!("tolerations:\n{item}"))),
        ),
        (
            "a pair for a key",
            (pod("tolerations:\n- key: team=research"), pod("tolerations:\n- key: team\n  value: \"research\"")),
        ),
        (
            "seconds",
            (pod(&format!("tolerations:\n{item}  tolerationSeconds: 9")), pod(&format!("tolerations:\n{item}"))),
        ),
        (
            "seconds in JSON",
            (
                json(&format!(
                    "    \"tolerations\": [{}],\n",
                    quoted.replace('}', ",\n     \"tolerationSeconds\": 9}")
                )),
                String::new(),
            ),
        ),
        ("tabs", (pod("tolerations:\n- {key: team, value: research}").replace("  - {key", "\t- {key"), String::new())),
    ];
    judge_all(cases, |(before, after)| {
        let folder = TempDir::new().unwrap();
        let (folder, file) = (folder.path(), folder.path().join("my pod.yaml"));
        fs::write(&file, &before).unwrap();
        let (status, patch, notes) = doctor_in(folder, &["my pod.yaml", "-", "--fix"], gpu().as_bytes());
        same("status and notes", (1, ""), (status, &*notes))?;
        holds(&patch, &[&format!("!{SECRET}")])?;
        let (status, _, errors) = run_in(folder, "git", &["apply", "--whitespace=nowarn"], patch.as_bytes());
        same(&patch, (0, ""), (status, &*errors))?;
        if !after.is_empty() {
            same("the patched file", after, fs::read_to_string(&file).unwrap())?;
        }
        same("status when patched", 0, doctor_in(folder, &["my pod.yaml", "-"], gpu().as_bytes()).0)
    });
}

#[test]
fn a_line_that_holds_an_environment_value_gets_no_diff() {
    let pod = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: web}}, spec: {{nodeSelector: {{pool: gpu}}, \
         containers: [{{name: a, image: a, env: [{{name: A, value: {SECRET}}}]}}]}}}}"
    );
    let report = report(&[&gpu(), &pod]);
    assert!(fixes(&report)[0]["diff"].is_null());
    holds(text(&fixes(&report)[0]["block"]), &["value: research"]).unwrap();
}

#[test]
fn a_fix_for_a_taint_comes_before_advice_also_if_some_pods_still_wait() {
    let large = "containers: [{name: a, image: a, resources: {requests: {cpu: 1}}}]";
    for (toleration, title) in [(TYPO, "Correct the toleration"), ("", "Tolerate team")] {
        let report = report(&[&gpu(), &workload("Deployment", 20, &format!("{GPU_POOL}{toleration}{large}"))]);
        holds(&fixes(&report)[0].to_string(), &[title, "of 20 pods", "\"lastResort\":false"]).unwrap();
    }
}
