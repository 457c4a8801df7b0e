//! An object that the API server would refuse.

use super::{Case, Rule};
use crate::{
    api::ApiError,
    doctor::{Finding, Name, Severity},
    kubectl::hints_for_object,
    old_wording::phrases,
};

pub const RULE: Rule = Rule { name: "refused-object", severity: Severity::Error, lesson: None, check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let tell = |(index, error): &(usize, ApiError)| {
        let found = case.scene.paste.objects.get(*index)?;
        let name = Name::of(found);
        let hints = hints_for_object(error, &found.tree, |path| format!("At {path}"));
        let hints =
            hints.into_iter().filter(|hint| !hint.ends_with("is what was refused.") && !hint.ends_with("beside it."));
        let who = if matches!(error, ApiError::Simulator(_)) { "The simulator" } else { "The API server" };
        let said = format!("{who} refuses {name}: {}.", error.to_string().trim_end_matches('.'));
        let field = error.paths().first().map_or(String::new(), |path| path.replace("metadata.taints", "spec.taints"));
        Some(rule.about(&name, field, phrases::joined(&[said].into_iter().chain(hints).collect::<Vec<_>>())))
    };
    case.scene.refused.iter().filter_map(tell).collect()
}
