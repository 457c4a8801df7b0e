//! `scale`.

use super::prelude::*;

pub const SCALE: Verb = Verb {
    name: "scale",
    takes: Takes::Workloads,
    example: "deployment shop --replicas=5",
    flags: "replicas current-replicas filename selector all dry-run output",
    run: Run::Quick(run),
};

fn run(call: &mut Call) -> Result<(), Fail> {
    call.args.required("replicas")?;
    let replicas = call.args.number("replicas")?.filter(|replicas| *replicas >= 0);
    let replicas = replicas.ok_or_else(|| {
        Fail::plain("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")
    })?;
    if call.args.positional.is_empty() && call.args.value("filename").is_none() {
        return Err(Fail::plain(NO_RESOURCES_GIVEN));
    }
    let expected = call.args.number("current-replicas")?;
    let (found, missing) = call.targets(&call.args.positional.clone())?.gather();
    if found.is_empty() {
        let kubernetes = call.kubernetes();
        if kubernetes.has(Feature::SCALE_RETURNS_NOT_FOUND)
            && let Some(missing) = missing
        {
            return Err(missing);
        }
        let reason = missing
            .filter(|_| kubernetes.has(Feature::SCALE_NAMES_MISSING_OBJECTS))
            .map_or(String::new(), |missing| format!(" {}", missing.bare_text()));
        return Err(Fail::Plain(format!("no objects passed to scale{reason}")));
    }
    // Unlike other verbs, scale stops at the first refusal, and then says nothing of the missing objects.
    for (kind, tree) in found {
        let mut tree = call.reload(&kind, tree)?;
        if !matches!(kind, Kind::Deployment | Kind::ReplicaSet | Kind::StatefulSet) {
            call.out().hint(msg!("hint-not-scalable"));
            return Err(Fail::Raw(
                "Error from server (NotFound): the server could not find the requested resource".into(),
            ));
        }
        let current = tree.at("spec.replicas").count();
        if let Some(expected) = expected.filter(|expected| *expected != current && *expected != -1) {
            return Err(Fail::Plain(format!("Expected replicas to be {expected}, was {current}")));
        }
        tree.set("spec.replicas", replicas.min(i32::MAX.into()));
        let stored = call.send(Action::Scale(kind.clone(), tree))?;
        call.print_result(&kind, &stored, "scaled")?;
    }
    missing.map_or(Ok(()), Err)
}
