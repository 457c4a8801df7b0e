//! Where the parts of the first released course are now, so that its links and its stored progress keep their meaning.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::manifest::read_typed;

/// A row of `released.yaml`, which describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReleasedPart {
    pub part: String,
    now: Option<String>,
    #[serde(default)]
    pub cards: Vec<usize>,
    #[serde(default)]
    pub optional: bool,
}

impl ReleasedPart {
    /// Its `STEP/PART` in today's lesson.
    pub fn now(&self) -> &str {
        self.now.as_ref().unwrap_or(&self.part)
    }

    fn step(&self) -> Option<&str> {
        Some(self.part.split_once('/')?.0)
    }
}

/// By the lesson's id.
pub static LESSONS: LazyLock<BTreeMap<String, Vec<ReleasedPart>>> =
    LazyLock::new(|| read_typed(include_str!("released.yaml")).expect("a test reads the released parts"));

/// Each step's id, with its parts.
pub fn steps(parts: &[ReleasedPart]) -> impl Iterator<Item = (&str, &[ReleasedPart])> {
    parts.chunk_by(|one, next| one.step() == next.step()).map(|parts| (parts[0].step().unwrap_or_default(), parts))
}
