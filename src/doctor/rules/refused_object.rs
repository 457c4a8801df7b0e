//! An object that the API server would refuse.

use super::{Case, Rule};
use crate::{
    api::ApiError,
    doctor::{Finding, Name, Severity},
    kubectl::{FieldHint, Hint, admission_advice, field_hints},
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "refused-object", severity: Severity::Error, lesson: None, check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let finding_for = |(index, error): &(usize, ApiError)| {
        let found = case.scene.paste.objects.get(*index)?;
        let name = Name::of(found);
        let fixes = field_hints(error, &found.tree).into_iter().filter(|hint| hint.has_fix);
        let hints = Message::sentences(fixes.map(|FieldHint { path, advice, .. }| {
            Hint::Located { place: msg!("doctor-at-field", path), advice }.message()
        }));
        let text = error.to_string();
        let text = text.trim_end_matches('.');
        let refusal = match error {
            ApiError::Simulator(_) => {
                msg!("doctor-simulator-refuses", name = &name, error = text)
            }
            _ => msg!("doctor-server-refuses", name = &name, error = text),
        };
        let field = error.paths().first().map_or(String::new(), |path| path.replace("metadata.taints", "spec.taints"));
        Some(rule.finding_about(&name, field, refusal.then(hints).then(admission_advice(text).unwrap_or_default())))
    };
    case.scene.refused.iter().filter_map(finding_for).collect()
}
