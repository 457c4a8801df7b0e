//! A lesson that is not compiled in. It may come from anybody.

use std::sync::Arc;

use super::{Lesson, lint};
use crate::{
    api::{Text, fingerprint},
    manifest,
};

/// No built-in lesson has this in its id.
const MARK: char = '~';
const HOSTED: &str = "~host";

#[derive(Clone)]
pub struct Custom {
    pub text: Text,
    /// Its id is made its own, so that it takes neither the place nor the progress of another lesson of that name.
    pub lesson: Arc<Lesson>,
}

impl Custom {
    /// From a file or a link. Another text is another lesson. An error is a clause that names its line.
    pub fn read(text: &str) -> Result<Custom, String> {
        let text = manifest::normalise(text);
        Custom::marked(&text, &format!("{MARK}{:08x}", fingerprint(text.trim_end().as_bytes())))
    }

    /// From the host, who can edit it and leave its learners their progress.
    pub fn hosted(text: &str) -> Result<Custom, String> {
        Custom::marked(&manifest::normalise(text), HOSTED)
    }

    fn marked(text: &str, mark: &str) -> Result<Custom, String> {
        let mut lesson = lint::playable(text)?;
        lesson.id = slug(&lesson.id) + mark;
        Ok(Custom { text: text.into(), lesson: Arc::new(lesson) })
    }

    pub fn is_id(id: &str) -> bool {
        id.contains(MARK)
    }

    pub fn is_hosted_id(id: &str) -> bool {
        id.ends_with(HOSTED)
    }

    /// A name and a text to download.
    pub fn file(&self) -> (String, String) {
        (format!("{}.yaml", self.lesson.id.split(MARK).next().unwrap_or_default()), self.text.to_string())
    }
}

/// A name that suits an id, an address and a file.
pub fn slug(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "lesson".into() } else { words.join("-").to_ascii_lowercase().chars().take(60).collect() }
}
