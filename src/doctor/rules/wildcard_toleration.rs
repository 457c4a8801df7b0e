//! A toleration without a key, on something that has no business on every node.

use super::{Case, Rule};
use crate::{
    api::Effect,
    doctor::{Finding, Severity, workload::Workload},
};

pub const RULE: Rule =
    Rule { name: "wildcard-toleration", severity: Severity::Warning, lesson: Some("not-security"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let tell = |workload: &Workload| {
        let mut own = workload.own_tolerations().into_iter();
        let (index, wildcard) =
            own.find(|(_, own)| own.key.is_empty() && own.effect != Some(Effect::PreferNoSchedule))?;
        let (which, price) = match wildcard.effect {
            Some(Effect::NoSchedule) => ("NoSchedule taint", "may land on reserved, cordoned and control-plane nodes"),
            Some(_) => ("NoExecute taint", "stays on nodes that are being emptied, and on dead ones"),
            None => ("taint", "may land on reserved, cordoned and control-plane nodes, and stays on dead ones"),
        };
        let message = format!(
            "{} has a wildcard toleration (Exists with no key), for every {which}. It {price}. Name the taints that it needs.",
            workload.name
        );
        let finding = rule.about(&workload.name, workload.toleration_field(index), message);
        Some(Finding { severity: if workload.is_system() { Severity::Info } else { rule.severity }, ..finding })
    };
    case.workloads.iter().filter(|workload| !workload.is_node_agent()).filter_map(tell).collect()
}
