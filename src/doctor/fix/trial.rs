//! Runs a fix's exact commands on a copy of the cluster, and sees where the pods are when it has come to rest.

use std::sync::Arc;

use super::command::{self, Command};
use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Action, Placing},
    doctor::{
        Change, NodeGroup,
        diagnosis::{groups::as_if_new, storage},
        obstacle::Obstacle,
        scene::{self, Scene},
        workload::{Workload, nodes_of},
    },
    kubectl::Shell,
    text::{Message, msg},
};

/// Long enough for a rollout, and short enough for a cluster that is never at rest.
const TRIAL_TIMEOUT: Seconds = 900;

/// Where a workload's pods are after a fix.
pub struct Landing {
    pub nodes: Vec<Text>,
    pub waiting: usize,
    /// The side effect of the second command, if the fix needed one.
    pub caution: Option<Message>,
    placed: usize,
    /// How many pods it is to have, if it has a number of replicas.
    replicas: Option<usize>,
    /// False if the nodes now take the pod, and the scheduler had put it on another.
    is_there: bool,
    /// The nodes that the fix opens, if nothing but taints had closed them.
    cleared: Option<Vec<Text>>,
}

/// The script as it was run, and what came of it. `None` unless it places a pod.
pub async fn run(
    scene: &Scene,
    workload: &Workload,
    group: &NodeGroup,
    command: &Command,
) -> Option<(String, Landing)> {
    let mut shell = scene.shell.clone();
    if shell.cluster.placing() == Placing::ByHand {
        shell.cluster.apply(Action::SetPlacing(Placing::Scheduler)).ok()?;
    }
    scene.assume_labels_for(&mut shell.cluster, &group.nodes, &workload.pod.tree["spec"]);
    if !scene.is_board() {
        scene::resume(&mut shell.cluster, &workload.kind, &workload.tree);
    }
    let before = workload.pods_in(&scene.shell.cluster);
    // The volumes that the simulation made follow from where the pods went without the fix.
    if matches!(command.change, Change::Template | Change::RecreatesPod | Change::RecreatesJob) {
        for claim in before.iter().flat_map(|pod| storage::provisioned_claims(scene, scene.cluster(), pod)) {
            shell.cluster.undo_provisioning(&claim);
        }
    }
    let launched = (command.change != Change::Node).then_some(workload);
    play(&mut shell, &command.script, launched).await?;
    // A pod that is moved must not be left Pending in its turn.
    let count_waiting = |shell: &Shell| shell.cluster.pods().filter(|pod| pod.is_waiting()).count();
    if command.change == Change::MovesPod && count_waiting(&shell) >= count_waiting(&scene.shell) {
        return None;
    }
    if crate::doctor::policy::is_broken_by_fix(scene, workload, &shell.cluster) {
        return None;
    }
    let first = landing(&shell, workload, group, &before);
    let Some((follow_up, caution)) = follow_up(&shell, workload, command) else {
        return Some((command.script.clone(), first?));
    };
    let second = play(&mut shell, &follow_up, launched).await.and_then(|()| landing(&shell, workload, group, &before));
    let is_better = |it: &Landing| first.as_ref().is_none_or(|first| it.placed > first.placed || it.waiting == 0);
    if let Some(second) = second.filter(is_better) {
        return Some((format!("{}\n{follow_up}", command.script), Landing { caution, ..second }));
    }
    Some((command.script.clone(), first?))
}

/// Runs the script, starts the `launched` workload, and waits for rest. `None` if any of that fails.
pub async fn play(shell: &mut Shell, script: &str, launched: Option<&Workload>) -> Option<()> {
    let mut has_failed = false;
    shell.running(script, &mut |_, outcome| has_failed |= outcome.exit != 0).await;
    if has_failed {
        return None;
    }
    if let Some(workload) = launched {
        scene::launch(&mut shell.cluster, &workload.kind, &workload.name.key).ok()?;
    }
    scene::run_until_idle(&mut shell.cluster, TRIAL_TIMEOUT).await.then_some(())
}

