//! What a misplaced or misspelt field costs where validation is off, and the cluster drops it without a word.

use super::{Case, Rule};
use crate::{
    doctor::{Finding, Outcome, Severity, diagnosis::diagnose, scene::Scene, workload::Workload},
    paste::InputFormat,
};

pub const RULE: Rule = Rule { name: "dropped-field", severity: Severity::Error, lesson: Some("key-fit"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    if case.scene.paste.objects.iter().all(|found| found.unmended.is_none() || found.form == InputFormat::Stored) {
        return Vec::new();
    }
    let mut paste = case.scene.paste.clone();
    paste.objects.iter_mut().for_each(|found| found.tree = found.unmended.clone().unwrap_or(found.tree.clone()));
    let scene = crate::task::block_on(Scene::pasted(paste));
    let tell = |workload: &Workload| {
        scene.found(&workload.name)?.unmended.as_ref()?;
        let without = diagnose(&scene, workload);
        let differs = case.diagnosis_of(workload).is_none_or(|with| with.explanation != without.explanation);
        let message = format!(
            "With validation off the misplaced or misspelt field is dropped, and then {} {}",
            without.headline, without.explanation
        );
        (without.outcome < Outcome::Undecided && differs).then(|| rule.about(&workload.name, without.field, message))
    };
    scene.workloads().iter().filter_map(tell).collect()
}
