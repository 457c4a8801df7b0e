//! How a board is set for somebody's real cluster: the label that groups its nodes, and a rack of its own things.

use crate::{
    api::{HOSTNAME, Node, Taint, Text, Toleration, ZONE, untolerated},
    board::{Rack, Rule},
    cluster::Cluster,
    doctor::taints::{POOL_LABELS, Purpose, in_use, pool_of, purpose},
};

const MAX_TAINTS: usize = 3;
const MAX_SELECTORS: usize = 2;

/// Labels that pods often select nodes by, besides the pools'.
const KIND_LABELS: [&str; 7] = [
    "karpenter.sh/capacity-type",
    "eks.amazonaws.com/capacityType",
    "cloud.google.com/gke-spot",
    "cloud.google.com/gke-accelerator",
    "kubernetes.azure.com/scalesetpriority",
    "kubernetes.io/arch",
    "node.kubernetes.io/instance-type",
];

/// Whether some nodes differ in this label, if only by lacking it.
fn tells_apart(cluster: &Cluster, label: &str) -> bool {
    let mut values = cluster.nodes().map(|node| node.label(label));
    values.next().is_some_and(|first| values.any(|value| value != first))
}

fn has_several_zones(cluster: &Cluster) -> bool {
    let mut zones = cluster.nodes().filter_map(|node| node.label(ZONE));
    zones.next().is_some_and(|first| zones.any(|zone| zone != first))
}

/// The zone if there are several, or else the pool label that most nodes have.
pub fn domain_label(cluster: &Cluster) -> Option<Text> {
    if has_several_zones(cluster) {
        return Some(ZONE.into());
    }
    let labelled = |label: &&str| cluster.nodes().filter(|node| node.label(label).is_some()).count();
    POOL_LABELS.into_iter().rev().filter(|label| tells_apart(cluster, label)).max_by_key(labelled).map(Text::from)
}

pub fn rack(cluster: &Cluster) -> Rack {
    let taints = telling_taints(cluster);
    let mut rules: Vec<Rule> = Vec::new();
    for (label, value) in telling_labels(cluster, &taints) {
        let rule = Rule::selector(label, value);
        if rules.len() < MAX_SELECTORS && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules.push(Rule::spread(if has_several_zones(cluster) { ZONE } else { HOSTNAME }));
    Rack { tolerations: taints.iter().map(Toleration::fitting).collect(), taints, rules }
}

/// Those that reserve nodes come before the control plane's, then those that keep a Pending pod from a node that it
/// selects, then those on most nodes. A taint that only tells of a node's health is left out.
fn telling_taints(cluster: &Cluster) -> Vec<Taint> {
    const MAX_PODS_ASKED: usize = 20;
    let pending: Vec<_> = cluster.pods().filter(|pod| pod.is_waiting()).take(MAX_PODS_ASKED).collect();
    let keeps_out = |taint: &Taint, node: &Node| {
        pending.iter().any(|pod| {
            pod.spec.node_rules.allow(node) && untolerated(&node.taints, &pod.spec.tolerations).any(|own| own == taint)
        })
    };
    let mut ranked = Vec::new();
    for (taint, nodes) in in_use(cluster).into_iter().filter(|(taint, _)| purpose(&taint.key) != Purpose::Condition) {
        let is_in_the_way = cluster.node(&nodes[0]).is_some_and(|node| keeps_out(&taint, node));
        ranked.push(((purpose(&taint.key) == Purpose::Reserved, is_in_the_way, nodes.len()), taint));
    }
    let take_best = || {
        let best = (0..ranked.len()).rev().max_by_key(|at| ranked[*at].0)?;
        Some(ranked.remove(best).1)
    };
    std::iter::from_fn(take_best).take(MAX_TAINTS).collect()
}

/// First the labels that lead a pod to the tainted nodes, then any others that set some nodes apart.
fn telling_labels<'a>(cluster: &'a Cluster, taints: &'a [Taint]) -> impl Iterator<Item = (&'a str, &'a str)> {
    let of_tainted = taints.iter().filter_map(|taint| {
        let node = cluster.nodes().find(|node| node.taints.contains(taint))?;
        node.label(&taint.key).map(|value| (&*taint.key, value)).or_else(|| pool_of(node))
    });
    let first_value = |label: &'a str| Some((label, cluster.nodes().find_map(|node| node.label(label))?));
    let known = POOL_LABELS.into_iter().chain(KIND_LABELS).filter_map(first_value);
    let is_own = |(label, _): &(&str, &str)| !label.contains('/');
    let own = cluster.nodes().flat_map(|node| node.meta.labels.iter()).filter(is_own);
    of_tainted.chain(known).chain(own).filter(|(label, _)| tells_apart(cluster, label)).take(MAX_SELECTORS + MAX_TAINTS)
}
