//! Asks `lunch-rush explain` about a case and says how its answer differs from the real one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::Result;
use crate::case::{Answer, Case, WAITING};

pub struct Product {
    program: PathBuf,
    folder: PathBuf,
}

impl Product {
    /// The objects of each case that differs are kept in `folder`.
    pub fn new(program: &Path, folder: &Path) -> Result<Self> {
        let program = program.canonicalize().map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        fs::create_dir_all(folder).map_err(|error| format!("cannot create {}: {error}", folder.display()))?;
        Ok(Self { program, folder: folder.to_owned() })
    }

    /// A report for the user, or `None` if the product agrees.
    pub fn difference(&self, case: &Case) -> Result<Option<String>> {
        // A replayed id is free text, and must not lead out of the folder.
        let stem = case.id.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let file = self.folder.join(format!("{stem}.json"));
        fs::write(&file, format!("{:#}\n", json!({"apiVersion": "v1", "kind": "List", "items": case.objects})))?;
        let flags: Vec<&str> = case.version.iter().flat_map(|version| ["--kubernetes", version]).collect();
        let difference = match self.explain(&file, &flags) {
            Ok(ours) => compare(&case.expected, &ours),
            Err(error) => Some(format!("no answer: {error}")),
        };
        if difference.is_none() {
            fs::remove_file(&file)?;
        }
        Ok(difference.map(|text| {
            format!("{text}\n    see:  lunch-rush explain {} --pod {WAITING} {}", file.display(), flags.join(" "))
        }))
    }

    fn explain(&self, file: &Path, flags: &[&str]) -> Result<Answer> {
        let output = Command::new(&self.program)
            .arg("explain")
            .arg(file)
            .args(["--pod", WAITING, "-o", "json"])
            .args(flags)
            .output()?;
        let report: Value = serde_json::from_slice(&output.stdout).map_err(|error| {
            format!("{error} ({}): {}", output.status, String::from_utf8_lossy(&output.stderr).trim())
        })?;
        let mut answer = Answer { message: report["message"].as_str().map(str::to_owned), ..Answer::default() };
        let nodes = report["nodes"].as_array().ok_or("the output has no list of nodes")?;
        for node in nodes.iter().filter(|node| node["feasible"] == true) {
            let name = node["name"].as_str().ok_or("a node has no name")?;
            let scores: Option<BTreeMap<String, i64>> = serde_json::from_value(node["scores"].clone())?;
            let scores = scores.into_iter().flatten().filter(|(_, score)| *score != 0).collect();
            answer.feasible.insert(name.to_owned());
            answer.scores.insert(name.to_owned(), scores);
        }
        Ok(answer)
    }
}

fn compare(real: &Answer, ours: &Answer) -> Option<String> {
    let side_by_side = |what: &str, real: Value, ours: Value| format!("{what}\n    real: {real}\n    ours: {ours}");
    if real.feasible != ours.feasible {
        let outcome = |answer: &Answer| answer.message.as_ref().map_or(json!(answer.feasible), |text| json!(text));
        return Some(side_by_side("feasible nodes", outcome(real), outcome(ours)));
    }
    if real.message != ours.message {
        return Some(side_by_side("message", json!(real.message), json!(ours.message)));
    }
    let mut lines = String::new();
    for (node, real) in &real.scores {
        let ours = ours.scores.get(node).cloned().unwrap_or_default();
        for plugin in real.keys().chain(ours.keys()).collect::<BTreeSet<_>>() {
            let (real, ours) = (real.get(plugin).unwrap_or(&0), ours.get(plugin).unwrap_or(&0));
            if real != ours {
                lines += &format!("\n    {node} {plugin}: real {real}, ours {ours}");
            }
        }
    }
    (!lines.is_empty()).then(|| format!("scores{lines}"))
}
