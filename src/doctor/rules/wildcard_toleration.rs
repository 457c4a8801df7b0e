//! A toleration without a key, on something that has no business on every node.

use super::{Case, Rule};
use crate::{
    api::Effect,
    doctor::{Finding, Severity, workload::Workload},
    text::msg,
};

pub const RULE: Rule =
    Rule { name: "wildcard-toleration", severity: Severity::Warning, lesson: Some("not-security"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let finding_for = |workload: &Workload| {
        let mut own = workload.own_tolerations().into_iter();
        let (index, wildcard) =
            own.find(|(_, own)| own.key.is_empty() && own.effect != Some(Effect::PreferNoSchedule))?;
        let name = &workload.name;
        let message = match wildcard.effect {
            Some(Effect::NoSchedule) => msg!("doctor-wildcard-no-schedule", name),
            Some(_) => msg!("doctor-wildcard-no-execute", name),
            None => msg!("doctor-wildcard-all", name),
        };
        let message = message.then(msg!("doctor-wildcard-advice"));
        let finding = rule.finding_about(&workload.name, workload.toleration_field(index), message);
        Some(Finding { severity: if workload.is_system() { Severity::Info } else { rule.severity }, ..finding })
    };
    case.workloads.iter().filter(|workload| !workload.is_node_agent()).filter_map(finding_for).collect()
}
