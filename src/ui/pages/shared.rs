//! The pages that a link opens: a lesson, a scene or a list of lessons, or why the link cannot be opened.

use std::sync::Arc;

use leptos::prelude::*;

use super::{home, lesson::LessonPage, playground::Playground};
use crate::{
    api::{fingerprint, object},
    course::{Custom, Lesson},
    exchange::{
        attempt::StoredBoard,
        link::{self, Fault, Shared},
        save::Save,
    },
    session::drafts::Drafts,
    ui::{
        board::play::Play,
        dialogs::{saves, share::Library},
        platform::{
            attempts::{self, Slot},
            route::Page,
        },
        widgets::vocabulary::t,
    },
};

pub(super) const NO_SUCH_STEP: &str =
    "The link names a step that this lesson does not have. It may have been cut short.";

/// What a link that starts with `#/s/` shows. Nothing of the visitor's is replaced.
pub fn page(fragment: &str) -> Page {
    let library = expect_context::<Library>();
    match link::read(fragment) {
        Ok(Shared::Scene(save)) => ("Shared scene".into(), guest_page(*save, fragment)),
        Ok(Shared::Lesson(custom, place)) => {
            library.keep(&custom);
            let own = fragment.strip_suffix(&format!("/{place}")).unwrap_or(fragment);
            player(custom.lesson, &place, own.into())
        }
        Ok(Shared::List(list)) => {
            library.follow(&list, fragment);
            (list.name().into(), home::list_page(list))
        }
        Err(fault) => refusal(&fault),
    }
}

pub(super) fn refusal(fault: &Fault) -> Page {
    trouble(fault.headline(), fault.to_string())
}

pub fn not_found(detail: &str) -> Page {
    ("Not found".into(), trouble("No stall here", detail.into()).1)
}

pub(super) fn trouble(headline: &'static str, detail: String) -> Page {
    let page = view! {
        <main class="reading trouble">
            <h1 tabindex="-1">{t(headline)}</h1>
            <p role="alert">{detail}</p>
            <p><a class="button primary" href="#/">"Go to the world map"</a></p>
        </main>
    };
    (headline.into(), page.into_any())
}

/// `path` is `ID`, `ID/STEP` or `ID/STEP/PART`. Gives the lesson and the place, or the page to show instead.
pub(super) fn find_lesson(path: &str) -> Result<(Arc<Lesson>, &str), Page> {
    let (library, (id, place)) = (expect_context::<Library>(), path.split_once('/').unwrap_or((path, "")));
    if library.awaits(id) {
        return Err((
            "Lesson".into(),
            view! { <main class="reading"><p role="status">"Opening the lesson…"</p></main> }.into_any(),
        ));
    }
    let lesson = untrack(|| library.lesson(id)).ok_or_else(|| not_found(match id {
        _ if Custom::is_hosted_id(id) => "This lesson belongs to the site where its link was made, and this one does not have it.",
        _ if Custom::is_id(id) => "This address is for a custom lesson that this browser does not have. Ask for the link from its Share button, or for its file.",
        _ => "This version of Lunch Rush has no such lesson. The link may have been cut short.",
    }))?;
    Ok((lesson, place))
}

pub fn lesson_page(path: &str) -> Page {
    find_lesson(path)
        .map_or_else(|page| page, |(lesson, place)| player(lesson.clone(), place, format!("#/learn/{}", lesson.id)))
}

/// `plain` is the address without the place.
fn player(lesson: Arc<Lesson>, place: &str, plain: String) -> Page {
    let (title, start) = (format!("Lesson: {}", lesson.title), lesson.part_at(place));
    let plain_address = (!place.is_empty()).then_some(plain);
    let notice = (!place.is_empty() && start.is_none()).then(|| {
        view! { <p class="notice" role="status">{NO_SUCH_STEP}</p> }
    });
    (title, view! { {notice} <LessonPage lesson start plain_address /> }.into_any())
}

/// A board of its own.
pub fn guest(save: Save, is_sandbox: bool) -> Play {
    let play = Play::new(save.shell, is_sandbox);
    saves::set_view(play, &save.view);
    play.stock_rack(play.rack.get_untracked());
    play
}

/// The visitor's changes are kept for this link, apart from their own playground.
pub fn guest_page(save: Save, link: &str) -> AnyView {
    let slot = Slot::new(expect_context(), &format!("links/{:08x}", fingerprint(link.as_bytes())));
    let (play, is_saving) = (guest(save.clone(), true), RwSignal::new(false));
    let sent = StoredValue::new(save);
    match StoredBoard::of(&slot.read()["board"], &sent.read_value().shell) {
        Some(board) => {
            saves::restore(play, board);
            play.say("The scene is as you left it.", false);
        }
        None => play.say("The scene is as its sender left it.", false),
    }
    let is_changed = move || {
        let has_run = play.session(|session| session.transcript().last().is_some_and(|last| !last.is_note()));
        let version = play.session(|session| session.latest().cluster.version());
        has_run || version != sent.read_value().shell.cluster.version() || play.drafts.with(Drafts::has_text)
    };
    let followed = slot.clone();
    let show = {
        let slot = slot.clone();
        move || {
            if let Some(board) = StoredBoard::of(&slot.read()["board"], &sent.read_value().shell) {
                saves::restore(play, board);
                play.paused.set(true);
            }
        }
    };
    attempts::follow_other_tabs(move || Some(followed.clone()), show);
    let store =
        move || slot.write(is_changed().then(|| object! { "board" => saves::stored_board(play).tree() }).into());
    attempts::autosave(move || saves::track(play), store);
    let start_over = move |_| saves::open(play, sent.get_value(), "the scene as it was sent");
    view! {
        <div class="save-notices">
            <div class="save-notice" role="region" aria-label="Shared scene">
                <p>"This scene came in a link. Your own playground is untouched."</p>
                <button type="button" class="button" hidden=move || !is_changed() on:click=start_over>"Start over"</button>
                <button type="button" class="button" on:click=move |_| is_saving.set(true)>"Keep a copy"</button>
                <a class="button" href="#/playground">"My playground"</a>
            </div>
        </div>
        <Playground play />
        {move || is_saving.get().then(|| untrack(|| saves::dialog(play, move || is_saving.set(false))))}
    }
    .into_any()
}
