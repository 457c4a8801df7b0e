//! Turns what people do on the board into commands. Every gesture is a line that could have been typed.

use std::borrow::Cow;

use super::board::own_keys;
use crate::{
    api::{Json, Key, Object, Pod, Taint, Text, Toleration, list, object},
    cluster::Cluster,
    manifest, story,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    Place(Key, Text),
    LeavePending(Key),
    GiveKey(Key, Toleration),
    TakeKey(Key, Toleration),
    Lock(Text, Taint),
    Unlock(Text, Taint),
    DeleteTray(Key),
}

/// A command that is put to the user rather than run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub text: String,
    pub button: String,
    pub script: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Run this, and then perhaps offer more.
    Run(String, Option<Offer>),
    /// The command fails for this reason. It is still run, so that the terminal shows what Kubernetes says.
    Bounce(String, String),
    /// A real cluster cannot do just that; the nearest thing has a price.
    Ask(&'static str, Offer),
    /// There is nothing to do.
    Say(String),
}

pub fn quoted(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or(Cow::Borrowed("''"))
}

/// A command that reads this manifest from a here-document.
pub fn with_manifest(command: &str, tree: &Json) -> String {
    let (text, mut end) = (manifest::to_yaml(tree), "EOF".to_string());
    while text.contains(&end) {
        end.push('_');
    }
    format!("{command} -f - <<'{end}'\n{text}{end}")
}

/// The name, and its namespace unless that is the default one. Stored names need no quoting.
fn named(key: &Key) -> String {
    if &*key.namespace == "default" { key.name.to_string() } else { format!("{} -n {}", key.name, key.namespace) }
}

fn delete(pod: &Pod) -> String {
    format!("kubectl delete pod {} --wait=false", named(pod.key()))
}

fn patch(kind: &str, key: &Key, operation: Json) -> String {
    format!("kubectl patch {kind} {} --type=json -p {}", named(key), quoted(&list![operation].to_string()))
}

fn patch_owner(owner: &Object, operation: Json) -> String {
    patch(&owner.kind.name().to_lowercase(), &owner.meta.key, operation)
}

fn template_keys(owner: &Object) -> Vec<Toleration> {
    owner.tree.at("spec.template.spec.tolerations").items().iter().map(Toleration::of).collect()
}

/// The key that opens this lock and no other.
pub fn key_for(taint: &Taint) -> Toleration {
    let value = (!taint.value.is_empty()).then(|| taint.value.clone());
    Toleration { key: taint.key.clone(), value, effect: Some(taint.effect), seconds: None }
}

impl Gesture {
    pub fn plan(&self, cluster: &Cluster) -> Plan {
        let pod = match self {
            Gesture::Lock(node, taint) => return lock(cluster, node, taint),
            Gesture::Unlock(node, taint) => return Plan::Run(format!("kubectl taint nodes {node} {taint}-"), None),
            Gesture::Place(key, _)
            | Gesture::LeavePending(key)
            | Gesture::GiveKey(key, _)
            | Gesture::TakeKey(key, _)
            | Gesture::DeleteTray(key) => cluster.pod(key),
        };
        match (pod, self) {
            (None, _) => Plan::Say("That tray is gone.".into()),
            (Some(pod), _) if pod.is_terminating() => {
                Plan::Say(format!("{} is already leaving, and nothing can stop that.", story::tray_name(pod)))
            }
            (Some(pod), Gesture::Place(_, node)) => place(cluster, pod, Some(node)),
            (Some(pod), Gesture::LeavePending(_)) => place(cluster, pod, None),
            (Some(pod), Gesture::GiveKey(_, key)) => give_key(cluster, pod, key),
            (Some(pod), Gesture::TakeKey(_, key)) => take_key(cluster, pod, key),
            (Some(pod), _) => Plan::Run(delete(pod), None),
        }
    }
}

fn lock(cluster: &Cluster, node: &str, taint: &Taint) -> Plan {
    match cluster.node(node).and_then(|found| found.taints.iter().find(|own| own.clashes_with(taint))) {
        Some(own) if own == taint => Plan::Say(format!("{node} already has that lock.")),
        clash => Plan::Run(
            format!("kubectl taint nodes {node} {taint}{}", if clash.is_some() { " --overwrite" } else { "" }),
            None,
        ),
    }
}

