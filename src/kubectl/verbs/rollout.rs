//! `rollout restart`, `status`, `undo`, `history`, `pause` and `resume`.

use super::prelude::*;
use crate::{
    api::{Object, RESTARTED_AT, Seconds, condition, timestamp},
    cluster::{CHANGE_CAUSE, Cluster, Waited},
    kubectl::{
        describe,
        print::{align, or_none},
    },
};

pub const RESTART: Verb = Verb {
    name: "rollout restart",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector output",
    run: Run::Quick(restart),
};
pub const STATUS: Verb = Verb {
    name: "rollout status",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector timeout watch",
    run: Run::Slow(|call| Box::pin(status(call))),
};
pub const UNDO: Verb = Verb {
    name: "rollout undo",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector to-revision dry-run output",
    run: Run::Quick(undo),
};
pub const HISTORY: Verb = Verb {
    name: "rollout history",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector revision",
    run: Run::Quick(history),
};
pub const PAUSE: Verb = Verb {
    name: "rollout pause",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector output",
    run: Run::Quick(|call| set_paused(call, true)),
};
pub const RESUME: Verb = Verb {
    name: "rollout resume",
    takes: Takes::Workloads,
    example: "deployment/shop",
    flags: "filename selector output",
    run: Run::Quick(|call| set_paused(call, false)),
};

fn targets(call: &mut Call) -> Result<Batch, Fail> {
    if call.args.positional.is_empty() && call.args.value("filename").is_none() {
        return Err(Fail::plain("required resource not specified"));
    }
    let targets = call.targets(&call.args.positional.clone())?;
    if targets.is_empty() && !matches!(call.verb, "rollout history" | "rollout undo") {
        let message = call.none_found(&[]);
        call.out().error_line(message);
    }
    Ok(targets)
}

fn has_rollouts(kind: &Kind) -> bool {
    matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet)
}

/// This error keeps its prefix even among others.
fn refusal(object: &Object, why: &str) -> Fail {
    Fail::Raw(format!("error: {} {:?} {why}", object.kind.resource(), object.meta.key.name))
}

fn is_paused(object: &Object) -> bool {
    object.tree.at("spec.paused").is_true()
}

fn restart(call: &mut Call) -> Result<(), Fail> {
    let targets = targets(call)?;
    call.gather_and_visit(targets, |call, kind, tree| {
        let mut workload = Object::new(kind, tree);
        if !has_rollouts(&workload.kind) {
            return Err(refusal(&workload, "restarting is not supported"));
        }
        if is_paused(&workload) {
            return Err(refusal(&workload, "can't restart paused deployment (run rollout resume first)"));
        }
        // Commands take no time here, so a second restart at the same instant needs a later stamp.
        let stamp = workload.tree.slot_at("spec.template.metadata.annotations").slot(RESTARTED_AT);
        let earliest = timestamp::read(stamp).map_or(0, |last| last + 1);
        *stamp = timestamp::write(earliest.max(call.cluster().now())).into();
        call.save(&workload.kind, workload.tree, "restarted")
    })
}

fn set_paused(call: &mut Call, paused: bool) -> Result<(), Fail> {
    let (unsupported, needless, done) = if paused {
        ("pausing is not supported", "is already paused", "paused")
    } else {
        ("resuming is not supported", "is not paused", "resumed")
    };
    let targets = targets(call)?;
    call.gather_and_visit(targets, |call, kind, tree| {
        let mut workload = Object::new(kind, tree);
        if workload.kind != Kind::Deployment {
            return Err(refusal(&workload, unsupported));
        }
        if is_paused(&workload) == paused {
            return Err(refusal(&workload, needless));
        }
        workload.tree.set("spec.paused", paused);
        call.save(&workload.kind, workload.tree, done)
    })
}

