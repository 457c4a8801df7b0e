//! Lesson progress in the browser's storage.

use leptos::prelude::*;

use super::stored::{Record, Stored};
use crate::exchange::progress::{Progress, Unusable};

impl Record for Progress {
    const KEY: &'static str = "lunch-rush/progress";
    const NOT_SAVED: &'static str =
        "This browser is not letting Lunch Rush save, so your progress lasts only until you leave the page.";

    fn from_text(text: &str) -> Result<Progress, &'static str> {
        Progress::read(text).map_err(|unusable| match unusable {
            Unusable::Newer => {
                "Your saved progress comes from a newer Lunch Rush. It is kept as it is, and nothing is saved here."
            }
            Unusable::Damaged => {
                "Your saved progress cannot be read. It is kept as it is; clear this site's data to save afresh."
            }
        })
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

#[derive(Clone, Copy)]
pub struct Saved {
    pub progress: RwSignal<Progress>,
    pub notice: RwSignal<Option<&'static str>>,
    is_stored: bool,
}

impl Saved {
    /// Progress that starts empty and lasts as long as the page.
    pub fn unsaved() -> Saved {
        Saved { progress: RwSignal::default(), notice: RwSignal::default(), is_stored: false }
    }

    pub fn load() -> Saved {
        let saved = Saved { is_stored: true, ..Saved::unsaved() };
        saved.reload();
        saved
    }

    /// False in an embed.
    pub fn is_stored(self) -> bool {
        self.is_stored
    }

    fn stored(self) -> Stored<Progress> {
        Stored { record: self.progress, notice: self.notice }
    }

    pub fn reload(self) {
        self.stored().reload();
    }

    pub fn edit(self, edit: impl FnOnce(&mut Progress)) {
        if self.is_stored { self.stored().edit(edit) } else { self.progress.update(edit) }
    }

    pub fn download(self) {
        super::files::download("lunch-rush-progress.json", &self.progress.with_untracked(Progress::write));
    }
}
