//! Links, embeds and custom lessons on screen.

mod exercise;
mod handout;
mod lessons;
mod library;
mod opening;
mod scene;

use leptos::prelude::*;

pub use exercise::dialog as exercise_dialog;
pub use handout::{Handout, handout};
pub use lessons::{share_button, way_on};
pub use library::Library;
pub use opening::dialog as opening_dialog;
pub use scene::{consent, dialog as scene_dialog, paste_caution};

use crate::ui::platform::worker::Worker;

const SLICE_MS: u16 = 40;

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
