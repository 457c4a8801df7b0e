//! An owner whose pods the API server refuses, as a quota makes it do. They never exist, so none is Pending.

use super::{Case, Rule};
use crate::{
    api::{Kind, condition},
    doctor::{
        Answer, Finding, Name, Severity,
        advice::Question,
        generated_names::is_replica_set_of,
        workload::{Workload, controller},
    },
    kubectl::admission_advice,
    paste::{FailedCreate, InputFormat},
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "failed-create", severity: Severity::Error, lesson: None, check };

/// `error` is the API server's own text.
fn answer(mut question: Question, headline: Message, error: &str) -> Answer {
    question.add("create", error.into());
    Answer {
        headline,
        ..question.answer(Message::default(), [msg!("doctor-cluster-says", text = error.trim_end_matches('.'))])
    }
}

fn headline_of_simulated(workload: &Workload) -> Message {
    let made = if workload.pods.is_empty() { "none" } else { "some" };
    msg!("doctor-pods-would-be-refused", name = &workload.name, made)
}

/// For a refusal by the simulated API server.
pub fn simulated(workload: &Workload, error: &str) -> Message {
    let refusal = msg!("doctor-cluster-says", text = error.trim_end_matches('.'));
    Message::sentences([headline_of_simulated(workload), refusal, admission_advice(error).unwrap_or_default()])
}

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let paste = &case.scene.paste;
    let question_about = |name: &Name| match case.workloads.iter().find(|workload| workload.name == *name) {
        Some(workload) => Question::about(case.scene, workload),
        None => Question::new(case.scene, None),
    };
    let about = |name: &Name, headline: Message, error: &str| {
        rule.finding_about(name, String::new(), Message::default()).with_answer(answer(
            question_about(name),
            headline,
            error,
        ))
    };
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
                findings.push(about(&name, msg!("doctor-failed-create", owner = &name), error));
                reported.push(found.key());
            }
        }
    }
    let is_reported = |owner: &str| {
        reported.iter().any(|key| {
            owner.is_empty() || owner.strip_prefix("replicaset/").is_some_and(|set| is_replica_set_of(set, &key.name))
        })
    };
    // A dump keeps the events of an hour, and a ReplicaSet that is still refused has a condition that says so.
    let is_over = |owner: &str| {
        let name = owner.strip_prefix("replicaset/");
        let mut sets =
            paste.objects.iter().filter(|found| found.kind == Kind::ReplicaSet && found.form == InputFormat::Stored);
        sets.any(|set| {
            Some(set.tree.at("metadata.name").str()) == name
                && set.tree.at("status.replicas").count() >= set.tree.at("spec.replicas").count()
        })
    };
    let current = paste.failed_creates.iter().filter(|event| !is_reported(&event.owner) && !is_over(&event.owner));
    for FailedCreate { at, owner, message } in current {
        let owner = if owner.is_empty() { msg!("doctor-unnamed-workload") } else { Message::verbatim(owner) };
        let answer = answer(Question::new(case.scene, None), msg!("doctor-failed-create", owner), message);
        findings.push(Finding { at: Some(*at), ..rule.finding(Message::default()) }.with_answer(answer));
    }
    let has_event = |name: &Name| {
        let is_about = |(kind, own): (&str, &str)| match kind {
            "replicaset" => is_replica_set_of(own, &name.key.name),
            _ => kind.eq_ignore_ascii_case(&name.kind) && own == &*name.key.name,
        };
        paste.failed_creates.iter().any(|event| event.owner.split_once('/').is_some_and(is_about))
    };
    for workload in case.workloads.iter().filter(|it| !reported.contains(&it.name.key) && !has_event(&it.name)) {
        if let Some(error) = workload.refusal_in(case.cluster) {
            findings.push(about(&workload.name, headline_of_simulated(workload), error));
        } else if let Some(error) = case.scene.policy_verdicts.get(&workload.name).and_then(|it| it.refusal.as_ref()) {
            let name = &workload.name;
            findings.push(about(name, msg!("doctor-pods-would-be-refused", name, made = "none"), error));
        }
    }
    findings
}
