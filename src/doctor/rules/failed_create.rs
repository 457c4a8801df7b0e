//! An owner whose pods the API server refuses, as a quota makes it do. They never exist, so none is Pending.

use super::{Case, Rule};
use crate::{
    api::{Kind, condition},
    doctor::{Finding, Name, Severity, workload::controller},
    paste::FailedCreate,
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "failed-create", severity: Severity::Error, lesson: None, check };

/// `error` is the API server's own text.
fn explain(owner: Message, error: &str) -> Message {
    let message = msg!("doctor-failed-create", owner, error = error.trim_end_matches('.'));
    if !error.contains("quota") {
        return message;
    }
    message.then(msg!("doctor-failed-create-quota", command = "kubectl describe resourcequota -A"))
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
    findings
}
