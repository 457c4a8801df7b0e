//! The pieces that pages add for presenter mode. A clicker only presses buttons that
//! are on the page, so it shares every rule with the mouse. `public/present.js` says which, and in what order.

use leptos::prelude::*;

use super::{
    icons::{Icon, icon},
    prose::prose,
    text::{t, text, worded},
};
use crate::{
    text::{Message, msg},
    ui::platform::{
        dom,
        presenter_mode::{self, is_on},
    },
};

/// A button with which the presenter shows an answer. It is there while `is_open` is true.
pub fn reveal_button(label: impl Into<Message>, is_open: Signal<bool>, reveal: Callback<()>) -> AnyView {
    let label = text(label);
    let is_offered = Memo::new(move |_| is_on() && is_open.get());
    let button = move || {
        view! {
            <button type="button" class="button primary reveal" on:click=move |_| reveal.run(())>
                {label}
            </button>
        }
    };
    (move || is_offered.get().then(button)).into_any()
}

/// Lesson text for the speaker alone. It is only worked out while presenting.
pub fn notes<T: Into<Message> + 'static>(text: Callback<(), T>) -> AnyView {
    let notes = move || {
        view! {
            <aside class="notes" tabindex="0" aria-label=t!("app-speaker-notes")>
                {prose(text.run(()))}
            </aside>
        }
    };
    (move || is_on().then(|| untrack(notes))).into_any()
}

/// The header's switch, and the presenter's tools. The mode has its own storage, so a switch calls `reload`.
pub fn controls(reload: Callback<()>) -> AnyView {
    Effect::new(|_| {
        if let Some(root) = document().document_element() {
            root.class_list().toggle_with_force("presenting", is_on()).ok();
        }
    });
    let flip = move |_| {
        presenter_mode::set(!is_on());
        reload.run(());
        // Otherwise a clicker that sends Space would end the talk.
        dom::focus_soon(&["main h1"]);
    };
    let label = || if is_on() { msg!("app-stop-presenting") } else { msg!("app-present") };
    view! {
        {|| is_on().then(tools)}
        <button type="button" class="button present" on:click=flip>
            {|| icon(if is_on() { Icon::Cross } else { Icon::Play })}
            {move || worded(&label())}
        </button>
    }
    .into_any()
}

/// `public/present.js` does their work. It knows each by its key.
fn tools() -> AnyView {
    let tool = |(key, name): (&'static str, Message)| {
        view! {
            <button type="button" class="button" data-tool=key aria-keyshortcuts=key>
                {text(name)}
                <kbd aria-hidden="true">{key}</kbd>
            </button>
        }
    };
    let tools = [
        ("T", msg!("app-tool-terminal")),
        ("N", msg!("app-tool-notes-here")),
        ("S", msg!("app-tool-notes-window")),
        ("F", msg!("app-tool-full-screen")),
    ];
    tools.map(tool).into_any()
}
