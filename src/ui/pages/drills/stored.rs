//! The drill record in localStorage. Where storage is blocked or holds something unusable, the drills play on.

use leptos::prelude::*;

use crate::{drills::Record, ui::platform::presenter_mode};

const KEY: &str = "lunch-rush/drills";
const NOT_SAVED: &str =
    "This browser is not letting Lunch Rush save, so your levels and scores last only until you leave the page.";

#[derive(Clone, Copy, Default)]
pub struct Stored {
    pub record: RwSignal<Record>,
    pub notice: RwSignal<Option<&'static str>>,
}

/// The storage and what it holds, or why it must be left alone.
fn open() -> Result<(web_sys::Storage, Option<Record>), &'static str> {
    let storage = presenter_mode::storage().ok_or(NOT_SAVED)?;
    let text = storage.get_item(KEY).map_err(|_| NOT_SAVED)?;
    Ok((storage, text.map(|text| Record::read(&text)).transpose()?))
}

impl Stored {
    /// Takes up what another tab has stored, unless this one holds something that it could not store.
    pub fn load(self) {
        match open() {
            Ok((_, Some(record))) if self.notice.get_untracked().is_none() => self.record.set(record),
            Ok(_) => {}
            Err(notice) => self.notice.set(Some(notice)),
        }
    }

    pub fn reload(self) {
        let opened = open();
        self.notice.set(opened.as_ref().err().copied());
        opened.into_iter().for_each(|(_, stored)| self.record.set(stored.unwrap_or_default()));
    }

    pub fn edit(self, edit: impl FnOnce(&mut Record)) {
        self.load();
        self.record.update(edit);
        let text = self.record.with_untracked(Record::write);
        self.notice.set(open().and_then(|(storage, _)| storage.set_item(KEY, &text).map_err(|_| NOT_SAVED)).err());
    }
}
