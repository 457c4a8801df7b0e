//! `rollout restart`, `status`, `undo`, `history`, `pause` and `resume`.

use super::prelude::*;
use crate::{
    api::{Object, condition, timestamp},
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

/// The workloads meant. `refusal` words the error for a kind that has no rollouts.
fn workloads(call: &mut Call, refusal: fn(&Object) -> String) -> Result<Vec<Object>, Fail> {
    if call.args.positional.is_empty() && call.args.value("filename").is_none() {
        return Err(Fail::plain("required resource not specified"));
    }
    let found: Vec<Object> =
        call.targets(&call.args.positional.clone())?.into_iter().map(|(kind, tree)| Object::new(kind, tree)).collect();
    if found.is_empty() && call.io.failures.is_empty() {
        let message = call.none_found(&[]);
        call.out().error_line(message);
    }
    match found.iter().find(|object| !matches!(object.kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet)) {
        Some(other) => Err(Fail::Plain(refusal(other))),
        None => Ok(found),
    }
}

fn named(object: &Object) -> String {
    format!("{} {:?}", object.kind.resource(), object.meta.key.name)
}

fn is_paused(object: &Object) -> bool {
    object.tree.at("spec.paused").is_true()
}

fn restart(call: &mut Call) -> Result<(), Fail> {
    const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";
    for mut workload in workloads(call, |other| format!("{} restarting is not supported", named(other)))? {
        if is_paused(&workload) {
            return Err(Fail::Plain(format!(
                "{} can't restart paused deployment (run rollout resume first)",
                named(&workload)
            )));
        }
        // Commands take no time here, so a second restart at the same instant needs a later stamp.
        let stamp = workload.tree.slot_at("spec.template.metadata.annotations").slot(RESTARTED_AT);
        *stamp = timestamp::write(timestamp::read(stamp).map_or(0, |last| last + 1).max(call.cluster().now())).into();
        call.save(&workload.kind, workload.tree, "restarted")?;
    }
    Ok(())
}

fn set_paused(call: &mut Call, paused: bool) -> Result<(), Fail> {
    let unsupported: fn(&Object) -> String = match paused {
        true => |other| format!("{} pausing is not supported", named(other)),
        false => |other| format!("{} resuming is not supported", named(other)),
    };
    for mut workload in workloads(call, unsupported)? {
        match (&workload.kind, is_paused(&workload) == paused) {
            (Kind::Deployment, false) => workload.tree.set("spec.paused", paused),
            (Kind::Deployment, true) => {
                return Err(Fail::Plain(format!(
                    "{} is {} paused",
                    named(&workload),
                    if paused { "already" } else { "not" }
                )));
            }
            _ => return Err(Fail::Plain(unsupported(&workload))),
        }
        call.save(&workload.kind, workload.tree, if paused { "paused" } else { "resumed" })?;
    }
    Ok(())
}

fn history(call: &mut Call) -> Result<(), Fail> {
    for workload in
        workloads(call, |other| format!("no history viewer has been implemented for {:?}", other.kind.name()))?
    {
        let title = format!("{}/{}", workload.kind.qualified(), workload.meta.key.name);
        if let Some(number) = call.args.number("revision")?.filter(|number| *number > 0) {
            let revision = call.cluster().revisions(&workload).into_iter().find(|old| old.number == number);
            let revision = revision.ok_or_else(|| Fail::plain("unable to find the specified revision"))?;
            // A Deployment's revision is a ReplicaSet, whose template has the hash label too.
            let set = call.cluster().get(&Kind::ReplicaSet, &Key::new(&workload.meta.key.namespace, &revision.name));
            let template = set.as_ref().map_or(&revision.template, |set| set.at("spec.template"));
            call.out().line(format!("{title} with revision #{number}\n{}", describe::template(template)));
            continue;
        }
        let rows: String = call
            .cluster()
            .revisions(&workload)
            .iter()
            .map(|old| format!("{}\t{}\n", old.number, or_none(&old.change_cause)))
            .collect();
        let table = align(&format!("REVISION\tCHANGE-CAUSE\n{rows}"), 2, 0);
        call.out().line(format!("{title} \n{table}"));
    }
    Ok(())
}

fn undo(call: &mut Call) -> Result<(), Fail> {
    let asked = call.args.number("to-revision")?.filter(|number| *number != 0);
    for mut workload in
        workloads(call, |other| format!("no rollbacker has been implemented for {:?}", other.kind.name()))?
    {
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
            call.announce(
                &workload.kind,
                &workload.tree,
                &format!("skipped rollback (current template already matches revision {})", asked.unwrap_or(0)),
            )?;
            continue;
        }
        workload.tree.set("spec.template", &target.template);
        let annotations = workload.tree.slot_at("metadata.annotations");
        annotations.remove(CHANGE_CAUSE);
        if !target.change_cause.is_empty() {
            *annotations.slot(CHANGE_CAUSE) = target.change_cause.as_str().into();
        }
        call.save(&workload.kind, workload.tree, "rolled back")?;
    }
    Ok(())
}

