//! Objects of which a scene has only a part, because values were left out on import or sharing, or were made up.

use crate::{
    api::{Json, object},
    cluster::STAND_IN,
    redact::{FINGERPRINT, INCOMPLETE},
};

/// Whether it is a text such as `hidden000001`, which redaction puts in the place of a private value.
fn is_placeholder(value: &Json) -> bool {
    value.str().strip_prefix("hidden").is_some_and(|number| number.len() == 6 && number.parse::<u32>().is_ok())
}

/// Stored saves and links may lack the `INCOMPLETE` annotation. Placeholders and variables without a value tell too.
fn has_placeholders(tree: &Json) -> bool {
    let is_emptied = |variable: &Json| variable.entries().len() == 1 && variable.get("name").is_some();
    is_placeholder(tree)
        || tree["env"].items().iter().any(is_emptied)
        || tree.items().iter().chain(tree.entries().iter().map(|(_, value)| value)).any(has_placeholders)
}

pub fn is_incomplete(tree: &Json) -> bool {
    let annotations = tree.at("metadata.annotations");
    !annotations[INCOMPLETE].is_null()
        || !annotations[STAND_IN].is_null()
        || !tree.at("spec.template.metadata.annotations")[FINGERPRINT].is_null()
        || has_placeholders(tree)
}

/// Removes the fields of a pod spec that may hold placeholders, which would keep the pod from starting in kind.
pub fn remove_placeholders(spec: &mut Json) {
    for list in ["containers", "initContainers"] {
        spec.each_at(list, |container| {
            for field in ["args", "command", "env", "livenessProbe", "readinessProbe", "startupProbe"] {
                container.remove(field);
            }
        });
    }
    spec.each_at("volumes", |volume| {
        if volume["persistentVolumeClaim"].is_null() && volume["ephemeral"].is_null() {
            *volume = object! { "name" => &volume["name"], "emptyDir" => object! {} };
        }
    });
}
