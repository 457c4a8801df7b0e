//! A pod that the cluster itself needs, kept out by taints. Priority does not get a pod past one.

use super::{Case, Rule};
use crate::{
    doctor::{Finding, Outcome, Severity, obstacle::Obstacle, workload::Workload},
    text::{Message, msg},
};

pub const RULE: Rule =
    Rule { name: "critical-pod-pending", severity: Severity::Error, lesson: Some("locked-everything"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let finding_for = |workload: &Workload| {
        let diagnosis = case.diagnosis_of(workload).filter(|diagnosis| diagnosis.outcome < Outcome::Undecided)?;
        let nearest = diagnosis.groups.first().filter(|group| group.is_wanted())?;
        let taints = Message::list(nearest.causes.iter().filter_map(|cause| match &cause.obstacle {
            Obstacle::Taint(taint, _) => Some(taint),
            _ => None,
        }));
        if taints.is_empty() {
            return None;
        }
        let name = &workload.name;
        let class = workload.pod.tree.at("spec.priorityClassName").str();
        let message = msg!("doctor-critical-pending", name, class, taints);
        Some(rule.finding_about(name, workload.field("tolerations"), message))
    };
    case.workloads
        .iter()
        .filter(|workload| workload.is_critical() && workload.waiting() > 0)
        .filter_map(finding_for)
        .collect()
}
