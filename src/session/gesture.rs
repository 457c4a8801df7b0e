//! Turns what people do on the board into commands. Every gesture is a line that could have been typed.

use super::{
    node_actions::NodeAction,
    pod_edits::{add_toleration, change_rule},
};
use crate::{
    api::{Json, NamespacedName, Pod, Taint, Text, Toleration},
    board::Rule,
    cluster::Cluster,
    kubectl::here_document,
    manifest,
    text::{Message, msg},
    wording::{self, pod_name},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    Place(NamespacedName, Text),
    LeavePending(NamespacedName),
    AddToleration(NamespacedName, Toleration),
    /// Adds a rule to a pod, takes one away, or puts the second in the place of the first.
    ChangeRule(NamespacedName, Option<Rule>, Option<Rule>),
    AddTaint(Text, Taint),
    /// Puts the second taint in the place of the first.
    ReplaceTaint(Text, Taint, Taint),
    RemoveTaint(Text, Taint),
    DeletePod(NamespacedName),
    /// Asks the pod's owner for this many pods.
    Scale(NamespacedName, i64),
    NodeAction(Vec<Text>, NodeAction),
}

/// A command that runs only if the user presses its button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub text: Message,
    pub button: Message,
    pub script: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Run this, and then perhaps offer more.
    Run(String, Option<Offer>),
    /// Run this, and explain why it took this form.
    RunAndSay(String, Message),
    /// The command fails for this reason. It is still run, so that the terminal shows what Kubernetes says.
    Refused(String, Message),
    /// A real cluster cannot do this. A dialog with this heading offers the closest command, which has side effects.
    Alternative(Message, Offer),
    /// The command has wide effects, so the board previews them and asks first.
    Confirm(Offer),
    /// There is nothing to run, but there is more to offer.
    Offer(Offer),
    /// There is nothing to run, only this message to show.
    Say(Message),
}

/// A command that reads this manifest from a here-document.
pub fn with_manifest(command: &str, tree: &Json) -> String {
    let (redirection, body) = here_document(&manifest::to_yaml(tree));
    format!("{command} -f - {redirection}{body}")
}

/// The name, and its namespace unless that is the default one. Stored names need no quoting.
pub fn name_and_namespace(key: &NamespacedName) -> String {
    if &*key.namespace == "default" { key.name.to_string() } else { format!("{} -n {}", key.name, key.namespace) }
}

pub fn delete_command(pod: &Pod) -> String {
    format!("kubectl delete pod {} --wait=false", name_and_namespace(pod.key()))
}

impl Gesture {
    pub fn plan(&self, cluster: &Cluster) -> Plan {
        let pod = match self {
            Gesture::AddTaint(node, taint) => return add_taint(cluster, node, taint),
            Gesture::RemoveTaint(node, taint) => {
                return Plan::Run(format!("kubectl taint nodes {node} {taint}-"), None);
            }
            Gesture::ReplaceTaint(node, old, new) if old.clashes_with(new) => return add_taint(cluster, node, new),
            Gesture::ReplaceTaint(node, old, new) => {
                return Plan::Run(format!("kubectl taint nodes {node} {old}- {new} --overwrite"), None);
            }
            Gesture::NodeAction(nodes, action) => return action.plan(cluster, nodes),
            Gesture::Place(key, _)
            | Gesture::LeavePending(key)
            | Gesture::AddToleration(key, _)
            | Gesture::ChangeRule(key, ..)
            | Gesture::Scale(key, _)
            | Gesture::DeletePod(key) => cluster.pod(key),
        };
        match (pod, self) {
            (None, _) => Plan::Say(msg!("gesture-pod-gone")),
            (Some(pod), _) if pod.is_terminating() => Plan::Say(msg!("gesture-pod-terminating", pod = pod_name(pod))),
            (Some(pod), Gesture::Place(_, node)) => place(cluster, pod, Some(node)),
            (Some(pod), Gesture::LeavePending(_)) => place(cluster, pod, None),
            (Some(pod), Gesture::AddToleration(_, toleration)) => add_toleration(cluster, pod, toleration),
            (Some(pod), Gesture::ChangeRule(_, old, new)) => change_rule(cluster, pod, old.as_ref(), new.as_ref()),
            (Some(pod), Gesture::Scale(_, count)) => scale(cluster, pod, *count),
            (Some(pod), _) => Plan::Run(delete_command(pod), None),
        }
    }
}

fn scale(cluster: &Cluster, pod: &Pod, count: i64) -> Plan {
    let Some(owner) = cluster.store().top_owner_of(&pod.meta) else {
        return Plan::Say(msg!("gesture-no-owner"));
    };
    let kind = owner.kind.name().to_lowercase();
    Plan::Run(format!("kubectl scale {kind} {} --replicas={count}", name_and_namespace(&owner.meta.key)), None)
}

fn add_taint(cluster: &Cluster, node: &str, taint: &Taint) -> Plan {
    match cluster.node(node).and_then(|found| found.taints.iter().find(|own| own.clashes_with(taint))) {
        Some(own) if own == taint => Plan::Say(msg!("gesture-has-taint", node)),
        clash => Plan::Run(
            format!("kubectl taint nodes {node} {taint}{}", if clash.is_some() { " --overwrite" } else { "" }),
            None,
        ),
    }
}

/// Places the pod on a node, or with `None` leaves it Pending.
fn place(cluster: &Cluster, pod: &Pod, node: Option<&Text>) -> Plan {
    match &pod.node {
        Some(own) if Some(own) == node => return Plan::Say(msg!("gesture-stays", pod = pod_name(pod), node = own)),
        Some(own) => return offer_to_delete(pod, own),
        None => {}
    }
    let verdict = cluster.verdict(pod);
    let script = format!("place {} {}", name_and_namespace(pod.key()), node.map_or("--pending", |node| node));
    let refusal = match node {
        _ if pod.spec.gated => Some(msg!("gesture-gated", pod = pod_name(pod))),
        Some(node) => {
            let (fits, why) = wording::fit(cluster, &verdict, pod, node);
            if fits { None } else { Some(why) }
        }
        None => verdict.feasible().next().map(|node| msg!("gesture-does-fit", pod = pod_name(pod), node)),
    };
    match refusal {
        Some(why) => Plan::Refused(script, why),
        None => Plan::Run(script, None),
    }
}

/// The nearest thing to moving a pod that is on a node.
fn offer_to_delete(pod: &Pod, node: &str) -> Plan {
    let (consequence, button) = match &pod.meta.owner {
        Some(_) => (msg!("gesture-owner-replaces"), msg!("gesture-delete-and-replace")),
        None => (msg!("replacement-none", count = 1), msg!("gesture-delete-for-good")),
    };
    let text = msg!("gesture-bound", pod = pod_name(pod), node).then(consequence);
    Plan::Alternative(msg!("gesture-never-moves"), Offer { text, button, script: delete_command(pod) })
}
