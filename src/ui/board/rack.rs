//! The rack of locks and keys. Its things are patterns: each can be used again and again.

use leptos::prelude::*;

use super::{chips, hand};
use crate::ui::{
    play::{Held, Play},
    tips::term,
};

pub fn rack(play: Play) -> impl IntoView {
    let thing = move |held: Held, class: &'static str, name: String, face: AnyView| {
        let (pressed, tapped) = (held.clone(), held.clone());
        view! {
            <button
                type="button"
                class=class
                data-holds
                title=name.clone()
                aria-label=name
                aria-pressed=hand::is_held(play, held)
                on:pointerdown=move |event| hand::press(play, pressed.clone(), &event)
                on:click=move |event| hand::tap(play, tapped.clone(), &event)
            >
                {face}
            </button>
        }
        .into_any()
    };
    let row = |word: &str, things: Vec<AnyView>| {
        (!things.is_empty()).then(|| view! { <div class="rack-row"><h2 class="eyebrow">{term(word)}</h2> <div class="chips">{things}</div></div> })
    };
    move || {
        let rack = Some(play.rack.get()).filter(|rack| !rack.locks.is_empty() || !rack.keys.is_empty())?;
        let locks = rack.locks.iter().map(|lock| {
            thing(Held::Lock(lock.clone()), chips::lock_class(lock), format!("Lock {lock}"), chips::lock_face(lock))
        });
        let keys = rack
            .keys
            .iter()
            .map(|key| thing(Held::Key(key.clone()), "chip key", format!("Key {key}"), chips::key_face(key, true)));
        Some(
            view! { <div class="shelf rack" role="group" aria-label="Rack">{row("Locks", locks.collect())} {row("Keys", keys.collect())}</div> },
        )
    }
}
