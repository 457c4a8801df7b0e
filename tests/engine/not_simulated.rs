//! What is real and not simulated is said, never silently ignored.

use lunch_rush::Terminal;

use crate::{
    objects::{apply, node, pod},
    support::{judge_all, run_one, same, same_clusters},
    transcript::{after, matches, refusal},
};

#[test]
fn what_would_affect_placement_is_named_in_a_notice() {
    let other =
        |version: &str, kind: &str| apply(&format!("{{apiVersion: {version}, kind: {kind}, metadata: {{name: a}}}}"));
    let cases = [
        (
            "a device claim",
            (pod("tray", "resourceClaims: [{name: a, resourceClaimName: a}]"), "spec.resourceClaims is not simulated…"),
        ),
        ("a readiness gate", (pod("tray", "readinessGates: [{conditionType: a}]"), "spec.readinessGates is not…")),
        ("a deadline", (pod("tray", "activeDeadlineSeconds: 5"), "spec.activeDeadlineSeconds is not simulated…")),
        ("another scheduler", (pod("tray", "schedulerName: other"), "No scheduler named …other… runs here…")),
        ("a CronJob", (other("batch/v1", "CronJob"), "CronJob is kept but not simulated…")),
        (
            "a mutating policy",
            (other("admissionregistration.k8s.io/v1beta1", "MutatingAdmissionPolicy"), "MutatingAdmissionPolicy of…"),
        ),
        ("an autoscaler", (other("autoscaling/v2", "HorizontalPodAutoscaler"), "HorizontalPodAutoscaler is kept…")),
    ];
    judge_all(cases, |(command, notice)| {
        let outcome = run_one(&mut Terminal::new(), &command);
        same("exit status and standard error", (0, ""), (outcome.exit, &outcome.stderr))?;
        let told_once = matches!(&outcome.hints[..], [only] if matches(notice, only));
        same(&format!("{:?} is just {notice:?}", outcome.hints), true, told_once)
    });
}

#[test]
fn a_field_that_cannot_affect_placement_gets_no_notice() {
    let command = pod("tray", "volumes: [{name: scratch, emptyDir: {}}], dnsPolicy: Default");
    let outcome = run_one(&mut Terminal::new(), &command);
    assert_eq!((outcome.exit, outcome.hints), (0, vec![]));
}

#[test]
fn real_verbs_and_flags_that_are_not_simulated_say_so_and_do_nothing() {
    let cases = [
        ("kubectl logs tray", "kubectl logs"),
        ("kubectl exec -it tray -- sh", "kubectl exec"),
        ("kubectl explain configmap", "kubectl explain configmaps"),
        ("kubectl top nodes", "kubectl top"),
        ("kubectl port-forward tray 8080:80", "kubectl port-forward"),
        ("kubectl create configmap menu", "kubectl create configmap"),
        ("kubectl set serviceaccount pod/tray cook", "kubectl set serviceaccount"),
        ("kubectl get pods -w", "--watch"),
        ("kubectl get pods -o go-template='{{.kind}}'", "go-template"),
        ("kubectl --context=prod delete pod tray", "--context"),
        ("kubectl delete pod tray --as=somebody", "--as"),
        ("kubectl apply -k overlay", "--kustomize"),
        ("kubectl get pod tray -o yaml | kubectl apply --prune -l app=tray -f -", "--prune"),
        ("kubectl run soup --image=nginx --expose --port=80", "--expose"),
        ("kubectl run soup --image=nginx -it", "--"),
    ];
    let before = after(&[&node("stall"), &pod("tray", "")]);
    judge_all(cases.map(|case| (case.0, case)), |(command, what)| {
        let mut terminal = before.clone();
        refusal(&run_one(&mut terminal, command), &format!("error: …{what}… not simulated here…"), "…")?;
        same_clusters("the cluster", &before, &terminal)
    });
}
