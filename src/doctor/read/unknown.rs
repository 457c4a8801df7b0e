//! What a paste does not say, and the commands that would.

use super::{COLLECT, Form, Found, Known, Paste, Unknown, line::is_name};
use crate::api::{Key, Kind};

const NODES: &str = "kubectl get nodes -o yaml";
/// More pods than this are asked for all at once.
const MOST_NAMED: usize = 3;

type Fact = (&'static str, fn(&Known) -> bool);

const OF_NODES: [Fact; 5] = [
    ("names", |known| known.name),
    ("taints", |known| known.taints),
    ("further taints", |known| known.every_taint || !known.taints),
    ("labels", |known| known.labels),
    ("capacity", |known| known.capacity),
];
const OF_PODS: [Fact; 4] = [
    ("tolerations", |known| known.tolerations),
    ("node selector", |known| known.node_selector),
    ("affinity", |known| known.affinity),
    ("requests", |known| known.requests),
];

impl Paste {
    /// What is missing for a full answer, each with the command that supplies it.
    pub fn unknowns(&self) -> Vec<Unknown> {
        let mut unknowns = Vec::new();
        let mut ask = |what: String, command: &str| unknowns.push(Unknown { what, command: command.into() });
        let workloads =
            || self.objects.iter().filter(|found| found.pod_spec_path().is_some() && found.form != Form::Resident);
        let only_named = self.pods_only_named();
        match &only_named[..] {
            [] if workloads().next().is_none() => {
                ask("the pod".into(), "kubectl get pods -A --field-selector=status.phase=Pending -o yaml")
            }
            few if few.len() <= MOST_NAMED => {
                few.iter().for_each(|key| ask(format!("the pod {}", key.name), &get("pod", key)))
            }
            many => ask(format!("{} Pending pods", many.len()), COLLECT),
        }
        let partial = workloads().filter(|found| found.tree.at("spec.nodeName").is_null());
        for (found, facts) in partial.filter_map(|found| Some((found, missing(&OF_PODS, &[found])?))).take(MOST_NAMED) {
            let command = match found.form {
                Form::Values => "helm template RELEASE CHART -f values.yaml".into(),
                _ if found.known.name => get(&found.kind.name().to_lowercase(), &found.key()),
                _ => format!("kubectl get {} NAME -n NAMESPACE -o yaml", found.kind.name().to_lowercase()),
            };
            ask(format!("the {facts} of {} {}", found.kind.name(), found.key().name), &command);
        }
        let nodes: Vec<&Found> = self.nodes().collect();
        let partial = nodes.iter().filter(|node| missing(&OF_NODES, &[node]).is_some()).count();
        match missing(&OF_NODES, &nodes) {
            _ if nodes.is_empty() => ask("the nodes".into(), NODES),
            Some(facts) => ask(format!("the {facts} of {partial} node{}", if partial == 1 { "" } else { "s" }), NODES),
            None if nodes.iter().any(|node| !node.known.pods) && workloads().next().is_some() => {
                ask("the pods that already take up room on the nodes".into(), "kubectl get pods -A -o json");
            }
            None => {}
        }
        unknowns
    }

    /// The waiting pods of which there is only a row or an event.
    fn pods_only_named(&self) -> Vec<&Key> {
        let mut given: Vec<Key> = self
            .objects
            .iter()
            .filter(|found| found.kind == Kind::Pod)
            .map(|pod| Key::global(&pod.key().name))
            .collect();
        given.sort();
        let rows = self.rows.iter().filter(|row| &*row.status == "Pending").map(|row| &row.key);
        let mut named: Vec<&Key> = rows.chain(self.events.iter().filter_map(|event| event.pod.as_ref())).collect();
        named.retain(|key| given.binary_search(&Key::global(&key.name)).is_err());
        named.sort();
        named.dedup();
        named
    }
}

/// `labels and capacity`, if any of the objects lacks some.
fn missing(facts: &[Fact], objects: &[&Found]) -> Option<String> {
    let lacking = facts.iter().filter(|(_, has)| objects.iter().any(|found| !has(&found.known)));
    let mut names: Vec<&str> = lacking.map(|(name, _)| *name).collect();
    let last = names.pop()?;
    Some(if names.is_empty() { last.into() } else { format!("{} and {last}", names.join(", ")) })
}

/// Only a sound name goes into a command.
fn get(kind: &str, key: &Key) -> String {
    let [kind, name, namespace] = [(kind, "KIND"), (&*key.name, "NAME"), (&*key.namespace, "NAMESPACE")]
        .map(|(word, blank)| if is_name(word) { word } else { blank });
    match &*key.namespace {
        "" => format!("kubectl get {kind} {name} -o yaml"),
        _ => format!("kubectl get {kind} {name} -n {namespace} -o yaml"),
    }
}
