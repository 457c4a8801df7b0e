//! The list from which a kind of drill is chosen.

use leptos::prelude::*;

use super::text::text;
use crate::drills::Mode;

/// `chosen` must start as the first of `Mode::all`.
pub fn drill_choice(chosen: RwSignal<Mode>) -> AnyView {
    let choose = move |event| {
        if let Some(mode) = Mode::named(&event_target_value(&event)) {
            chosen.set(mode);
        }
    };
    let option = |mode: Mode| view! { <option value=mode.id()>{text(mode.title())}</option> };
    view! { <select on:change=choose>{Mode::all().map(option).collect_view()}</select> }.into_any()
}
