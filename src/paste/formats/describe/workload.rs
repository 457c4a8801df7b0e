//! A described Deployment, ReplicaSet, StatefulSet, DaemonSet, Job or CronJob.

use super::{Draft, Page, pod};
use crate::{
    api::{Json, Kind, object},
    paste::{collector::Collector, formats::notation, line},
};

/// For each kind, a field that only its page has.
const DISTINCTIVE_FIELDS: [(&str, &str); 6] = [
    ("Schedule", "CronJob"),
    ("Parallelism", "Job"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("StrategyType", "Deployment"),
    ("Update Strategy", "StatefulSet"),
    ("Pods Status", "ReplicaSet"),
];

pub fn read(page: &Page, out: &mut Collector) {
    let name = DISTINCTIVE_FIELDS
        .into_iter()
        .find(|(field, _)| page.get(field).is_some())
        .map_or("Deployment", |(_, kind)| kind);
    let Some(kind) = Kind::built_in().find(|kind| kind.name() == name) else { return };
    let Some(template) = page.get("Pod Template") else { return };
    let root = if name == "CronJob" { "spec.jobTemplate.spec" } else { "spec" };
    let mut draft = Draft::new(page);
    let template = template.inner();
    let labels = format!("{root}.template.metadata.labels");
    draft.read_labels(template.get("Labels"), &labels);
    pod::read_spec(&mut draft, &template, &format!("{root}.template.spec"));
    pod::read_owner(&mut draft, page);
    // Before 1.30 only a DaemonSet's page had the selector, and outside the template.
    draft.known.node_selector |= draft.read_labels(page.get("Node-Selector"), "spec.template.spec.nodeSelector");
    let tree = &mut draft.tree;
    if matches!(name, "Job" | "CronJob") {
        for (heading, field) in [("Parallelism", "parallelism"), ("Completions", "completions")] {
            tree.set(&format!("{root}.{field}"), page.value(heading).parse::<i32>().ok());
        }
        tree.set("spec.schedule", page.get("Schedule").map(|entry| entry.value));
        // Drop the `controller-uid` labels: the server sets them from the Job's uid, which the page does not give.
        let kept =
            tree.at(&labels).entries().iter().filter(|(key, _)| !key.ends_with("controller-uid")).cloned().collect();
        tree.set_unless_empty(&labels, Json::map(kept));
    } else {
        tree.set_unless_empty("spec.selector", notation::selector(page.value("Selector")));
        let desired = page.value("Replicas").split(['|', '/']).find_map(|part| part.trim().strip_suffix(" desired"));
        tree.set("spec.replicas", desired.and_then(|count| count.parse::<i32>().ok()));
    }
    let claims = page.get("Volume Claims").into_iter().flat_map(|claims| claims.values());
    let names = claims.filter_map(|(_, text)| line::field(text)).filter(|(field, _)| *field == "Name");
    let claims: Vec<Json> = names.map(|(_, name)| object! { "metadata" => object! { "name" => name } }).collect();
    tree.set_unless_empty("spec.volumeClaimTemplates", claims);
    draft.add_to_paste(kind, page, out);
}
