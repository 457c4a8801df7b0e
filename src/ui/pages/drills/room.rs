//! Links that give a whole room the same drill.

use leptos::{ev, prelude::*};

use super::fresh_seed;
use crate::{
    drills::{Link, Mode, Seed},
    ui::{
        dialogs::share::{Handout, handout},
        platform::dom::as_typed,
        widgets::{dialog::dialog, vocabulary::t},
    },
};

pub fn form() -> AnyView {
    let (mode, word) = (RwSignal::new(Mode::Questions(None)), RwSignal::new(fresh_seed().to_string()));
    let link = Memo::new(move |_| Seed::read(&word.get()).map(|seed| Link::Shared(mode.get(), seed, 1).to_string()));
    let start = move |event: ev::SubmitEvent| {
        event.prevent_default();
        link.get().ok().map(|link| window().location().set_hash(&link));
    };
    let choose = move |event| Mode::named(&event_target_value(&event)).into_iter().for_each(|chosen| mode.set(chosen));
    view! {
        <form class="card room" aria-label="The same for a whole room" on:submit=start>
            <h2>"The same for a whole room"</h2>
            <p>"Everybody who opens the link, or types the same seed here, gets the same drill."</p>
            <div class="room-fields">
                <label>
                    "Drill"
                    <select on:change=choose>{Mode::all().map(|mode| view! { <option value=mode.id()>{t(mode.title())}</option> }).collect_view()}</select>
                </label>
                <label>
                    "Seed"
                    <input prop:value=word aria-invalid=move || link.get().is_err().to_string() on:input=move |event| word.set(event_target_value(&event)) use:as_typed />
                </label>
                <button class="button primary" aria-disabled=move || link.get().is_err().to_string()>"Start"</button>
            </div>
            <p class="room-fault" role="status">{move || link.get().err()}</p>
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
    let (is_open, name) = (RwSignal::new(false), format!("Seed {seed}"));
    let open = move || {
        let body = view! {
            <p class="room-seed">{seed.to_string()}</p>
            <p>{t(format!("Send the link. Or, on the Drills page, choose “{}” for a whole room and type this seed.", mode.title()))}</p>
            {address(Link::Shared(mode, seed.clone(), 1).to_string())}
        };
        dialog("The same for a whole room", move || is_open.set(false), body.into_any())
    };
    view! {
        <button type="button" class="link seed" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{name}</button>
        {move || is_open.get().then(|| untrack(&open))}
    }
    .into_any()
}
