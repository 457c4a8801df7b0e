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
        platform::worker::Worker,
        play::Play,
        widgets::{dialog, text::t},
    },
};

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let save = saves::scene_of(play);
    let size = save.size();
    let save = StoredValue::new(save);
    let private_parts = RwSignal::new(None);
    let includes_private = RwSignal::new(false);
    // The link and the text of its save. `None` while they are being written.
    let written = RwSignal::new(None);
    let worker = Worker::default();
    let write = move || async move {
        let text = redacted::shareable(&save.get_value(), !includes_private.get_untracked()).await;
        let fragment = link::scene_link(&text).await;
        written.set(Some((fragment, text)));
    };
    worker.start(Box::pin(async move {
        private_parts.set(redacted::private_parts(&save.get_value().shell).await);
        write().await;
    }));
    let write_again = move || {
        written.set(None);
        worker.start(Box::pin(write()));
    };
    Effect::watch(move || includes_private.get(), move |_, _, _| write_again(), false);
    let links = move || {
        let (fragment, text) = written.get()?;
        let embed = Some(msg!("share-scene-embed-title"));
        Some(untrack(|| handout(Handout { fragment, file: Some((SAVE_NAME.into(), text)), embed })))
    };
    let body = view! {
        <div class="sharing">
            <p>{t!("share-scene-introduction", size)}</p>
            {paste_caution(play)}
            {move || private_parts.get().map(|parts| consent(parts, includes_private))}
            {worker.gauge(Callback::new(move |()| close()))}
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