fn history(call: &mut Call) -> Result<(), Fail> {
    let asked = call.args.number("revision")?.filter(|number| *number > 0);
    let targets = targets(call)?;
    call.visit(targets, |call, kind, tree| {
        if !has_rollouts(&kind) {
            return Err(Fail::Plain(format!("no history viewer has been implemented for {:?}", kind.name())));
        }
        let workload = Object::new(kind, tree);
        let title = format!("{}/{}", workload.kind.qualified(), workload.meta.key.name);
        if let Some(number) = asked {
            let revision = call.cluster().revisions(&workload).into_iter().find(|old| old.number == number);
            let revision = revision.ok_or_else(|| Fail::plain("unable to find the specified revision"))?;
            // A Deployment's revision is a ReplicaSet, whose template has the hash label too.
            let set = call
                .cluster()
                .get(&Kind::ReplicaSet, &NamespacedName::new(&workload.meta.key.namespace, &revision.name));
            let template = set.as_ref().map_or(&revision.template, |set| set.at("spec.template"));
            call.out().line(format!("{title} with revision #{number}\n{}", describe::template(template)));
            return Ok(());
        }
        let rows: String = call
            .cluster()
            .revisions(&workload)
            .iter()
            .map(|old| format!("{}\t{}\n", old.number, or_none(&old.change_cause)))
            .collect();
        let table = align(&format!("REVISION\tCHANGE-CAUSE\n{rows}"), 2, 0);
        call.out().line(format!("{title} \n{table}"));
        Ok(())
    })
}

fn undo(call: &mut Call) -> Result<(), Fail> {
    let asked = call.args.number("to-revision")?.filter(|number| *number != 0);
    let targets = targets(call)?;
    call.visit(targets, |call, kind, tree| {
        if !has_rollouts(&kind) {
            return Err(Fail::Plain(format!("no rollbacker has been implemented for {:?}", kind.name())));
        }
        let mut workload = Object::new(kind, tree);
        let revisions = call.cluster().revisions(&workload);
        let target = match asked {
            Some(number) => revisions.iter().find(|old| old.number == number),
            None => revisions.iter().nth_back(1),
        };
        let target = target.ok_or_else(|| match (asked, &workload.kind) {
            (Some(number), _) => Fail::Plain(format!("unable to find specified revision {number} in history")),
            (None, Kind::Deployment) => {
                Fail::Plain(format!("no rollout history found for deployment {:?}", workload.meta.key.name))
            }
            (None, _) => Fail::plain("no last revision to roll back to"),
        })?;
        if is_paused(&workload) {
            return Err(Fail::plain(
                "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again",
            ));
        }
        if target.template == *workload.tree.at("spec.template") {
            return call.print_result(
                &workload.kind,
                &workload.tree,
                &format!("skipped rollback (current template already matches revision {})", asked.unwrap_or(0)),
            );
        }
        workload.tree.set("spec.template", &target.template);
        let annotations = workload.tree.slot_at("metadata.annotations");
        annotations.remove(CHANGE_CAUSE);
        if !target.change_cause.is_empty() {
            *annotations.slot(CHANGE_CAUSE) = target.change_cause.as_str().into();
        }
        call.save(&workload.kind, workload.tree, "rolled back")
    })
}

enum RolloutStatus {
    Done(String),
    Waiting(String),
    Failed(String),
}

async fn status(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let timeout = call.args.timeout()?;
    for entry in targets(call)?.in_order() {
        let waited = match entry {
            Ok((kind, tree)) => watch(call, Object::new(kind, tree), timeout).await,
            Err(missing) => Err(missing),
        };
        match waited {
            Ok(Waited::Done) => {}
            Ok(Waited::TimedOut) => call.io.failures.push(Fail::plain("timed out waiting for the condition")),
            Ok(Waited::Stuck) => {
                call.io.give_up(msg!("hint-rollout-stuck"));
                break;
            }
            Err(failure) => call.continue_on_error(Err(failure))?,
        }
    }
    Ok(())
}

