//! The strip under the board: what is in hand, or what just happened. It is the board's live region.

use leptos::prelude::*;

use super::{
    details,
    dialog::dialog,
    dom,
    icons::{Icon, icon},
    play::{Held, Play},
};
use crate::story;

#[component]
pub fn NewsStrip(play: Play) -> impl IntoView {
    let asks_why = play.asks_why;
    let is_bad = move || play.held.with(Option::is_none) && play.news.with(|news| news.bad);
    let text = move || match play.held.get() {
        Some(Held::Tray(key)) => {
            format!(
                "Holding {}. Choose a stall.",
                play.peek(|session| session.cluster().pod(&key).map(|pod| story::tray_name(pod))).unwrap_or_default()
            )
        }
        Some(Held::Key(key)) => format!("Holding the key {}. Choose a tray.", story::key_name(&key, true)),
        Some(Held::Lock(lock)) => format!("Holding the lock {lock}. Choose a stall."),
        None => play.news.with(|news| {
            news.offer.as_ref().map_or(news.text.clone(), |offer| format!("{} {}", news.text, offer.text))
        }),
    };
    let text = Memo::new(move |_| text());
    let buttons = move || {
        match play.held.get() {
        Some(held) => view! {
            {matches!(held, Held::Tray(_)).then(|| view! { <button type="button" class="button why" on:click=move |_| asks_why.set(true)>"Why?"</button> })}
            <button type="button" class="button" on:click=move |_| put_back(play)>"Put back"</button>
        }
        .into_any(),
        None => (play.news.get().offer)
            .map(|offer| view! { <button type="button" class="button" on:click=move |_| play.run(&offer.script)>{offer.button}</button> })
            .into_any(),
    }
    };
    let why = move || {
        let close = move || {
            asks_why.set(false);
            play.put_back();
        };
        let is_open = asks_why.get() && play.asking.with(Option::is_none);
        is_open.then(|| dialog(untrack(|| details::question(play)), close, details::answer(play, close)))
    };
    view! {
        <div class="news" class:bad=is_bad class:empty=move || text.with(String::is_empty)>
            {move || is_bad().then(|| icon(Icon::Cross))}
            <p role="status" aria-live="polite">{text}</p>
            {buttons}
        </div>
        {why}
        {move || question(play)}
    }
    .into_any()
}

/// Also returns the focus to what was held.
pub fn put_back(play: Play) {
    dom::find("[data-holds][aria-pressed=true]").map(|source| source.focus());
    play.put_back();
}

/// What a real cluster would make of a gesture that it cannot do as such.
fn question(play: Play) -> Option<AnyView> {
    let (heading, offer) = play.asking.get()?;
    let (close, script) = (move || play.asking.set(None), offer.script.clone());
    let agree = move |_| {
        close();
        play.run(&script);
    };
    // In a lesson the tray may be needed, and the move was more likely a slip.
    let offers_undo = !play.is_sandbox && play.peek(|session| session.can_undo());
    let undo = move |_| {
        close();
        play.undo();
    };
    let body = view! {
        <p>{offer.text}</p>
        <pre class="listing wraps">{offer.script.lines().next().unwrap_or_default().to_string()}</pre>
        <div class="buttons">
            <button type="button" class="button" on:click=move |_| close()>"Leave it"</button>
            <button type="button" class="button" class:primary=!offers_undo on:click=agree>{offer.button}</button>
            {offers_undo.then(|| view! { <button type="button" class="button primary" on:click=undo>"Undo my last move"</button> })}
        </div>
    };
    Some(dialog(heading.into(), close, body.into_any()))
}
