//! Just a board or one step, for an iframe. It writes nothing to the visitor's storage.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::{
    lesson::LessonPage,
    playground::undo_button,
    shared::{find_lesson, guest, not_found, refusal, trouble},
};
use crate::{
    board::Rack,
    course::Lesson,
    exchange::{
        link::{self, Fault, Shared},
        save::Save,
    },
    text::msg,
    ui::{
        dialogs::share::Library,
        platform::{route::Page, storage::Saved},
        play::Board,
        widgets::{
            deferred, glossary, language_menu,
            text::{t, worded},
            tips::Tips,
        },
    },
};

/// Takes the place of the app's frame.
pub fn app(fragment: String) -> AnyView {
    let library = Library::default();
    let tips = Tips::provide();
    provide_context(library);
    provide_context(Saved::unsaved());
    if fragment.contains("~host") {
        library.ask_host();
    }
    if let Some(root) = document().document_element() {
        root.class_list().add_1("embedded").ok();
    }
    window_event_listener(ev::hashchange, |_| _ = window().location().reload());
    // The rest of the app opens in a tab of its own, and not inside the frame.
    window_event_listener(ev::click, |click| {
        let link = click
            .target()
            .and_then(|target| target.dyn_into::<web_sys::Element>().ok()?.closest("a[href^='#']").ok()?);
        if let Some(link) = link {
            link.set_attribute("target", "_blank").ok();
        }
    });
    let address = fragment.clone();
    let page = move || match fragment.strip_prefix("#/learn/") {
        Some(path) => titled(find_lesson(path).map_or_else(|page| page, |(lesson, place)| step(lesson, place))),
        None if fragment.starts_with("#/s/") => {
            deferred::main(link::reading(fragment.clone()), |read| titled(page_of(read)))
        }
        None => titled(impossible()),
    };
    view! {
        {page}
        <footer class="embed-foot">{language_menu::button()} <a href=address>{t!("embed-open")}</a></footer>
        {language_menu::dialog_when_open()}
        {tips.bubble()}
    }
    .into_any()
}

fn titled((title, page): Page) -> AnyView {
    let title = msg!("embed-document-title", title = title);
    Effect::new(move || document().set_title(&worded(&title)));
    page
}

fn page_of(read: Result<Shared, Fault>) -> Page {
    match read {
        Ok(Shared::Scene(save)) => (msg!("embed-scene-title"), untrack(|| board(*save))),
        Ok(Shared::Lesson { custom, place }) => step(custom.lesson, &place),
        Ok(_) => impossible(),
        Err(fault) => refusal(&fault),
    }
}

fn impossible() -> Page {
    trouble(msg!("embed-impossible"), msg!("embed-impossible-detail"))
}

/// Without a place, the whole lesson.
fn step(lesson: Arc<Lesson>, place: &str) -> Page {
    let (lesson, start) = match lesson.part_at(place).map(|index| lesson.only_step_of(index)) {
        Some((step, start)) => (Arc::new(step), Some(start)),
        None if place.is_empty() => (lesson, None),
        None => return not_found(msg!("share-no-such-step")),
    };
    (lesson.title(), view! { <LessonPage lesson start plain_address=None /> }.into_any())
}

fn board(save: Save) -> AnyView {
    let start = save.shell.clone();
    let play = guest(save, false);
    play.can_edit.set(true);
    // A frame has little room, so the rack has no rules. Its Make button still offers them.
    play.stock_rack(Rack { rules: Vec::new(), ..play.rack.get_untracked() });
    provide_context(play);
    view! {
        <main class="play embedded-board">
            <h1 class="unseen" tabindex="-1">
                {t!("embed-heading")}
            </h1>
            <Board play />
            <div class="buttons">
                {undo_button(play)} <button type="button" class="button" on:click=move |_| play.reset(start.clone())>
                    {t!("embed-reset")}
                </button> {glossary::button()}
            </div>
        </main>
    }
    .into_any()
}
