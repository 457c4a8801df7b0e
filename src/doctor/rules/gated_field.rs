//! A field that the cluster's version of Kubernetes accepts and then drops, because its feature gate is off.

use super::{Case, Rule};
use crate::{
    api::schema,
    doctor::{Finding, Name, Severity},
    paste::InputFormat,
    text::msg,
};

pub const RULE: Rule = Rule { name: "gated-field", severity: Severity::Warning, lesson: None, check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let kubernetes = case.cluster.kubernetes();
    let mut findings = Vec::new();
    for found in case.scene.paste.objects.iter().filter(|found| found.form == InputFormat::Manifest) {
        let Ok(decoded) = schema::decode_in(Some(kubernetes), &found.kind, &found.tree) else { continue };
        for path in decoded.gated {
            let name = Name::of(found);
            let message = msg!("version-gated-field-of", object = &name, notice = kubernetes.gated_field_notice(&path));
            findings.push(rule.finding_about(&name, path, message));
        }
    }
    findings
}
