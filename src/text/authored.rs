//! A lesson's text, in which the author marks the words that follow the Words switch.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Vocabulary, catalogue};

pub(super) const MARK: char = '~';

/// `A ~tray~ waits.` reads "A tray waits." or "A pod waits.". All that is not marked stays as it was written.
///
/// It has no `Display`, so that the marks cannot reach a screen by mistake. Make a `Message` from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(from = "String", into = "String")]
pub struct Authored(Arc<str>);

impl Authored {
    /// One word, marked if it is a kitchen term.
    pub fn term(word: &str) -> Authored {
        if catalogue::kubernetes_word(word).is_some() { format!("{MARK}{word}{MARK}").into() } else { word.into() }
    }

    /// The text as it was written, with its marks.
    pub fn source(&self) -> &str {
        &self.0
    }

    /// Tildes in code, and around a word that is no kitchen term, are ordinary text.
    pub fn format(&self, vocabulary: Vocabulary) -> String {
        let mut text = String::with_capacity(self.0.len());
        let mut rest = self.source();
        let mut is_code = false;
        while let Some((before, after)) = rest.split_once(MARK) {
            text += before;
            is_code ^= before.matches('`').count() % 2 == 1;
            let marked = if is_code { None } else { after.split_once(MARK) };
            match marked.and_then(|(word, after)| Some((word, catalogue::kubernetes_word(word)?, after))) {
                Some((kitchen, kubernetes, after)) => {
                    text += if vocabulary == Vocabulary::Kitchen { kitchen } else { &kubernetes };
                    rest = after;
                }
                None => {
                    text.push(MARK);
                    rest = after;
                }
            }
        }
        text + rest
    }
}

impl From<&str> for Authored {
    fn from(text: &str) -> Authored {
        Authored(text.into())
    }
}

impl From<String> for Authored {
    fn from(text: String) -> Authored {
        Authored(text.into())
    }
}

impl From<Authored> for String {
    fn from(text: Authored) -> String {
        text.source().into()
    }
}
