//! What decides whether pods run, and what the doctor cannot judge. That is reported, so that a pipeline does not pass.

use super::{Case, Rule, missing_class};
use crate::{
    api::{Json, Kind},
    cluster::GET_STORAGE,
    doctor::{
        Finding, Severity,
        diagnosis::{other_scheduler, storage},
        phrases::in_quotes,
        scene::Scene,
        workload::Workload,
    },
    paste::{Found, NotSimulated, Scope},
    scheduler::{NodeVerdict, Refusal},
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "not-checked", severity: Severity::Error, lesson: None, check };

const DRY_RUN: &str = "kubectl apply --dry-run=server";
const NAMESPACE_RULES: [&str; 3] = [
    "openshift.io/node-selector",
    "scheduler.alpha.kubernetes.io/defaultTolerations",
    "scheduler.alpha.kubernetes.io/node-selector",
];

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let scene = case.scene;
    // What runs already has passed all of this.
    let written: Vec<&Workload> = case.workloads.iter().filter(|workload| scene.is_written(workload)).collect();
    let matters = |object: &&NotSimulated| {
        matches!(object.scope, Scope::OwnPods | Scope::Manifests) || written.iter().any(|it| covers(object, it))
    };
    let finding_for = |object: &NotSimulated| {
        let message = object.message.clone();
        Finding { at: Some(object.at), ..rule.finding(message) }
    };
    let mut findings: Vec<Finding> = scene.paste.not_simulated.iter().filter(matters).map(finding_for).collect();
    if let Some(limit) = &scene.cut_short {
        findings.push(rule.finding(msg!("doctor-rollouts-cut-short", limit = limit.message())));
    }
    for workload in written {
        let name = &workload.name;
        let about = |message: Message| rule.finding_about(name, String::new(), message);
        findings.extend(scene.namespace_rules().filter_map(|found| of_namespace(found, workload)).map(about));
        findings.extend(of_spec(workload).map(about));
        findings.extend(missing_class::check(case, workload));
        if needs_pod_outside_input(scene, workload) {
            let message = msg!("doctor-affinity-pod-unknown", name, command = "kubectl get pods -A -o json");
            findings.push(Finding { severity: Severity::Warning, ..about(message) });
        }
        if let Some(claim) = storage::unknown_claim(scene, &workload.pod) {
            let message = msg!("doctor-volume-unknown", claim, name, command = GET_STORAGE);
            findings.push(Finding { severity: Severity::Warning, ..about(message) });
        }
    }
    findings
}

/// Whether its required pod affinity fails on every node, while the input may lack the pods that would satisfy it.
fn needs_pod_outside_input(scene: &Scene, workload: &Workload) -> bool {
    let pod = &workload.pod;
    if pod.spec.affinity.is_empty() || !pod.is_waiting() || scene.has_pods_for_affinity(pod) {
        return false;
    }
    let fails = |node: &NodeVerdict| node.refusals().any(|refusal| matches!(refusal, Refusal::PodAffinity));
    let verdicts = scene.cluster().cycle(pod).filtered();
    !verdicts.is_empty() && verdicts.iter().all(fails)
}

fn covers(object: &NotSimulated, workload: &Workload) -> bool {
    match &object.scope {
        Scope::OwnPods => false,
        Scope::Manifests => true,
        Scope::NewPods(namespace) => namespace.as_ref().is_none_or(|own| *own == workload.name.key.namespace),
    }
}

/// Whether something in the paste may change or refuse the workload's pods before a scheduler sees them.
pub fn may_be_altered(scene: &Scene, workload: &Workload) -> bool {
    scene.is_written(workload)
        && (scene.paste.not_simulated.iter().any(|object| covers(object, workload))
            || scene.namespace_rules().any(|found| of_namespace(found, workload).is_some()))
}

fn of_spec(workload: &Workload) -> Option<Message> {
    let name = &workload.name;
    if let Some(scheduler) = other_scheduler(&workload.pod) {
        return Some(msg!("doctor-scheduler-not-simulated", name, scheduler = in_quotes(scheduler)));
    }
    let has_devices = !workload.spec()["resourceClaims"].is_null();
    has_devices.then(|| msg!("doctor-device-claims", name))
}

/// What a LimitRange, a ResourceQuota or the namespace itself may do to the workload's pods.
fn of_namespace(found: &Found, workload: &Workload) -> Option<Message> {
    let key = found.key();
    let namespace = if found.kind == Kind::Namespace { &key.name } else { &key.namespace };
    if workload.name.key.namespace != *namespace {
        return None;
    }
    let effect = match found.kind.name() {
        "LimitRange" => limit_range_effect(&key.name, &found.tree, workload)?,
        "ResourceQuota" => quota_effect(&key.name, &found.tree, workload)?,
        _ => {
            let annotations = found.tree.at("metadata.annotations");
            let annotation = NAMESPACE_RULES.iter().find(|key| annotations[key].some_text().is_some())?;
            msg!("doctor-namespace-annotation", namespace, annotation, name = &workload.name)
        }
    };
    Some(effect.then(msg!("doctor-try-dry-run", command = DRY_RUN)))
}

fn quota_effect(quota: &str, tree: &Json, workload: &Workload) -> Option<Message> {
    let is_of_pods = |resource: &str| {
        ["pods", "count/pods", "cpu", "memory"].contains(&resource)
            || resource.starts_with("limits.")
            || resource.starts_with("requests.") && resource != "requests.storage"
    };
    let hard = tree.at("spec.hard").entries().iter().map(|(resource, _)| &**resource);
    let resources = Message::list(hard.filter(|resource| is_of_pods(resource)));
    if resources.is_empty() {
        return None;
    }
    Some(msg!("doctor-quota", quota, resources, name = &workload.name))
}

fn limit_range_effect(range: &str, tree: &Json, workload: &Workload) -> Option<Message> {
    let name = &workload.name;
    let spec = workload.spec();
    let containers = || spec["containers"].items().iter().chain(spec["initContainers"].items());
    for limit in tree.at("spec.limits").items().iter().filter(|limit| limit["type"].str() != "PersistentVolumeClaim") {
        for (field, side) in [("defaultRequest", "requests"), ("default", "limits")] {
            let lacks = |resource: &str| containers().any(|container| container["resources"][side][resource].is_null());
            if let Some((resource, amount)) = limit[field].entries().iter().find(|(resource, _)| lacks(resource)) {
                return Some(msg!("doctor-limit-range-default", range, side, resource, name, amount = amount.plain()));
            }
        }
        if ["min", "max", "maxLimitRequestRatio"].iter().any(|field| !limit[field].is_null()) {
            return Some(msg!("doctor-limit-range-bounds", range, name));
        }
    }
    None
}
