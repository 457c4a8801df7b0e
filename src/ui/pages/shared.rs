//! The pages that a link opens: a lesson, a scene or a list of lessons, or why the link cannot be opened.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    home,
    lesson::LessonPage,
    parts::{GAMES, PLAYGROUND, TEACHING},
    playground::Playground,
};
use crate::{
    api::{Json, fingerprint, object},
    course::{Custom, Lesson},
    exchange::{
        attempt::StoredBoard,
        link::{self, Fault, Shared},
        save::Save,
    },
    session::drafts::Drafts,
    text::{Message, msg},
    ui::{
        dialogs::{saves, share::Library},
        platform::{
            attempts::{self, Slot},
            route::Page,
        },
        play::Play,
        widgets::{
            deferred,
            text::{t, text},
        },
    },
};

/// What a link that starts with `#/s/` shows. Nothing of the visitor's is replaced.
pub fn page(fragment: &str) -> Page {
    let fragment = fragment.to_string();
    deferred::page(link::reading(fragment.clone()), move |read| page_of(read, &fragment))
}

fn page_of(read: Result<Shared, Fault>, fragment: &str) -> Page {
    let library = expect_context::<Library>();
    match read {
        Ok(Shared::Scene(save)) => {
            let link = fragment.to_string();
            PLAYGROUND.page(move |playground| {
                (msg!("share-guest-title"), untrack(|| (playground.guest_page)(Save::clone(&save), &link)))
            })
        }
        Ok(Shared::Lesson { custom, place }) => {
            library.keep(&custom);
            let address = fragment.strip_suffix(&format!("/{place}")).unwrap_or(fragment);
            lesson_at(custom.lesson, &place, address.into())
        }
        Ok(Shared::List(list)) => {
            library.follow(&list, fragment);
            (list.name(), home::list_page(list))
        }
        Ok(Shared::Assignment(sent)) => {
            TEACHING.page(move |teaching| untrack(|| (teaching.sent_assignment)(sent.clone())))
        }
        Ok(Shared::Service(result)) => GAMES.page(move |games| untrack(|| (games.service_challenge)(result.clone()))),
        Ok(Shared::Rush(result)) => GAMES.page(move |games| untrack(|| (games.rush_challenge)(result.clone()))),
        Err(fault) => refusal(&fault),
    }
}

pub(super) fn refusal(fault: &Fault) -> Page {
    trouble(fault.headline(), fault.message())
}

pub fn not_found(detail: Message) -> Page {
    (msg!("share-not-found-title"), trouble_view(msg!("share-not-found-headline"), detail))
}

/// A page that says why an address cannot be shown.
pub(super) fn trouble(headline: Message, detail: Message) -> Page {
    (headline.clone(), trouble_view(headline, detail))
}

fn trouble_view(headline: Message, detail: Message) -> AnyView {
    view! {
        <main class="reading trouble">
            <h1 tabindex="-1">{text(headline)}</h1>
            <p role="alert">{text(detail)}</p>
            <p>
                <a class="button primary" href="#/">
                    {t!("share-to-world-map")}
                </a>
            </p>
        </main>
    }
    .into_any()
}

/// `path` is `ID`, `ID/STEP` or `ID/STEP/PART`. Returns the lesson and the place, or the page to show instead.
pub(super) fn find_lesson(path: &str) -> Result<(Arc<Lesson>, &str), Page> {
    let library = expect_context::<Library>();
    let (id, place) = path.split_once('/').unwrap_or((path, ""));
    if library.awaits(id) {
        let waiting = view! {
            <main class="reading">
                <p role="status">{t!("share-loading")}</p>
            </main>
        };
        return Err((msg!("share-loading-title"), waiting.into_any()));
    }
    match untrack(|| library.lesson(id)) {
        Some(lesson) => Ok((lesson, place)),
        None if Custom::is_hosted_id(id) => Err(not_found(msg!("share-no-hosted-lesson"))),
        None if Custom::is_id(id) => Err(not_found(msg!("share-no-custom-lesson"))),
        None => Err(not_found(msg!("share-no-such-lesson"))),
    }
}

pub fn lesson_page(path: &str) -> Page {
    match find_lesson(path) {
        Ok((lesson, place)) => {
            let address = format!("#/learn/{}", lesson.id);
            lesson_at(lesson, place, address)
        }
        Err(page) => page,
    }
}

