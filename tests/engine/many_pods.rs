//! What the engine does to stay quick with many pods must not show in the outcome.

use crate::{
    objects::{deployment, node, node_with, pod, workload},
    support::{get, judge_all, same, succeed},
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
