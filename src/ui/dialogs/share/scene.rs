//! A playground scene as a link, and the page that such a link opens.

use leptos::prelude::*;

use super::{Handout, handout, tick};
use crate::{
    exchange::link::{self, redacted},
    ui::{
        board::play::Play,
        dialogs::saves,
        widgets::{dialog, vocabulary::t},
    },
};

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let save = saves::scene_of(play);
    let size = save.size();
    let (private, includes) = (redacted::found_in(&save.shell), RwSignal::new(false));
    let ways = move || {
        let text = redacted::shareable(&save, !includes.get());
        let (fragment, embed) = (link::scene_link(&text), Some("A Lunch Rush scene".into()));
        untrack(|| handout(Handout { fragment, file: Some(("scene.lunch-rush.json".into(), text)), embed }))
    };
    let body = view! {
        <div class="sharing">
            <p>{t(format!("The link holds this moment, with {size}. Whoever has it can read every name, label and image. It reaches no server."))}</p>
            {paste_caution(play)}
            {private.map(|what| consent(&what, includes))}
            {ways}
        </div>
    };
    dialog::dialog("Share this scene", close, body.into_any())
}

pub fn paste_caution(play: Play) -> AnyView {
    let text = "This cluster came from what you pasted for the doctor. Make sure that it may leave this machine.";
    play.peek(|session| session.is_private()).then(|| view! { <p class="caution">{text}</p> }).into_any()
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
