//! Text in, a summary of what was read out.

mod formats;
mod input_errors;
mod locations;
mod noisy_input;
mod samples;

use super::*;
use crate::api::{Kind, Taint, Toleration};

fn paste(text: &str) -> Paste {
    read(vec![Source::new("paste", text)])
}

/// One line for each object, event, row and input error.
fn summary(paste: &Paste) -> Vec<String> {
    let event = |event: &SchedulingEvent| {
        let parts: Vec<_> =
            event.parts.iter().map(|part| format!("{} {:?}", part.count.unwrap_or(0), part.cause)).collect();
        let pod = event.pod.as_ref().map_or("?".into(), ToString::to_string);
        format!("event {pod} of {}: {}", event.nodes.unwrap_or(0), parts.join(", ").replace('"', ""))
    };
    let row = |row: &PodRow| format!("row {} {} {}", row.key, row.status, row.node.as_deref().unwrap_or("-"));
    let input_error = |input_error: &InputError| format!("slip {} at {}", input_error.rule, input_error.at.line);
    let objects = paste.objects.iter().filter(|found| found.form != InputFormat::Resident).map(object);
    let rest = paste
        .events
        .iter()
        .map(event)
        .chain(paste.rows.iter().map(row))
        .chain(paste.input_errors.iter().map(input_error));
    objects.chain(rest).chain(paste.limit.as_ref().map(ToString::to_string)).collect()
}

/// Unknown facts are `?`, and a list that may go on ends in `…`.
fn object(found: &Found) -> String {
    let Found { tree, known, .. } = found;
    let name = if known.name { found.key().name } else { "?".into() };
    let listed =
        |is_known: bool, items: Vec<String>| if is_known { format!("[{}]", items.join(", ")) } else { "?".into() };
    let facts = match found.pod_spec_path().map(|path| tree.at(path)) {
        Some(spec) => {
            let tolerations = spec["tolerations"].items().iter().map(|item| Toleration::of(item).to_string());
            let own = tolerations.filter(|text| !text.starts_with("node.kubernetes.io/")).collect();
            let selector = spec["nodeSelector"].entries().iter().map(|(key, value)| format!("{key}={}", value.str()));
            format!(
                " tolerates {} selects {}",
                listed(known.tolerations, own),
                listed(known.node_selector, selector.collect())
            )
        }
        None if found.kind == Kind::Node => {
            let mut taints: Vec<_> =
                tree.at("spec.taints").items().iter().filter_map(Taint::of).map(|taint| taint.to_string()).collect();
            taints.sort();
            if !known.every_taint {
                taints.push("…".into());
            }
            let flags = [
                (tree.at("spec.unschedulable").is_true(), " cordoned"),
                (known.labels, " labels"),
                (known.capacity, " capacity"),
            ];
            format!(
                " {}{}",
                listed(known.taints, taints),
                flags.map(|(holds, word)| if holds { word } else { "" }).concat()
            )
        }
        None => String::new(),
    };
    format!("{} {name}{facts}", found.kind.name())
}

/// Each case is a name, a text and its summary, with `; ` between the lines. All failures are shown at once.
fn check(cases: &[(&str, &str, &str)]) {
    let failure = |(name, text, expected): &(&str, &str, &str)| {
        let found = summary(&paste(text)).join("; ");
        (found != *expected).then(|| format!("{name}\n  expected: {expected}\n     found: {found}\n"))
    };
    let failures: String = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{failures}");
}

/// The name and the text of each file in a folder of `tests/samples`.
fn samples(folder: &str) -> Vec<(String, String)> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file() && !path.ends_with("README.md") && !path.ends_with("read.txt"));
    paths.sort();
    let sample = |path: &std::path::PathBuf| {
        (path.file_name().unwrap().to_string_lossy().into(), std::fs::read_to_string(path).unwrap())
    };
    paths.iter().map(sample).collect()
}
