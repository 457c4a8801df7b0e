//! The smallest changes that could open one group of nodes to a workload.

mod nodes;
mod placement;
mod requests;
mod tolerations;

use super::plan::Plan;
use crate::doctor::{Cause, NodeGroup, obstacle::Obstacle, scene::Scene, workload::Workload};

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

/// Alternatives, the best first. Each is a row of attempts, of which the first that works is taken.
pub fn plans(scene: &Scene, workload: &Workload, groups: &[NodeGroup], group: &NodeGroup) -> [Vec<Plan>; 2] {
    let proposer = Proposer { scene, workload, groups, group };
    let direct = proposer.plan(Way::Direct);
    let attempts = direct.as_ref().and_then(|plan| proposer.with_selector(plan)).into_iter().chain(direct);
    // A slip is best mended where it was made.
    let other = proposer.plan(Way::Other).filter(|_| !group.is_missed());
    [attempts.collect(), other.into_iter().collect()]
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
