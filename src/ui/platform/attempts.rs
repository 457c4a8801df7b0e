//! Stores unfinished work on a lesson part, an exam or a drill, so that a reload or a look elsewhere loses nothing.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use gloo::{events::EventListener, timers::callback::Timeout};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{background, host, presenter_mode, storage::Saved};
use crate::{api::Json, exchange::attempt, manifest::Unusable, task::BoxFuture, text::msg};

const PREFIX: &str = "lunch-rush/attempts/";
const DELAY_MS: u32 = 500;

thread_local! {
    /// Set while another tab's work is being put on screen. That is no change of this tab's, so it is not stored.
    static IS_FOLLOWING: Cell<bool> = const { Cell::new(false) };
    /// For each key, the newest tree that `write_later` has not begun to make.
    static UNWRITTEN: RefCell<BTreeMap<String, BoxFuture<'static, Json>>> = RefCell::default();
}

/// Where one attempt is stored.
#[derive(Clone)]
pub struct Slot {
    key: String,
    /// Whether it lasts only as long as the tab.
    is_for_tab: bool,
    saved: Saved,
}

impl Slot {
    /// In presenter mode the slot lasts only as long as the tab, so a room's answers do not replace the trainer's.
    pub fn new(saved: Saved, name: &str) -> Slot {
        Slot { key: format!("{PREFIX}{name}"), is_for_tab: untrack(presenter_mode::is_on), saved }
    }

    /// A slot that lasts only as long as the tab, as for a round of questions.
    pub fn for_tab(saved: Saved, name: &str) -> Slot {
        Slot { is_for_tab: true, ..Slot::new(saved, name) }
    }

    /// The names of the stored attempts that begin with `start`, without that beginning.
    pub fn names(start: &str) -> Vec<String> {
        let Some(storage) = presenter_mode::storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(start)?.into())).collect()
    }

    fn storage(&self) -> Option<Storage> {
        match (self.saved.is_stored(), self.is_for_tab) {
            (false, _) => None,
            (true, true) => host::session_storage(),
            (true, false) => presenter_mode::storage(),
        }
    }

    fn stored(&self) -> Option<Result<Json, Unusable>> {
        Some(attempt::read(&self.storage()?.get_item(&self.key).ok()??))
    }

    /// Null if there is none.
    pub fn read(&self) -> Json {
        background::finish();
        self.stored().and_then(Result::ok).unwrap_or_default()
    }

    /// Null deletes the attempt. One that a newer Lunch Rush has stored is left alone.
    pub fn write(&self, tree: Json) {
        let Some(storage) = self.storage() else { return };
        if host::has_crashed() || self.stored() == Some(Err(Unusable::Newer)) {
            return;
        }
        if tree.is_null() {
            storage.remove_item(&self.key).ok();
        } else if storage.set_item(&self.key, &attempt::write(tree)).is_err() {
            self.saved.notice.set(Some(msg!("app-storage-full")));
        }
    }

    /// Like `write`, for a tree that takes long to make. Of the trees that wait meanwhile, only the newest is made.
    pub fn write_later(&self, tree: BoxFuture<'static, Json>) {
        let slot = self.clone();
        UNWRITTEN.with_borrow_mut(|all| all.insert(slot.key.clone(), tree));
        background::enqueue(Box::pin(async move {
            if let Some(tree) = UNWRITTEN.with_borrow_mut(|all| all.remove(&slot.key)) {
                slot.write(tree.await);
            }
        }));
    }
}

/// Calls `save` soon after anything that `track` reads has changed, and at once if the page or the caller's view
/// ends first. A tab in which nothing changes writes nothing, and so leaves another tab's work alone.
pub fn autosave(track: impl Fn() + 'static, save: impl Fn() + Send + Sync + 'static) {
    let save = Callback::new(move |()| untrack(&save));
    let is_due = StoredValue::new(false);
    let flush = move || {
        if is_due.try_update_value(std::mem::take) == Some(true) {
            save.run(());
        }
    };
    let timer = StoredValue::new_local(None);
    let schedule = move || {
        if !is_due.get_value() && !IS_FOLLOWING.get() {
            is_due.set_value(true);
            timer.set_value(Some(Timeout::new(DELAY_MS, flush)));
        }
    };
    Effect::watch(track, move |(), _, _| schedule(), false);
    let before_leaving = move |_: &web_sys::Event| {
        flush();
        background::finish();
    };
    StoredValue::new_local([
        EventListener::new(&window(), "pagehide", before_leaving),
        EventListener::new(&document(), "visibilitychange", before_leaving),
    ]);
    on_cleanup(flush);
}

/// Calls `show` when another tab has stored work in the slot, for as long as the caller's owner lives. Otherwise this
/// tab's next change would write its older board over that work. `show` must pause the clock, whose ticks are changes.
pub fn follow_other_tabs(slot: impl Fn() -> Option<Slot> + 'static, show: impl Fn() + 'static) {
    let listener = EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let is_own = |slot: Slot| event.key().as_ref() == Some(&slot.key) && event.storage_area() == slot.storage();
        if event.new_value().is_some() && slot().is_some_and(is_own) {
            IS_FOLLOWING.set(true);
            untrack(&show);
            // Effects run before any timer does.
            Timeout::new(0, || IS_FOLLOWING.set(false)).forget();
        }
    });
    StoredValue::new_local(listener);
}
