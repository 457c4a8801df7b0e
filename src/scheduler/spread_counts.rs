//! The numbers behind a pod's spread constraints, domain by domain.

use super::{
    Cycle,
    plugins::pod_topology_spread::{ConstraintCounts, count_on_nodes, nodes_with_keys},
};
use crate::api::{Spread, Text, untolerated};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadCounts {
    pub constraint: Spread,
    /// Those with a node that counts, by name.
    pub domains: Vec<Domain>,
    pub left_out: Vec<(Text, LeftOut)>,
    /// 1 if the constraint's selector matches the pod itself.
    pub own: i64,
    /// The emptiest domain's count, or 0 with fewer domains than `minDomains`.
    pub min: i64,
    pub has_enough_domains: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain {
    pub name: Text,
    pub count: i64,
    pub nodes: Vec<Text>,
    /// Those of its nodes that count although the pod does not tolerate their taints.
    pub tainted: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It lacks the label of this constraint, or of another of the same strictness.
    NoLabel,
    NodeAffinity,
    Taints,
}

impl Cycle<'_> {
    pub fn spread_counts(&self) -> Vec<SpreadCounts> {
        self.pod.spec.spread.iter().map(|constraint| self.spread_sum(constraint)).collect()
    }

    fn spread_sum(&self, constraint: &Spread) -> SpreadCounts {
        let spec = &self.pod.spec;
        let alike: Vec<&Spread> = spec.spread.iter().filter(|other| other.hard == constraint.hard).collect();
        let labelled = nodes_with_keys(self, &alike);
        let ConstraintCounts { eligible, selector, own, has_enough_domains, .. } =
            ConstraintCounts::new(self, constraint, &labelled);
        let on_nodes = count_on_nodes(self, selector.as_ref());
        let mut domains = Vec::<Domain>::new();
        let mut left_out = Vec::new();
        for (position, info) in self.snapshot.nodes().iter().enumerate() {
            let node = &info.node;
            let name = info.node.name().clone();
            if !eligible[position] {
                let why = match labelled[position] {
                    false => LeftOut::NoLabel,
                    true if constraint.honors_node_affinity && !spec.node_rules.allow(node) => LeftOut::NodeAffinity,
                    true => LeftOut::Taints,
                };
                left_out.push((name, why));
                continue;
            }
            let value = node.label(&constraint.topology_key).unwrap_or_default();
            let at = domains.binary_search_by(|domain| (*domain.name).cmp(value)).unwrap_or_else(|at| {
                domains.insert(at, Domain { name: value.into(), count: 0, nodes: Vec::new(), tainted: Vec::new() });
                at
            });
            domains[at].count += on_nodes[position];
            if untolerated(&node.taints, &spec.tolerations).next().is_some() {
                domains[at].tainted.push(name.clone());
            }
            domains[at].nodes.push(name);
        }
        let min = if has_enough_domains { domains.iter().map(|domain| domain.count).min().unwrap_or(0) } else { 0 };
        SpreadCounts { constraint: constraint.clone(), domains, left_out, own, min, has_enough_domains }
    }
}
