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
    text::msg,
    wording::node_list,
};

pub const RULE: Rule =
    Rule { name: "stranger-on-reserved-node", severity: Severity::Warning, lesson: Some("reserved"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let finding_for = |workload: &Workload| {
        let strangers: Vec<_> =
            workload.pods.iter().filter(|pod| unnamed_reservation(case.cluster, pod).is_some()).collect();
        let first = strangers.first()?;
        if !case.scene.is_live(workload) || !case.scene.known_of(workload).tolerations {
            return None;
        }
        let taint = unnamed_reservation(case.cluster, first)?;
        let how = if taint.is_tolerated_by(&first.spec.tolerations) {
            msg!("doctor-stranger-by-wildcard")
        } else {
            msg!("doctor-stranger-untolerated")
        };
        let count = strangers.len();
        let nodes = node_list(&nodes_of(strangers));
        let message = msg!("doctor-stranger", count, nodes, taint, name = &workload.name).then(how);
        Some(rule.finding_about(&workload.name, String::new(), message))
    };
    case.workloads.iter().filter(|workload| !workload.is_node_agent()).filter_map(finding_for).collect()
}

/// A taint that reserves the pod's node, and that none of its tolerations names.
fn unnamed_reservation<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Taint> {
    cluster.node(pod.node.as_ref()?)?.taints.iter().find(|taint| reserves(taint) && !is_named_by(taint, pod))
}
