//! An owner whose pods the API server refuses, as a quota makes it do. They never exist, so none is Pending.

use super::{Case, Rule};
use crate::{
    api::{Kind, condition},
    doctor::{Finding, Name, Severity, workload::controller},
    paste::FailedCreate,
};

pub const RULE: Rule = Rule { name: "failed-create", severity: Severity::Error, lesson: None, check };

fn explained(who: &str, message: &str) -> String {
    let advice = match message.contains("quota") {
        true => " Give its containers what the quota asks for, or raise it: kubectl describe resourcequota -A",
        false => "",
    };
    format!(
        "{who} cannot make its pods, so no scheduler sees them. The cluster says: {}.{advice}",
        message.trim_end_matches('.')
    )
}

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let paste = &case.scene.paste;
    let (mut findings, mut told) = (Vec::new(), Vec::new());
    // A Deployment repeats the condition of its ReplicaSet, so it comes first and speaks for both.
    for kind in [Kind::Deployment, Kind::ReplicaSet] {
        for found in paste.objects.iter().filter(|found| found.kind == kind && found.running.is_none()) {
            let failure = condition(&found.tree, "ReplicaFailure");
            let message = failure["message"].str();
            let owner = found.key().beside(&controller(&found.tree)["name"].text());
            if failure["status"].str() == "True" && !told.contains(&owner) {
                let name = Name::of(found);
                let said = if message.is_empty() { "ReplicaFailure" } else { message };
                findings.push(rule.about(&name, String::new(), explained(&name.to_string(), said)));
                told.push(found.key());
            }
        }
    }
    let is_told = |owner: &str| {
        told.iter().any(|key| {
            owner.is_empty() || owner.strip_prefix("replicaset/").is_some_and(|set| set.starts_with(&*key.name))
        })
    };
    for FailedCreate { at, owner, message } in paste.failed_creates.iter().filter(|event| !is_told(&event.owner)) {
        let who = if owner.is_empty() { "A workload" } else { owner };
        findings.push(Finding { at: Some(*at), ..rule.says(explained(who, message)) });
    }
    findings
}
