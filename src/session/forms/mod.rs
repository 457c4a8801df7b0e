//! The playground's forms as data: their fields, and how their values become a command or an item for the rack.
//! The values are checked by the API server's own validation.

mod field;
mod node;
mod rule;
#[cfg(test)]
mod tests;
mod workload;

use std::sync::Arc;

pub use field::{Choice, Control, Field, FieldName, Values};
pub use node::{labels, nodes};
pub use rule::{rule, taint};
pub use workload::pods;

use super::gesture::with_manifest;
use crate::{
    api::{Json, Kind, NamespacedName, Taint, object, validate},
    board::Rule,
    cluster::Cluster,
    kubectl::{Hint, Shell},
    text::{Message, msg},
};

const GPU: &str = "nvidia.com/gpu";
const NAME: FieldName = FieldName::new("name", || msg!("form-name"));
const COUNT: FieldName = FieldName::new("count", || msg!("form-count"));

pub enum FormOutput {
    Script(String),
    Taint(Taint),
    Rule(Rule),
}

type Make = Arc<dyn Fn(&Shell, &Values) -> Result<FormOutput, Message> + Send + Sync>;

pub struct Form {
    pub title: Message,
    pub button: Message,
    pub fields: Vec<Field>,
    /// Quick enough to be called at every keystroke.
    pub make: Make,
    /// For values that are valid, but will not do what the user expects in this cluster.
    pub warning: fn(&Cluster, &Values) -> Option<Message>,
}

impl Form {
    fn new(title: Message, button: Message, fields: Vec<Field>, make: Make) -> Form {
        Form { title, button, fields, make, warning: |_, _| None }
    }
}

/// Runs the script, so pass a copy of the shell. An error holds the hints and kubectl's message.
fn check_script(shell: &mut Shell, script: &str) -> Result<(), Message> {
    let Some(failed) = shell.run(script).into_iter().find(|outcome| outcome.exit != 0) else { return Ok(()) };
    let advice = failed.advice.iter().filter_map(Hint::without_terminal);
    Err(Message::lines(advice.chain([Message::verbatim(failed.stderr.trim())])))
}

/// The name that was typed, if an object of this kind may have it. The API server would refuse each use of it in turn.
fn checked_name<'a>(values: &'a Values, kind: &Kind) -> Result<&'a str, Message> {
    let name = values.get(NAME);
    // A workload's name is also the value of its label `app`.
    let max: usize = if *kind == Kind::Node { 253 } else { 63 };
    let takes_dots = *kind != Kind::StatefulSet;
    let errors = if takes_dots { validate::dns_subdomain(name) } else { validate::dns_label(name) };
    if errors.is_empty() && name.len() <= max { Ok(name) } else { Err(msg!("form-bad-name", max, takes_dots)) }
}

/// One command that creates them all, if the API server would take each.
fn create(shell: &Shell, mut objects: Vec<Json>) -> Result<FormOutput, Message> {
    // A long list holds objects that are alike, so it is enough to check the first few.
    const MAX_CHECKED_OBJECTS: usize = 5;
    let mut copy = shell.clone();
    for tree in objects.iter().take(MAX_CHECKED_OBJECTS) {
        // No dry run for a PriorityClass: a pod is admitted only if its class exists.
        let dry = if tree["kind"].str() == "PriorityClass" { "" } else { " --dry-run=server" };
        check_script(&mut copy, &with_manifest(&format!("kubectl create{dry}"), tree))?;
    }
    let tree = match objects.len() {
        1 => objects.remove(0),
        _ => object! { "apiVersion" => "v1", "kind" => "List", "items" => objects },
    };
    Ok(FormOutput::Script(with_manifest("kubectl create", &tree)))
}

fn manifest(kind: &Kind, metadata: Json) -> Json {
    object! { "apiVersion" => kind.api_version(), "kind" => kind.name(), "metadata" => metadata }
}

fn has_node_with_label(cluster: &Cluster, label: &str) -> bool {
    cluster.nodes().any(|node| node.label(label).is_some())
}

fn is_name_free(cluster: &Cluster, name: &str) -> bool {
    let kinds = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Pod];
    cluster.node(name).is_none()
        && kinds.iter().all(|kind| cluster.get(kind, &NamespacedName::new("default", name)).is_none())
}
