//! Objects of which a scene has only a part, because values were left out on import or sharing, or were made up.

use crate::{
    api::{Json, object},
    cluster::STAND_IN,
    redact::{FINGERPRINT, INCOMPLETE},
};

fn is_stand_in(value: &Json) -> bool {
    value.str().strip_prefix("hidden").is_some_and(|number| number.len() == 6 && number.parse::<u32>().is_ok())
}

/// Saves and links of format 1 need not have the annotation, so their stand-ins and emptied variables count too.
fn has_stand_ins(tree: &Json) -> bool {
    let is_emptied = |variable: &Json| variable.entries().len() == 1 && variable.get("name").is_some();
    is_stand_in(tree)
        || tree["env"].items().iter().any(is_emptied)
        || tree.items().iter().chain(tree.entries().iter().map(|(_, value)| value)).any(has_stand_ins)
}

pub fn is_incomplete(tree: &Json) -> bool {
    let own = tree.at("metadata.annotations");
    !own[INCOMPLETE].is_null()
        || !own[STAND_IN].is_null()
        || !tree.at("spec.template.metadata.annotations")[FINGERPRINT].is_null()
        || has_stand_ins(tree)
}

/// Takes out what only has the shape of the real thing, and would keep a pod from starting in kind.
pub fn without_stand_ins(spec: &mut Json) {
    for list in ["containers", "initContainers"] {
        spec.each_at(list, |container| {
            for field in ["args", "command", "env", "livenessProbe", "readinessProbe", "startupProbe"] {
                container.remove(field);
            }
        });
    }
    spec.each_at("volumes", |volume| *volume = object! { "name" => &volume["name"], "emptyDir" => object! {} });
}
