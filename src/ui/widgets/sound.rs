//! Short sounds for what happens on a board, and their switch. `public/sound.js` makes them.

use leptos::prelude::*;

use super::{
    icons::{Icon, icon},
    text::t,
};
use crate::ui::platform::{host, route};

pub use crate::view::sound::Sound;

const STORAGE_KEY: &str = "lunch-rush/sound";

thread_local! {
    static IS_ON: ArcRwSignal<bool> = ArcRwSignal::new(stored());
}

/// An embedded board has no switch, so it stays silent.
fn stored() -> bool {
    let stored = || host::local_storage()?.get_item(STORAGE_KEY).ok()?;
    route::embedded_fragment().is_none() && stored().as_deref() == Some("on")
}

pub fn is_on() -> bool {
    IS_ON.with(ArcRwSignal::get_untracked)
}

pub fn play(sound: Sound) {
    if is_on() {
        host::play_sound(sound.name());
    }
}

fn flip() {
    IS_ON.with(|is_on| is_on.update(|is_on| *is_on = !*is_on));
    if let Some(storage) = host::local_storage() {
        storage.set_item(STORAGE_KEY, if is_on() { "on" } else { "off" }).ok();
    }
    play(Sound::Placed);
}

pub fn switch() -> AnyView {
    let is_on = || IS_ON.with(ArcRwSignal::get);
    view! {
        <button
            type="button"
            class="button sound-switch"
            title=t!("app-sound")
            aria-label=t!("app-sound")
            aria-pressed=move || is_on().to_string()
            on:click=|_| flip()
        >
            {move || icon(if is_on() { Icon::Sound } else { Icon::Muted })}
            <span>{t!("app-sound")}</span>
        </button>
    }
    .into_any()
}
