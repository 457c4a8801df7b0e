//! A playground scene as a link, and the page that such a link opens.

use leptos::prelude::*;

use super::{Handout, handout, tick};
use crate::{
    ui::{dialog, play::Play, playground::Playground, saves, words::t},
    workspace::{
        save::Save,
        share::{self, secrets},
    },
};

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let save = saves::scene_of(play);
    let (size, is_private) = (save.size(), play.peek(|session| session.is_private()));
    let (private, includes) = (secrets::found_in(&save.shell), RwSignal::new(false));
    let ways = move || {
        let text = secrets::shareable(&save, !includes.get());
        let (fragment, embed) = (share::scene_link(&text), Some("A Lunch Rush scene".into()));
        untrack(|| handout(Handout { fragment, file: Some(("scene.lunch-rush.json".into(), text)), embed }))
    };
    let body = view! {
        <div class="sharing">
            <p>{t(format!("The link holds this moment, with {size}. Whoever has it can read every name, label and image. It reaches no server."))}</p>
            {is_private.then(|| view! { <p class="caution">"This cluster came from what you pasted for the doctor. Make sure that it may leave this machine."</p> })}
            {private.map(|what| consent(&what, includes))}
            {ways}
        </div>
    };
    dialog::dialog("Share this scene".into(), close, body.into_any())
}

/// Tells what is kept out, and lets it be put in.
pub fn consent(what: &str, includes: RwSignal<bool>) -> AnyView {
    let label = "Put that in too".into_any();
    view! {
        <div class="caution">
            <p>{format!("Kept out, in case of secrets: {what}.")}</p>
            {tick(includes.into(), Callback::new(move |is_on| includes.set(is_on)), label)}
        </div>
    }
    .into_any()
}

/// A board of its own, which nothing saves.
pub fn guest(save: Save, is_sandbox: bool) -> Play {
    let play = Play::new(save.shell, is_sandbox);
    saves::set_view(play, &save.view);
    play
}

pub fn guest_page(save: Save) -> AnyView {
    let (play, is_saving) = (guest(save, true), RwSignal::new(false));
    play.say("The scene is as its sender left it.", false);
    view! {
        <div class="save-notices">
            <div class="save-notice" role="region" aria-label="Shared scene">
                <p>"This scene came in a link. Your own playground is untouched, and changes here are not saved."</p>
                <button type="button" class="button" on:click=move |_| is_saving.set(true)>"Keep a copy"</button>
                <a class="button" href="#/playground">"My playground"</a>
            </div>
        </div>
        <Playground play />
        {move || is_saving.get().then(|| untrack(|| saves::dialog(play, move || is_saving.set(false))))}
    }
    .into_any()
}
