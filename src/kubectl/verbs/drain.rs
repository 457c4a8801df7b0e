//! `cordon`, `uncordon` and `drain`.

use std::{collections::BTreeMap, sync::Arc};

use super::prelude::*;
use crate::{
    api::{Pod, Seconds},
    cluster::{Cluster, Deletion},
    kubectl::{print::go_duration, selectors},
};

pub const CORDON: Verb =
    Verb { name: "cordon", example: "NODE", flags: "selector dry-run", run: |call| set_cordon(call, true).map(drop) };
pub const UNCORDON: Verb = Verb {
    name: "uncordon",
    example: "NODE",
    flags: "selector dry-run",
    run: |call| set_cordon(call, false).map(drop),
};
pub const DRAIN: Verb = Verb {
    name: "drain",
    example: "NODE --ignore-daemonsets",
    flags: "selector pod-selector force ignore-daemonsets delete-emptydir-data disable-eviction grace-period timeout dry-run",
    run: drain,
};

pub const NO_KUBELET: &str = "a pod on a node that is offline or gone stays Terminating, because no kubelet confirms its end. Bring the node back, or delete the pod with --force.";
const RETRY: Seconds = 5;
/// A real drain prints its refusals for as long as it runs.
const MOST_ROUNDS_SHOWN: Seconds = 12;
/// How long a drain without `--timeout` keeps trying on a cluster that never comes to rest.
const PATIENCE: Seconds = 3600;

/// Gives back the nodes.
fn set_cordon(call: &mut Call, cordoned: bool) -> Result<Vec<Json>, Fail> {
    let mut words = call.args.positional.clone();
    match (words.is_empty(), call.has_selector()) {
        (true, false) => return Err(call.usage(format!("USAGE: {} NODE [flags]", call.verb))),
        (false, true) => return Err(call.usage("cannot specify both a node name and a --selector option")),
        _ if words.iter().any(|word| word.contains('/')) => {}
        _ => words.insert(0, "nodes".into()),
    }
    let found = call.targets(&words)?;
    if !call.io.failures.is_empty() {
        return Ok(Vec::new());
    }
    let done = if cordoned { "cordoned" } else { "uncordoned" };
    for (kind, mut node) in found.clone() {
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

fn together(errors: &[String]) -> String {
    if let [only] = errors { only.clone() } else { format!("[{}]", errors.join(", ")) }
}

fn drain(call: &mut Call) -> Result<(), Fail> {
    let timeout = call.args.timeout()?;
    let only = selectors::labels(call.args.value("pod-selector").unwrap_or(""));
    let only = only.map_err(|_| Fail::plain("--pod-selector=<pod_selector> must be a valid label selector"))?;
    let (mut undrained, mut all_errors) = (Vec::new(), Vec::new());
    for node in set_cordon(call, true)? {
        let name = Key::of(&node).name;
        call.io.shell.cluster.settle()?;
        let mut pods = call.cluster().pods_on(&name);
        pods.retain(|pod| only.matches(&pod.meta.labels));
        let errors = match choose(call, pods) {
            Ok(pods) => match evict_all(call, &name, pods, timeout)? {
                Some(errors) => errors,
                None => return Ok(()),
            },
            Err(errors) => errors,
        };
        if errors.is_empty() {
            call.announce(&Kind::Node, &node, "drained")?;
            continue;
        }
        call.out().error_line(format!(
            "error: unable to drain node {name:?} due to error: {}, continuing command...",
            together(&errors)
        ));
        undrained.push(format!(" {name}"));
        all_errors.extend(errors);
    }
    if !undrained.is_empty() {
        call.out().error_line(format!("There are pending nodes to be drained:\n{}", undrained.join("\n")));
        call.out().hint("The node stays cordoned until you uncordon it.");
        call.io.failures.extend(all_errors.into_iter().map(Fail::Raw));
    }
    Ok(())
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
        applies: |pod| pod.meta.owner.is_none(),
        flag: "force",
        refusal: "cannot delete Pods that declare no controller (use --force to override)",
        warning: "deleting Pods that declare no controller",
    },
];

/// The pods to evict, or why none will be.
fn choose(call: &mut Call, pods: Vec<Arc<Pod>>) -> Result<Vec<Arc<Pod>>, Vec<String>> {
    let (mut chosen, mut refused, mut warned) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    for pod in
        pods.into_iter().filter(|pod| pod.tree.at("metadata.annotations").get("kubernetes.io/config.mirror").is_none())
    {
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
        return Err(lines(refused).iter().map(|line| format!("cannot delete {line}")).collect());
    }
    if !warned.is_empty() {
        call.out().warn(&lines(warned).join("; "));
    }
    Ok(chosen)
}

fn is_gone(cluster: &Cluster, pod: &Pod) -> bool {
    cluster.pod(pod.key()).is_none_or(|now| now.meta.uid != pod.meta.uid)
}

/// The evictions of one node, all under way at once.
struct Evictions {
    deletion: Deletion,
    /// Not yet granted.
    asking: Vec<Arc<Pod>>,
    leaving: Vec<Arc<Pod>>,
    errors: Vec<(Arc<Pod>, String)>,
    blocking_budget: Option<String>,
}

impl Evictions {
    fn ask(&mut self, call: &mut Call, shown: bool) {
        for pod in std::mem::take(&mut self.asking) {
            let (key, direct, note) = (pod.key().clone(), call.args.is_on("disable-eviction"), call.dry_run_note());
            let subject = format!("error when evicting pods/{:?} -n {:?}", key.name, key.namespace);
            let action = if direct {
                Action::Delete(Kind::Pod, key.clone(), self.deletion)
            } else {
                Action::Evict(key.clone(), self.deletion)
            };
            let result = if is_gone(call.cluster(), &pod) { Ok(Json::Null) } else { call.send(action) };
            if !direct && (shown || result.is_ok()) {
                call.out().line(format!("evicting pod {key}{note}"));
            }
            match result {
                Ok(_) => self.leaving.extend((call.dry_run == DryRun::No).then_some(pod)),
                Err(ref error @ ApiError::OverBudget(ref budget)) => {
                    if shown {
                        call.out().error_line(format!("{subject} (will retry after {RETRY}s): {error}"));
                    }
                    self.blocking_budget = Some(budget.to_string());
                    self.asking.push(pod);
                }
                Err(error) => self.errors.push((pod, format!("{subject}: {error}"))),
            }
        }
    }

    fn see_off(&mut self, call: &mut Call) {
        let done = if call.args.is_on("disable-eviction") { "deleted" } else { "evicted" };
        let gone: Vec<_> = self.leaving.extract_if(.., |pod| is_gone(call.cluster(), pod)).collect();
        gone.iter().for_each(|pod| call.out().line(format!("pod/{} {done}", pod.name())));
    }

    fn time_out(&mut self, timeout: Seconds) {
        for pod in self.asking.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let error = format!(
                "error when evicting pods/{name:?} -n {namespace:?}: global timeout reached: {}",
                go_duration(timeout)
            );
            self.errors.push((pod, error));
        }
        for pod in self.leaving.drain(..) {
            let (name, namespace) = (pod.name(), &pod.key().namespace);
            let error = format!(
                "error when waiting for pod {name:?} in namespace {namespace:?} to terminate: context deadline exceeded"
            );
            self.errors.push((pod, error));
        }
    }

    fn obstacle(&self) -> String {
        match (self.asking.first(), &self.blocking_budget) {
            (Some(pod), Some(budget)) => format!(
                "The budget {budget} does not let {} go. See kubectl get pdb, and whether a replacement is Pending.",
                pod.name()
            ),
            _ => format!("The drain cannot end: {NO_KUBELET}"),
        }
    }
}

