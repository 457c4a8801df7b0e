//! Holds the engine to what Kubernetes did in every case under `tests/recorded`, on the version that the case names.

use std::{
    fs,
    path::{Path, PathBuf},
};

use lunch_rush::{ExplainOptions, Terminal};
use serde_json::{Map, Value, json};

use crate::{
    reduction,
    support::{Verdict, judge_all, same},
};

fn recordings(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorded").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}

#[test]
fn placements_agree_with_the_real_scheduler() {
    let texts: Vec<_> =
        recordings("placements", "jsonl").iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let cases = texts.iter().flat_map(|text| text.lines()).map(|line| serde_json::from_str::<Value>(line).unwrap());
    judge_all(cases.map(|case| (case["id"].to_string(), case)), |case| judge_placement(&case));
}

fn judge_placement(case: &Value) -> Verdict {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": case["objects"]}).to_string();
    let mut options = ExplainOptions::default();
    options.kubernetes = case["version"].as_str().map(|version| version.parse().unwrap());
    let explanation =
        lunch_rush::explain_with(&[("case.json", &list)], "waiting", &options).map_err(|error| error.to_string())?;
    let mut scores = Map::new();
    for mut node in explanation.nodes.into_iter().filter(|node| node.feasible) {
        node.scores.retain(|_, score| *score != 0);
        scores.insert(node.name, json!(node.scores));
    }
    let mut feasible: Vec<_> = scores.keys().collect();
    feasible.sort();
    let ours = json!({"feasible": feasible, "message": explanation.message, "scores": scores});
    case["expected"].as_object().unwrap().iter().try_for_each(|(aspect, real)| same(aspect, real, &ours[aspect]))
}

/// A recording holds only what does not depend on how ties fall, so every seed must give it.
#[test]
fn scripts_agree_with_the_real_cluster_however_ties_fall() {
    let scripts = recordings("scripts", "sh");
    let runs = scripts.iter().flat_map(|script| {
        (0..3).map(move |seed| (format!("{}, seed {seed}", script.file_stem().unwrap().display()), (script, seed)))
    });
    judge_all(runs, |(script, seed)| judge_script(script, seed));
}

/// What an opening comment such as `# kubernetes: 1.30` asks of the cluster.
fn setting<'a>(script: &'a str, name: &str) -> Option<&'a str> {
    let mut opening = script.lines().map_while(|line| line.strip_prefix("# "));
    opening.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

fn judge_script(script: &Path, seed: u64) -> Verdict {
    let steps: Vec<Map<String, Value>> =
        serde_json::from_slice(&fs::read(script.with_extension("json")).unwrap()).unwrap();
    let folder = script.parent().unwrap().to_path_buf();
    let mut terminal = Terminal::with_seed(seed).with_files(move |name| fs::read(folder.join(name)));
    let text = fs::read_to_string(script).unwrap();
    if let Some(version) = setting(&text, "kubernetes") {
        terminal = terminal.with_kubernetes(version.parse().unwrap());
    }
    terminal = terminal.with_admission(&Vec::from_iter(setting(&text, "admission").map(String::from))).unwrap();
    let outcomes = terminal.run(&text);
    same("the number of commands", steps.len(), outcomes.len())?;

    for (number, (mut step, outcome)) in (1..).zip(steps.into_iter().zip(outcomes)) {
        let place = format!("command {number}: {}", step.remove("command").unwrap());
        let messages = step.remove("messages");
        same(&place, Value::Object(step).to_string(), reduction::reduce(&outcome).to_string())?;
        // A message that varied between real runs was not recorded, so we may have more than the recording.
        for real in messages.iter().flat_map(|messages| messages.as_array().unwrap()) {
            let ours = reduction::waiting_messages(&outcome.stdout);
            if !ours.iter().any(|message| message == real) {
                return Err(format!("{place}\n  expected: {real}\n     among: {ours:?}"));
            }
        }
    }
    Ok(())
}
