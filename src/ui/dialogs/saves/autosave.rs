//! Restores the playground at the start, and saves it soon after each change and whenever the page is left.

use std::sync::Arc;

use gloo::{events::EventListener, timers::callback::Timeout};
use leptos::prelude::*;
use web_sys::js_sys::Date;

use super::{
    crashes, earlier, scene,
    slots::{Place, Refusal, TabNote},
};
use crate::{
    api::Json,
    exchange::{attempt::StoredBoard, save::Save},
    session::{Displaced, Session},
    task,
    ui::{
        board::play::Play,
        platform::{dom, host, worker::Worker},
    },
};

/// A save waits for a lull, so that it does not slow an action, but not for ever.
const LULL_MILLIS: u32 = 700;
const MAX_WAIT_MILLIS: f64 = 10_000.0;
const SLICE_MILLIS: u16 = 6;

/// Where this tab saves, if another has taken the usual place.
const OWN_PLACE: TabNote = TabNote("lunch-rush/saves-to");
/// Set while the last change is in no save.
const UNSAVED: TabNote = TabNote("lunch-rush/unsaved");

/// Where the visitor's own scene is, for as long as the way back to it is on offer.
const WAY_BACK: TabNote = TabNote("lunch-rush/way-back");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A scene from another page has taken the place of the visitor's own, which is here.
    Replaced(Place),
    /// There was no room for a scene that was left.
    NotKept,
    NotSaved(Refusal),
    /// The page was left while it could not save.
    Outdated,
    /// A save that is left alone, and why.
    SetAside(Place, String),
    /// Another tab saves the playground, so this one now saves under this name.
    Parted(String),
    /// The scene is from the doctor, and the user has not asked for it to be saved.
    Private,
}

#[derive(Clone, Copy)]
pub struct Autosave {
    play: Play,
    pub notices: RwSignal<Vec<Notice>>,
    state: StoredValue<State, LocalStorage>,
    writer: Worker,
}

struct State {
    place: Place,
    /// The scene as this tab last read or wrote it. Anything else in its place is another tab's.
    known: String,
    has_written: bool,
    is_failing: bool,
    /// The private scene that the user has let be saved.
    consent: Option<u64>,
    changed_at: Option<f64>,
    timer: Option<Timeout>,
    /// How the board was shown before the latest change, which is how a displaced scene was.
    last_view: Json,
    last_displaced: Option<Arc<Displaced>>,
    /// Whether the next scene comes from another page.
    expects_visit: bool,
}

/// Call it before a scene from another page replaces the playground's.
pub fn offer_way_back() {
    if let Some(autosave) = KEEPER.get() {
        autosave.state.update_value(|state| state.expects_visit = true);
    }
}

thread_local! {
    static KEEPER: std::cell::Cell<Option<Autosave>> = const { std::cell::Cell::new(None) };
}

/// Call it once, where the playground is made, after its first scene is set.
pub fn keep(play: Play) {
    let mut notices = Vec::new();
    let (place, found) = find_save(&mut notices);
    let known = match found {
        Some((text, save)) => {
            let said = match save.view["wasRewound"].is_true() {
                true => "The playground is back at its latest moment, with all your work.",
                false => "The playground is as you left it.",
            };
            scene::restore(play, StoredBoard { save, transcript: Vec::new() });
            play.mark_as_work();
            play.say(said, false);
            text
        }
        None => scene::of(play).write(),
    };
    notices.extend(WAY_BACK.get().map(Place).filter(|place| place.text().is_some()).map(Notice::Replaced));
    let state = State {
        place,
        known,
        has_written: false,
        is_failing: false,
        consent: None,
        changed_at: None,
        timer: None,
        last_view: untrack(|| scene::view(play)),
        last_displaced: None,
        expects_visit: false,
    };
    let writer = Worker::new(SLICE_MILLIS, SLICE_MILLIS);
    let autosave = Autosave { play, notices: RwSignal::new(notices), state: StoredValue::new_local(state), writer };
    provide_context(autosave);
    KEEPER.set(Some(autosave));
    let on_change = move || {
        autosave.keep_displaced();
        autosave.save_soon();
    };
    Effect::watch(move || scene::track(play), move |(), _, _| on_change(), false);
    let private = Memo::new(move |_| play.session(private_scene));
    Effect::watch(move || private.get(), move |_, _, _| autosave.ask_for_consent(), false);
    host::rescue_with(move |as_it_is| match as_it_is {
        true => scene::latest(play).write(),
        false => autosave.state.with_value(|state| state.known.clone()),
    });
    EventListener::new(&window(), "pagehide", move |_| autosave.save_now()).forget();
    EventListener::new(&document(), "visibilitychange", move |_| autosave.save_now()).forget();
    EventListener::new(&window(), "storage", move |_| autosave.move_if_displaced()).forget();
}

fn private_scene(session: &Session) -> Option<u64> {
    session.is_private().then(|| session.scene())
}

fn find_save(notices: &mut Vec<Notice>) -> (Place, Option<(String, Save)>) {
    let mut places = Place::all_automatic().unwrap_or_else(|refusal| {
        notices.push(Notice::NotSaved(refusal));
        Vec::new()
    });
    places.extend(OWN_PLACE.get().map(Place));
    if crashes::take_warning() {
        // A tab with a place of its own leaves the other tabs' alone.
        let suspects = OWN_PLACE.get().map_or(places, |own| vec![Place(own)]);
        let why = |place| Notice::SetAside(place, "was not opened, since Lunch Rush crashed with it".into());
        notices.extend(suspects.into_iter().filter_map(crashes::set_aside).map(why));
        OWN_PLACE.set(None);
        return (Place::free_automatic(), None);
    }
    let mut chosen = None;
    for (place, text) in places.into_iter().rev().filter_map(|place| place.text().map(|text| (place, text))) {
        match Save::read(&text) {
            Err(why) => notices.push(Notice::SetAside(place, why.to_string())),
            Ok(save) => chosen = chosen.or(Some((place, text, save))),
        }
    }
    notices.extend(UNSAVED.get().filter(|_| notices.is_empty()).map(|_| Notice::Outdated));
    UNSAVED.set(None);
    chosen.map_or_else(|| (Place::free_automatic(), None), |(place, text, save)| (place, Some((text, save))))
}

