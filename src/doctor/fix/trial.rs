//! Runs a fix's very commands on a copy of the cluster, and sees where the pods are when it has come to rest.

use std::sync::Arc;

use super::command::Command;
use crate::{
    api::{Pod, Seconds, Text},
    cluster::{Action, Placing},
    doctor::{
        Change, NodeGroup,
        diagnosis::{self, groups::as_if_new},
        obstacle::Obstacle,
        scene::{self, Scene},
        words,
        workload::{Workload, nodes_of},
    },
    kubectl::Shell,
};

/// Long enough for a rollout, and short enough for a cluster that is never at rest.
const PATIENCE: Seconds = 900;

pub struct Landing {
    pub nodes: Vec<Text>,
    pub waiting: usize,
    placed: usize,
    /// False if the nodes now take the pod, and the scheduler had put it on another.
    is_there: bool,
    /// The nodes that the fix opens, if nothing but taints had closed them.
    cleared: Option<Vec<Text>>,
}

/// The script as it was run, and what came of it. `None` unless it places a pod.
pub fn run(scene: &Scene, workload: &Workload, group: &NodeGroup, command: &Command) -> Option<(String, Landing)> {
    let mut shell = scene.shell.clone();
    if shell.cluster.placing() == Placing::ByHand {
        shell.cluster.apply(Action::SetPlacing(Placing::Scheduler)).ok()?;
    }
    scene.suit(&mut shell.cluster, &group.nodes, &workload.pod.tree["spec"]);
    if !scene.is_board() {
        scene::resume(&mut shell.cluster, &workload.kind, &workload.tree);
    }
    let before = workload.pods_in(&scene.shell.cluster);
    let play = |shell: &mut Shell, script: &str| {
        shell.run(script).iter().all(|outcome| outcome.exit == 0).then_some(())?;
        if command.change != Change::Node {
            scene::launch(&mut shell.cluster, &workload.kind, &workload.name.key).ok()?;
        }
        scene::rest(&mut shell.cluster, PATIENCE).then_some(())
    };
    play(&mut shell, &command.script)?;
    let first = landing(&shell, workload, group, &before);
    if let Some(deletion) = command.delete_pending.as_ref().filter(|_| first.as_ref().is_none_or(|it| it.waiting > 0)) {
        let second = play(&mut shell, deletion).and_then(|()| landing(&shell, workload, group, &before));
        if let Some(second) = second.filter(|it| first.as_ref().is_none_or(|first| it.placed > first.placed)) {
            return Some((format!("{}\n{deletion}", command.script), second));
        }
    }
    Some((command.script.clone(), first?))
}

fn landing(shell: &Shell, workload: &Workload, group: &NodeGroup, before: &[Arc<Pod>]) -> Option<Landing> {
    let pods = workload.pods_in(&shell.cluster);
    let placed_of = |pods: &[Arc<Pod>]| pods.iter().filter(|pod| pod.node.is_some()).count();
    let (placed, waiting) = (placed_of(&pods), pods.len() - placed_of(&pods));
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
    let clears_taints = group.causes.iter().all(|cause| matches!(cause.obstacle, Obstacle::Taint(..)));
    let cleared = clears_taints.then(|| nodes.iter().filter(|node| group.nodes.contains(node)).cloned().collect());
    (!nodes.is_empty()).then_some(Landing { nodes, waiting, placed, is_there, cleared })
}

impl Landing {
    pub fn told(&self, scene: &Scene, workload: &Workload) -> String {
        let replicas = workload.tree.at("spec.replicas").int().and_then(|replicas| usize::try_from(replicas).ok());
        // A rollout that is not through has pods to spare.
        let all = replicas.filter(|replicas| *replicas > self.placed).unwrap_or(self.placed + self.waiting);
        let nodes = words::nodes(&self.nodes);
        let unchecked = diagnosis::unchecked(scene, workload, self.nodes.iter());
        let rest = if self.waiting > 0 { format!(", for {} of {all} pods", self.placed) } else { String::new() };
        match (&unchecked[..], self.is_there) {
            ([], false) => format!("It may then go to {nodes} too, though nothing holds it there."),
            ([], true) if self.waiting > 0 => format!("{} of {all} pods land, on {nodes}.", self.placed),
            ([], true) if all == 1 => format!("The pod lands on {nodes}."),
            ([], true) => format!("All {all} pods land, on {nodes}."),
            _ => {
                let what = match &self.cleared {
                    Some(cleared) => format!("Clears the taints on {}", words::nodes(cleared)),
                    None => format!("Passes every check that could be made on {nodes}"),
                };
                format!("{what}{rest}. {}", diagnosis::not_checked(&unchecked))
            }
        }
    }
}
