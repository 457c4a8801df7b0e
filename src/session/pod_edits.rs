//! Changes what a tray carries, in the way that a real cluster allows: a pod may gain a key, and all else goes to
//! its owner's template or makes a new pod.

use super::{
    cluster_facts::own_tolerations,
    gesture::{Offer, Plan, delete, named, with_manifest},
    rules::{Rule, Slot},
};
use crate::{
    api::{Json, Kind, NamespacedName, Object, Pod, Toleration, list, object},
    cluster::Cluster,
    kubectl::quoted,
    wording,
};

const FIELDS: [&str; 4] = ["affinity", "nodeSelector", "tolerations", "topologySpreadConstraints"];

fn patch(kind: &Kind, key: &NamespacedName, operations: Json) -> String {
    let kind = kind.name().to_lowercase();
    format!("kubectl patch {kind} {} --type=json -p {}", named(key), quoted(&operations.to_string()))
}

fn template(owner: &Object) -> &Json {
    owner.tree.at("spec.template.spec")
}

/// The command that gives the owner's template this spec.
fn patch_template(owner: &Object, spec: &Json) -> String {
    let change = |field: &&str| {
        let operation = if spec[field].is_null() { "remove" } else { "add" };
        object! { "op" => operation, "path" => format!("/spec/template/spec/{field}"), "value" => &spec[field] }
    };
    let changes: Vec<Json> = FIELDS.iter().filter(|field| spec[field] != template(owner)[field]).map(change).collect();
    patch(&owner.kind, &owner.meta.key, changes.into())
}

fn changed(spec: &Json, old: Option<&Rule>, new: Option<&Rule>) -> Json {
    let mut spec = spec.clone();
    match old {
        Some(old) => old.replace_in(&mut spec, new),
        None => drop(new.inspect(|new| new.add_to(&mut spec))),
    }
    spec
}

/// What the tray carries and can be changed: its own keys, and the other rules of its owner's template.
pub fn rules_of(cluster: &Cluster, pod: &Pod) -> Vec<Rule> {
    let spec = cluster.store().top_owner_of(&pod.meta).map_or(&pod.tree["spec"], |owner| template(owner));
    let others = Rule::all_of(spec).into_iter().filter(|rule| rule.slot != Slot::Toleration);
    own_tolerations(pod).iter().map(Rule::key).chain(others).collect()
}

pub fn add_toleration(cluster: &Cluster, pod: &Pod, key: &Toleration) -> Plan {
    if pod.spec.tolerations.contains(key) {
        return Plan::Say(format!("{} already carries that key.", wording::pod_name(pod)));
    }
    let rule = Rule::key(key);
    let lacks_it = |owner: &Object| !Rule::all_of(template(owner)).iter().any(|own| own.is_like(&rule));
    let owner = cluster.store().top_owner_of(&pod.meta).filter(|owner| owner.kind != Kind::Job && lacks_it(owner));
    let offer = owner.map(|owner| Offer {
        text: format!("Only {} has the new key; a replacement would not.", wording::pod_name(pod)),
        button: format!("Give it to all of {}", owner.meta.key.name),
        script: patch_template(owner, &changed(template(owner), None, Some(&rule))),
    });
    let add = object! { "op" => "add", "path" => "/spec/tolerations/-", "value" => key.tree() };
    Plan::Run(patch(&Kind::Pod, pod.key(), list![add]), offer)
}

/// Adds a rule, takes one away, or with both puts the new in the place of the old.
pub fn amend(cluster: &Cluster, pod: &Pod, old: Option<&Rule>, new: Option<&Rule>) -> Plan {
    let Some(noun) = old.or(new).map(|rule| rule.slot.noun()) else { return Plan::Say(String::new()) };
    let heading = match (old, new) {
        (Some(_), None) => format!("A pod cannot give a {noun} back"),
        (Some(_), Some(_)) => format!("A pod's {noun} cannot be changed"),
        (None, _) => format!("A pod cannot take a new {noun}"),
    };
    match (cluster.store().top_owner_of(&pod.meta), &pod.meta.owner) {
        (Some(owner), _) if owner.kind == Kind::Job => {
            Plan::Say(format!("{heading}, and neither can the template of a Job. Make a new Job."))
        }
        (Some(owner), _) => amend_template(pod, owner, heading, old, new),
        (None, Some(owner)) => Plan::Say(format!("{heading}, and its owner, {}, is not in this cluster.", owner.name)),
        (None, None) => remake(pod, heading, old, new),
    }
}

fn amend_template(pod: &Pod, owner: &Object, heading: String, old: Option<&Rule>, new: Option<&Rule>) -> Plan {
    let new = new.map(|rule| rule.clone().about(owner.tree.at("spec.selector")));
    let (name, own) = (&owner.meta.key.name, Rule::all_of(template(owner)));
    let from_template = old.filter(|old| own.iter().any(|rule| rule.is_like(old)));
    let spec = changed(template(owner), from_template, new.as_ref());
    let rolls = owner.kind != Kind::ReplicaSet && owner.tree.at("spec.updateStrategy.type").str() != "OnDelete";
    let sequel =
        if rolls { "That starts a rollout, which replaces its trays." } else { "Only new trays will have it." };
    let (text, button, script) = match (spec == *template(owner), old) {
        (true, Some(old)) if from_template.is_none() => (
            format!(
                "The template of {name} lacks this {}. Delete the tray, and its owner makes one without it.",
                old.slot.noun()
            ),
            "Delete it, get a new one",
            delete(pod),
        ),
        (true, _) => return Plan::Say(format!("The template of {name} has that already.")),
        (false, None) => {
            let note = format!("{heading}, so it went to the template of {name}. {sequel}");
            return Plan::RunAndSay(patch_template(owner, &spec), note);
        }
        (false, Some(_)) => (
            format!("The change goes to the template of {name}. {sequel}"),
            "Change the template",
            patch_template(owner, &spec),
        ),
    };
    Plan::Ask(heading, Offer { text, button: button.into(), script })
}

/// Replaces a bare pod by one like it, without its node and with the change.
fn remake(pod: &Pod, heading: String, old: Option<&Rule>, new: Option<&Rule>) -> Plan {
    let (meta, mut spec) = (&pod.tree["metadata"], pod.tree["spec"].clone());
    let labels = if pod.meta.labels.is_empty() {
        object! { "app" => pod.name() }
    } else {
        meta["labels"].clone()
    };
    spec.remove("nodeName");
    spec.set_unless_empty("tolerations", own_tolerations(pod).iter().map(Toleration::tree).collect::<Vec<_>>());
    let new = new.map(|rule| rule.clone().about(&object! { "matchLabels" => &labels }));
    let (name, new_spec) = (wording::pod_name(pod), changed(&spec, old, new.as_ref()));
    if new_spec == spec {
        return Plan::Say(format!("{name} has that already."));
    }
    let metadata = object! { "name" => &meta["name"], "namespace" => &meta["namespace"], "labels" => labels, "annotations" => &meta["annotations"] };
    let remade = object! { "apiVersion" => "v1", "kind" => "Pod", "metadata" => metadata, "spec" => new_spec };
    let offer = Offer {
        text: format!("{name} must be deleted and made again. That is a new pod, which starts from Pending."),
        button: "Replace the tray".into(),
        script: with_manifest("kubectl replace --force --grace-period=0", &remade),
    };
    Plan::Ask(heading, offer)
}
