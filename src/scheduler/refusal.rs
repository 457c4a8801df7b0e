//! Why a filter turns a node down. The event text, the CLI and the screen all render this one record.

use super::VolumeConflict;
use crate::api::{Feature, KubernetesVersion, Taint, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// A resource's name, or `pods` for the node's pod count.
    pub resource: Text,
    pub requested: i64,
    pub used: i64,
    pub allocatable: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The pod lists its nodes by name, and this is not one of them.
    NotNamed,
    Unschedulable,
    Taints(Vec<Taint>),
    NodeAffinity,
    Port(i64),
    Shortages(Vec<Shortage>),
    /// One or more.
    Volumes(Vec<VolumeConflict>),
    MissingTopologyLabel(Text),
    /// `count + own - min` is over `max_skew`.
    Skew {
        topology_key: Text,
        count: i64,
        own: i64,
        min: i64,
        max_skew: i64,
    },
    PodAffinity,
    PodAntiAffinity,
    ExistingAntiAffinity,
}

impl Refusal {
    /// Kubernetes' own words.
    pub fn reasons(&self, kubernetes: KubernetesVersion) -> Vec<String> {
        let mut reasons = Vec::new();
        self.visit_reasons(kubernetes, &mut |start, end| reasons.push([start, end].concat()));
        reasons
    }

    /// Like `reasons`, with each in two parts, so that a failed attempt need not join them for each node.
    fn visit_reasons(&self, kubernetes: KubernetesVersion, visit: &mut dyn FnMut(&str, &str)) {
        let reason = match self {
            Refusal::NotNamed => "node(s) didn't satisfy plugin(s) [NodeAffinity]",
            Refusal::Unschedulable => "node(s) were unschedulable",
            Refusal::Taints(taints) => match taints.first() {
                Some(Taint { key, value, .. }) if !kubernetes.has(Feature::UNNAMED_TAINT_REASON) => {
                    &format!("node(s) had untolerated taint {{{key}: {value}}}")
                }
                _ => "node(s) had untolerated taint(s)",
            },
            Refusal::NodeAffinity => "node(s) didn't match Pod's node affinity/selector",
            Refusal::Port(_) => "node(s) didn't have free ports for the requested pod ports",
            Refusal::MissingTopologyLabel(_) => {
                "node(s) didn't match pod topology spread constraints (missing required label)"
            }
            Refusal::Skew { .. } => "node(s) didn't match pod topology spread constraints",
            Refusal::PodAffinity => "node(s) didn't match pod affinity rules",
            Refusal::PodAntiAffinity => "node(s) didn't match pod anti-affinity rules",
            Refusal::ExistingAntiAffinity => "node(s) didn't satisfy existing pods anti-affinity rules",
            Refusal::Volumes(conflicts) => return conflicts.iter().for_each(|one| visit(&one.reason(kubernetes), "")),
            Refusal::Shortages(shortages) => {
                for shortage in shortages {
                    match &*shortage.resource {
                        "pods" => visit("Too many pods", ""),
                        resource => visit("Insufficient ", resource),
                    }
                }
                return;
            }
        };
        visit(reason, "");
    }

    /// Whether taking pods off the node could cure it.
    pub fn preemption_might_help(&self, kubernetes: KubernetesVersion) -> bool {
        match self {
            Refusal::Shortages(all) => {
                !kubernetes.has(Feature::OVERSIZE_IS_UNRESOLVABLE)
                    || all.iter().all(|one| &*one.resource == "pods" || one.requested <= one.allocatable)
            }
            Refusal::Volumes(conflicts) => conflicts.iter().all(VolumeConflict::preemption_might_help),
            Refusal::Port(_) | Refusal::Skew { .. } | Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => true,
            Refusal::NotNamed
            | Refusal::Unschedulable
            | Refusal::Taints(_)
            | Refusal::NodeAffinity
            | Refusal::MissingTopologyLabel(_)
            | Refusal::PodAffinity => false,
        }
    }
}

/// How many nodes gave each reason.
#[derive(Default)]
pub struct Summary(Vec<(String, usize)>);

impl Summary {
    pub fn add_nodes(&mut self, reason: &str, nodes: usize) {
        if nodes > 0 {
            self.add(reason, "", nodes);
        }
    }

    fn add(&mut self, start: &str, end: &str, nodes: usize) {
        let is_same = |known: &str| known.len() == start.len() + end.len() && known.strip_prefix(start) == Some(end);
        match self.0.iter_mut().find(|(known, _)| is_same(known)) {
            Some((_, count)) => *count += nodes,
            None => self.0.push(([start, end].concat(), nodes)),
        }
    }

    pub fn add_refusal(&mut self, kubernetes: KubernetesVersion, refusal: &Refusal) {
        if *refusal != Refusal::NotNamed || kubernetes.has(Feature::PRE_FILTER_REASON) {
            refusal.visit_reasons(kubernetes, &mut |start, end| self.add(start, end, 1));
        }
    }

    /// `0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s).`
    pub fn text(&self, nodes: usize) -> String {
        let mut parts: Vec<String> = self.0.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
        // Sorted as text with the count in front, so that 10 comes before 2.
        parts.sort();
        match parts[..] {
            [] => format!("0/{nodes} nodes are available:"),
            _ => format!("0/{nodes} nodes are available: {}.", parts.join(", ")),
        }
    }
}
