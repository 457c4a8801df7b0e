//! A list of choices in a dialog, each with a line that says what it means.

use leptos::prelude::*;

use super::vocabulary::t;

pub fn choice(name: &str, meaning: &str, choose: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! {
        <button type="button" class="choice" aria-label=t(name) aria-description=t(meaning) on:click=move |_| choose()>
            <strong>{t(name)}</strong> <span>{t(meaning)}</span>
        </button>
    }
    .into_any()
}

pub fn choices(all: Vec<AnyView>) -> AnyView {
    view! { <div class="choices">{all}</div> }.into_any()
}
