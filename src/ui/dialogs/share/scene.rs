//! The dialog that shares the playground's scene, and the cautions about private values that other dialogs show too.

use leptos::prelude::*;

use super::{Handout, handout, tick};
use crate::{
    exchange::{
        export::SAVE_NAME,
        link::{self, redacted},
    },
    text::{Message, msg},
    ui::{
        dialogs::saves,
        play::Play,
        widgets::{dialog, text::t},
    },
};

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let save = saves::scene_of(play);
    let size = save.size();
    let private_parts = redacted::private_parts(&save.shell);
    let includes_private = RwSignal::new(false);
    let links = move || {
        let text = redacted::shareable(&save, !includes_private.get());
        let fragment = link::scene_link(&text);
        let embed = Some(msg!("share-scene-embed-title"));
        untrack(|| handout(Handout { fragment, file: Some((SAVE_NAME.into(), text)), embed }))
    };
    let body = view! {
        <div class="sharing">
            <p>{t!("share-scene-introduction", size)}</p>
            {paste_caution(play)}
            {private_parts.map(|parts| consent(parts, includes_private))}
            {links}
        </div>
    };
    dialog::dialog(msg!("share-scene-title"), close, body.into_any())
}

/// A warning, if the scene came from the doctor.
pub fn paste_caution(play: Play) -> Option<AnyView> {
    let is_private = play.peek(|session| session.is_private());
    is_private.then(|| view! { <p class="caution">{t!("share-from-doctor")}</p> }.into_any())
}

/// Lists the private `parts` that are kept out, with a checkbox that puts them in.
pub fn consent(parts: Message, includes_private: RwSignal<bool>) -> AnyView {
    let set = Callback::new(move |is_on| includes_private.set(is_on));
    view! {
        <div class="caution">
            <p>{t!("share-kept-out", parts)}</p>
            {tick(includes_private.into(), set, t!("share-include-private").into_any())}
        </div>
    }
    .into_any()
}
