//! Which changes wake a refused pod in a scheduler that has no queueing hints.

use super::{
    Change, Cycle,
    candidate_node::CandidateNode,
    plugin::Plugin,
    plugins::{NODE_ADMISSION, pod_topology_spread},
};
use crate::api::{Effect, Feature, Node, Pod, PodTerm, untolerated};

/// Whether a change for which the plugin has registered wakes a pod that the plugin refused.
pub(super) fn wakes(cycle: &Cycle, plugin: &Plugin, change: &Change) -> bool {
    match change {
        Change::Node(old, Some(new)) => old.is_none_or(|old| is_news(old, new)) && might_admit(cycle, new),
        Change::Node(_, None) => false,
        Change::PlacedPod(_, Some(placed)) => {
            let is_spread = plugin.name == pod_topology_spread::PLUGIN.name;
            let is_counted = cycle.kubernetes.has(Feature::PLACED_POD_WAKES_SPREAD)
                && placed.key().namespace == cycle.pod.key().namespace;
            is_spread && is_counted || cycle.pod.spec.affinity.iter().any(|term| selects(term, placed))
        }
        Change::PlacedPod(_, None) | Change::OwnPod(_) | Change::Object(..) => true,
    }
}

/// Any edit of a waiting pod, other than to its status, wakes it.
pub(super) fn is_edit(old: &Pod, new: &Pod) -> bool {
    ["spec", "metadata.labels", "metadata.annotations"].iter().any(|path| old.tree.at(path) != new.tree.at(path))
}

fn selects(term: &PodTerm, pod: &Pod) -> bool {
    term.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels))
        && (term.namespace_selector.is_some() || term.namespaces.contains(&pod.key().namespace))
}

fn is_news(old: &Node, new: &Node) -> bool {
    let paths = ["spec", "metadata.labels", "metadata.annotations", "status.allocatable"];
    paths.iter().any(|path| old.tree.at(path) != new.tree.at(path))
}

/// The changed node must pass a kubelet's checks and the NoSchedule taints, as it is and with no thought of preemption.
fn might_admit(cycle: &Cycle, node: &Node) -> bool {
    let Some(position) = cycle.snapshot.position(node.name()) else { return false };
    let candidate = CandidateNode::unchanged(cycle.snapshot.nodes(), position);
    let mut filters = NODE_ADMISSION.iter().filter_map(|plugin| plugin.filter?(cycle));
    filters.all(|filter| filter.passes(&candidate))
        && untolerated(&node.taints, &cycle.pod.spec.tolerations).all(|taint| taint.effect != Effect::NoSchedule)
}