/// If pods still wait: the command that gets the old ones out of the way, and its side effect.
fn follow_up(shell: &Shell, workload: &Workload, command: &Command) -> Option<(String, Option<Message>)> {
    let pods = workload.pods_in(&shell.cluster);
    let placed = pods.iter().filter(|pod| !pod.is_waiting()).count();
    if placed == pods.len() {
        return None;
    }
    if workload.kind != Kind::Deployment || command.change != Change::Template || placed == 0 {
        return Some((command.delete_pending.clone()?, None));
    }
    let most = workload.replicas().saturating_sub(placed) + 1;
    let caution = msg!("doctor-caution-max-unavailable", count = most);
    Some((command::raise_max_unavailable(workload, most)?, Some(caution)))
}

fn landing(shell: &Shell, workload: &Workload, group: &NodeGroup, before: &[Arc<Pod>]) -> Option<Landing> {
    let pods = workload.pods_in(&shell.cluster);
    let placed_of = |pods: &[Arc<Pod>]| pods.iter().filter(|pod| pod.node.is_some()).count();
    let placed = placed_of(&pods);
    let waiting = pods.len() - placed_of(&pods);
    // A pod that the API server refuses does not wait, and yet has not landed.
    let waiting = if workload.refusal_in(&shell.cluster).is_some() {
        waiting.max(workload.replicas().saturating_sub(placed)).max(1)
    } else {
        waiting
    };
    if placed == 0 || (waiting > 0 && placed <= placed_of(before)) {
        return None;
    }
    let mut nodes = nodes_of(&pods);
    let is_there = nodes.iter().any(|node| group.nodes.contains(node));
    if !is_there {
        // The fix was made for these nodes, so a pod that merely found another proves nothing.
        let verdict = as_if_new(&shell.cluster, pods.first()?, |cluster, pod| cluster.verdict(pod));
        nodes = verdict.feasible().filter(|node| group.nodes.contains(node)).cloned().collect();
    }
    let clears_taints =
        !group.causes.is_empty() && group.causes.iter().all(|cause| matches!(cause.obstacle, Obstacle::Taint(..)));
    let cleared = clears_taints.then(|| nodes.iter().filter(|node| group.nodes.contains(node)).cloned().collect());
    let owner = shell.cluster.store().get(&workload.kind, &workload.name.key);
    let replicas = owner.and_then(|owner| usize::try_from(owner.tree.at("spec.replicas").int()?).ok());
    (!nodes.is_empty()).then_some(Landing { nodes, waiting, caution: None, placed, replicas, is_there, cleared })
}

impl Landing {
    /// `is_whole` if nothing was left unchecked.
    pub fn message(&self, scene: &Scene, is_whole: bool) -> Message {
        // A rollout that is not through has pods to spare, and a DaemonSet has no replicas.
        let placed = self.placed;
        let total = self.replicas.map_or(placed + self.waiting, |replicas| replicas.max(placed));
        let progress = match self.waiting {
            0 => "done",
            _ if placed == total => "stuck",
            _ => "partial",
        };
        let nodes = scene.node_list(&self.nodes);
        if !is_whole {
            match &self.cleared {
                Some(cleared) => {
                    msg!("doctor-result-passes-taints", progress, placed, total, nodes = scene.node_list(cleared))
                }
                None => msg!("doctor-result-passes-checks", nodes, progress, placed, total),
            }
        } else if !self.is_there {
            msg!("doctor-result-may-go", nodes)
        } else if self.waiting == 0 {
            msg!("doctor-result-all-land", total, nodes)
        } else if placed == total {
            msg!("doctor-result-rollout-stuck", total, nodes)
        } else {
            msg!("doctor-result-some-land", placed, total, nodes)
        }
    }
}
