//! The scheduling fields of a scene's workloads, as patches for a cluster that has those workloads already.

use super::objects;
use crate::{
    api::{Json, Kind, NamespacedName, object},
    cluster::{Cluster, STAND_IN},
    kubectl::quoted,
    task,
};

const FIELDS: [&str; 4] = ["affinity", "nodeSelector", "tolerations", "topologySpreadConstraints"];
const HEADER: &str = r#"#!/usr/bin/env bash
# Gives workloads the tolerations, node selector, affinity and spread that they have in a Lunch Rush scene.
# A field that a workload never had in the scene is left as it is, and so is everything else.
# Keep only the lines that you want: a patch that changes something starts a rollout.
set -euo pipefail
context=${1:?Name the cluster: bash patches.sh CONTEXT}
kubectl() { command kubectl --context "$context" "$@"; }

"#;

pub async fn write(cluster: &Cluster) -> String {
    let mut script = String::from(HEADER);
    // A pod's and a Job's scheduling fields cannot be changed.
    for (kind, tree) in objects(cluster).iter().filter(|(kind, _)| kind.is_workload() && *kind != Kind::Job) {
        let annotations = tree.at("metadata.annotations");
        let is_stand_in = annotations.get(STAND_IN).is_some();
        // The live workload may have a field that the scene never knew. Only one that was taken off here is removed.
        let revisions = cluster.store().get(kind, &NamespacedName::of(tree)).map(|owner| cluster.revisions(owner));
        let was_set = |field: &str| revisions.iter().flatten().any(|old| !old.template["spec"][field].is_null());
        let spec = tree.at("spec.template.spec");
        let operation = |field: &&str| {
            let mut operation = object! { "op" => "add", "path" => format!("/spec/template/spec/{field}") };
            *operation.slot("value") = spec[field].clone();
            operation
        };
        let operations: Vec<Json> =
            FIELDS.iter().filter(|field| !spec[field].is_null() || was_set(field)).map(operation).collect();
        if operations.is_empty() {
            continue;
        }
        let NamespacedName { namespace, name } = NamespacedName::of(tree);
        let target = format!("{} {} -n {}", kind.name().to_lowercase(), quoted(&name), quoted(&namespace));
        let command = format!("kubectl patch {target} --type=json -p {}", quoted(&Json::from(operations).to_string()));
        if is_stand_in {
            let command = command.replace(char::is_control, " ");
            script += &format!("# Worked out from its pods, so compare it with the real one first:\n# {command}\n");
        } else {
            script += &format!("{command}\n");
        }
        task::yield_now().await;
    }
    script
}
