//! Keeps what may be secret out of a scene that is given away: the values of environment variables, the data of
//! Secrets and ConfigMaps, other people's annotations, and the shell's files that may hold any of these.
//!
//! Equal values get the same stand-in and different ones do not, so that no template comes to differ from its pods
//! and no rollout starts. That also lets this work on a save's chains as they are.

use std::collections::BTreeMap;

use crate::{
    api::{Json, Text},
    kubectl::{Files, LAST_APPLIED},
    story::listed,
    workspace::save::{Save, counted},
};

const TELLTALES: [&str; 7] = ["secret", "env", "data:", "data\"", "passw", "token", "annotations"];

#[derive(Default)]
pub struct Hider {
    stand_ins: BTreeMap<Text, usize>,
    files: Vec<String>,
}

impl Hider {
    /// Takes a save, its `cluster` part or any part of that.
    pub fn tree(&mut self, tree: &Json) -> Json {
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
            ("env", Json::List(variables)) => {
                variables.iter().map(|variable| self.values(variable, &|key| key == "value")).collect::<Vec<_>>().into()
            }
            ("data" | "stringData" | "binaryData", _) => self.values(value, &|_| true),
            ("annotations", _) => self.values(value, &|key| {
                key != LAST_APPLIED
                    && !["kubernetes.io/", "lunch-rush/", "deprecated.daemonset."].iter().any(|own| key.contains(own))
            }),
            _ => self.tree(value),
        }
    }

    fn values(&mut self, map: &Json, is_private: &dyn Fn(&str) -> bool) -> Json {
        let mut value = |key: &str, value: &Json| match value.some_text().filter(|_| is_private(key)) {
            Some(text) => {
                let next = self.stand_ins.len() + 1;
                // Twelve letters and digits, which is sound base64 too.
                format!("hidden{:06}", self.stand_ins.entry(text).or_insert(next)).into()
            }
            None => self.field(key, value),
        };
        if map.is_map() {
            Json::map(map.entries().iter().map(|(key, old)| (key.clone(), value(key, old))).collect())
        } else {
            map.clone()
        }
    }

    pub fn files(&mut self, files: &Files) -> Files {
        let is_harmless = |(name, text): &(&str, &Text)| {
            let lower = format!("{name}\n{text}").to_ascii_lowercase();
            let tells = TELLTALES.iter().any(|word| lower.replace("metadata", "").contains(word));
            self.files.extend(tells.then(|| name.to_string()));
            !tells
        };
        Files::holding(files.own().filter(is_harmless).map(|(name, text)| (name.into(), text.clone())))
    }

    /// What has been kept out, if anything.
    pub fn told(&self) -> Option<String> {
        let values = (!self.stand_ins.is_empty()).then(|| {
            format!(
                "{} of environment variables, Secrets, ConfigMaps or annotations",
                counted(self.stand_ins.len(), "value")
            )
        });
        let files = (!self.files.is_empty()).then(|| format!("the shell's {}", listed(&self.files)));
        let all: Vec<String> = values.into_iter().chain(files).collect();
        (!all.is_empty()).then(|| all.join(", and "))
    }
}

/// The text of a save for others, and what `hides` keeps out of it. Drafts and the command history always stay behind.
pub fn shareable(save: &Save, hides: bool) -> (String, Option<String>) {
    let (mut hider, mut save) = (Hider::default(), save.clone());
    save.view.remove("drafts");
    let mut cluster = save.shell.cluster.saved();
    if hides {
        (cluster, save.shell.files) = (hider.tree(&cluster), hider.files(&save.shell.files));
    }
    (save.write_with(cluster), hider.told())
}
