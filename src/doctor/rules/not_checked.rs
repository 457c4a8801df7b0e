//! What decides whether pods run, and what the doctor cannot judge. It must never pass for fine.

use super::{Case, Rule, missing_class};
use crate::{
    api::{Json, Kind},
    doctor::{
        Finding, Severity,
        diagnosis::{other_scheduler, storage},
        scene::Scene,
        workload::Workload,
    },
    old_wording::phrases,
    paste::{Found, NotSimulated, Scope},
    scheduler::{NodeVerdict, Refusal},
};

pub const RULE: Rule = Rule { name: "not-checked", severity: Severity::Error, lesson: None, check };

const DRY_RUN: &str = "Try its pods with: kubectl apply --dry-run=server";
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
    let tell =
        |object: &NotSimulated| Finding { at: Some(object.at), ..rule.says(format!("{} {}", object.what, object.why)) };
    let mut findings: Vec<Finding> = scene.paste.not_simulated.iter().filter(matters).map(tell).collect();
    if let Some(limit) = &scene.cut_short {
        findings
            .push(rule.says(format!("The rollouts that the manifests start were not played to their end: {limit}.")));
    }
    for workload in written {
        let about = |message: String| rule.about(&workload.name, String::new(), message);
        findings.extend(scene.namespace_rules().filter_map(|found| of_namespace(found, workload)).map(about));
        findings.extend(of_spec(workload).map(about));
        findings.extend(missing_class::check(case, workload));
        if needs_pod_outside_input(scene, workload) {
            let message = format!(
                "The pod affinity of {} needs a pod that is not in the input. Without one it stays Pending. Add the \
                 output of: kubectl get pods -A -o json",
                workload.name
            );
            findings.push(Finding { severity: Severity::Warning, ..about(message) });
        }
        for (claim, class) in storage::without_volume(scene, &workload.pod).into_iter().take(1) {
            let name = &workload.name;
            findings.push(match class {
                Some(class) => about(format!(
                    "The claim {claim} of {name} is of the storage class {class}, which has volumes only for some nodes. \
                     Whether one of those takes the pod was not checked."
                )),
                None => Finding {
                    severity: Severity::Warning,
                    ..about(format!(
                        "The volume of the claim {claim} of {name} is not in the input, and may tie it to some nodes. Add \
                         the output of: kubectl get pvc,pv -A -o json"
                    ))
                },
            });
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

fn of_spec(workload: &Workload) -> Option<String> {
    let name = &workload.name;
    if let Some(scheduler) = other_scheduler(&workload.pod) {
        return Some(format!("{name} asks for the scheduler {scheduler:?}, which is not simulated."));
    }
    let has_devices = !workload.spec()["resourceClaims"].is_null();
    has_devices.then(|| format!("{name} has device claims, which tie it to some nodes and are not simulated."))
}

/// What a LimitRange, a ResourceQuota or the namespace itself may do to the workload's pods.
fn of_namespace(found: &Found, workload: &Workload) -> Option<String> {
    let (key, name) = (found.key(), &workload.name);
    if workload.name.key.namespace != *if found.kind == Kind::Namespace { &key.name } else { &key.namespace } {
        return None;
    }
    let effect = match found.kind.name() {
        "LimitRange" => limit_range_effect(&found.tree, workload.spec())?,
        "ResourceQuota" => {
            let is_of_pods = |resource: &str| {
                ["pods", "count/pods", "cpu", "memory"].contains(&resource)
                    || resource.starts_with("limits.")
                    || resource.starts_with("requests.") && resource != "requests.storage"
            };
            let hard = found.tree.at("spec.hard").entries().iter().map(|(resource, _)| &**resource);
            let limited = phrases::all(hard.filter(|resource| is_of_pods(resource)));
            (!limited.is_empty()).then(|| format!("puts a quota on {limited}, and may refuse the pods of"))?
        }
        _ => {
            let annotations = found.tree.at("metadata.annotations");
            let key = NAMESPACE_RULES.iter().find(|key| annotations[key].some_text().is_some())?;
            format!("has the annotation {key}, which changes the pods of")
        }
    };
    Some(format!("{} {} {effect} {name}. That is not simulated. {DRY_RUN}", found.kind.name(), key.name))
}

fn limit_range_effect(range: &Json, spec: &Json) -> Option<String> {
    let containers = || spec["containers"].items().iter().chain(spec["initContainers"].items());
    for limit in range.at("spec.limits").items().iter().filter(|limit| limit["type"].str() != "PersistentVolumeClaim") {
        for (field, side) in [("defaultRequest", "requests"), ("default", "limits")] {
            let lacks = |resource: &str| containers().any(|container| container["resources"][side][resource].is_null());
            if let Some((resource, amount)) = limit[field].entries().iter().find(|(resource, _)| lacks(resource)) {
                let what = side.trim_end_matches('s');
                return Some(format!("gives a default {what} of {} {resource} to the containers of", amount.plain()));
            }
        }
        if ["min", "max", "maxLimitRequestRatio"].iter().any(|field| !limit[field].is_null()) {
            return Some("bounds requests and limits, and may refuse the pods of".into());
        }
    }
    None
}