impl Autosave {
    /// Stores work that has just been displaced, before the automatic save writes over it.
    fn keep_displaced(self) {
        let view = untrack(|| scene::view(self.play));
        let displaced = self.play.peek(|session| session.displaced().cloned());
        let mut state = self.state.write_value();
        let mut view = std::mem::replace(&mut state.last_view, view);
        let is_from_elsewhere = std::mem::take(&mut state.expects_visit);
        let is_new = |work: &Arc<Displaced>| state.last_displaced.as_ref().is_none_or(|last| !Arc::ptr_eq(last, work));
        let Some(work) = displaced.filter(is_new) else { return };
        state.last_displaced = Some(work.clone());
        if self.play.peek(|session| session.is_private_scene(work.scene)) && state.consent != Some(work.scene) {
            return;
        }
        drop(state);
        view.set("rack", work.rack.tree());
        view.set("paused", false);
        match earlier::keep(&Save { shell: work.shell.clone(), view }.write()) {
            // After several visits in a row, the way back still leads to the visitor's own scene.
            Ok(place) if is_from_elsewhere && WAY_BACK.get().and_then(|own| Place(own).text()).is_none() => {
                WAY_BACK.set(Some(&place.0));
                self.tell(Notice::Replaced(place));
            }
            Err(Refusal::Full) => self.tell(Notice::NotKept),
            Ok(_) | Err(Refusal::Blocked) => {}
        }
    }

    pub fn dismiss(self, notice: &Notice) {
        if matches!(notice, Notice::Replaced(_)) {
            WAY_BACK.set(None);
        }
        self.notices
            .maybe_update(|notices| notices.iter().position(|it| it == notice).map(|at| notices.remove(at)).is_some());
    }

    fn tell(self, notice: Notice) {
        if !self.notices.with_untracked(|notices| notices.contains(&notice)) {
            self.notices.update(|notices| notices.push(notice));
        }
    }

    pub fn place(self) -> Place {
        self.state.with_value(|state| state.place.clone())
    }

    fn lacks_consent(self) -> bool {
        self.play.peek(private_scene).is_some_and(|scene| self.state.with_value(|state| state.consent != Some(scene)))
    }

    fn ask_for_consent(self) {
        if self.lacks_consent() { self.tell(Notice::Private) } else { self.dismiss(&Notice::Private) }
    }

    pub fn consent(self) {
        self.state.update_value(|state| state.consent = self.play.peek(private_scene));
        self.save_now();
    }

    pub fn save_soon(self) {
        self.state.update_value(|state| {
            if Date::now() - *state.changed_at.get_or_insert_with(Date::now) < MAX_WAIT_MILLIS {
                state.timer = Some(Timeout::new(LULL_MILLIS, move || self.save_unless_busy()));
            }
        });
    }

    fn save_unless_busy(self) {
        // A hidden tab gets few slices, and may be thrown away without a word.
        if document().hidden() {
            return self.save_now();
        }
        // The last piece of a large save takes several frames, which a drag would show.
        if !self.writer.is_busy() && dom::find("[data-lifted]").is_none() {
            return self.start_saving();
        }
        let timer = Timeout::new(LULL_MILLIS, move || self.save_unless_busy());
        self.state.update_value(|state| state.timer = Some(timer));
    }

    /// Without a pause, since the page may be about to end.
    fn save_now(self) {
        if !host::has_crashed() {
            self.start_saving();
            self.writer.finish();
        }
    }

    /// Takes the place of a save of an earlier moment that is still being written.
    fn start_saving(self) {
        // What is in memory may be half changed, and must not replace a sound save.
        if host::has_crashed() {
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
            if self.state.with_value(|state| state.known == text) {
                UNSAVED.set(None);
            } else if !host::has_crashed() {
                self.store(text);
            }
        }));
    }

    /// When another tab writes over this one's work, that work gets a place of its own at once.
    fn move_if_displaced(self) {
        if self.state.with_value(|state| state.has_written) && self.is_displaced() {
            self.store(self.state.with_value(|state| state.known.clone()));
        }
    }

    fn is_displaced(self) -> bool {
        self.state.with_value(|state| state.place.text().is_some_and(|found| found != state.known))
    }

    fn store(self, text: String) {
        let parted =
            self.is_displaced().then(|| Place::first_free(|number| Place::named(&format!("Tab {}", number + 1))));
        let place = parted.clone().unwrap_or_else(|| self.place());
        if let Err(refusal) = place.write(&text) {
            // One that was dismissed is not brought up again at every change.
            if self.state.try_update_value(|state| std::mem::replace(&mut state.is_failing, true)) == Some(false) {
                self.tell(Notice::NotSaved(refusal));
            }
            return UNSAVED.set(Some("yes"));
        }
        if let Some(name) = parted.as_ref().and_then(Place::name) {
            OWN_PLACE.set(Some(&place.0));
            self.tell(Notice::Parted(name.into()));
        }
        self.state.update_value(|state| {
            (state.place, state.known) = (place, text);
            (state.has_written, state.is_failing) = (true, false);
        });
        UNSAVED.set(None);
        self.dismiss(&Notice::NotSaved(Refusal::Full));
    }
}
