//! What must not get past reading: Secret data and environment values.

use super::Source;
use crate::{
    api::{Json, Kind},
    cluster::CHANGE_CAUSE,
};

const CONTAINER_LISTS: [&str; 3] = ["containers", "initContainers", "ephemeralContainers"];

/// Takes out environment values, and the metadata that can repeat them.
pub fn scrub(kind: &Kind, tree: &mut Json, pod_spec: Option<&str>) {
    // Nobody knows what the other fields of a custom resource hold.
    if pod_spec.is_some() && kind.group().contains('.') {
        let whole = std::mem::take(tree);
        for path in ["apiVersion", "kind", "metadata", "spec.replicas", "spec.selector", "spec.template"] {
            tree.set(path, whole.at(path));
        }
    }
    scrub_metadata(tree);
    let Some(path) = pod_spec.filter(|path| tree.at(path).is_map()) else { return };
    if let Some(template) = path.strip_suffix(".spec") {
        scrub_metadata(tree.slot_at(template));
    }
    for list in CONTAINER_LISTS {
        tree.slot_at(path).each_at(list, |container| {
            if container["env"].items().is_empty() {
                container.remove("env");
            }
            container.each_at("env", |variable| {
                *variable = Json::fields(vec![
                    ("name", variable["name"].some_text().unwrap_or_else(|| "UNNAMED".into()).into()),
                    ("valueFrom", variable["valueFrom"].clone()),
                ]);
            });
        });
    }
}

/// Annotations hold whole copies of an object, and the commands that changed it. Only Kubernetes' other short ones stay.
fn scrub_metadata(tree: &mut Json) {
    tree.set("metadata.managedFields", Json::Null);
    let is_harmless = |key: &str, value: &Json| {
        key.contains("kubernetes.io/") && key != CHANGE_CAUSE && !value.str().contains(['{', '\n'])
    };
    let annotations = tree.at("metadata.annotations").entries();
    if !annotations.iter().all(|(key, value)| is_harmless(key, value)) {
        let kept = annotations.iter().filter(|(key, value)| is_harmless(key, value)).cloned().collect();
        tree.set_unless_empty("metadata.annotations", Json::map(kept));
    }
}

/// How far up a line's parents are looked for. A line whose parents are further away counts as private.
const MOST_LINES_BACK: usize = 2000;

pub fn is_private(source: &Source, number: usize) -> bool {
    // Nobody knows how wide a tab was meant, so it is further in than any spaces.
    let width = |c: char| if c == '\t' { 100 } else { 1 };
    let depth =
        |line: &str| line.chars().take_while(|c| c.is_whitespace() || matches!(c, '>' | '-')).map(width).sum::<usize>();
    let mut inside = usize::MAX;
    for line in (1..=number).rev().take(MOST_LINES_BACK).map(|number| source.line(number)) {
        let is_own = inside == usize::MAX;
        let text = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '>' | '-'));
        if !is_own && (text.is_empty() || text.starts_with('#') || depth(line) >= inside) {
            continue;
        }
        inside = depth(line);
        if opens_private(text) || super::environment::is_variable(text) {
            return true;
        }
        if inside == 0 || text.trim_start_matches('"').starts_with("spec") {
            return false;
        }
    }
    number > MOST_LINES_BACK
}

/// Whether a line has a field such as `env` or `stringData`, in any style.
fn opens_private(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let mut names = lower.rsplit(':').skip(1).filter_map(|before| {
        before.trim_end_matches(['"', '\'', '\\', ' ']).rsplit(|c: char| !c.is_ascii_alphanumeric()).next()
    });
    names.any(|name| {
        matches!(name, "data" | "stringdata" | "binarydata" | "environment" | "annotations")
            || ["env", "envs", "envvars", "secret", "secrets", "password", "token"]
                .iter()
                .any(|end| name.ends_with(end))
    })
}
