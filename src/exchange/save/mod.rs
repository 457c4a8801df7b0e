//! A scene as text: the state, not the commands that led to it. `docs/formats.md` describes the format.

#[cfg(test)]
mod tests;

use std::fmt;

use crate::{
    api::{Json, object},
    cluster::Cluster,
    kubectl::{Files, Shell},
    manifest, old_wording, task,
};

const FORMAT: i64 = 1;
const MARK: &str = "lunch-rush-save";

#[derive(Clone)]
pub struct Save {
    pub shell: Shell,
    /// How the screen stood, and what was typed and not yet run. The engine does not look inside.
    pub view: Json,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer(i64),
    Damaged(String),
}

/// Follows a name for the save.
impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unreadable::Newer(format) => {
                write!(f, "comes from a newer Lunch Rush: it has format {format}, and this one reads up to {FORMAT}")
            }
            Unreadable::Damaged(why) => write!(f, "cannot be read: {}", why.chars().take(300).collect::<String>()),
        }
    }
}

impl Save {
    /// Whether the text is meant as a save, sound or not.
    pub fn is_meant_by(text: &str) -> bool {
        let field = |rest: &str| rest.trim_start().starts_with(&format!("\"{MARK}\""));
        text.trim_start().starts_with('{') && text.split("\"app\":").skip(1).any(field)
    }

    pub fn write(&self) -> String {
        self.write_with(self.shell.cluster.saved())
    }

    /// The same as long work.
    pub async fn writing(&self) -> String {
        let cluster = self.shell.cluster.saving().await;
        task::yield_now().await;
        self.write_with(cluster)
    }

    /// With this in place of its own `cluster` part.
    pub fn write_with(&self, cluster: Json) -> String {
        let files = self.shell.files.own().map(|(name, text)| (name.into(), text.into()));
        let rest = object! {
            "cluster" => cluster,
            "files" => Json::map(files.collect()),
            "view" => &self.view,
        };
        // The mark and the format come first, where a person looks and where a cut leaves them.
        format!("{{\"app\":\"{MARK}\",\"format\":{FORMAT},{}", rest.to_string().split_off(1))
    }

    pub fn read(text: &str) -> Result<Save, Unreadable> {
        let damaged = |why: &dyn fmt::Display| Unreadable::Damaged(why.to_string());
        manifest::check_size(text.len()).map_err(|limit| damaged(&limit))?;
        let text = text.trim_start_matches('\u{feff}');
        let tree: Json = manifest::read_json(text).map_err(|why| damaged(&why))?;
        match tree["format"].int() {
            Some(format) if format > FORMAT => return Err(Unreadable::Newer(format)),
            Some(FORMAT) if tree["app"].str() == MARK => {}
            _ => return Err(damaged(&"it is not a save of Lunch Rush")),
        }
        let cluster = Cluster::restore(&tree["cluster"]).map_err(Unreadable::Damaged)?;
        let files = Files::holding(tree["files"].entries().iter().map(|(name, text)| (name.to_string(), text.text())));
        Ok(Save { shell: Shell { cluster, files }, view: tree["view"].clone() })
    }

    pub fn size(&self) -> String {
        old_wording::size(&self.shell.cluster)
    }
}
