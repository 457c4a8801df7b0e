//! `cordon`, `uncordon` and `drain`.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    evictions::{Evicted, evict_all, is_overdue},
    prelude::*,
};
use crate::{api::Pod, kubectl::selectors};

pub const CORDON: Verb = Verb {
    name: "cordon",
    takes: Takes::Nodes,
    example: "NODE",
    flags: "selector dry-run",
    run: Run::Quick(|call| set_cordon(call, true).map(drop)),
};
pub const UNCORDON: Verb = Verb {
    name: "uncordon",
    takes: Takes::Nodes,
    example: "NODE",
    flags: "selector dry-run",
    run: Run::Quick(|call| set_cordon(call, false).map(drop)),
};
pub const DRAIN: Verb = Verb {
    name: "drain",
    takes: Takes::Nodes,
    example: "NODE --ignore-daemonsets",
    flags: "selector pod-selector force ignore-daemonsets delete-emptydir-data disable-eviction grace-period timeout skip-wait-for-delete-timeout dry-run",
    run: Run::Slow(|call| Box::pin(drain(call))),
};

/// Gives back the nodes.
fn set_cordon(call: &mut Call, cordoned: bool) -> Result<Vec<Json>, Fail> {
    let mut words = call.args.positional.clone();
    match (words.is_empty(), call.has_selector()) {
        (true, false) => return Err(call.usage(format!("USAGE: {} NODE [flags]", call.verb))),
        (false, true) => return Err(call.usage("cannot specify both a node name and a --selector option")),
        (true, true) => words.push("nodes".into()),
        _ => words.iter_mut().filter(|word| !word.contains('/')).for_each(|word| word.insert_str(0, "nodes/")),
    }
    // The first node that is missing ends the command, before any is changed.
    let found: Vec<(Kind, Json)> = call.targets(&words)?.in_order().into_iter().collect::<Result<_, _>>()?;
    let done = if cordoned { "cordoned" } else { "uncordoned" };
    for (kind, node) in found.clone() {
        let mut node = call.reload(&kind, node)?;
        if kind != Kind::Node {
            call.announce(&kind, &node, "skipped")?;
        } else if node.at("spec.unschedulable").is_true() == cordoned {
            call.announce(&kind, &node, &format!("already {done}"))?;
        } else {
            node.set("spec.unschedulable", cordoned);
            call.save(&kind, node, done)?;
        }
    }
    Ok(found.into_iter().filter(|(kind, _)| *kind == Kind::Node).map(|(_, node)| node).collect())
}

async fn drain(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let timeout = call.args.timeout()?;
    let only = selectors::labels(call.args.value("pod-selector").unwrap_or(""));
    let only = only.map_err(|_| Fail::plain("--pod-selector=<pod_selector> must be a valid label selector"))?;
    let long_gone = call.args.number("skip-wait-for-delete-timeout")?.filter(|seconds| *seconds > 0);
    let (mut undrained, mut failures) = (Vec::new(), Vec::new());
    for node in set_cordon(call, true)? {
        let name = NamespacedName::of(&node).name;
        call.io.shell.cluster.settling().await?;
        let mut pods = call.cluster().pods_on(&name);
        pods.retain(|pod| only.matches(&pod.meta.labels) && !is_overdue(call.cluster(), pod, long_gone));
        let failure = match choose(call, pods) {
            Ok(pods) => match evict_all(call, &name, pods, timeout, long_gone).await? {
                Evicted::All => {
                    call.announce(&Kind::Node, &node, "drained")?;
                    continue;
                }
                Evicted::Failed(failure) => failure,
                Evicted::Stuck => return Ok(()),
            },
            Err(failure) => failure,
        };
        call.out().error_line(format!(
            "error: unable to drain node {name:?} due to error: {}, continuing command...",
            failure.message()
        ));
        undrained.push(format!(" {name}"));
        failures.push(failure);
    }
    if failures.is_empty() {
        return Ok(());
    }
    call.out().error_line(format!("There are pending nodes to be drained:\n{}", undrained.join("\n")));
    call.out().hint("The node stays cordoned until you uncordon it.");
    Err(Fail::Aggregate(failures))
}

/// A kind of pod that drain does not touch without a flag.
struct Guard {
    applies: fn(&Pod) -> bool,
    flag: &'static str,
    refusal: &'static str,
    warning: &'static str,
}

const GUARDS: [Guard; 3] = [
    Guard {
        applies: |pod| pod.meta.has_owner_of_kind(&Kind::DaemonSet),
        flag: "ignore-daemonsets",
        refusal: "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)",
        warning: "ignoring DaemonSet-managed Pods",
    },
    Guard {
        applies: |pod| {
            pod.tree
                .at("spec.volumes")
                .items()
                .iter()
                .any(|volume| volume.get("emptyDir").is_some() || volume.entries().len() == 1)
        },
        flag: "delete-emptydir-data",
        refusal: "Pods with local storage (use --delete-emptydir-data to override)",
        warning: "deleting Pods with local storage",
    },
    Guard {
        applies: |pod| pod.meta.owner.is_none() && !pod.has_unknown_owner(),
        flag: "force",
        refusal: "cannot delete Pods that declare no controller (use --force to override)",
        warning: "deleting Pods that declare no controller",
    },
];

/// The pods to evict, or why none will be.
fn choose(call: &mut Call, pods: Vec<Arc<Pod>>) -> Result<Vec<Arc<Pod>>, Fail> {
    let (mut chosen, mut refused, mut warned) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    for pod in pods.into_iter().filter(|pod| !pod.is_mirror()) {
        let note = |groups: &mut BTreeMap<&str, Vec<String>>, text| {
            groups.entry(text).or_default().push(pod.key().to_string())
        };
        let guards: Vec<&Guard> = GUARDS.iter().filter(|guard| !pod.is_finished() && (guard.applies)(&pod)).collect();
        let stays = guards.first().is_some_and(|guard| guard.flag == "ignore-daemonsets");
        let guards = if stays { &guards[..1] } else { &guards };
        match guards.iter().find(|guard| !call.args.is_on(guard.flag)) {
            Some(guard) => note(&mut refused, guard.refusal),
            // Each filter overwrites the status of the one before, so the warning about local storage is never shown.
            None => guards
                .last()
                .filter(|guard| guard.flag != "delete-emptydir-data")
                .map_or((), |guard| note(&mut warned, guard.warning)),
        }
        chosen.extend((!stays).then_some(pod));
    }
    let lines = |groups: BTreeMap<&str, Vec<String>>| {
        groups.into_iter().map(|(text, pods)| format!("{text}: {}", pods.join(", "))).collect::<Vec<_>>()
    };
    if !refused.is_empty() {
        let refusals = lines(refused).into_iter().map(|line| Fail::Plain(format!("cannot delete {line}")));
        return Err(Fail::Aggregate(refusals.collect()));
    }
    if !warned.is_empty() {
        call.out().warn(&lines(warned).join("; "));
    }
    Ok(chosen)
}
