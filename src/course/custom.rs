//! A lesson that is not compiled in. It may come from anybody.

use std::sync::Arc;

use super::{Lesson, lint};
use crate::{
    api::{Text, fingerprint},
    manifest,
    text::Message,
};

/// Starts the suffix of a custom lesson's id. No built-in lesson has this character in its id.
const SUFFIX_START: char = '~';
const HOSTED_SUFFIX: &str = "~host";

#[derive(Clone)]
pub struct Custom {
    pub text: Text,
    /// The lesson's id has a suffix, so that it never replaces another lesson of that name or shares its progress.
    pub lesson: Arc<Lesson>,
}

impl Custom {
    /// Reads a lesson from a file or a link. The id ends in a hash of the text, so an edited text is a new lesson.
    /// An error is a clause that names its line.
    pub fn read(text: &str) -> Result<Custom, Message> {
        let text = manifest::normalise(text);
        Custom::read_with_suffix(&text, &format!("{SUFFIX_START}{:08x}", fingerprint(text.trim_end().as_bytes())))
    }

    /// Reads a lesson that the site's host provides. The id has no hash, so learners keep their progress after an edit.
    pub fn hosted(text: &str) -> Result<Custom, Message> {
        Custom::read_with_suffix(&manifest::normalise(text), HOSTED_SUFFIX)
    }

    fn read_with_suffix(text: &str, suffix: &str) -> Result<Custom, Message> {
        let mut lesson = lint::playable(text)?;
        lesson.id = slug(&lesson.id) + suffix;
        Ok(Custom { text: text.into(), lesson: Arc::new(lesson) })
    }

    pub fn is_id(id: &str) -> bool {
        id.contains(SUFFIX_START)
    }

    pub fn is_hosted_id(id: &str) -> bool {
        id.ends_with(HOSTED_SUFFIX)
    }

    pub fn has_title_of(&self, other: &Custom) -> bool {
        self.lesson.title.source() == other.lesson.title.source()
    }

    /// The file name and the text for a download.
    pub fn file(&self) -> (String, String) {
        (format!("{}.yaml", self.lesson.id.split(SUFFIX_START).next().unwrap_or_default()), self.text.to_string())
    }
}

/// The name in a form that is safe in an id, a URL and a file name.
pub fn slug(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "lesson".into() } else { words.join("-").to_ascii_lowercase().chars().take(60).collect() }
}
