//! A fix is tried under the name that the reader made up for a workload. Its command must not show that name.

use crate::{
    doctor::{Diagnosis, scene::Scene},
    paste::InputFormat,
    text::msg,
};

const PLACEHOLDER: &str = "NAME";

/// Puts a placeholder into each command that names the workload, unless the paste gives its real name.
pub fn replace_made_up_name(scene: &Scene, diagnosis: &mut Diagnosis) {
    let Some(found) = scene.found(&diagnosis.workload).filter(|found| !found.known.name) else { return };
    let kind = diagnosis.workload.kind.to_lowercase();
    let made_up = format!(" {kind} {} ", diagnosis.workload.key.name);
    let caution = match found.form {
        InputFormat::Values => msg!("doctor-caution-helm", name = PLACEHOLDER),
        _ => msg!("doctor-caution-no-name", name = PLACEHOLDER),
    };
    for fix in diagnosis.answer.fixes.iter_mut().filter(|fix| fix.script.contains(&made_up)) {
        fix.script = fix.script.replace(&made_up, &format!(" {kind} {PLACEHOLDER} "));
        fix.caution = Some(fix.caution.take().unwrap_or_default().then(caution.clone()));
    }
}
