//! Lesson progress in localStorage. Where storage is blocked or holds something unusable, the app plays on.

use leptos::prelude::*;

use super::presenter_mode;
use crate::exchange::progress::{Progress, Unusable};

const KEY: &str = "lunch-rush/progress";
const NOT_SAVED: &str =
    "This browser is not letting Lunch Rush save, so your progress lasts only until you leave the page.";

#[derive(Clone, Copy)]
pub struct Saved {
    pub progress: RwSignal<Progress>,
    pub notice: RwSignal<Option<&'static str>>,
    is_stored: bool,
}

/// The storage and what it holds, or why it must be left alone.
fn open() -> Result<(web_sys::Storage, Option<Progress>), &'static str> {
    let storage = presenter_mode::storage().ok_or(NOT_SAVED)?;
    let text = storage.get_item(KEY).map_err(|_| NOT_SAVED)?;
    let stored = text.map(|text| Progress::read(&text)).transpose().map_err(|unusable| match unusable {
        Unusable::Newer => {
            "Your saved progress comes from a newer Lunch Rush. It is kept as it is, and nothing is saved here."
        }
        Unusable::Damaged => {
            "Your saved progress cannot be read. It is kept as it is; clear this site's data to save afresh."
        }
    })?;
    Ok((storage, stored))
}

impl Saved {
    /// Progress that starts empty and lasts as long as the page.
    pub fn unsaved() -> Saved {
        Saved { progress: RwSignal::default(), notice: RwSignal::default(), is_stored: false }
    }

    /// False in an embed.
    pub fn is_stored(self) -> bool {
        self.is_stored
    }

    pub fn download(self) {
        super::files::download("lunch-rush-progress.json", &self.progress.with_untracked(Progress::write));
    }

    pub fn load() -> Saved {
        let opened = open();
        Saved {
            is_stored: true,
            notice: RwSignal::new(opened.as_ref().err().copied()),
            progress: RwSignal::new(opened.ok().and_then(|(_, stored)| stored).unwrap_or_default()),
        }
    }

    pub fn reload(self) {
        let opened = open();
        self.notice.set(opened.as_ref().err().copied());
        opened.into_iter().for_each(|(_, stored)| self.progress.set(stored.unwrap_or_default()));
    }

    /// Edits what is stored now, not what was at the start, so that two tabs keep each other's progress.
    pub fn edit(self, edit: impl FnOnce(&mut Progress)) {
        if !self.is_stored {
            return self.progress.update(edit);
        }
        let opened = open();
        let stored = opened
            .as_ref()
            .ok()
            .and_then(|(_, stored)| stored.clone())
            .filter(|_| self.notice.get_untracked().is_none());
        let mut progress = stored.unwrap_or_else(|| self.progress.get_untracked());
        edit(&mut progress);
        self.notice
            .set(opened.and_then(|(storage, _)| storage.set_item(KEY, &progress.write()).map_err(|_| NOT_SAVED)).err());
        self.progress.set(progress);
    }
}
