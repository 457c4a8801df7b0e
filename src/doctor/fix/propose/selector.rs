//! A toleration does not attract. Where the pod could go elsewhere too, its fix also holds it to the tainted nodes.

use super::{Plan, Proposer};
use crate::{
    api::{HOSTNAME, Json, Node, Order, Pod, REQUIRED_NODE_TERMS, Taint, list, object},
    doctor::{obstacle::Obstacle, taints},
    text::msg,
    wording::node_list,
};

/// Node affinity names no more nodes than this.
const MAX_NODES_NAMED: usize = 5;

impl Proposer<'_> {
    /// The attempts for a plan that may open tainted nodes: with the selector, and then without.
    pub(super) fn with_and_without_selector(&self, mut plan: Plan) -> Vec<Plan> {
        let mut tree = self.workload.pod.tree.clone();
        tree.set("spec", plan.applied_to(&self.workload.pod.tree["spec"]));
        let fixed = Pod::new(tree, Order::default());
        let strays = |taint: &&Taint| {
            let mut others = self.scene.cluster().nodes().filter(|node| !node.taints.contains(taint));
            others.any(|node| taints::is_open_to(node, &fixed))
        };
        let opened = self.group.causes.iter().filter_map(|cause| match &cause.obstacle {
            Obstacle::Taint(taint, _) => Some(taint),
            _ => None,
        });
        let opened: Vec<&Taint> = opened.filter(strays).collect();
        if opened.is_empty() || self.workload.is_node_agent() || taints::wants_other_nodes(&fixed) {
            return vec![plan];
        }
        // Where pods only spill over onto these nodes, those that run elsewhere are to stay.
        let spills = !self.group.is_near_miss() && self.workload.waiting() < self.workload.pods.len();
        let can_hold = !spills && self.scene.knows(|known| known.labels);
        let mut attempts = Vec::new();
        if can_hold {
            attempts.extend(opened.iter().find_map(|taint| self.select(plan.clone(), taint, &fixed)));
        }
        plan.cautions.push(msg!("doctor-caution-no-selector"));
        attempts.push(plan);
        attempts
    }

    fn select(&self, mut plan: Plan, taint: &Taint, fixed: &Pod) -> Option<Plan> {
        let cluster = self.scene.cluster();
        let nodes: Vec<&Node> = self.group.nodes.iter().filter_map(|name| cluster.node(name)).map(|it| &**it).collect();
        let is_first = plan.steps.is_empty();
        match taints::marking_label(cluster, taint, &nodes, fixed) {
            Some((key, value)) => {
                plan.steps.push(msg!("doctor-step-select-label", is_first, key, value));
                plan.set(&["nodeSelector", key], value);
            }
            None if nodes.len() <= MAX_NODES_NAMED && fixed.spec.node_rules.required.is_empty() => {
                let hosts =
                    nodes.iter().map(|node| node.label(HOSTNAME).map(Json::from)).collect::<Option<Vec<_>>>()?;
                let named = object! { "key" => HOSTNAME, "operator" => "In", "values" => hosts };
                let path: Vec<&str> = REQUIRED_NODE_TERMS.split('.').collect();
                plan.steps.push(msg!("doctor-step-select-names", is_first, nodes = node_list(&self.group.nodes)));
                plan.set(&path, list![object! { "matchExpressions" => list![named] }]);
                plan.cautions.push(msg!("doctor-caution-no-label"));
            }
            None => return None,
        }
        plan.cautions.push(msg!("doctor-caution-selector"));
        if !self.scene.known_of(self.workload).node_selector {
            plan.cautions.push(msg!("doctor-caution-existing-selector"));
        }
        Some(plan)
    }
}
