//! The smallest changes that could open one group of nodes to a workload.

mod nodes;
mod placement;
mod requests;
mod selector;
mod tolerations;

use super::plan::Plan;
use crate::doctor::{Cause, NodeGroup, near_miss, obstacle::Obstacle, scene::Scene, workload::Workload};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// What was most likely meant.
    Direct,
    /// The other side gives way: the node, or the strictness of a rule.
    Other,
}

/// Its methods add one cure to a plan, or give `None` if they have none.
struct Proposer<'a> {
    scene: &'a Scene,
    workload: &'a Workload,
    groups: &'a [NodeGroup],
    group: &'a NodeGroup,
}

/// Alternatives, the best first. Each is a row of attempts, of which the first that places all pods is taken.
pub fn plans(scene: &Scene, workload: &Workload, groups: &[NodeGroup], group: &NodeGroup) -> [Vec<Plan>; 2] {
    let proposer = Proposer { scene, workload, groups, group };
    let attempts = proposer.plan(Way::Direct).map_or(Vec::new(), |plan| proposer.held(plan));
    // A slip is best mended where it was made.
    let other = proposer.plan(Way::Other).filter(|_| !group.is_missed());
    [attempts, other.into_iter().collect()]
}

/// For a manifest whose `nodeName` is no node's.
pub fn unpinning(scene: &Scene, name: &str) -> Vec<Plan> {
    let near = near_miss::nearest_node(scene.cluster(), name);
    let plan = |node: Option<&str>| {
        let step = node.map_or("remove nodeName, so that the scheduler chooses".into(), |node| {
            format!("correct nodeName to {node}")
        });
        let mut plan = Plan { steps: vec![step], ..Plan::default() };
        plan.set(&["nodeName"], node);
        plan
    };
    near.map(Some).into_iter().chain([None]).map(plan).collect()
}

impl Proposer<'_> {
    fn plan(&self, way: Way) -> Option<Plan> {
        let mut plan = Plan::default();
        self.group.causes.iter().try_for_each(|cause| self.cure(&mut plan, cause, way))?;
        plan.cautions.dedup();
        Some(plan)
    }

    fn cure(&self, plan: &mut Plan, cause: &Cause, way: Way) -> Option<()> {
        match (&cause.obstacle, way) {
            (Obstacle::Taint(taint, miss), Way::Direct) => self.tolerate(plan, taint, miss.as_ref()),
            (Obstacle::Taint(taint, _), Way::Other) => self.untaint(plan, taint),
            (Obstacle::Cordon, _) => self.uncordon(plan),
            (Obstacle::Condition(_), Way::Direct) => self.heal(plan),
            (Obstacle::Label(wanted), Way::Direct) => self.reselect(plan, wanted, cause.contrast.as_ref()),
            (Obstacle::Label(wanted), Way::Other) if cause.contrast.is_none() => self.label(plan, wanted),
            (Obstacle::Room { resource, .. }, Way::Direct) => self.shrink(plan, resource),
            (Obstacle::Skew(key) | Obstacle::SpreadLabel(key), _) => self.respread(plan, key, cause, way),
            _ => None,
        }
    }
}