/// Onto a node, or with `None` into Pending.
fn place(cluster: &Cluster, pod: &Pod, node: Option<&Text>) -> Plan {
    let name = story::tray_name(pod);
    if let Some(own) = &pod.node {
        let (sequel, button) = match &pod.meta.owner {
            _ if Some(own) == node => return Plan::Say(format!("{name} stays on {own}.")),
            Some(_) => (
                "Its owner will then make a new tray, which starts from Pending and may land anywhere that it fits.",
                "Delete it, get a new one",
            ),
            None => ("It has no owner, so nothing will replace it.", "Delete it for good"),
        };
        let text = format!("{name} is bound to {own} for life. All that you can do is delete it. {sequel}");
        return Plan::Ask("A placed tray never moves", Offer { text, button: button.into(), script: delete(pod) });
    }
    let (verdict, script) =
        (cluster.verdict(pod), format!("place {} {}", named(pod.key()), node.map_or("--pending", |node| node)));
    let refusal = match node {
        _ if pod.spec.gated => Some(format!("{name} has a scheduling gate, so nobody may place it yet.")),
        Some(node) => Some(story::fit(cluster, &verdict, pod, node)).filter(|(fits, _)| !fits).map(|(_, why)| why),
        None => verdict.feasible().next().map(|node| {
            format!("{name} does fit somewhere: {node} would take it. Only a tray that fits nowhere stays Pending.")
        }),
    };
    refusal.map_or(Plan::Run(script.clone(), None), |why| Plan::Bounce(script, why))
}

fn give_key(cluster: &Cluster, pod: &Pod, key: &Toleration) -> Plan {
    if pod.spec.tolerations.contains(key) {
        return Plan::Say(format!("{} already carries that key.", story::tray_name(pod)));
    }
    let add = |path: &str, has_list: bool| match has_list {
        true => object! { "op" => "add", "path" => format!("{path}/-"), "value" => key.tree() },
        false => object! { "op" => "add", "path" => path, "value" => list![key.tree()] },
    };
    let owner = cluster
        .store()
        .top_owner_of(&pod.meta)
        .filter(|owner| owner.kind != crate::api::Kind::Job && !template_keys(owner).contains(key));
    let offer = owner.map(|owner| Offer {
        text: "Only this tray has it; a replacement would not.".into(),
        button: format!("Give it to all of {}", owner.meta.key.name),
        script: patch_owner(owner, add("/spec/template/spec/tolerations", !template_keys(owner).is_empty())),
    });
    Plan::Run(patch("pod", pod.key(), add("/spec/tolerations", true)), offer)
}

fn take_key(cluster: &Cluster, pod: &Pod, key: &Toleration) -> Plan {
    let (name, owner) = (story::tray_name(pod), cluster.store().top_owner_of(&pod.meta));
    let in_template = owner.and_then(|owner| Some((owner, template_keys(owner).iter().position(|own| own == key)?)));
    let (text, button, script) = match (in_template, owner) {
        (Some((owner, index)), _) => (
            format!(
                "The key comes from the template of {}. Taking it from there starts a rollout, which replaces its trays.",
                owner.meta.key.name
            ),
            "Change the template",
            patch_owner(
                owner,
                object! { "op" => "remove", "path" => format!("/spec/template/spec/tolerations/{index}") },
            ),
        ),
        (None, Some(_)) => (
            format!("Only {name} has this key. Delete it, and its owner makes a new tray without the key."),
            "Delete it, get a new one",
            delete(pod),
        ),
        (None, None) => (
            format!(
                "{name} must be deleted and made again without the key. That is a new pod, which starts from Pending."
            ),
            "Replace the tray",
            with_manifest("kubectl replace --force --grace-period=0", &remade(pod, key)),
        ),
    };
    Plan::Ask("A pod cannot give a key back", Offer { text, button: button.into(), script })
}

/// The manifest of a pod like this one, without its node and one of its keys.
fn remade(pod: &Pod, without: &Toleration) -> Json {
    let (meta, mut spec) = (&pod.tree["metadata"], pod.tree["spec"].clone());
    spec.remove("nodeName");
    spec.set_unless_empty(
        "tolerations",
        own_keys(pod).iter().filter(|key| *key != without).map(Toleration::tree).collect::<Vec<_>>(),
    );
    let metadata = object! { "name" => &meta["name"], "namespace" => &meta["namespace"], "labels" => &meta["labels"], "annotations" => &meta["annotations"] };
    object! { "apiVersion" => "v1", "kind" => "Pod", "metadata" => metadata, "spec" => spec }
}
