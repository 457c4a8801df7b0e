//! Links to a lesson and to a place in it, and where a lesson leads on to.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Handout, Library, handout};
use crate::{
    course::{Custom, Lesson, catalogue},
    exchange::link::{self, Entry},
    ui::{
        platform::route,
        widgets::{dialog::dialog, vocabulary::t},
    },
};

/// For the part with this index.
pub fn share_button(lesson: Arc<Lesson>, index: usize) -> AnyView {
    let (library, is_open, is_whole) = (expect_context::<Library>(), RwSignal::new(false), RwSignal::new(false));
    let lesson = StoredValue::new(lesson);
    let ways = move || {
        let (lesson, is_whole) = (lesson.get_value(), is_whole.get());
        let custom = untrack(|| library.custom(&lesson.id));
        let mut fragment = match custom.as_ref().filter(|_| !Custom::is_hosted_id(&lesson.id)) {
            Some(custom) => link::lesson_link(&custom.text),
            None => format!("#/learn/{}", lesson.id),
        };
        fragment.extend((!is_whole).then(|| format!("/{}", lesson.place_of(index))));
        let file = custom.as_ref().map(Custom::file);
        untrack(|| handout(Handout { fragment, file, embed: Some(lesson.title.clone()) }))
    };
    let choice = move |name: &'static str, whole: bool| {
        view! { <button type="button" aria-pressed=move || (is_whole.get() == whole).to_string() on:click=move |_| is_whole.set(whole)>{name}</button> }
    };
    let open = move || {
        let body = view! {
            <div class="sharing">
                <div class="segments" role="group" aria-label="What to share">{choice("This step", false)} {choice("The whole lesson", true)}</div>
                {ways}
            </div>
        };
        dialog("Share", move || is_open.set(false), body.into_any())
    };
    view! {
        <button type="button" class="link" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>"Share"</button>
        {move || is_open.get().then(|| untrack(open))}
    }
    .into_any()
}

/// The buttons on a lesson's last screen.
pub fn way_on(id: &str) -> AnyView {
    if let Some(fragment) = route::embedded_fragment() {
        return view! { <a class="button primary next onward" href=fragment>"More in Lunch Rush"</a> }.into_any();
    }
    // The host's lessons may still be on their way.
    let (library, id) = (expect_context::<Library>(), id.to_string());
    (move || onward(library, &id)).into_any()
}

fn onward(library: Library, id: &str) -> AnyView {
    let lesson = |id: &str, title: &str| (format!("#/learn/{id}"), format!("Next lesson: {title}"));
    let listed = library.list.get_untracked().filter(|(list, _)| list.entries.iter().any(|entry| entry.id() == id));
    let (home, next) = match listed {
        Some((list, link)) => {
            let mut later = list.entries.iter().map(Entry::id).skip_while(|own| *own != id).skip(1);
            (link, later.find_map(|id| library.lesson(id)).map(|next| lesson(&next.id, &next.title)))
        }
        None if Custom::is_id(id) => {
            let later = library.customs().into_iter().skip_while(|custom| custom.lesson.id != id).nth(1);
            ("#/".into(), later.map(|next| lesson(&next.lesson.id, &next.lesson.title)))
        }
        None => {
            let next = catalogue::after(id).map(|next| lesson(&next.id, &next.title));
            ("#/".into(), next.or(Some(("#/drills".into(), "On to the drills".into()))))
        }
    };
    let (finish, (address, text)) = match next {
        Some(next) => (Some(view! { <a class="button" href=home>"Finish"</a> }), next),
        None => (None, (home, "Finish".into())),
    };
    view! { {finish} <a class="button primary next onward" href=address>{t(text)}</a> }.into_any()
}
