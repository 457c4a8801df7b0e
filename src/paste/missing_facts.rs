//! What a paste does not say, and the commands that would.

use super::{COLLECT, Cause, Found, InputFormat, Known, Paste, SchedulingEvent, Unknown, line::is_name};
use crate::{
    api::{Kind, NamespacedName, Text},
    wording::{listed, phrases::counted},
};

const NODES: &str = "kubectl get nodes -o yaml";
/// More pods than this are asked for all at once.
const MAX_NAMED: usize = 3;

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
        let workloads = || self.subjects().filter(|found| found.pod_spec_path().is_some());
        let only_named = self.pods_only_named();
        match &only_named[..] {
            [] if workloads().next().is_none() => {
                ask("the pod".into(), "kubectl get pods -A --field-selector=status.phase=Pending -o yaml")
            }
            few if few.len() <= MAX_NAMED => {
                few.iter().for_each(|key| ask(format!("the pod {}", key.name), &get("pod", key)))
            }
            many => ask(format!("{} Pending pods", many.len()), COLLECT),
        }
        let partial = workloads().filter(|found| found.tree.at("spec.nodeName").is_null());
        for (found, facts) in partial.filter_map(|found| Some((found, missing(&OF_PODS, &[found])?))).take(MAX_NAMED) {
            let command = match found.form {
                InputFormat::Values => "helm template RELEASE CHART -f values.yaml".into(),
                _ if found.known.name => get(&found.kind.name().to_lowercase(), &found.key()),
                _ => format!("kubectl get {} NAME -n NAMESPACE -o yaml", found.kind.name().to_lowercase()),
            };
            ask(format!("the {facts} of {} {}", found.kind.name(), found.key().name), &command);
        }
        let has = |kind: &str| self.objects.iter().any(|found| found.kind.name() == kind);
        let blamed = |cause: Cause| self.events.iter().flat_map(|event| &event.parts).any(|part| part.cause == cause);
        if self.events.iter().any(SchedulingEvent::blames_storage) && !has("PersistentVolumeClaim") {
            ask("the volume claims".into(), "kubectl get pvc -A -o yaml");
        }
        let has_class = |found: &Found| {
            found.pod_spec_path().is_some_and(|path| !found.tree.at(path)["runtimeClassName"].is_null())
        };
        if workloads().any(|found| found.form == InputFormat::Manifest && has_class(found)) && !has("RuntimeClass") {
            ask(
                "the RuntimeClass, which may add a selector and tolerations".into(),
                "kubectl get runtimeclass -o yaml",
            );
        }
        if let classes @ [_, ..] = &self.absent_priority_classes()[..] {
            ask(format!("the PriorityClass {}", listed(classes)), "kubectl get priorityclass -o yaml");
        }
        if blamed(Cause::VolumeAffinity) && !has("PersistentVolume") {
            ask("the volumes".into(), "kubectl get pv -o yaml");
        }
        let nodes: Vec<&Found> = self.nodes().collect();
        let partial = nodes.iter().filter(|node| missing(&OF_NODES, &[node]).is_some()).count();
        match missing(&OF_NODES, &nodes) {
            _ if nodes.is_empty() => ask("the nodes".into(), NODES),
            Some(facts) => ask(format!("the {facts} of {}", counted(partial, "node")), NODES),
            None if nodes.iter().any(|node| !node.known.pods) && workloads().next().is_some() => {
                ask("the pods that already take up room on the nodes".into(), "kubectl get pods -A -o json");
            }
            None => {}
        }
        unknowns
    }

    /// Those that a manifest names, and of which neither the class nor a pod tells the value.
    pub fn absent_priority_classes(&self) -> Vec<Text> {
        let (mut named, mut told): (Vec<Text>, Vec<Text>) = Default::default();
        for found in &self.objects {
            let spec = found.tree.at(found.pod_spec_path().unwrap_or("spec"));
            let is_class = found.kind == Kind::PriorityClass;
            let name = if is_class { found.tree.at("metadata.name") } else { &spec["priorityClassName"] };
            let tells = is_class || found.form == InputFormat::Stored || !spec["priority"].is_null();
            let list = if tells { &mut told } else { &mut named };
            list.extend(name.some_text().filter(|name| !name.starts_with("system-") && !list.contains(name)));
        }
        named.retain(|name| !told.contains(name));
        named
    }

    /// The waiting pods of which there is only a row or an event.
    fn pods_only_named(&self) -> Vec<&NamespacedName> {
        let mut given: Vec<NamespacedName> = self
            .objects
            .iter()
            .filter(|found| found.kind == Kind::Pod)
            .map(|pod| NamespacedName::global(&pod.key().name))
            .collect();
        given.sort();
        let rows = self.rows.iter().filter(|row| &*row.status == "Pending").map(|row| &row.key);
        let mut named: Vec<&NamespacedName> =
            rows.chain(self.events.iter().filter_map(|event| event.pod.as_ref())).collect();
        named.retain(|key| given.binary_search(&NamespacedName::global(&key.name)).is_err());
        named.sort();
        named.dedup();
        named
    }
}

/// `labels and capacity`, if any of the objects lacks some.
fn missing(facts: &[Fact], objects: &[&Found]) -> Option<String> {
    let lacking = facts.iter().filter(|(_, has)| objects.iter().any(|found| !has(&found.known)));
    Some(listed(&lacking.map(|(name, _)| *name).collect::<Vec<_>>())).filter(|names| !names.is_empty())
}

/// Only a sound name goes into a command.
fn get(kind: &str, key: &NamespacedName) -> String {
    let [kind, name, namespace] = [(kind, "KIND"), (&*key.name, "NAME"), (&*key.namespace, "NAMESPACE")]
        .map(|(word, blank)| if is_name(word) { word } else { blank });
    match &*key.namespace {
        "" => format!("kubectl get {kind} {name} -o yaml"),
        _ => format!("kubectl get {kind} {name} -n {namespace} -o yaml"),
    }
}
