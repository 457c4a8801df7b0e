//! Links that give a whole room the same drill.

use leptos::{ev, prelude::*};

use super::fresh_seed;
use crate::{
    drills::{Link, Mode, Seed},
    text::msg,
    ui::{
        dialogs::share::{Handout, handout},
        platform::dom::as_typed,
        widgets::{
            dialog::dialog,
            drill_choice::drill_choice,
            text::{t, worded},
        },
    },
};

pub fn form() -> AnyView {
    let mode = RwSignal::new(Mode::Questions(None));
    let word = RwSignal::new(fresh_seed().to_string());
    let link = Memo::new(move |_| Seed::read(&word.get()).map(|seed| Link::Shared(mode.get(), seed, 1).to_string()));
    let start = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if let Ok(link) = link.get() {
            window().location().set_hash(&link).ok();
        }
    };
    view! {
        <form class="card room" aria-label=t!("drills-room-title") on:submit=start>
            <h2>{t!("drills-room-title")}</h2>
            <p>{t!("drills-room-intro")}</p>
            <div class="room-fields">
                <label>{t!("drills-room-drill")} {drill_choice(mode)}</label>
                <label>
                    {t!("drills-room-seed")}
                    <input
                        prop:value=word
                        aria-invalid=move || link.get().is_err().to_string()
                        on:input=move |event| word.set(event_target_value(&event))
                        use:as_typed
                    />
                </label>
                <button class="button primary" aria-disabled=move || link.get().is_err().to_string()>
                    {t!("drills-room-start")}
                </button>
            </div>
            <p class="room-fault" role="status">
                {move || link.get().err().map(|error| worded(&error))}
            </p>
            {move || link.get().ok().map(address)}
        </form>
    }
    .into_any()
}

fn address(fragment: String) -> AnyView {
    handout(Handout { fragment, ..Handout::default() })
}

/// A button that shows the seed, large enough for a projector, and its link.
pub fn share(mode: Mode, seed: Seed) -> AnyView {
    let is_open = RwSignal::new(false);
    let name = t!("drills-room-seed-button", seed = seed.to_string());
    let open = move || {
        let body = view! {
            <p class="room-seed">{seed.to_string()}</p>
            <p>{t!("drills-room-share", drill = mode.title())}</p>
            {address(Link::Shared(mode, seed.clone(), 1).to_string())}
        };
        dialog(msg!("drills-room-title"), move || is_open.set(false), body.into_any())
    };
    view! {
        <button type="button" class="link seed" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            {name}
        </button>
        {move || is_open.get().then(|| untrack(&open))}
    }
    .into_any()
}