/// The errors, or `None` if the drain would never end.
fn evict_all(
    call: &mut Call,
    node: &str,
    pods: Vec<Arc<Pod>>,
    timeout: Option<Seconds>,
) -> Result<Option<Vec<String>>, Fail> {
    let deletion = Deletion { grace: call.args.number("grace-period")?.filter(|grace| *grace >= 0), orphan: false };
    let mut evictions =
        Evictions { deletion, asking: pods, leaving: Vec::new(), errors: Vec::new(), blocking_budget: None };
    let (start, limit) = (call.cluster().now(), timeout.unwrap_or(PATIENCE));
    loop {
        let (elapsed, version) = (call.cluster().now() - start, call.cluster().version());
        evictions.ask(call, elapsed < MOST_ROUNDS_SHOWN * RETRY);
        call.io.shell.cluster.settle()?;
        let next_due = call.cluster().next_due().map(|due| due - call.cluster().now());
        let idle = call.cluster().version() == version;
        let hopeless = idle && next_due.is_none();
        // Rounds in which nothing can have changed are skipped.
        let pause = match next_due.filter(|_| idle) {
            Some(due) => due.max(1).saturating_add(RETRY - 1) / RETRY * RETRY,
            None if hopeless => timeout.unwrap_or(0),
            None => RETRY,
        };
        let finished = |cluster: &Cluster| {
            evictions.asking.is_empty() && evictions.leaving.iter().all(|pod| is_gone(cluster, pod))
        };
        call.wait(Some(pause.min(limit - elapsed)), finished)?;
        evictions.see_off(call);
        if evictions.asking.is_empty() && evictions.leaving.is_empty() {
            break;
        }
        if hopeless || call.cluster().now() - start >= limit {
            let Some(timeout) = timeout else {
                call.io.give_up(&evictions.obstacle());
                return Ok(None);
            };
            call.out().hint(evictions.obstacle());
            evictions.time_out(timeout);
            break;
        }
    }
    let (left, errors): (Vec<_>, Vec<_>) = evictions.errors.into_iter().unzip();
    if !errors.is_empty() {
        call.out().error_line(format!(
            "There are pending pods in node {node:?} when an error occurred: {}",
            together(&errors)
        ));
        left.iter().for_each(|pod| call.out().error_line(format!("pod/{}", pod.name())));
    }
    Ok(Some(errors))
}
