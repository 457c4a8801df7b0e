//! Links, embeds and custom lessons on screen.

pub mod embed;
mod exercise;
mod handout;
mod lessons;
mod library;
mod opening;
mod scene;

use leptos::prelude::*;

pub use exercise::dialog as exercise_dialog;
pub use handout::{Handout, handout};
pub use lessons::{lesson_page, share_button, way_on};
pub use library::Library;
pub use opening::dialog as opening_dialog;
pub use scene::{consent, dialog as scene_dialog, paste_caution};

use super::{route::Page, words::t, worker::Worker};
use crate::workspace::share::{self, Fault, Shared};

const NO_SUCH_STEP: &str = "The link names a step that this lesson does not have. It may have been cut short.";
const SLICE_MS: u16 = 40;

/// What a link that starts with `#/s/` shows. Nothing of the visitor's is replaced.
pub fn page(fragment: &str) -> Page {
    let library = expect_context::<Library>();
    match share::read(fragment) {
        Ok(Shared::Scene(save)) => ("Shared scene".into(), scene::guest_page(*save, fragment)),
        Ok(Shared::Lesson(custom, place)) => {
            library.keep(&custom);
            let own = fragment.strip_suffix(&format!("/{place}")).unwrap_or(fragment);
            lessons::player(custom.lesson, &place, own.into())
        }
        Ok(Shared::List(list)) => {
            library.follow(&list, fragment);
            (list.name().into(), super::home::list_page(list))
        }
        Err(fault) => refusal(&fault),
    }
}

fn refusal(fault: &Fault) -> Page {
    trouble(fault.headline(), fault.to_string())
}

pub fn not_found(detail: &str) -> Page {
    ("Not found".into(), trouble("No stall here", detail.into()).1)
}

fn trouble(headline: &'static str, detail: String) -> Page {
    let page = view! {
        <main class="reading trouble">
            <h1 tabindex="-1">{t(headline)}</h1>
            <p role="alert">{detail}</p>
            <p><a class="button primary" href="#/">"Go to the world map"</a></p>
        </main>
    };
    (headline.into(), page.into_any())
}

fn is_working(worker: Worker) -> Memo<bool> {
    Memo::new(move |_| worker.progress.with(Option::is_some))
}

/// A box to tick, with its words.
pub fn tick(is_on: Signal<bool>, set: Callback<bool>, label: AnyView) -> AnyView {
    view! {
        <label class="ticking">
            <input type="checkbox" prop:checked=is_on on:change=move |event| set.run(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}
