//! Objects that decide whether pods run, and that the engine cannot play.

use std::collections::BTreeSet;

use super::{At, Found, InputFormat, line::MAX_NAME_LENGTH};
use crate::{
    api::{Json, Kind, Text},
    text::{Message, msg},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotSimulated {
    pub at: At,
    /// Names the object, and says why it matters.
    pub message: Message,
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
pub fn of(kind: &str, api_version: &str, tree: &Json, at: At, name: &str) -> Option<NotSimulated> {
    let group = api_version.split('/').next().unwrap_or_default();
    let is_policy =
        ["admissionregistration.k8s.io", "kyverno.io", "gatekeeper.sh"].iter().any(|own| group.ends_with(own));
    let [short_kind, name] = [kind, name].map(|text| text.chars().take(MAX_NAME_LENGTH).collect::<String>());
    let object = format!("{short_kind} {name}");
    let object = object.trim_end();
    let (message, scope) = match kind {
        "Kustomization" | "Component" if group.starts_with("kustomize.") => {
            (msg!("paste-not-simulated-kustomize", object), Scope::Manifests)
        }
        "HelmRelease" | "HelmChart" => (msg!("paste-not-simulated-unrendered", object), Scope::OwnPods),
        "Application" | "ApplicationSet" if group == "argoproj.io" => {
            (msg!("paste-not-simulated-unrendered", object), Scope::OwnPods)
        }
        // It describes fields, and holds no values.
        "CustomResourceDefinition" => return None,
        _ if is_policy && covers_pods(tree) => {
            let namespace = if kind == "Policy" { tree.at("metadata.namespace").some_text() } else { None };
            (msg!("paste-not-simulated-policy", object), Scope::NewPods(namespace))
        }
        _ if !is_policy && places_pods(kind, &tree["spec"]) => {
            (msg!("paste-not-simulated-controller", object), Scope::OwnPods)
        }
        _ => return None,
    };
    Some(NotSimulated { at, message, scope })
}

/// A policy without a binding and a binding without its policy do nothing, but the other half may only be missing from
/// the input. A dump of both kinds has shown that it does not exist.
pub fn halves_of_policies(objects: &[Found]) -> Vec<NotSimulated> {
    let of_kind = |kind: Kind| objects.iter().filter(move |found| found.kind == kind);
    let policies: Vec<&Found> = of_kind(Kind::ValidatingAdmissionPolicy).collect();
    let bindings: Vec<&Found> = of_kind(Kind::ValidatingAdmissionPolicyBinding).collect();
    let is_dumped = |all: &[&Found]| all.iter().any(|found| found.form == InputFormat::Stored);
    if is_dumped(&policies) && is_dumped(&bindings) {
        return Vec::new();
    }
    let named: BTreeSet<&str> = policies.iter().map(|policy| policy.tree.at("metadata.name").str()).collect();
    let bound: BTreeSet<&str> = bindings.iter().map(|binding| binding.tree.at("spec.policyName").str()).collect();
    let unbound =
        policies.iter().filter(|it| covers_pods(&it.tree) && !bound.contains(it.tree.at("metadata.name").str()));
    let dangling = bindings.iter().filter(|it| !named.contains(it.tree.at("spec.policyName").str()));
    let command = "kubectl get validatingadmissionpolicy,validatingadmissionpolicybinding -o yaml";
    let half = |found: &&Found| {
        let message = msg!("paste-half-of-policy", kind = found.kind.name(), name = found.key().name, command);
        NotSimulated { at: found.origin.at, message, scope: Scope::NewPods(None) }
    };
    unbound.chain(dangling).map(half).collect()
}
