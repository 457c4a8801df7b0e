//! An event or a row of `get pods` that tells of a Pending pod which the paste does not hold.

use super::{Case, Rule};
use crate::{
    api::NamespacedName,
    doctor::{Finding, Name, Severity, diagnosis::event},
    paste::{PodRow, SchedulingEvent},
};

pub const RULE: Rule =
    Rule { name: "failed-scheduling", severity: Severity::Error, lesson: Some("pending-despite-a-key"), check };

impl PodRow {
    pub fn is_unscheduled(&self) -> bool {
        self.status.eq_ignore_ascii_case("Pending") && self.node.is_none()
    }
}

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let paste = &case.scene.paste;
    let is_held =
        |pod: &NamespacedName| case.cluster.pod(pod).is_some() || case.workloads.iter().any(|it| it.may_own(pod));
    let is_told = |event: &SchedulingEvent| match &event.pod {
        Some(pod) => is_held(pod) || paste.rows.iter().any(|row| row.key.name == pod.name && !row.is_unscheduled()),
        None => case.workloads.iter().take(2).any(|workload| case.scene.events_for(workload).contains(&event)),
    };
    let events = paste.events.iter().filter(|event| !is_told(event)).map(|event| {
        let name = event.pod.as_ref().map(|pod| Name::new("Pod", pod));
        let who = name.as_ref().map_or("A pod".into(), Name::to_string);
        let message = format!("{who} could not be scheduled. {}", event::explained(event, false));
        Finding { object: name, at: Some(event.at), ..rule.says(message) }
    });
    let has_event = |pod: &NamespacedName| {
        paste.events.iter().any(|event| event.pod.as_ref().is_some_and(|own| own.name == pod.name))
    };
    let rows = paste.rows.iter().filter(|row| row.status.eq_ignore_ascii_case("Pending"));
    let rows = rows.filter(|row| !is_held(&row.key) && !has_event(&row.key)).map(|row| {
        let name = Name::new("Pod", &row.key);
        let (severity, why) = match &row.node {
            Some(node) => (Severity::Warning, format!("It already has a node, {node}, so taints are not the cause.")),
            None => (rule.severity, "A list of pods does not say why: that takes the pod and the nodes.".into()),
        };
        Finding { severity, at: Some(row.at), ..rule.about(&name, String::new(), format!("{name} is Pending. {why}")) }
    });
    events.chain(rows).collect()
}
