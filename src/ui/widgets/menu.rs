//! A list of choices in a dialog, each with a line that says what it means.

use leptos::prelude::*;

use super::text::text;
use crate::text::Message;

pub fn choice(
    name: impl Into<Message>,
    meaning: impl Into<Message>,
    choose: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let name = text(name);
    let meaning = text(meaning);
    view! {
        <button type="button" class="choice" aria-label=name aria-description=meaning on:click=move |_| choose()>
            <strong>{name}</strong>
        </button>
    }
    .into_any()
}

pub fn choices(all: Vec<AnyView>) -> AnyView {
    view! { <div class="choices">{all}</div> }.into_any()
}
