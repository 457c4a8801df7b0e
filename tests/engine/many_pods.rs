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
