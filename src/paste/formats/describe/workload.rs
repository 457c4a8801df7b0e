//! A described Deployment, ReplicaSet, StatefulSet, DaemonSet, Job or CronJob.

use super::{Draft, Page, pod};
use crate::{
    api::{Json, Kind, object},
    paste::{collector::Collector, formats::notation, line},
};

/// For each kind, a field that only its page has.
const MARKS: [(&str, &str); 6] = [
    ("Schedule", "CronJob"),
    ("Parallelism", "Job"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("StrategyType", "Deployment"),
    ("Update Strategy", "StatefulSet"),
    ("Pods Status", "ReplicaSet"),
];

pub fn read(page: &Page, out: &mut Collector) {
    let name = MARKS.into_iter().find(|(field, _)| page.get(field).is_some()).map_or("Deployment", |(_, kind)| kind);
    let (Some(kind), Some(template)) = (Kind::built_in().find(|kind| kind.name() == name), page.get("Pod Template"))
    else {
        return;
    };
    let root = if name == "CronJob" { "spec.jobTemplate.spec" } else { "spec" };
    let (mut draft, template) = (Draft::new(page), template.inner());
    let labels = format!("{root}.template.metadata.labels");
    draft.labels(template.get("Labels"), &labels);
    pod::spec(&mut draft, &template, &format!("{root}.template.spec"));
    pod::owner(&mut draft, page);
    // Before 1.30 only a DaemonSet's page had the selector, and outside the template.
    draft.known.node_selector |= draft.labels(page.get("Node-Selector"), "spec.template.spec.nodeSelector");
    let tree = &mut draft.tree;
    if matches!(name, "Job" | "CronJob") {
        for (heading, field) in [("Parallelism", "parallelism"), ("Completions", "completions")] {
            tree.set(&format!("{root}.{field}"), page.value(heading).parse::<i32>().ok());
        }
        tree.set("spec.schedule", page.get("Schedule").map(|entry| entry.value));
        // The server makes these anew from the Job's uid, which the page does not give.
        let own =
            tree.at(&labels).entries().iter().filter(|(key, _)| !key.ends_with("controller-uid")).cloned().collect();
        tree.set_unless_empty(&labels, Json::map(own));
    } else {
        tree.set_unless_empty("spec.selector", notation::selector(page.value("Selector")));
        let desired = page.value("Replicas").split(['|', '/']).find_map(|part| part.trim().strip_suffix(" desired"));
        tree.set("spec.replicas", desired.and_then(|count| count.parse::<i32>().ok()));
    }
    let claims = page.get("Volume Claims").into_iter().flat_map(|claims| claims.values());
    let names = claims.filter_map(|(_, text)| line::field(text)).filter(|(field, _)| *field == "Name");
    let claims: Vec<Json> = names.map(|(_, name)| object! { "metadata" => object! { "name" => name } }).collect();
    tree.set_unless_empty("spec.volumeClaimTemplates", claims);
    draft.hand_in(kind, page, out);
}
