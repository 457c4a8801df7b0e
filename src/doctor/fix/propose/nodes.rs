//! Cures that change a node.

use super::{Plan, Proposer};
use crate::{
    api::{Operator, Requirement, Taint, Text},
    cluster::NodeState,
    doctor::taints,
    kubectl::quoted,
    old_wording::phrases,
};

/// A command names no more nodes than this.
const MAX_NODES_CHANGED: usize = 3;

impl Proposer<'_> {
    fn changed_nodes(&self) -> &[Text] {
        let wanted = self.workload.waiting().clamp(1, MAX_NODES_CHANGED);
        self.group.nodes.get(..wanted).unwrap_or(&self.group.nodes)
    }

    fn on_nodes(
        &self,
        plan: &mut Plan,
        nodes: &[Text],
        step: &str,
        command: (&str, Option<&str>),
        caution: &str,
    ) -> Option<()> {
        let (verb, argument) = command;
        nodes.iter().all(|node| self.scene.known_of_node(node).name && !node.starts_with('-')).then_some(())?;
        let arguments: Vec<String> = nodes.iter().map(|node| &**node).chain(argument).map(quoted).collect();
        plan.steps.push(format!("{step} {}", phrases::nodes(nodes)));
        plan.node_commands.push(format!("kubectl {verb} {}", arguments.join(" ")));
        plan.cautions.push(caution.into());
        Some(())
    }

    /// From whole pools, and only small ones: a node is not to be made unlike its fellows.
    pub(super) fn untaint(&self, plan: &mut Plan, taint: &Taint) -> Option<()> {
        let (cluster, nodes) = (self.scene.cluster(), &self.group.nodes);
        let is_nearest = self.groups.first() == Some(self.group) && self.group.causes.len() == 1;
        (is_nearest && taints::reserves(taint) && nodes.len() <= MAX_NODES_CHANGED).then_some(())?;
        let pools: Vec<_> = nodes.iter().filter_map(|name| taints::pool_of(cluster.node(name)?)).collect();
        let mut fellows = cluster.nodes().filter(|node| taints::pool_of(node).is_some_and(|it| pools.contains(&it)));
        fellows.all(|node| nodes.contains(node.name()) || !node.taints.contains(taint)).then_some(())?;
        let step = format!("remove the taint {} from", taint.pair());
        self.on_nodes(
            plan,
            nodes,
            &step,
            ("taint nodes", Some(&format!("{taint}-"))),
            "That opens the node to every pod.",
        )
    }

    pub(super) fn uncordon(&self, plan: &mut Plan) -> Option<()> {
        self.on_nodes(plan, self.changed_nodes(), "uncordon", ("uncordon", None), "Find out first why it was cordoned.")
    }

    /// Only a simulated node gets well on command.
    pub(super) fn heal(&self, plan: &mut Plan) -> Option<()> {
        let is_ill =
            |node: &&Text| self.scene.is_board() && self.scene.cluster().node_state(node) != NodeState::Healthy;
        let node = self.group.nodes.first().filter(is_ill)?;
        let command = format!("node-state {} healthy", quoted(node));
        if !plan.node_commands.contains(&command) {
            plan.steps.push(format!("bring {node} back to health"));
            plan.node_commands.push(command);
        }
        Some(())
    }

    /// Only a label that the node does not have at all, and that is not a kubelet's or a provider's to set.
    pub(super) fn label(&self, plan: &mut Plan, wanted: &Requirement) -> Option<()> {
        let is_free =
            |name: &Text| self.scene.cluster().node(name).is_some_and(|node| node.label(&wanted.key).is_none());
        let is_reserved = wanted.key.contains("kubernetes.io/") || wanted.key.contains("k8s.io/");
        let value = match wanted.operator {
            _ if is_reserved || !self.changed_nodes().iter().all(is_free) => return None,
            Operator::Equals | Operator::In => wanted.values.first()?,
            Operator::Exists => "true",
            _ => return None,
        };
        let (label, caution) = (format!("{}={value}", wanted.key), "Do that only if the node is what the label says.");
        self.on_nodes(
            plan,
            self.changed_nodes(),
            &format!("put the label {label} on"),
            ("label nodes", Some(&label)),
            caution,
        )
    }
}
