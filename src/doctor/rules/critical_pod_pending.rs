//! A pod that the cluster itself needs, kept out by taints. Priority does not get a pod past one.

use super::{Case, Rule};
use crate::{
    doctor::{Finding, Outcome, Severity, obstacle::Obstacle, workload::Workload},
    old_wording::phrases,
};

pub const RULE: Rule =
    Rule { name: "critical-pod-pending", severity: Severity::Error, lesson: Some("locked-everything"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let tell = |workload: &Workload| {
        let diagnosis = case.diagnosis_of(workload).filter(|diagnosis| diagnosis.outcome < Outcome::Undecided)?;
        let nearest = diagnosis.groups.first().filter(|group| group.is_wanted())?;
        let taints = phrases::all(nearest.causes.iter().filter_map(|cause| match &cause.obstacle {
            Obstacle::Taint(taint, _) => Some(taint),
            _ => None,
        }));
        let (name, class) = (&workload.name, workload.pod.tree.at("spec.priorityClassName").str());
        let message = format!(
            "{name} is critical ({class}) and Pending because of {taints}. No priority gets a pod past a taint."
        );
        (!taints.is_empty()).then(|| rule.about(name, workload.field("tolerations"), message))
    };
    case.workloads.iter().filter(|workload| workload.is_critical() && workload.waiting() > 0).filter_map(tell).collect()
}
