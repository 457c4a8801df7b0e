//! Restores the playground at the start, and saves it soon after each change and whenever the page is left.

use std::{cell::Cell, mem, sync::Arc};

use gloo::{events::EventListener, timers::callback::Timeout};
use leptos::prelude::*;
use web_sys::js_sys::Date;

use super::{
    earlier, scene,
    slots::{Slot, StorageError, TabValue},
    startup::{self, FoundSave},
};
use crate::{
    api::Json,
    exchange::save::Save,
    session::{Displaced, Session},
    task,
    text::Message,
    ui::{
        platform::{background, host, worker::Worker},
        play::Play,
        widgets::drag,
    },
};

/// A save waits until nothing has changed for this long, so that it does not slow an action.
const DEBOUNCE_MS: u32 = 700;
/// After this long, further changes no longer put the save off.
const MAX_WAIT_MS: f64 = 10_000.0;
const SLICE_MS: u16 = 6;

/// The slot where this tab saves, if another tab has taken the automatic one.
pub(super) const OWN_SLOT: TabValue = TabValue("lunch-rush/saves-to");
/// Set while the last change is in no save.
pub(super) const UNSAVED: TabValue = TabValue("lunch-rush/unsaved");
/// The slot of the visitor's own scene, for as long as a notice offers to go back to it.
const WAY_BACK: TabValue = TabValue("lunch-rush/way-back");

