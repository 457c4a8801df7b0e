//! The scheduling fields of a scene's workloads, as patches for a cluster that has those workloads already.

use super::{comment, objects};
use crate::{
    api::{Json, Kind, NamespacedName, object},
    cluster::{Cluster, STAND_IN},
    kubectl::quoted,
    task,
    text::{Message, msg},
};

const FIELDS: [&str; 4] = ["affinity", "nodeSelector", "tolerations", "topologySpreadConstraints"];

pub async fn write(cluster: &Cluster) -> String {
    let mut script = header();
    for (kind, tree) in objects(cluster) {
        // A pod's and a Job's scheduling fields cannot be changed.
        if !kind.is_workload() || kind == Kind::Job {
            continue;
        }
        let operations = operations(cluster, &kind, &tree);
        if operations.is_empty() {
            continue;
        }
        let NamespacedName { namespace, name } = NamespacedName::of(&tree);
        let target = format!("{} {} -n {}", kind.name().to_lowercase(), quoted(&name), quoted(&namespace));
        let command = format!("kubectl patch {target} --type=json -p {}", quoted(&Json::from(operations).to_string()));
        if tree.at("metadata.annotations").get(STAND_IN).is_some() {
            script += &comment(msg!("export-patch-guessed"));
            script += &comment(Message::verbatim(command));
        } else {
            script += &format!("{command}\n");
        }
        task::yield_now().await;
    }
    script
}

fn header() -> String {
    let introduction = comment(msg!("export-patches-introduction"));
    let usage = quoted(&msg!("export-patches-usage").to_string());
    format!(
        r#"#!/usr/bin/env bash
{introduction}set -euo pipefail
context=${{1:?{usage}}}
kubectl() {{ command kubectl --context "$context" "$@"; }}

"#
    )
}

/// A JSON patch for the workload. The live workload may have a field that the scene never knew, so a field is set to
/// null only if an earlier revision in the scene had it.
fn operations(cluster: &Cluster, kind: &Kind, workload: &Json) -> Vec<Json> {
    let revisions = cluster.store().get(kind, &NamespacedName::of(workload)).map(|owner| cluster.revisions(owner));
    let spec = workload.at("spec.template.spec");
    let mut operations = Vec::new();
    for field in FIELDS {
        let was_set = revisions.iter().flatten().any(|old| !old.template["spec"][field].is_null());
        if was_set || !spec[field].is_null() {
            let mut operation = object! { "op" => "add", "path" => format!("/spec/template/spec/{field}") };
            // `object!` would leave a null out.
            *operation.slot("value") = spec[field].clone();
            operations.push(operation);
        }
    }
    operations
}
