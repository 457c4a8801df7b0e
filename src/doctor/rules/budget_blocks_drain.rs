//! A PodDisruptionBudget that lets none of its pods be evicted.

use super::{Case, Rule};
use crate::{
    api::{Kind, Object},
    doctor::{Finding, Name, Severity, workload::nodes_of},
    text::msg,
    wording::node_list,
};

pub const RULE: Rule =
    Rule { name: "budget-blocks-drain", severity: Severity::Warning, lesson: Some("endless-drain"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    case.cluster.store().all(&Kind::PodDisruptionBudget).filter_map(|budget| finding_for(rule, case, budget)).collect()
}

fn finding_for(rule: &Rule, case: &Case, budget: &Object) -> Option<Finding> {
    let key = &budget.meta.key;
    let spec = &budget.tree["spec"];
    let near = case.workloads.iter().filter(|workload| workload.name.key.namespace == key.namespace);
    // If it allows a disruption, only an overlap with another budget blocks a drain. One pod of a workload shows that.
    let is_tight = budget.status("disruptionsAllowed") <= 0;
    let near = near.filter(|workload| is_tight || budget.selects(&workload.pod.meta.labels));
    let pods = near.filter(|workload| !workload.is_node_agent()).flat_map(|workload| &workload.pods);
    let pods: Vec<_> = pods.filter(|pod| pod.is_ready() && budget.selects(&pod.meta.labels)).collect();
    let labels = &pods.first()?.meta.labels;
    let mut others = case.cluster.store().in_namespace(&budget.kind, &key.namespace);
    let field = if spec["minAvailable"].is_null() { "maxUnavailable" } else { "minAvailable" };
    let overlapping = others.find(|other| other.meta.key > *key && other.selects(labels));
    let name = Name::new(budget.kind.name(), key);
    let count = pods.len();
    let nodes = node_list(&nodes_of(pods));
    let message = match overlapping {
        Some(other) => msg!("doctor-budgets-overlap", nodes, name = &name, other = &other.meta.key.name),
        None if is_tight => msg!("doctor-budget-tight", field, count, nodes, name = &name, value = spec[field].plain()),
        None => return None,
    };
    Some(rule.finding_about(&name, format!("spec.{field}"), message))
}
