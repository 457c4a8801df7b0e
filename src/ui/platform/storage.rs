//! A learner's progress, work log and assignments in the browser's storage.

use leptos::prelude::*;

use super::stored::{Record, Stored};
use crate::{
    exchange::{
        class::{assignment::Followed, work_log::WorkLog},
        progress::Progress,
    },
    manifest::Unusable,
    text::{Message, msg},
};

impl Record for Progress {
    const KEY: &'static str = "lunch-rush/progress";

    fn not_saved() -> Message {
        msg!("app-progress-not-saved")
    }

    fn from_text(text: &str) -> Result<Progress, Message> {
        Progress::read(text).map_err(|unusable| match unusable {
            Unusable::Newer => msg!("app-progress-newer"),
            Unusable::Damaged => msg!("app-progress-damaged"),
        })
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

#[derive(Clone, Copy)]
pub struct Saved {
    pub progress: RwSignal<Progress>,
    pub notice: RwSignal<Option<Message>>,
    pub work_log: Stored<WorkLog>,
    pub followed: Stored<Followed>,
    /// The key of the lesson, drill or game that is on screen.
    pub open_item: RwSignal<Option<String>>,
    is_stored: bool,
}

impl Saved {
    /// Progress that starts empty and lasts as long as the page.
    pub fn unsaved() -> Saved {
        Saved {
            progress: RwSignal::default(),
            notice: RwSignal::default(),
            work_log: Stored::default(),
            followed: Stored::default(),
            open_item: RwSignal::default(),
            is_stored: false,
        }
    }

    pub fn load() -> Saved {
        let saved = Saved { is_stored: true, ..Saved::unsaved() };
        saved.reload();
        saved.followed.load();
        saved
    }

    /// False in an embed, and in the preview of a draft.
    pub fn is_stored(self) -> bool {
        self.is_stored
    }

    fn stored(self) -> Stored<Progress> {
        Stored { record: self.progress, notice: self.notice }
    }

    pub fn reload(self) {
        self.stored().reload();
        self.work_log.reload();
    }

    pub fn load_other_tabs_work(self) {
        self.stored().load();
        self.work_log.load();
    }

    pub fn edit(self, edit: impl FnOnce(&mut Progress)) {
        if self.is_stored { self.stored().edit(edit) } else { self.progress.update(edit) }
    }
}