enum Progress {
    Done(String),
    Waiting(String),
    Failed(String),
}

async fn status(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let (timeout, watches) = (call.args.timeout()?, call.args.switch("watch") != Some(false));
    for workload in workloads(call, |other| format!("no status viewer has been implemented for {}", other.kind.name()))?
    {
        let (mut lines, mut failure) = (Vec::<String>::new(), None);
        let waited = call
            .wait(timeout, &mut |cluster: &Cluster| {
                let (line, over) =
                    match cluster.store().get(&workload.kind, &workload.meta.key).map(|now| progress(now)) {
                        Some(Progress::Done(line)) => (line, true),
                        Some(Progress::Waiting(line)) => (line, !watches),
                        Some(Progress::Failed(why)) => {
                            failure = Some(why);
                            return true;
                        }
                        None => return true,
                    };
                lines.extend((lines.last() != Some(&line)).then_some(line));
                over
            })
            .await?;
        lines.iter().for_each(|line| call.out().line(line));
        match (failure, waited) {
            (Some(why), _) => return Err(Fail::Plain(why)),
            (None, Waited::TimedOut) => return Err(Fail::plain("timed out waiting for the condition")),
            (None, Waited::Stuck) => {
                call.io.give_up("The rollout cannot go on: kubectl get pods shows which pods are not Ready.")
            }
            (None, Waited::Done) => {}
        }
    }
    Ok(())
}

fn progress(workload: &Object) -> Progress {
    let (name, wanted, count) = (&workload.meta.key.name, workload.replicas(), |field| workload.status(field));
    let waiting = |noun: &str, what: String| {
        Progress::Waiting(format!("Waiting for {noun} {name:?} rollout to finish: {what}..."))
    };
    let updated = count("updatedReplicas");
    match workload.kind {
        Kind::Deployment if condition(&workload.tree, "Progressing")["reason"].str() == "ProgressDeadlineExceeded" => {
            Progress::Failed(format!("deployment {name:?} exceeded its progress deadline"))
        }
        Kind::Deployment => match (count("replicas") - updated, count("availableReplicas")) {
            _ if updated < wanted => {
                waiting("deployment", format!("{updated} out of {wanted} new replicas have been updated"))
            }
            (old @ 1.., _) => waiting("deployment", format!("{old} old replicas are pending termination")),
            (_, available) if available < updated => {
                waiting("deployment", format!("{available} of {updated} updated replicas are available"))
            }
            _ => Progress::Done(format!("deployment {name:?} successfully rolled out")),
        },
        _ if workload.tree.at("spec.updateStrategy.type").str() != "RollingUpdate" => {
            Progress::Failed("rollout status is only available for RollingUpdate strategy type".into())
        }
        Kind::DaemonSet => match ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"].map(count) {
            [desired, updated, _] if updated < desired => {
                waiting("daemon set", format!("{updated} out of {desired} new pods have been updated"))
            }
            [desired, _, available] if available < desired => {
                waiting("daemon set", format!("{available} of {desired} updated pods are available"))
            }
            _ => Progress::Done(format!("daemon set {name:?} successfully rolled out")),
        },
        _ => match (
            wanted - count("readyReplicas"),
            wanted - workload.tree.at("spec.updateStrategy.rollingUpdate.partition").count(),
        ) {
            (unready @ 1.., _) => Progress::Waiting(format!("Waiting for {unready} pods to be ready...")),
            _ if workload.tree.at("spec.updateStrategy.rollingUpdate").is_null() => {
                let [current, newest] = ["currentRevision", "updateRevision"].map(|f| workload.tree["status"][f].str());
                match current == newest {
                    true => Progress::Done(format!(
                        "statefulset rolling update complete {updated} pods at revision {newest}..."
                    )),
                    false => Progress::Waiting(format!(
                        "waiting for statefulset rolling update to complete {updated} pods at revision {newest}..."
                    )),
                }
            }
            (_, due) if updated < due => Progress::Waiting(format!(
                "Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
            )),
            _ => Progress::Done(format!("partitioned roll out complete: {updated} new pods have been updated...")),
        },
    }
}
