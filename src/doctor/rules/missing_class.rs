//! A manifest that names a PriorityClass or a RuntimeClass which is not in the input. The API server refuses a pod
//! whose class does not exist. A claim whose StorageClass does not exist gets no volume.

use super::{Case, Rule, failed_create, not_checked};
use crate::{
    api::{
        Kind,
        volume::{Claim, Class, PROVISIONED_BY},
    },
    doctor::{Finding, Name, Severity, scene::Scene, workload::Workload},
    paste::{Found, InputFormat},
    text::{Message, msg},
};

/// Its findings go under `failed-create` if the class is known not to exist, and under `not-checked` otherwise.
pub fn check(case: &Case, workload: &Workload) -> Vec<Finding> {
    let scene = case.scene;
    let mut findings = Vec::new();
    if let Some(class) = workload.spec()["priorityClassName"].some_text() {
        // The prefix is reserved for the two built-in classes.
        let is_impossible = class.starts_with("system-") && !workload.is_critical();
        if is_impossible || scene.paste.absent_priority_classes().contains(&class) {
            let is_absent = is_impossible || has_dump_of(scene, "PriorityClass");
            findings.push(report(workload, "PriorityClass", "priorityClassName", is_absent));
        }
    }
    if workload.spec()["runtimeClassName"].some_text().is_some() && !scene.has_runtime_class(workload) {
        findings.push(report(workload, "RuntimeClass", "runtimeClassName", has_dump_of(scene, "RuntimeClass")));
    }
    findings
}

/// For a claim that needs a new volume, if the input has storage classes and none is the claim's.
pub fn check_storage(scene: &Scene, workload: &Workload) -> Option<Finding> {
    let store = scene.cluster().store();
    let is_pasted = |class: &Class| scene.found(&Name::new("StorageClass", &class.0.meta.key)).is_some();
    let needs_volume = |claim: &Claim| {
        claim.volume(store).is_none_or(|it| it.0.is_stand_in() && !it.0.annotation(PROVISIONED_BY).is_empty())
    };
    let keys = workload.pods.iter().chain([&workload.pod]).flat_map(|pod| pod.claims());
    let mut claims = keys.filter_map(|(key, _)| Claim::find(store, &key)).filter(needs_volume);
    let (claim, class) =
        claims.find_map(|claim| Some((claim.name(), claim.class(store).filter(|it| !is_pasted(it))?)))?;
    let pasted = store.all(&Kind::StorageClass).map(|class| Class(class)).filter(is_pasted);
    let classes = Message::list(pasted.map(|class| Message::verbatim(class.name())));
    if classes.is_empty() {
        return None;
    }
    let name = &workload.name;
    let cause = if Class::is_default(&class.0.tree) {
        msg!("doctor-storage-class-no-default", claim, name, classes)
    } else {
        msg!("doctor-storage-class-unlisted", claim, name, classes, class = class.name())
    };
    let (severity, effect) = if has_dump_of(scene, "StorageClass") {
        (Severity::Error, msg!("doctor-storage-class-absent"))
    } else {
        (Severity::Warning, msg!("doctor-storage-class-unknown", command = "kubectl get sc -o yaml"))
    };
    Some(Finding { severity, ..not_checked::RULE.finding_about(name, String::new(), cause.then(effect)) })
}

/// A class in a manifest says nothing about the other classes of the cluster, but a dump lists them all.
fn has_dump_of(scene: &Scene, kind: &str) -> bool {
    let is_dumped = |found: &Found| found.form == InputFormat::Stored || found.key().name.starts_with("system-");
    scene.paste.objects.iter().any(|found| found.kind.name() == kind && is_dumped(found))
}

fn report(workload: &Workload, kind: &str, field: &str, is_absent: bool) -> Finding {
    let name = &workload.name;
    let class = workload.spec()[field].str();
    let about = |rule: &Rule, message: Message| rule.finding_about(name, workload.field(field), message);
    if is_absent {
        let message = msg!("doctor-class-absent", kind, class, name);
        return about(&failed_create::RULE, message);
    }
    let command = format!("kubectl get {} -o yaml", kind.to_lowercase());
    let message = msg!("doctor-class-unknown", kind, class, name, command);
    Finding { severity: Severity::Warning, ..about(&not_checked::RULE, message) }
}
