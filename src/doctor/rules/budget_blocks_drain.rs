//! A PodDisruptionBudget that lets none of its pods be evicted.

use super::{Case, Rule};
use crate::{
    api::{Kind, Object},
    doctor::{Finding, Name, Severity, workload::nodes_of},
    old_wording::phrases,
};

pub const RULE: Rule =
    Rule { name: "budget-blocks-drain", severity: Severity::Warning, lesson: Some("endless-drain"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    case.cluster.store().all(&Kind::PodDisruptionBudget).filter_map(|budget| tell(rule, case, budget)).collect()
}

fn tell(rule: &Rule, case: &Case, budget: &Object) -> Option<Finding> {
    let (key, spec) = (&budget.meta.key, &budget.tree["spec"]);
    let near = case.workloads.iter().filter(|workload| workload.name.key.namespace == key.namespace);
    // A budget that allows a disruption can only have a rival, and one pod of each workload shows that.
    let is_tight = budget.status("disruptionsAllowed") <= 0;
    let near = near.filter(|workload| is_tight || budget.selects(&workload.pod.meta.labels));
    let pods = near.filter(|workload| !workload.is_node_agent()).flat_map(|workload| &workload.pods);
    let pods: Vec<_> = pods.filter(|pod| pod.is_ready() && budget.selects(&pod.meta.labels)).collect();
    let labels = &pods.first()?.meta.labels;
    let mut others = case.cluster.store().in_namespace(&budget.kind, &key.namespace);
    let field = if spec["minAvailable"].is_null() { "maxUnavailable" } else { "minAvailable" };
    let why = match others.find(|other| other.meta.key > *key && other.selects(labels)) {
        Some(rival) => {
            format!("covers the same pods as {}, and a pod under two budgets cannot be evicted", rival.meta.key.name)
        }
        None if !is_tight => return None,
        None => format!(
            "allows no disruption ({field}: {}, with {})",
            spec[field].plain(),
            phrases::counted(pods.len(), "ready pod")
        ),
    };
    let name = Name::new(budget.kind.name(), key);
    let message = format!("{name} {why}, so it would block a drain of {}.", phrases::nodes(&nodes_of(pods)));
    Some(rule.about(&name, format!("spec.{field}"), message))
}
