//! Pods on a reserved node that have no toleration made for it.

use super::{Case, Rule};
use crate::{
    api::{Pod, Taint},
    cluster::Cluster,
    doctor::{
        Finding, Severity,
        taints::{is_named_by, reserves},
        workload::{Workload, nodes_of},
    },
    old_wording::phrases,
};

pub const RULE: Rule =
    Rule { name: "stranger-on-reserved-node", severity: Severity::Warning, lesson: Some("reserved"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let tell = |workload: &Workload| {
        let strangers: Vec<_> = workload.pods.iter().filter(|pod| not_its_own(case.cluster, pod).is_some()).collect();
        let first =
            strangers.first().filter(|_| case.scene.is_live(workload) && case.scene.known_of(workload).tolerations)?;
        let taint = not_its_own(case.cluster, first)?;
        let how = match taint.is_tolerated_by(&first.spec.tolerations) {
            true => "Only a wildcard toleration lets it in",
            false => {
                "It does not tolerate the taint: it was there first or named its node, and NoSchedule evicts nothing"
            }
        };
        let (pods, nodes) = (phrases::counted(strangers.len(), "pod"), phrases::nodes(&nodes_of(strangers)));
        let message = format!("{} has {pods} on {nodes}, reserved by {taint}. {how}.", workload.name);
        Some(rule.about(&workload.name, String::new(), message))
    };
    case.workloads.iter().filter(|workload| !workload.is_node_agent()).filter_map(tell).collect()
}

/// A taint that reserves the pod's node, and that none of its tolerations names.
fn not_its_own<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Taint> {
    cluster.node(pod.node.as_ref()?)?.taints.iter().find(|taint| reserves(taint) && !is_named_by(taint, pod))
}
