//! The glossary as a page.

use leptos::prelude::*;

use crate::ui::widgets::{glossary::entries, text::t};

pub fn page() -> AnyView {
    view! {
        <main class="reading">
            <h1 tabindex="-1">{t!("glossary-title")}</h1>
            {entries()}
        </main>
    }
    .into_any()
}
