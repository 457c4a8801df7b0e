//! Runs a fix's very commands on a copy of the cluster, and sees where the pods are when it has come to rest.

use std::sync::Arc;

use super::command::{self, Command};
use crate::{
    api::{Kind, Pod, Seconds, Text},
    cluster::{Action, Placing},
    doctor::{
        Change, NodeGroup,
        diagnosis::{self, groups::as_if_new},
        obstacle::Obstacle,
        scene::{self, Scene},
        workload::{Workload, nodes_of},
    },
    kubectl::Shell,
    old_wording::phrases,
    task,
};

/// Long enough for a rollout, and short enough for a cluster that is never at rest.
const TRIAL_TIMEOUT: Seconds = 900;

pub struct Landing {
    pub nodes: Vec<Text>,
    pub waiting: usize,
    /// What to know of a second command that it took.
    pub caution: Option<String>,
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
        task::block_on(scene::rest(&mut shell.cluster, TRIAL_TIMEOUT)).then_some(())
    };
    play(&mut shell, &command.script)?;
    let first = landing(&shell, workload, group, &before);
    let Some((sequel, caution)) = sequel(&shell, workload, command) else {
        return Some((command.script.clone(), first?));
    };
    let second = play(&mut shell, &sequel).and_then(|()| landing(&shell, workload, group, &before));
    let is_better = |it: &Landing| first.as_ref().is_none_or(|first| it.placed > first.placed || it.waiting == 0);
    if let Some(second) = second.filter(is_better) {
        return Some((format!("{}\n{sequel}", command.script), Landing { caution, ..second }));
    }
    Some((command.script.clone(), first?))
}

/// If pods still wait: the command that gets the old ones out of the way, and its price.
fn sequel(shell: &Shell, workload: &Workload, command: &Command) -> Option<(String, Option<String>)> {
    let pods = workload.pods_in(&shell.cluster);
    let placed = pods.iter().filter(|pod| !pod.is_waiting()).count();
    if placed == pods.len() {
        return None;
    }
    if workload.kind != Kind::Deployment || command.change != Change::Template || placed == 0 {
        return Some((command.delete_pending.clone()?, None));
    }
    let most = workload.replicas().saturating_sub(placed) + 1;
    let caution = format!(
        "Its old pods would be in the new ones' way, so the second command lets {} be unavailable during a rollout.",
        phrases::counted(most, "pod")
    );
    Some((command::make_way(workload, most), Some(caution)))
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
    let clears_taints =
        !group.causes.is_empty() && group.causes.iter().all(|cause| matches!(cause.obstacle, Obstacle::Taint(..)));
    let cleared = clears_taints.then(|| nodes.iter().filter(|node| group.nodes.contains(node)).cloned().collect());
    (!nodes.is_empty()).then_some(Landing { nodes, waiting, caution: None, placed, is_there, cleared })
}

impl Landing {
    pub fn told(&self, scene: &Scene, workload: &Workload) -> String {
        // A rollout that is not through has pods to spare, and a DaemonSet has no replicas.
        let has_replicas = !workload.tree.at("spec.replicas").is_null();
        let all = if has_replicas { workload.replicas().max(self.placed) } else { self.placed + self.waiting };
        let nodes = phrases::nodes(&self.nodes);
        let unchecked = diagnosis::unchecked(scene, workload, self.nodes.iter());
        let rest = match self.waiting {
            0 => String::new(),
            _ if self.placed == all => ", but the rollout does not get through".into(),
            _ => format!(", for {} of {all} pods", self.placed),
        };
        match (&unchecked[..], self.is_there) {
            ([], false) => format!("It may then go to {nodes} too, though nothing holds it there."),
            ([], true) if self.waiting > 0 && self.placed == all => format!("{all} pods run, on {nodes}{rest}."),
            ([], true) if self.waiting > 0 => format!("{} of {all} pods land, on {nodes}.", self.placed),
            ([], true) if all == 1 => format!("The pod lands on {nodes}."),
            ([], true) => format!("All {all} pods land, on {nodes}."),
            _ => {
                let what = match &self.cleared {
                    Some(cleared) => format!("Clears the taints on {}", phrases::nodes(cleared)),
                    None => format!("Passes every check that could be made on {nodes}"),
                };
                format!("{what}{rest}. {}", diagnosis::not_checked(&unchecked))
            }
        }
    }
}
