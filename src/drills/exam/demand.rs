//! What a task can ask for.

use std::fmt;

use crate::{
    api::{Seconds, Taint},
    old_wording::listed,
};

type Name = &'static str;

#[derive(Clone, Debug)]
pub enum Demand {
    /// The workload has this many Ready pods of its present template, also when they have all been replaced.
    Runs(Name, usize),
    /// A new pod of the workload could land on these nodes and on no other.
    FitsOnly(Name, Vec<Name>),
    /// The workload has no wildcard toleration, and no toleration that it does not need.
    NoExtraTolerations(Name),
    /// The workload's pods are spread over this label's domains, and a constraint limits the skew to 1.
    Spread(Name, Name),
    LeavesDeadNodeAfter(Name, Seconds),
    /// The workload has no pod on the node, and a new one could not land there.
    KeptOff(Name, Name),
    /// The pods that existed at the start still run: none was replaced.
    Undisturbed(Name),
    /// The workload's pods left the node through the eviction API, and its PodDisruptionBudget is unchanged.
    EvictedWithinBudget(Name, Name),
    /// This pod runs on the node, tolerates its taints, and would be sent there again.
    Pinned(Name, Name),
    Tainted(Name, Taint),
    Cordoned(Name),
    /// Taints, labels and cordons are as at the start, except on the named node.
    NodesUntouched(Option<Name>),
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Demand::Runs(app, count) => format!("`{app}` has {count} Ready pods, also after they are replaced"),
            Demand::FitsOnly(app, nodes) => format!("New `{app}` pods can land on {}, and nowhere else", listed(nodes)),
            Demand::NoExtraTolerations(app) => format!("`{app}` does not tolerate unrelated taints"),
            Demand::Spread(app, key) => format!("`{app}` is spread over `{key}`, and held to a skew of 1"),
            Demand::LeavesDeadNodeAfter(app, seconds) => {
                format!("`{app}` pods leave an unreachable or not-ready node after {seconds} s")
            }
            Demand::KeptOff(app, node) => format!("`{app}` is off {node} and cannot come back"),
            Demand::Undisturbed(app) => format!("No `{app}` pod was deleted or replaced"),
            Demand::EvictedWithinBudget(app, node) => {
                format!("`{app}` left {node} by eviction, within its unchanged budget")
            }
            Demand::Pinned(pod, node) => {
                format!("The pod `{pod}` runs on {node}, and the scheduler has no other choice")
            }
            Demand::Tainted(node, taint) => format!("{node} has the taint `{taint}`"),
            Demand::Cordoned(node) => format!("{node} is cordoned"),
            Demand::NodesUntouched(None) => "The nodes are unchanged".into(),
            Demand::NodesUntouched(Some(_)) => "The other nodes are unchanged".into(),
        })
    }
}
