//! A scene as text: the state, not the commands that led to it. `docs/formats.md` describes the format.

mod json;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::{
    api::{Json, object},
    cluster::Cluster,
    kubectl::{Files, Shell},
    manifest, task,
    text::{Message, msg},
    wording,
};

const FORMAT: i64 = 1;
/// The value of a save's `app` field.
const APP: &str = "lunch-rush-save";
/// An error may quote a name from the save, which can be of any length.
const MAX_ERROR_LENGTH: usize = 300;

#[derive(Clone)]
pub struct Save {
    pub shell: Shell,
    /// How the screen stood, and what was typed and not yet run. The engine does not look inside.
    pub view: Json,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The save has this format.
    Newer(i64),
    /// Why, as a clause.
    Damaged(Message),
}

impl Unreadable {
    /// A sentence. `save` is its subject, such as "Your saved playground".
    pub fn message(&self, save: Message) -> Message {
        match self {
            Unreadable::Newer(format) => msg!("saves-newer", save, format, known = FORMAT),
            Unreadable::Damaged(why) => msg!("saves-damaged", save, why),
        }
    }

    /// The reason may quote the file, so a long one is cut short.
    fn damaged(why: Message) -> Unreadable {
        let text = why.to_string();
        match text.char_indices().nth(MAX_ERROR_LENGTH) {
            Some((end, _)) => Unreadable::Damaged(Message::verbatim(&text[..end])),
            None => Unreadable::Damaged(why),
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(msg!("saves-subject-the-save")).fmt(f)
    }
}

impl Save {
    /// Whether the text claims to be a save. It may still be damaged.
    pub fn is_claimed_by(text: &str) -> bool {
        let names_this_app = |value: &str| value.trim_start().starts_with(&format!("\"{APP}\""));
        text.trim_start().starts_with('{') && text.split("\"app\":").skip(1).any(names_this_app)
    }

    pub fn write(&self) -> String {
        task::block_on(self.writing())
    }

    /// `write` as a task that the page can pause.
    pub async fn writing(&self) -> String {
        self.writing_with(self.shell.cluster.saving().await).await
    }

    /// Like `writing`, with the given tree as the `cluster` field.
    pub async fn writing_with(&self, cluster: Json) -> String {
        let files = self.shell.files.own().map(|(name, text)| (name.into(), text.into()));
        let rest = object! {
            "cluster" => cluster,
            "files" => Json::map(files.collect()),
            "view" => &self.view,
        };
        let rest = json::write(&rest).await;
        // `app` and `format` come first, so that a file that was cut short is still recognised.
        format!("{{\"app\":\"{APP}\",\"format\":{FORMAT},{}", &rest[1..])
    }

    #[cfg(any(test, fuzzing))]
    pub fn read(text: &str) -> Result<Save, Unreadable> {
        task::block_on(Save::reading(text))
    }

    pub async fn reading(text: &str) -> Result<Save, Unreadable> {
        manifest::check_size(text.len()).map_err(|error| Unreadable::damaged(error.message()))?;
        let text = text.trim_start_matches('\u{feff}');
        let tree = json::read(text).await.map_err(Unreadable::damaged)?;
        match tree["format"].int() {
            Some(format) if format > FORMAT => return Err(Unreadable::Newer(format)),
            Some(FORMAT) if tree["app"].str() == APP => {}
            _ => return Err(Unreadable::Damaged(msg!("saves-not-a-save"))),
        }
        let cluster = Cluster::restoring(&tree["cluster"]).await.map_err(Unreadable::damaged)?;
        let files = Files::holding(tree["files"].entries().iter().map(|(name, text)| (name.to_string(), text.text())));
        Ok(Save { shell: Shell { cluster, files }, view: tree["view"].clone() })
    }

    pub fn size(&self) -> Message {
        wording::size(&self.shell.cluster)
    }
}
