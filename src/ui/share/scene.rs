//! A playground scene as a link, and the page that such a link opens.

use leptos::prelude::*;

use super::{Handout, handout, tick};
use crate::{
    api::{fingerprint, object},
    ui::{
        attempts::{self, Slot},
        dialog,
        play::Play,
        playground::Playground,
        saves,
        words::t,
    },
    workspace::{
        attempt::StoredBoard,
        drafts::Drafts,
        save::Save,
        share::{self, redacted},
    },
};

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let save = saves::scene_of(play);
    let size = save.size();
    let (private, includes) = (redacted::found_in(&save.shell), RwSignal::new(false));
    let ways = move || {
        let text = redacted::shareable(&save, !includes.get());
        let (fragment, embed) = (share::scene_link(&text), Some("A Lunch Rush scene".into()));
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
    dialog::dialog("Share this scene".into(), close, body.into_any())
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

/// A board of its own.
pub fn guest(save: Save, is_sandbox: bool) -> Play {
    let play = Play::new(save.shell, is_sandbox);
    saves::set_view(play, &save.view);
    play.stock_rack(play.rack.get_untracked());
    play
}

/// The visitor's changes are kept for this link, apart from their own playground.
pub fn guest_page(save: Save, link: &str) -> AnyView {
    let slot = Slot::new(expect_context(), &format!("links/{:08x}", fingerprint(link.as_bytes())));
    let (play, is_saving) = (guest(save.clone(), true), RwSignal::new(false));
    let sent = StoredValue::new(save);
    match StoredBoard::of(&slot.read()["board"], &sent.read_value().shell) {
        Some(board) => {
            saves::restore(play, board);
            play.say("The scene is as you left it.", false);
        }
        None => play.say("The scene is as its sender left it.", false),
    }
    let is_changed = move || {
        let has_run = play.session(|session| session.transcript().last().is_some_and(|last| !last.is_note()));
        let version = play.session(|session| session.latest().cluster.version());
        has_run || version != sent.read_value().shell.cluster.version() || play.drafts.with(Drafts::has_text)
    };
    let store =
        move || slot.write(is_changed().then(|| object! { "board" => saves::stored_board(play).tree() }).into());
    attempts::autosave(move || saves::track(play), store);
    let start_over = move |_| saves::open(play, sent.get_value(), "the scene as it was sent");
    view! {
        <div class="save-notices">
            <div class="save-notice" role="region" aria-label="Shared scene">
                <p>"This scene came in a link. Your own playground is untouched."</p>
                <button type="button" class="button" hidden=move || !is_changed() on:click=start_over>"Start over"</button>
                <button type="button" class="button" on:click=move |_| is_saving.set(true)>"Keep a copy"</button>
                <a class="button" href="#/playground">"My playground"</a>
            </div>
        </div>
        <Playground play />
        {move || is_saving.get().then(|| untrack(|| saves::dialog(play, move || is_saving.set(false))))}
    }
    .into_any()
}
