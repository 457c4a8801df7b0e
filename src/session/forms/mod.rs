//! The playground's forms as data: their fields, and how their values become a command or an item for the rack.
//! The values are checked by the API server's own validation.

mod node;
mod rule;
mod workload;

use std::sync::Arc;

pub use node::{labels, nodes};
pub use rule::{rule, taint};
pub use workload::pods;

use super::{gesture::with_manifest, rules::Rule};
use crate::{
    api::{Json, Kind, NamespacedName, Taint, object},
    cluster::Cluster,
    kubectl::Shell,
};

const GPU: &str = "nvidia.com/gpu";

pub enum FormOutput {
    Script(String),
    Taint(Taint),
    Rule(Rule),
}

type Make = Arc<dyn Fn(&Shell, &Values) -> Result<FormOutput, String> + Send + Sync>;

pub struct Form {
    pub title: String,
    pub button: &'static str,
    pub fields: Vec<Field>,
    /// Quick enough to be called at every keystroke.
    pub make: Make,
}

#[derive(Clone)]
pub struct Field {
    /// In the markup of lessons; it also names the field in `Values`.
    pub label: &'static str,
    pub start: String,
    /// What an empty field means, or an example.
    pub placeholder: &'static str,
    pub options: Vec<String>,
    /// Whether only the options are allowed. Otherwise they are suggestions.
    pub is_select: bool,
    pub is_shown: fn(&Values) -> bool,
}

impl Field {
    fn text(label: &'static str, start: impl Into<String>, placeholder: &'static str) -> Field {
        Field { label, start: start.into(), placeholder, options: Vec::new(), is_select: false, is_shown: |_| true }
    }

    /// A drop-down list. It starts at `start` if that is one of the options, and otherwise at the first.
    fn choice(label: &'static str, start: &str, options: &[&str]) -> Field {
        let start = options.iter().find(|option| **option == start).or(options.first()).copied().unwrap_or_default();
        Field { is_select: true, ..Field::text(label, start, "").suggesting(options) }
    }

    fn suggesting(self, options: &[impl AsRef<str>]) -> Field {
        Field { options: options.iter().map(|option| option.as_ref().into()).collect(), ..self }
    }

    fn only_if(self, is_shown: fn(&Values) -> bool) -> Field {
        Field { is_shown, ..self }
    }
}

/// What each field holds, by its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(pub Vec<(&'static str, String)>);

impl Values {
    pub fn get(&self, label: &str) -> &str {
        self.0.iter().find(|(own, _)| *own == label).map_or("", |(_, text)| text.trim())
    }

    fn given(&self, label: &str) -> Option<&str> {
        Some(self.get(label)).filter(|text| !text.is_empty())
    }

    fn number(&self, label: &str) -> Result<Option<i64>, String> {
        let error = |text| format!("{}: \"{text}\" is not a whole number.", label.replace('`', ""));
        self.given(label).map(|text| text.parse().map_err(|_| error(text))).transpose()
    }

    fn words(&self, label: &str) -> Vec<&str> {
        self.get(label).split(',').map(str::trim).filter(|word| !word.is_empty()).collect()
    }

    /// Reads `oven=big, zone=a`.
    fn pairs(&self, label: &str) -> Result<Json, String> {
        let pair = |word: &str| {
            let error = || format!("Write a label as key=value, such as oven=big, not \"{word}\".");
            word.split_once('=').map(|(key, value)| (key.trim().into(), value.trim().into())).ok_or_else(error)
        };
        self.words(label).into_iter().map(pair).collect::<Result<_, _>>().map(Json::map)
    }
}

/// Runs the script, so pass a copy of the shell. An error holds the hints and kubectl's message.
fn check_script(shell: &mut Shell, script: &str) -> Result<(), String> {
    let Some(failed) = shell.run(script).into_iter().find(|outcome| outcome.exit != 0) else { return Ok(()) };
    let advice =
        failed.hints.iter().map(|hint| hint.split_once("of the manifest: ").map_or(&**hint, |(_, advice)| advice));
    Err(advice.chain([failed.stderr.trim()]).collect::<Vec<_>>().join("\n"))
}

/// One command that creates them all, if the API server would take each.
fn create(shell: &Shell, mut objects: Vec<Json>) -> Result<FormOutput, String> {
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

fn is_name_free(cluster: &Cluster, name: &str) -> bool {
    let kinds = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Pod];
    cluster.node(name).is_none()
        && kinds.iter().all(|kind| cluster.get(kind, &NamespacedName::new("default", name)).is_none())
}
