//! Memory or storage that is written with no unit or with `m`, and so is a few bytes.

use super::{Case, Rule};
use crate::{
    api::Quantity,
    doctor::{Finding, Severity},
    text::msg,
};

pub const RULE: Rule = Rule { name: "missing-unit", severity: Severity::Warning, lesson: Some("no-room"), check };

/// Nobody means so little. Any number of mebibytes that a node could hold is below it.
const FEW_BYTES: i64 = 1_000_000;

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut findings = Vec::new();
    for workload in case.workloads {
        for list in ["initContainers", "containers"] {
            for (index, container) in workload.spec()[list].items().iter().enumerate() {
                for resource in ["memory", "ephemeral-storage"] {
                    let amount = |side: &str| Quantity::of(&container["resources"][side][resource]);
                    // A request may be only the default that comes from its limit, so the limit is named first.
                    let is_tiny = |side: &&str| (1..FEW_BYTES).contains(&amount(side).units());
                    let Some(side) = ["limits", "requests"].into_iter().find(is_tiny) else { continue };
                    let path = format!("resources.{side}.{resource}");
                    let (name, amount) = (&workload.name, amount(side));
                    let message = msg!(
                        "doctor-missing-unit",
                        name,
                        path = &path,
                        amount = amount.to_string(),
                        bytes = amount.units()
                    );
                    findings.push(rule.finding_about(
                        name,
                        workload.field(&format!("{list}[{index}].{path}")),
                        message,
                    ));
                }
            }
        }
    }
    findings
}
