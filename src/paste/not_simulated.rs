//! Objects that decide whether pods run, and that the engine cannot play.

use super::At;
use crate::api::{Json, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotSimulated {
    pub at: At,
    /// Such as `ScaledJob worker`.
    pub what: String,
    /// Follows `what`, to make one or two sentences.
    pub why: &'static str,
    pub scope: Scope,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It brings pods of its own.
    OwnPods,
    /// It may change any of the manifests beside it.
    Manifests,
    /// It may change or refuse the pods that are still to be made, in this namespace or in all.
    NewPods(Option<Text>),
}

/// Whether a map at any depth has a field of this name with a value that passes the test.
fn has_field(tree: &Json, test: &dyn Fn(&str, &Json) -> bool) -> bool {
    tree.entries().iter().any(|(name, value)| test(name, value) || has_field(value, test))
        || tree.items().iter().any(|item| has_field(item, test))
}

fn places_pods(kind: &str, spec: &Json) -> bool {
    let sizes_a_container = |list: &Json| ["cpu", "memory"].iter().any(|resource| list.get(resource).is_some());
    has_field(spec, &|name, value| match name {
        "containers" | "tolerations" | "topologySpreadConstraints" => value.items().iter().any(Json::is_map),
        "affinity" | "nodeAffinity" | "podAffinity" | "podAntiAffinity" | "nodePlacement" => {
            !value.entries().is_empty()
        }
        // A policy, or a selector with `matchLabels`, chooses the nodes that a setting is for.
        "nodeSelector" => {
            !kind.ends_with("Policy")
                && value.entries().iter().any(|(key, _)| !matches!(&**key, "matchLabels" | "matchExpressions"))
        }
        "resources" => sizes_a_container(&value["requests"]) || sizes_a_container(&value["limits"]),
        _ => false,
    })
}

/// Whether the rules of a policy or a webhook name pods, their owners or everything.
fn covers_pods(tree: &Json) -> bool {
    const COVERED: [&str; 8] = ["*", "pod", "deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob"];
    let is_covered = |kind: &Json| {
        let name = kind.str().rsplit('/').next().unwrap_or_default().to_lowercase();
        COVERED.contains(&name.trim_end_matches('s'))
    };
    has_field(tree, &|name, value| matches!(name, "resources" | "kinds") && value.items().iter().any(is_covered))
}

/// For an object that is otherwise skipped: why it matters, if it does.
pub fn of(kind: &str, api_version: &str, tree: &Json) -> Option<(&'static str, Scope)> {
    let group = api_version.split('/').next().unwrap_or_default();
    let is_policy =
        ["admissionregistration.k8s.io", "kyverno.io", "gatekeeper.sh"].iter().any(|own| group.ends_with(own));
    match kind {
        "Kustomization" | "Component" if group.starts_with("kustomize.") => Some((
            "is not rendered, and its patches may change where pods go. Give the doctor the output of: kubectl kustomize DIR",
            Scope::Manifests,
        )),
        "HelmRelease" | "HelmChart" => Some((UNRENDERED, Scope::OwnPods)),
        "Application" | "ApplicationSet" if group == "argoproj.io" => Some((UNRENDERED, Scope::OwnPods)),
        // It describes fields, and holds no values.
        "CustomResourceDefinition" => None,
        _ if is_policy => covers_pods(tree).then(|| {
            let namespace = tree.at("metadata.namespace").some_text().filter(|_| kind == "Policy");
            ("may change or refuse new pods, and is not simulated. Try them with: kubectl apply --dry-run=server", Scope::NewPods(namespace))
        }),
        _ => places_pods(kind, &tree["spec"]).then_some((
            "makes pods through a controller that is not simulated, so where they go was not checked. Give the doctor a pod of it.",
            Scope::OwnPods,
        )),
    }
}

const UNRENDERED: &str = "names manifests that are not in the input. Give the doctor what they render to.";
