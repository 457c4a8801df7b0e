//! The rules. Each looks at the whole case and says what it finds, under a name that pipelines rely on.

mod all_nodes_tainted;
mod broad_toleration;
mod budget_blocks_drain;
mod critical_pod_pending;
mod daemonset_missing_nodes;
mod dropped_field;
mod evicted_by_taint;
pub mod failed_create;
pub mod failed_scheduling;
mod gated_field;
mod missing_class;
pub mod missing_input;
mod missing_unit;
mod multi_attach;
pub mod not_checked;
pub mod pending;
mod policy_nodes;
mod policy_tolerations;
mod policy_warning;
mod pool_tags;
mod pool_taint_drift;
mod pool_usage;
pub mod refused_object;
mod spread_selects_nothing;
mod spread_skewed;
mod stranger_on_reserved_node;
mod symptoms;
mod toleration_without_selector;
mod unused_toleration;
mod wildcard_toleration;

use super::{Diagnosis, Finding, Name, Severity, scene::Scene, workload::Workload};
use crate::{cluster::Cluster, text::Message};

/// Findings of one severity come in this order.
pub const RULES: &[&Rule] = &[
    &refused_object::RULE,
    &dropped_field::RULE,
    &gated_field::RULE,
    &missing_unit::RULE,
    &failed_create::RULE,
    &pending::UNTOLERATED_TAINT,
    &pending::NO_MATCHING_NODE,
    &pending::NODE_UNAVAILABLE,
    &pending::NO_ROOM,
    &pending::SPREAD,
    &pending::POD_CONFLICT,
    &pending::STORAGE,
    &pending::POOL_REFUSES,
    &pending::POOL_UNDECIDED,
    &pending::UNEXPLAINED,
    &pending::NOT_SCHEDULED,
    &pending::ON_NODE,
    &pending::NEAR_MISS,
    &pending::PLACEMENT,
    &critical_pod_pending::RULE,
    &failed_scheduling::RULE,
    &symptoms::DRAIN_BLOCKED,
    &not_checked::RULE,
    &policy_warning::RULE,
    &policy_tolerations::FORBIDDEN,
    &policy_tolerations::INCOMPLETE,
    &policy_tolerations::KEPT_OUT,
    &policy_nodes::UNTAINTED_POOL,
    &policy_nodes::UNREGISTERED,
    &policy_nodes::UNSEEN_POOL,
    &evicted_by_taint::RULE,
    &all_nodes_tainted::RULE,
    &wildcard_toleration::RULE,
    &broad_toleration::RULE,
    &stranger_on_reserved_node::RULE,
    &toleration_without_selector::RULE,
    &unused_toleration::RULE,
    &pool_tags::RULE,
    &pool_taint_drift::RULE,
    &pool_usage::RULE,
    &daemonset_missing_nodes::RULE,
    &budget_blocks_drain::RULE,
    &multi_attach::RULE,
    &spread_selects_nothing::RULE,
    &spread_skewed::RULE,
    &missing_input::RULE,
];

pub fn named(name: &str) -> Option<&'static Rule> {
    RULES.iter().copied().find(|rule| rule.name == name)
}

pub struct Rule {
    pub name: &'static str,
    /// What its findings have, unless one says otherwise.
    pub severity: Severity,
    pub lesson: Option<&'static str>,
    pub check: fn(&Rule, &Case) -> Vec<Finding>,
}

/// What rules look at.
pub struct Case<'a> {
    pub scene: &'a Scene,
    pub cluster: &'a Cluster,
    pub workloads: &'a [Workload],
    pub diagnoses: &'a [Diagnosis],
    /// Whether a rule may try fixes.
    pub wants_fixes: bool,
}

impl Case<'_> {
    pub fn diagnosis_of(&self, workload: &Workload) -> Option<&Diagnosis> {
        self.diagnoses.iter().find(|diagnosis| diagnosis.workload == workload.name)
    }
}

impl Rule {
    /// A finding about the input as a whole.
    pub fn finding(&self, message: Message) -> Finding {
        Finding { lesson: self.lesson, ..Finding::new(self.name, self.severity, message) }
    }

    /// `field` is the path of the field that is at fault, or empty.
    pub fn finding_about(&self, object: &Name, field: String, message: Message) -> Finding {
        Finding { object: Some(object.clone()), field, ..self.finding(message) }
    }
}