/// Prints one workload's progress. The timeout starts again for each workload.
async fn watch(call: &mut Call<'_, '_>, workload: Object, timeout: Option<Seconds>) -> Result<Waited, Fail> {
    if !has_rollouts(&workload.kind) {
        return Err(Fail::Plain(format!("no status viewer has been implemented for {}", workload.kind.name())));
    }
    let watches = call.args.bool_value("watch") != Some(false);
    let mut lines: Vec<String> = Vec::new();
    let mut failure = None;
    let waited = call
        .wait(timeout, &mut |cluster: &Cluster| {
            let (line, over) = match cluster.store().get(&workload.kind, &workload.meta.key).map(|now| progress(now)) {
                Some(RolloutStatus::Done(line)) => (line, true),
                Some(RolloutStatus::Waiting(line)) => (line, !watches),
                Some(RolloutStatus::Failed(why)) => {
                    failure = Some(why);
                    return true;
                }
                None => return true,
            };
            if lines.last() != Some(&line) {
                lines.push(line);
            }
            over
        })
        .await?;
    for line in lines {
        call.out().line(line);
    }
    failure.map_or(Ok(waited), |why| Err(Fail::Plain(why)))
}

fn progress(workload: &Object) -> RolloutStatus {
    let name = &workload.meta.key.name;
    let wanted = workload.replicas();
    let count = |field| workload.status(field);
    let waiting = |noun: &str, what: String| {
        RolloutStatus::Waiting(format!("Waiting for {noun} {name:?} rollout to finish: {what}..."))
    };
    let updated = count("updatedReplicas");
    match workload.kind {
        Kind::Deployment if condition(&workload.tree, "Progressing")["reason"].str() == "ProgressDeadlineExceeded" => {
            RolloutStatus::Failed(format!("deployment {name:?} exceeded its progress deadline"))
        }
        Kind::Deployment => match (count("replicas") - updated, count("availableReplicas")) {
            _ if updated < wanted => {
                waiting("deployment", format!("{updated} out of {wanted} new replicas have been updated"))
            }
            (old @ 1.., _) => waiting("deployment", format!("{old} old replicas are pending termination")),
            (_, available) if available < updated => {
                waiting("deployment", format!("{available} of {updated} updated replicas are available"))
            }
            _ => RolloutStatus::Done(format!("deployment {name:?} successfully rolled out")),
        },
        _ if workload.tree.at("spec.updateStrategy.type").str() != "RollingUpdate" => {
            RolloutStatus::Failed("rollout status is only available for RollingUpdate strategy type".into())
        }
        Kind::DaemonSet => match ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"].map(count) {
            [desired, updated, _] if updated < desired => {
                waiting("daemon set", format!("{updated} out of {desired} new pods have been updated"))
            }
            [desired, _, available] if available < desired => {
                waiting("daemon set", format!("{available} of {desired} updated pods are available"))
            }
            _ => RolloutStatus::Done(format!("daemon set {name:?} successfully rolled out")),
        },
        _ => stateful_set_progress(workload),
    }
}

fn stateful_set_progress(workload: &Object) -> RolloutStatus {
    let wanted = workload.replicas();
    let updated = workload.status("updatedReplicas");
    let unready = wanted - workload.status("readyReplicas");
    if unready > 0 {
        return RolloutStatus::Waiting(format!("Waiting for {unready} pods to be ready..."));
    }
    if workload.tree.at("spec.updateStrategy.rollingUpdate").is_null() {
        let current = workload.tree.at("status.currentRevision").str();
        let newest = workload.tree.at("status.updateRevision").str();
        if current == newest {
            return RolloutStatus::Done(format!(
                "statefulset rolling update complete {updated} pods at revision {newest}..."
            ));
        }
        return RolloutStatus::Waiting(format!(
            "waiting for statefulset rolling update to complete {updated} pods at revision {newest}..."
        ));
    }
    let due = wanted - workload.tree.at("spec.updateStrategy.rollingUpdate.partition").count();
    if updated < due {
        return RolloutStatus::Waiting(format!(
            "Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
        ));
    }
    RolloutStatus::Done(format!("partitioned roll out complete: {updated} new pods have been updated..."))
}
