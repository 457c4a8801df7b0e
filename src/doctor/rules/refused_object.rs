//! An object that the API server would refuse.

use super::{Case, Rule};
use crate::{
    api::ApiError,
    doctor::{Finding, Name, Severity},
    kubectl::hints_for_object,
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "refused-object", severity: Severity::Error, lesson: None, check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let finding_for = |(index, error): &(usize, ApiError)| {
        let found = case.scene.paste.objects.get(*index)?;
        let name = Name::of(found);
        let place = |path: &str| msg!("doctor-at-field", path).to_string() /* BOUNDARY */;
        let mut hints = hints_for_object(error, &found.tree, place);
        // BOUNDARY: these two hints only repeat the error. The hints should tell that as data.
        hints.retain(|hint| !hint.ends_with("is what was refused.") && !hint.ends_with("beside it."));
        let hints = Message::sentences(hints.iter().map(Message::verbatim) /* BOUNDARY */);
        let text = error.to_string();
        let text = text.trim_end_matches('.');
        let refusal = match error {
            ApiError::Simulator(_) => {
                msg!("doctor-simulator-refuses", name = &name, error = Message::verbatim(text) /* BOUNDARY */)
            }
            _ => msg!("doctor-server-refuses", name = &name, error = text),
        };
        let field = error.paths().first().map_or(String::new(), |path| path.replace("metadata.taints", "spec.taints"));
        Some(rule.finding_about(&name, field, refusal.then(hints)))
    };
    case.scene.refused.iter().filter_map(finding_for).collect()
}
