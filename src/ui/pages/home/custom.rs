//! The section of the world map for lessons that are not built in.

use leptos::prelude::*;

use super::{list, worlds::lesson_card};
use crate::{
    course::Custom,
    ui::{
        dialogs::share::{self, Library},
        platform::{dom, storage::Saved},
    },
    view::course_map::LessonCard,
};

/// Empty unless there is a custom lesson, an error or a removal to undo.
pub fn section() -> AnyView {
    let library = expect_context::<Library>();
    let saved = expect_context::<Saved>();
    let removed: RwSignal<Option<Custom>> = RwSignal::default();
    let one = move |(index, custom): (usize, Custom)| {
        let place = saved.progress.with(|progress| LessonCard::of(&custom.lesson, progress));
        let label = format!("Remove {}", custom.lesson.title);
        let is_hosted = Custom::is_hosted_id(&custom.lesson.id);
        let remove = move |_| {
            library.remove(&custom);
            removed.set(Some(custom.clone()));
            dom::focus_soon(&[".removed button"]);
        };
        let button = (!is_hosted)
            .then(|| view! { <button type="button" class="link" aria-label=label on:click=remove>"Remove"</button> });
        lesson_card(index, &place, false, button.into_any())
    };
    let undo = move |custom: Custom| {
        let message = format!("Removed “{}”. ", custom.lesson.title);
        let undo = move |_| {
            library.keep(&custom);
            removed.set(None);
            dom::focus_soon(&[".world-custom h2"]);
        };
        view! { <p class="removed" role="status">{message} <button type="button" class="link" on:click=undo>"Undo"</button></p> }
    };
    let errors = move || library.hosted.get().into_iter().flatten().filter_map(Result::err).collect::<Vec<_>>();
    let is_shown =
        Memo::new(move |_| !library.customs().is_empty() || !errors().is_empty() || removed.with(Option::is_some));
    let section = move || {
        view! {
            <section class="world world-custom" aria-label="Custom lessons">
                <header>
                    <div><h2 tabindex="-1">"Custom lessons"</h2> <p>"From a link, a file or this site's host. They are no part of the course."</p></div>
                </header>
                <ol class="row">{move || library.customs().into_iter().enumerate().map(one).collect_view()}</ol>
                {move || errors().into_iter().map(|error| view! { <p class="problem">{error}</p> }).collect_view()}
                {move || removed.get().map(undo)}
            </section>
        }
    };
    let list = move || {
        library.list.get().map(
            |(list, link)| view! { <p class="own-list">"Your list: " <a href=link>{list.name().to_string()}</a></p> },
        )
    };
    view! { {list} {move || is_shown.get().then(section)} }.into_any()
}

/// The buttons that open a lesson and share a list of lessons.
pub fn tools() -> AnyView {
    let is_opening = RwSignal::new(false);
    let is_choosing = RwSignal::new(false);
    view! {
        <section class="transfer" aria-label="For a workshop">
            <p>"Teaching? Hand out a list of lessons, or make an exercise of your own under Scene in the playground."</p>
            <div class="buttons">
                <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| is_choosing.set(true)>"Share a list of lessons"</button>
                <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| is_opening.set(true)>"Open a lesson or link"</button>
            </div>
        </section>
        {move || is_choosing.get().then(|| untrack(|| list::dialog(move || is_choosing.set(false))))}
        {move || is_opening.get().then(|| untrack(|| share::opening_dialog(move || is_opening.set(false))))}
    }
    .into_any()
}
