//! An owner whose pods the API server refuses, as a quota makes it do. They never exist, so none is Pending.

use super::{Case, Rule};
use crate::{
    api::{Kind, condition},
    doctor::{
        Finding, Name, Severity,
        workload::{Workload, controller},
    },
    kubectl::admission_advice,
    paste::FailedCreate,
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "failed-create", severity: Severity::Error, lesson: None, check };

/// `error` is the API server's own text.
fn explain(owner: Message, error: &str) -> Message {
    let message = msg!("doctor-failed-create", owner, error = error.trim_end_matches('.'));
    message.then(admission_advice(error).unwrap_or_default())
}

/// For a refusal by the simulated API server.
pub fn simulated(workload: &Workload, error: &str) -> Message {
    let made = if workload.pods.is_empty() { "none" } else { "some" };
    let message =
        msg!("doctor-pods-would-be-refused", name = &workload.name, made, error = error.trim_end_matches('.'));
    message.then(admission_advice(error).unwrap_or_default())
}

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let paste = &case.scene.paste;
    let mut findings = Vec::new();
    let mut reported = Vec::new();
    // A Deployment repeats the condition of its ReplicaSet, so it comes first and speaks for both.
    for kind in [Kind::Deployment, Kind::ReplicaSet] {
        for found in paste.objects.iter().filter(|found| found.kind == kind && found.running.is_none()) {
            let failure = condition(&found.tree, "ReplicaFailure");
            let message = failure["message"].str();
            let owner = found.key().beside(&controller(&found.tree)["name"].text());
            if failure["status"].str() == "True" && !reported.contains(&owner) {
                let name = Name::of(found);
                let error = if message.is_empty() { "ReplicaFailure" } else { message };
                findings.push(rule.finding_about(&name, String::new(), explain(Message::verbatim(&name), error)));
                reported.push(found.key());
            }
        }
    }
    let is_reported = |owner: &str| {
        reported.iter().any(|key| {
            owner.is_empty() || owner.strip_prefix("replicaset/").is_some_and(|set| set.starts_with(&*key.name))
        })
    };
    for FailedCreate { at, owner, message } in paste.failed_creates.iter().filter(|event| !is_reported(&event.owner)) {
        let owner = if owner.is_empty() { msg!("doctor-unnamed-workload") } else { Message::verbatim(owner) };
        findings.push(Finding { at: Some(*at), ..rule.finding(explain(owner, message)) });
    }
    let has_event = |name: &Name| {
        let is_about = |(kind, own): (&str, &str)| match kind {
            "replicaset" => own.starts_with(&*name.key.name),
            _ => kind.eq_ignore_ascii_case(&name.kind) && own == &*name.key.name,
        };
        paste.failed_creates.iter().any(|event| event.owner.split_once('/').is_some_and(is_about))
    };
    for workload in case.workloads.iter().filter(|it| !reported.contains(&it.name.key) && !has_event(&it.name)) {
        if let Some(error) = workload.refusal_in(case.cluster) {
            findings.push(rule.finding_about(&workload.name, String::new(), simulated(workload, error)));
        }
    }
    findings
}
