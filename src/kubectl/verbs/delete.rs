//! `delete`, which waits until the objects are gone.

use super::prelude::*;
use crate::{
    api::{Meta, Pod, Seconds},
    cluster::{Cluster, Deletion, Waited},
    kubectl::print::Format,
};

pub const DELETE: Verb = Verb {
    name: "delete",
    takes: Takes::Objects,
    example: "pod NAME",
    flags: "filename selector field-selector all all-namespaces force grace-period now wait timeout cascade ignore-not-found dry-run output",
    run: Run::Slow(|call| Box::pin(delete(call))),
};

const FORCE_DELETE_WARNING: &str = "Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.";

async fn delete(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let force = call.args.is_on("force");
    let grace = grace_period(call)?;
    let cascade = call.args.value("cascade").unwrap_or("background").to_string();
    if !["background", "foreground", "orphan", "true", "false"].contains(&&*cascade) {
        return Err(Fail::Plain(format!(
            r#"invalid cascade value ({cascade}). Must be "background", "foreground", or "orphan""#
        )));
    }
    if call.args.positional.is_empty() && call.args.value("filename").is_none() {
        return Err(Fail::plain(NO_RESOURCES_GIVEN));
    }
    // kubectl checks `--all` twice, in different words. Only the second check catches `--field-selector`.
    if call.args.is_on("all") && call.args.value("selector").is_some() {
        return Err(Fail::plain("cannot set --all and --selector at the same time"));
    }
    if call.args.is_on("all") && call.has_selector() {
        return Err(Fail::plain("setting 'all' parameter but found a non empty selector."));
    }
    // A malformed `--timeout` must fail before anything is deleted. `await_removal` reads the value.
    call.args.timeout()?;
    if force {
        call.out().warn(FORCE_DELETE_WARNING);
    }
    let targets = call.targets(&call.args.positional.clone())?;
    if targets.is_empty() && (call.args.is_on("all") || call.has_selector()) {
        call.out().line("No resources found");
    }
    let removed = remove(call, targets, Deletion { grace, orphan: matches!(&*cascade, "orphan" | "false") })?;
    // After any error kubectl exits at once, even if other objects are still terminating.
    if call.io.failures.is_empty() && call.args.bool_value("wait") != Some(false) && call.dry_run == DryRun::No {
        await_removal(call, &removed, cascade == "foreground").await?;
    }
    Ok(())
}

/// The grace period that `--grace-period`, `--now` and `--force` ask for, or `None` for the object's own.
fn grace_period(call: &Call) -> Result<Option<Seconds>, Fail> {
    let asked = call.args.grace_period()?;
    let now = call.args.is_on("now");
    if now && asked.is_some() {
        return Err(Fail::plain("--now and --grace-period cannot be specified together"));
    }
    if call.args.is_on("force") {
        if asked.is_some_and(|seconds| seconds > 0) {
            return Err(Fail::plain("--force and --grace-period greater than 0 cannot be specified together"));
        }
        return Ok(Some(0));
    }
    // Only `--force` may delete at once, so kubectl turns a grace period of 0 into 1.
    Ok(if now || asked == Some(0) { Some(1) } else { asked })
}

/// Deletes each object and prints a line for it. Returns the objects whose deletion the server accepted.
pub fn remove(call: &mut Call, targets: Batch, deletion: Deletion) -> Result<Vec<(Kind, Json)>, Fail> {
    let mut removed = Vec::new();
    call.visit(targets, |call, kind, tree| {
        let key = NamespacedName::of(&tree);
        call.send(Action::Delete(kind.clone(), key.clone(), deletion))?;
        // `replace --force` deletes through this function too, and always prints plain "deleted".
        let how = if deletion.grace == Some(0) && call.verb == "delete" { "force deleted" } else { "deleted" };
        let names_namespace = kind.is_namespaced() && call.kubernetes().has(Feature::DELETE_NAMES_NAMESPACE);
        let from = if names_namespace { format!(" from {} namespace", key.namespace) } else { String::new() };
        let line = match call.format {
            Format::Name => format!("{}/{}", kind.qualified(), key.name),
            _ => format!("{} {:?} {how}{from}{}", kind.qualified(), key.name, call.dry_run_note()),
        };
        call.out().line(line);
        removed.push((kind, tree));
        Ok(())
    })?;
    Ok(removed)
}

/// Waits until the objects, and with `dependents` the pods that they select, are gone, which moves the clock.
/// If they stay, it adds the timeout to the call's failures or gives up with a hint, and returns false.
pub async fn await_removal(call: &mut Call<'_, '_>, objects: &[(Kind, Json)], dependents: bool) -> Result<bool, Fail> {
    let remains = |cluster: &Cluster, (kind, tree): &&(Kind, Json)| {
        let meta = Meta::of(tree);
        let selector = if dependents { crate::api::Selector::of(tree.at("spec.selector")) } else { None };
        let is_dependent = |pod: &Pod| {
            pod.is_terminating() && selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels))
        };
        cluster.get(kind, &meta.key).is_some_and(|now| now.at("metadata.uid") == tree.at("metadata.uid"))
            || (dependents && cluster.pods().any(|pod| is_dependent(pod)))
    };
    let waited =
        call.wait(call.args.timeout()?, &mut |cluster| !objects.iter().any(|object| remains(cluster, &object))).await?;
    let left: Vec<String> = (objects.iter().filter(|object| remains(call.cluster(), object)))
        .map(|(kind, tree)| format!("{}/{}", kind.plural(), NamespacedName::of(tree).name))
        .collect();
    match waited {
        Waited::Done => {}
        // kubectl waits for one object after another, and so names only the first that is left.
        Waited::TimedOut => {
            if let Some(name) = left.first() {
                call.io.failures.push(Fail::Plain(format!("timed out waiting for the condition on {name}")));
            }
        }
        Waited::Stuck => call.io.give_up(msg!("hint-delete-stuck", objects = Message::commas(left.iter().take(3)))),
    }
    Ok(waited == Waited::Done)
}
