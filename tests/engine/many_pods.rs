//! What the engine does to stay quick with many pods must not show in the outcome.

use crate::{
    objects::{apply, asking, deployment, node, node_with, pod, pod_with, workload},
    support::{each, get, judge_all, run_one, same, succeed},
    transcript::after,
};

#[test]
fn an_owner_makes_and_deletes_more_pods_than_one_sync_does() {
    let kitchen = after(&[&node_with("stall", "", "pods: 1000")]);
    let parallel = |command: String| command.replace("replicas:", "podManagementPolicy: Parallel, replicas:");
    let cases = [
        ("scaling a Deployment", (deployment("shop", 510, ""), "scale deploy shop --replicas=0")),
        ("deleting a Job", (workload("Job", "shop", 510, "", ""), "delete job shop")),
        (
            "scaling a StatefulSet",
            (parallel(workload("StatefulSet", "shop", 510, "", "")), "scale sts shop --replicas=0"),
        ),
    ];
    judge_all(cases, |(owner, end)| {
        let mut terminal = kitchen.clone();
        same("running", 510, succeed(&mut terminal, &format!("{owner}\nk get pods")).matches("Running").count())?;
        same("terminating", 510, succeed(&mut terminal, &format!("k {end}; k get pods")).matches("Terminating").count())
    });
}

fn many_nodes(count: usize) -> String {
    let node = |index| format!(r#"{{"apiVersion": "v1", "kind": "Node", "metadata": {{"name": "stall-{index}"}}}}"#);
    apply(&(0..count).map(node).collect::<String>())
}

/// The limit on a command's work is the same in the browser, where this is the most nodes that a cluster may have.
#[test]
fn a_daemon_set_rolls_out_over_a_thousand_nodes_within_one_command() {
    let mut terminal = after(&[&many_nodes(1000), &workload("DaemonSet", "agent", 0, "", "")]);
    succeed(&mut terminal, "kubectl set image ds/agent app=nginx:2\nkubectl rollout status ds/agent");
    let status = get(&mut terminal, "ds agent")["status"].take();
    assert_eq!([&status["updatedNumberScheduled"], &status["numberAvailable"]], [1000, 1000]);
}

#[test]
fn a_daemon_set_notices_changes_to_nodes_that_it_has_finished_with() {
    let kitchen = after(&[&many_nodes(3), &workload("DaemonSet", "agent", 0, "", "")]);
    let cases = [
        ("a new node", (node("spare"), "4 4 0")),
        ("a deleted node", ("k delete node stall-1; sleep 60".into(), "2 2 0")),
        ("an evicting taint", ("k taint node stall-1 oven:NoExecute; sleep 60".into(), "2 2 0")),
        (
            "a taint that lets its pod stay",
            ("k taint node stall-1 oven:NoSchedule; k label ds agent a=b".into(), "2 2 1"),
        ),
        ("deleted pods", ("k delete pods --all".into(), "3 3 0")),
    ];
    judge_all(cases, |(change, counts)| {
        let mut terminal = kitchen.clone();
        succeed(&mut terminal, &change);
        let status = get(&mut terminal, "ds agent")["status"].take();
        let told =
            ["desiredNumberScheduled", "numberReady", "numberMisscheduled"].map(|count| status[count].to_string());
        same("desired, ready and misscheduled", counts, &told.join(" "))
    });
}

/// The search for victims may stop at 100 candidates, but only once one of them breaks no budget.
#[test]
fn preemption_looks_past_a_hundred_candidates_that_break_a_budget() {
    let whole_node = asking("cpu: 4");
    let kitchen = after(&[
        &many_nodes(200),
        &workload("Deployment", "shop", 199, "", &whole_node),
        &pod_with("tray", "", &whole_node),
        "kubectl create pdb shop --selector=app=shop --max-unavailable=0; kubectl create priorityclass high --value=9",
    ]);
    // The search starts at a node that the pod's uid decides, and each earlier object changes that uid.
    judge_all((0..8).map(|earlier| (earlier, earlier)), |earlier| {
        let mut terminal = kitchen.clone();
        for index in 0..earlier {
            succeed(&mut terminal, &format!("kubectl create namespace other-{index}"));
        }
        succeed(&mut terminal, &pod_with("urgent", "priorityClassName: high", &whole_node));
        same("the victim", true, succeed(&mut terminal, "kubectl get pod tray").contains("Terminating"))
    });
}

/// Equal specs are validated and parsed once.
#[test]
fn a_pod_with_a_known_spec_is_still_judged_by_its_own_name_and_namespace() {
    let apart = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
                 [{topologyKey: kubernetes.io/hostname, labelSelector: {}}]}}";
    let mut terminal = after(&[&node("stall"), "kubectl create namespace bar", &pod("a", apart)]);
    assert!(run_one(&mut terminal, &pod("B", apart)).stderr.contains("metadata.name: Invalid value"));
    succeed(&mut terminal, &[pod("b", apart).replace("apply", "apply -n bar"), pod("c", apart)].join("\n"));
    let pods = get(&mut terminal, "pods -A")["items"].take();
    let phases: Vec<_> = each(&pods).iter().map(|pod| &pod["status"]["phase"]).collect();
    assert_eq!(phases, ["Running", "Running", "Pending"]);
}

/// Pods are counted in groups that leave such labels out.
#[test]
fn a_rule_can_single_out_one_pod_of_a_stateful_set() {
    let beside = |pod: &str| {
        format!(
            "affinity: {{podAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{{topologyKey: kubernetes.io/hostname, \
             labelSelector: {{matchLabels: {{statefulset.kubernetes.io/pod-name: {pod}}}}}}}]}}}}"
        )
    };
    let mut terminal = after(&[&node("stall"), &node("spare"), &workload("StatefulSet", "till", 2, "", "")]);
    succeed(&mut terminal, &[pod("a", &beside("till-0")), pod("b", &beside("till-1"))].join("\n"));
    let [a, b, first, second] = ["a", "b", "till-0", "till-1"]
        .map(|name| get(&mut terminal, &format!("pod {name}"))["spec"]["nodeName"].take());
    assert_ne!(first, second);
    assert_eq!([a, b], [first, second]);
}

/// A budget's pods are counted owner by owner.
#[test]
fn a_budget_counts_the_pods_of_several_owners_and_of_none() {
    let kitchen = after(&[
        &node("stall"),
        &deployment("shop", 3, ""),
        &workload("StatefulSet", "till", 2, "", ""),
        &deployment("tea", 1, "nodeSelector: {oven: big}"),
        &pod("tray", ""),
        "kubectl create namespace bar; kubectl create deployment shop -n bar --image=nginx",
    ]);
    let cases = [
        ("two owners", ("'app in (shop,till)' --max-unavailable=1", "5 5 1")),
        ("a pod that waits", ("'app in (shop,tea)' --min-available=50%", "4 3 1")),
        ("a bare pod", ("'app in (till,tray)' --min-available=1", "3 3 2")),
        ("one pod of a set", ("statefulset.kubernetes.io/pod-name=till-1 --min-available=1", "1 1 0")),
    ];
    judge_all(cases, |(budget, counts)| {
        let mut terminal = kitchen.clone();
        succeed(&mut terminal, &format!("kubectl create pdb it --selector={budget}"));
        let status = get(&mut terminal, "pdb it")["status"].take();
        let told = ["expectedPods", "currentHealthy", "disruptionsAllowed"].map(|count| status[count].to_string());
        same("expected, healthy and allowed", counts, &told.join(" "))
    });
}