thread_local! {
    /// The playground's `Autosave`, for callers that have no Leptos context, such as event handlers.
    static AUTOSAVE: Cell<Option<Autosave>> = const { Cell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    /// A scene from another page has replaced the visitor's own, which is now in this slot.
    Replaced(Slot),
    /// There was no room for a scene that was left.
    NotKept,
    NotSaved(StorageError),
    /// The page was left while it could not save.
    Outdated,
    /// A save that was not opened, and a sentence that says why.
    SetAside(Slot, Message),
    /// Another tab saves the playground, so this one now saves to this slot.
    OtherTab(Slot),
    /// The scene is from the doctor, and the user has not asked for it to be saved.
    Private,
}

#[derive(Clone, Copy)]
pub struct Autosave {
    play: Play,
    pub notices: RwSignal<Vec<Notice>>,
    state: StoredValue<State, LocalStorage>,
    reader: Worker,
    writer: Worker,
}

#[derive(Default)]
struct State {
    slot: Slot,
    /// The save as this tab last read or wrote it. Any other text in the slot is another tab's.
    last_text: String,
    has_written: bool,
    is_failing: bool,
    /// The private scene that the user has allowed to be saved.
    allowed_scene: Option<u64>,
    /// The time of the first change since the last save.
    changed_at: Option<f64>,
    timer: Option<Timeout>,
    /// The board's view before the latest change. If that change displaced a scene, this is that scene's view.
    last_view: Json,
    last_displaced: Option<Arc<Displaced>>,
    /// Whether the next scene comes from another page.
    expects_foreign_scene: bool,
}

/// Call it before a scene from another page replaces the playground's.
pub fn offer_way_back() {
    finish_restoring();
    if let Some(autosave) = AUTOSAVE.get() {
        autosave.state.update_value(|state| state.expects_foreign_scene = true);
    }
}

/// Call it before anything outside the playground's screen reads or changes its scene.
pub fn finish_restoring() {
    if let Some(autosave) = AUTOSAVE.get() {
        autosave.reader.finish();
    }
}

/// Restores the playground and starts to save it. Call it once, after the playground's first scene is set.
pub fn keep(play: Play) {
    let autosave = Autosave {
        play,
        notices: RwSignal::default(),
        state: StoredValue::new_local(State::default()),
        reader: Worker::default(),
        writer: Worker::new(SLICE_MS, SLICE_MS),
    };
    provide_context(autosave);
    AUTOSAVE.set(Some(autosave));
    play.is_restoring.set(true);
    autosave.reader.start(Box::pin(autosave.restore()));
    autosave.watch();
}

/// The slot of the visitor's own scene, unless that has been deleted.
fn way_back() -> Option<Slot> {
    WAY_BACK.get().map(Slot).filter(|slot| slot.text().is_some())
}

fn private_scene(session: &Session) -> Option<u64> {
    session.is_private().then(|| session.scene())
}

impl Autosave {
    async fn restore(self) {
        let play = self.play;
        let mut notices = Vec::new();
        let (slot, last_text) = match startup::find_save(&mut notices).await {
            Some(FoundSave { slot, text, save }) => {
                untrack(|| startup::restore(play, save));
                (slot, text)
            }
            None => (Slot::free_automatic(), scene::latest(play).write()),
        };
        notices.extend(way_back().map(Notice::Replaced));
        self.notices.set(notices);
        self.state.set_value(State { slot, last_text, last_view: untrack(|| scene::view(play)), ..State::default() });
        play.is_restoring.set(false);
        host::rescue_with(move |wants_current| {
            if wants_current {
                scene::latest(play).write()
            } else {
                self.state.with_value(|state| state.last_text.clone())
            }
        });
    }

    /// Reacts to the board, to the page's end and to other tabs, for as long as the page lives.
    fn watch(self) {
        let play = self.play;
        let on_change = move || {
            self.store_displaced_scene();
            self.save_soon();
        };
        Effect::watch(move || scene::track(play), move |(), _, _| on_change(), false);
        let private = Memo::new(move |_| play.session(private_scene));
        Effect::watch(move || private.get(), move |_, _, _| self.ask_for_consent(), false);
        EventListener::new(&window(), "pagehide", move |_| self.save_now()).forget();
        EventListener::new(&document(), "visibilitychange", move |_| self.save_now()).forget();
        EventListener::new(&window(), "storage", move |_| self.move_if_overwritten()).forget();
    }

    /// If the latest change replaced a scene with work in it, stores that as an earlier scene.
    fn store_displaced_scene(self) {
        let current_view = untrack(|| scene::view(self.play));
        let displaced = self.play.peek(|session| session.displaced().cloned());
        let mut state = self.state.write_value();
        let mut view = mem::replace(&mut state.last_view, current_view);
        let by_foreign_scene = mem::take(&mut state.expects_foreign_scene);
        let Some(work) = displaced else { return };
        if state.last_displaced.as_ref().is_some_and(|last| Arc::ptr_eq(last, &work)) {
            return;
        }
        state.last_displaced = Some(work.clone());
        if self.play.peek(|session| session.is_private_scene(work.scene)) && state.allowed_scene != Some(work.scene) {
            return;
        }
        drop(state);

        view.set("rack", work.rack.tree());
        view.set("paused", false);
        let save = Save { shell: work.shell.clone(), view };
        background::enqueue(Box::pin(async move {
            let text = save.writing().await;
            match earlier::store(&text) {
                // After several foreign scenes in a row, the way back still leads to the visitor's own.
                Ok(slot) if by_foreign_scene && way_back().is_none() => {
                    WAY_BACK.set(&slot.0);
                    self.show(Notice::Replaced(slot));
                }
                Err(StorageError::Full) => self.show(Notice::NotKept),
                Ok(_) | Err(StorageError::Blocked) => {}
            }
        }));
    }

    fn is_shown(self, notice: &Notice) -> bool {
        self.notices.with_untracked(|notices| notices.contains(notice))
    }

    fn show(self, notice: Notice) {
        if !self.is_shown(&notice) {
            self.notices.update(|notices| notices.push(notice));
        }
    }

    pub fn dismiss(self, notice: &Notice) {
        if matches!(notice, Notice::Replaced(_)) {
            WAY_BACK.clear();
        }
        if self.is_shown(notice) {
            self.notices.update(|notices| notices.retain(|shown| shown != notice));
        }
    }

    /// Call it when the user has deleted the save in this slot.
    pub fn after_deletion(self, deleted: &Slot) {
        let is_about_it = |notice: &Notice| matches!(notice, Notice::SetAside(slot, _) if slot == deleted);
        self.notices.update(|notices| notices.retain(|notice| !is_about_it(notice)));
        // There may be room now for what could not be saved.
        self.save_soon();
    }

    pub fn slot(self) -> Slot {
        self.state.with_value(|state| state.slot.clone())
    }

    fn lacks_consent(self) -> bool {
        let private = self.play.peek(private_scene);
        private.is_some() && self.state.with_value(|state| state.allowed_scene != private)
    }

    fn ask_for_consent(self) {
        if self.lacks_consent() { self.show(Notice::Private) } else { self.dismiss(&Notice::Private) }
    }

    pub fn consent(self) {
        self.state.update_value(|state| state.allowed_scene = self.play.peek(private_scene));
        self.start_saving();
    }

    fn save_soon(self) {
        self.state.update_value(|state| {
            let changed_at = *state.changed_at.get_or_insert_with(Date::now);
            if Date::now() - changed_at < MAX_WAIT_MS {
                // This drops the timer that was running, which cancels it.
                state.timer = Some(Timeout::new(DEBOUNCE_MS, move || self.save_unless_busy()));
            }
        });
    }

    fn save_unless_busy(self) {
        if document().hidden() {
            // A browser slows the timers of a hidden tab, and may discard the tab without an event.
            self.save_now();
        } else if self.writer.is_busy() || drag::is_dragging() {
            // The last slice of a large save takes several frames, which would make a drag stutter.
            let timer = Timeout::new(DEBOUNCE_MS, move || self.save_unless_busy());
            self.state.update_value(|state| state.timer = Some(timer));
        } else {
            self.start_saving();
        }
    }

    /// Saves what is not saved yet without a pause, since the page may be about to end.
    fn save_now(self) {
        if host::has_crashed() {
            return;
        }
        if self.state.with_value(|state| state.changed_at.is_some() || state.is_failing) {
            self.start_saving();
        }
        self.writer.finish();
    }

    /// Cancels a save of an earlier moment that is still being written.
    fn start_saving(self) {
        // After a crash the state in memory may be half changed, and must not replace a good save.
        if host::has_crashed() || self.play.is_restoring.get_untracked() {
            return;
        }
        self.state.update_value(|state| state.changed_at = None);
        if self.lacks_consent() {
            return;
        }
        let save = scene::latest(self.play);
        self.writer.start(Box::pin(async move {
            let text = save.writing().await;
            task::yield_now().await;
            if self.state.with_value(|state| state.last_text == text) {
                UNSAVED.clear();
            } else if !host::has_crashed() {
                self.store(text);
            }
        }));
    }

    /// When another tab writes over this one's work, that work gets a slot of its own at once.
    fn move_if_overwritten(self) {
        if self.state.with_value(|state| state.has_written) && self.is_overwritten() {
            self.store(self.state.with_value(|state| state.last_text.clone()));
        }
    }

    fn is_overwritten(self) -> bool {
        self.state.with_value(|state| state.slot.text().is_some_and(|stored| stored != state.last_text))
    }

    fn store(self, text: String) {
        let must_move = self.is_overwritten();
        let slot = if must_move { Slot::free_for_tab() } else { self.slot() };
        if let Err(error) = slot.write(&text) {
            // Only the first failure in a row shows the notice, so that it stays away once it is dismissed.
            if !self.state.with_value(|state| state.is_failing) {
                self.state.update_value(|state| state.is_failing = true);
                self.show(Notice::NotSaved(error));
            }
            UNSAVED.set("yes");
            return;
        }
        if must_move {
            OWN_SLOT.set(&slot.0);
            self.show(Notice::OtherTab(slot.clone()));
        }
        self.state.update_value(|state| {
            state.slot = slot;
            state.last_text = text;
            state.has_written = true;
            state.is_failing = false;
        });
        UNSAVED.clear();
        self.dismiss(&Notice::NotSaved(StorageError::Full));
    }
}
