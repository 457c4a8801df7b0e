//! An event or a row of `get pods` that tells of a Pending pod which the paste does not hold.

use super::{Case, Rule};
use crate::{
    api::NamespacedName,
    doctor::{Finding, Name, Severity, diagnosis::event},
    paste::{PodRow, SchedulingEvent},
    text::msg,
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
    let is_in_paste =
        |pod: &NamespacedName| case.cluster.pod(pod).is_some() || case.workloads.iter().any(|it| it.may_own(pod));
    let is_reported = |event: &SchedulingEvent| match &event.pod {
        Some(pod) => is_in_paste(pod) || paste.rows.iter().any(|row| row.key.name == pod.name && !row.is_unscheduled()),
        None => case.workloads.iter().take(2).any(|workload| case.scene.events_for(workload).contains(&event)),
    };
    let events = paste.events.iter().filter(|event| !is_reported(event)).map(|event| {
        let name = event.pod.as_ref().map(|pod| Name::new("Pod", pod));
        let headline = match &name {
            Some(name) => msg!("doctor-failed-scheduling", name),
            None => msg!("doctor-failed-scheduling-unnamed"),
        };
        let message = headline.then(event::explain(event, false));
        Finding { object: name, at: Some(event.at), ..rule.finding(message) }
    });
    let has_event = |pod: &NamespacedName| {
        paste.events.iter().any(|event| event.pod.as_ref().is_some_and(|own| own.name == pod.name))
    };
    let rows = paste.rows.iter().filter(|row| row.status.eq_ignore_ascii_case("Pending"));
    let rows = rows.filter(|row| !is_in_paste(&row.key) && !has_event(&row.key)).map(|row| {
        let name = Name::new("Pod", &row.key);
        let (severity, message) = match &row.node {
            Some(node) => (Severity::Warning, msg!("doctor-row-has-node", node, name = &name)),
            None => (rule.severity, msg!("doctor-row-pending", name = &name)),
        };
        Finding { severity, at: Some(row.at), ..rule.finding_about(&name, String::new(), message) }
    });
    events.chain(rows).collect()
}
