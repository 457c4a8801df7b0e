//! Keeps the catalogues in the page's language. Texts are worded where they are shown, so a change loses no state.

use leptos::prelude::*;

use super::host;
use crate::text::{add_english, find_built_in_overlays_with, set_language};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Call it once, at the start.
pub fn follow() {
    let take_up = || set_language(&host::language(), host::catalogue());
    set_language("en", host::take_messages());
    find_built_in_overlays_with(host::overlaid);
    take_up();
    host::follow_language(move || {
        take_up();
        CHANGED.with(ArcTrigger::notify);
    });
}

/// Call it when a part of the wasm has arrived, before its views are drawn.
pub fn take_new_messages() {
    add_english(host::take_messages());
}

/// A reactive caller runs again when the language changes.
pub fn track() {
    CHANGED.with(ArcTrigger::track);
}
