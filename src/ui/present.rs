//! Presenter mode: whether it is on, and the pieces that pages add for it. A clicker only presses buttons that
//! are on the page, so it shares every rule with the mouse. `public/present.js` says which, and in what order.

use leptos::prelude::*;

use super::{
    dom, host,
    icons::{Icon, icon},
    prose::prose,
};

const STORED_AS: &str = "lunch-rush/presenting";

thread_local! {
    static IS_ON: ArcRwSignal<bool> =
        ArcRwSignal::new(host::session_storage().is_some_and(|tab| matches!(tab.get_item(STORED_AS), Ok(Some(_)))) && super::share::embed::fragment().is_none());
    static SHOWS_PREVIEWS: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub fn is_on() -> bool {
    IS_ON.with(ArcRwSignal::get)
}

/// Where progress and scores go. What a room answers lasts as long as the tab, apart from the trainer's own.
pub fn storage() -> Option<web_sys::Storage> {
    if untrack(is_on) { host::session_storage() } else { host::local_storage() }
}

/// Runs whenever the mode goes on or off, for as long as the caller's page lives.
pub fn on_switch(react: impl Fn() + 'static) {
    Effect::watch(is_on, move |_, _, _| react(), false);
}

/// The room guesses first what the thing in hand would do.
pub fn hides_previews() -> bool {
    is_on() && !SHOWS_PREVIEWS.with(ArcRwSignal::get)
}

pub fn show_previews(is_shown: bool) {
    SHOWS_PREVIEWS.with(|shows| shows.maybe_update(|shows| std::mem::replace(shows, is_shown) != is_shown));
}

/// The presenter's way to an answer, on offer for as long as `is_open` holds.
pub fn reveal_button(label: &'static str, is_open: Signal<bool>, reveal: Callback<()>) -> AnyView {
    let is_offered = Memo::new(move |_| is_on() && is_open.get());
    let button = move || view! { <button type="button" class="button primary reveal" on:click=move |_| reveal.run(())>{label}</button> };
    (move || is_offered.get().then(button)).into_any()
}

/// Lesson text for the speaker alone. It is only worked out while presenting.
pub fn notes(text: Callback<(), String>) -> AnyView {
    let notes =
        move || view! { <aside class="notes" tabindex="0" aria-label="Speaker notes">{prose(&text.run(()))}</aside> };
    (move || is_on().then(|| untrack(notes))).into_any()
}

/// The header's switch, and the presenter's tools. `reload` takes up what the other storage holds.
pub fn controls(reload: Callback<()>) -> AnyView {
    Effect::new(|_| {
        document().document_element().map(|root| root.class_list().toggle_with_force("presenting", is_on()))
    });
    let flip = move |_| {
        let is_on = !is_on();
        host::session_storage().map(|tab| if is_on { tab.set_item(STORED_AS, "") } else { tab.remove_item(STORED_AS) });
        IS_ON.with(|own| own.set(is_on));
        reload.run(());
        // Otherwise a clicker that sends Space would end the talk.
        dom::focus_soon(&["main h1"]);
    };
    let tool = |(name, key): (&'static str, &'static str)| {
        view! { <button type="button" class="button" data-tool=key aria-keyshortcuts=key>{name} <kbd aria-hidden="true">{key}</kbd></button> }
    };
    let tools = [("Terminal", "T"), ("Notes here", "N"), ("Notes window", "S"), ("Full screen", "F")];
    view! {
        {move || is_on().then(|| tools.map(tool))}
        <button type="button" class="button present" on:click=flip>
            {|| icon(if is_on() { Icon::Cross } else { Icon::Play })}
            {|| if is_on() { "Stop presenting" } else { "Present" }}
        </button>
    }
    .into_any()
}
