//! Keeps what may be secret out of a scene that is given away: the values of environment variables, containers'
//! commands and arguments, probes' headers, the data of Secrets and ConfigMaps, other people's annotations, and the
//! shell's files that may hold any of these. Nothing runs in the simulator, so the scene behaves the same without them.
//!
//! Equal values get the same stand-in and different ones do not, so that no template comes to differ from its pods
//! and no rollout starts. That also lets this work on a save's chains as they are.

use std::collections::BTreeMap;

use crate::{
    api::{Json, Text},
    cluster::CHANGE_CAUSE,
    kubectl::{Files, Shell},
    story::{counted, listed},
    workspace::save::Save,
};

/// What follows ` -- ` in a script is a container's command.
const TELLTALES: [&str; 11] =
    ["secret", "env", "data:", "data\"", "passw", "token", "annotations", "command", "args", " -- ", "httpheaders"];

#[derive(Default)]
struct Hider {
    stand_ins: BTreeMap<Text, usize>,
    files: Vec<String>,
}

impl Hider {
    /// Takes a save, its `cluster` part or any part of that.
    fn tree(&mut self, tree: &Json) -> Json {
        match tree {
            Json::List(items) => items.iter().map(|item| self.tree(item)).collect::<Vec<_>>().into(),
            Json::Map(entries) => {
                Json::map(entries.iter().map(|(key, value)| (key.clone(), self.field(key, value))).collect())
            }
            // An entry of a chain that is nested deeply, or the last applied manifest.
            Json::Str(text) if text.starts_with("{\"") => match serde_json::from_str::<Json>(text) {
                Ok(inner) => Some(self.tree(&inner))
                    .filter(|hidden| *hidden != inner)
                    .map_or(tree.clone(), |hidden| hidden.to_string().into()),
                Err(_) => tree.clone(),
            },
            _ => tree.clone(),
        }
    }

    fn field(&mut self, name: &str, value: &Json) -> Json {
        match (name, value) {
            ("env" | "httpHeaders", Json::List(pairs)) => {
                pairs.iter().map(|pair| self.values(pair, &|key| key == "value")).collect::<Vec<_>>().into()
            }
            // Any word may be a password, so none is spared.
            ("command" | "args", Json::List(words)) => {
                let hide = |word: &Json| word.some_text().map_or_else(|| word.clone(), |text| self.stand_in(text));
                words.iter().map(hide).collect::<Vec<_>>().into()
            }
            ("data" | "stringData" | "binaryData", _) => self.values(value, &|_| true),
            ("annotations", _) => self.values(value, &|key| {
                let is_ours =
                    ["kubernetes.io/", "lunch-rush/", "deprecated.daemonset."].iter().any(|own| key.contains(own));
                // A change's cause is often the very command that set a variable.
                key == CHANGE_CAUSE || !is_ours
            }),
            _ => self.tree(value),
        }
    }

    /// Twelve letters and digits, which is sound base64 too.
    fn stand_in(&mut self, text: Text) -> Json {
        let next = self.stand_ins.len() + 1;
        format!("hidden{:06}", self.stand_ins.entry(text).or_insert(next)).into()
    }

    fn values(&mut self, map: &Json, is_private: &dyn Fn(&str) -> bool) -> Json {
        let mut value = |key: &str, value: &Json| match value.some_text().filter(|_| is_private(key)) {
            Some(text) => self.stand_in(text),
            None => self.field(key, value),
        };
        if map.is_map() {
            Json::map(map.entries().iter().map(|(key, old)| (key.clone(), value(key, old))).collect())
        } else {
            map.clone()
        }
    }

    fn files(&mut self, files: &Files) -> Files {
        let is_harmless = |(name, text): &(&str, &Text)| {
            let lower = format!("{name}\n{text}").to_ascii_lowercase().replace("metadata", "");
            let tells = TELLTALES.iter().any(|word| lower.contains(word));
            self.files.extend(tells.then(|| name.to_string()));
            !tells
        };
        Files::holding(files.own().filter(is_harmless).map(|(name, text)| (name.into(), text.clone())))
    }

    /// What has been kept out, if anything.
    fn told(&self) -> Option<String> {
        let values = (!self.stand_ins.is_empty()).then(|| {
            format!(
                "{} of environment variables, containers' commands, probes, Secrets, ConfigMaps or annotations",
                counted(self.stand_ins.len(), "value")
            )
        });
        let files = (!self.files.is_empty()).then(|| format!("the shell's {}", listed(&self.files)));
        let all: Vec<String> = values.into_iter().chain(files).collect();
        (!all.is_empty()).then(|| all.join(", and "))
    }
}

/// What would be kept out, if anything.
pub fn found_in(shell: &Shell) -> Option<String> {
    let mut hider = Hider::default();
    hider.tree(&shell.cluster.saved());
    hider.files(&shell.files);
    hider.told()
}

/// The `cluster` part of a save and the files, as others get them.
pub fn given_away(shell: &Shell, hides: bool) -> (Json, Files) {
    let (mut hider, cluster) = (Hider::default(), shell.cluster.saved());
    if hides { (hider.tree(&cluster), hider.files(&shell.files)) } else { (cluster, shell.files.clone()) }
}

/// The text of a save for others. Drafts and the command history always stay behind.
pub fn shareable(save: &Save, hides: bool) -> String {
    let ((cluster, files), mut save) = (given_away(&save.shell, hides), save.clone());
    save.shell.files = files;
    save.view.remove("drafts");
    save.write_with(cluster)
}