/// The lesson, opened at a place that may be empty. `address` is the lesson's address without the place.
fn lesson_at(lesson: Arc<Lesson>, place: &str, address: String) -> Page {
    let title = msg!("share-lesson-page-title", title = lesson.title());
    let start = lesson.part_at(place);
    let has_place = !place.is_empty();
    let plain_address = has_place.then_some(address);
    let notice = (has_place && start.is_none()).then(|| {
        view! {
            <p class="notice" role="status">
                {t!("share-no-such-step")}
            </p>
        }
    });
    (
        title,
        view! {
            {notice}
            <LessonPage lesson start plain_address />
        }
        .into_any(),
    )
}

/// A board for a scene from a link, apart from the visitor's playground.
pub fn guest(save: Save, is_sandbox: bool) -> Play {
    let play = Play::new(save.shell, is_sandbox);
    saves::set_view(play, &save.view);
    play.stock_rack(play.rack.get_untracked());
    play
}

/// A scene from a link, with the visitor's changes to it.
#[derive(Clone, Copy)]
struct GuestScene {
    play: Play,
    /// The scene as it is in the link.
    sent: StoredValue<Save>,
}

impl GuestScene {
    fn store(self, slot: &Slot) {
        let board = self.is_changed().then(|| saves::stored_board(self.play));
        slot.write_later(Box::pin(async move {
            let Some(board) = board else { return Json::Null };
            let tree = board.writing().await;
            object! { "board" => tree }
        }));
    }

    fn is_changed(self) -> bool {
        let has_run = self.play.session(|session| session.transcript().last().is_some_and(|last| !last.is_note()));
        let version = self.play.session(|session| session.latest().cluster.version());
        has_run || version != self.sent.read_value().shell.cluster.version() || self.play.drafts.with(Drafts::has_text)
    }

    /// Stores each change, and shows the changes that another tab stores.
    fn keep_in(self, slot: Slot) {
        let slot_to_follow = slot.clone();
        let slot_to_read = slot.clone();
        let show_other_tabs_work = move || {
            if let Some(board) = StoredBoard::of(&slot_to_read.read()["board"], &self.sent.read_value().shell) {
                saves::restore(self.play, board);
                self.play.clock.paused.set(true);
            }
        };
        attempts::follow_other_tabs(move || Some(slot_to_follow.clone()), show_other_tabs_work);
        attempts::autosave(move || saves::track(self.play), move || self.store(&slot));
    }
}

/// The visitor's changes are stored for this link, apart from their own playground.
pub fn guest_page(save: Save, link: &str) -> AnyView {
    let slot = Slot::new(expect_context(), &format!("links/{:08x}", fingerprint(link.as_bytes())));
    let stored = slot.read();
    let sent = save.shell.clone();
    let changes = async move { StoredBoard::reading(&stored["board"], &sent).await };
    deferred::main(changes, move |changes| guest_screen(save, changes, slot))
}

fn guest_screen(save: Save, changes: Option<StoredBoard>, slot: Slot) -> AnyView {
    let play = guest(save.clone(), true);
    let scene = GuestScene { play, sent: StoredValue::new(save) };
    if let Some(board) = changes {
        saves::restore(play, board);
        play.say(msg!("share-guest-restored"), false);
    } else {
        play.say(msg!("share-guest-as-sent"), false);
    }
    scene.keep_in(slot);

    let is_saving = RwSignal::new(false);
    let start_over = move |_| saves::open(play, scene.sent.get_value(), msg!("share-guest-original"));
    view! {
        <div class="save-notices">
            <div class="save-notice" role="region" aria-label=t!("share-guest-title")>
                <p>{t!("share-guest-notice")}</p>
                <button type="button" class="button" hidden=move || !scene.is_changed() on:click=start_over>
                    {t!("share-guest-start-over")}
                </button>
                <button type="button" class="button" on:click=move |_| is_saving.set(true)>
                    {t!("share-guest-keep")}
                </button>
                <a class="button" href="#/playground">
                    {t!("share-guest-playground")}
                </a>
            </div>
        </div>
        <Playground play />
        {move || is_saving.get().then(|| untrack(|| saves::dialog(play, move || is_saving.set(false))))}
    }
    .into_any()
}
