//! What is and is not simulated. The page is the manual's own, so the two cannot drift apart.

use leptos::prelude::*;

use crate::{
    text::Message,
    ui::widgets::{
        icons::{Icon, icon},
        prose::prose,
        text::t,
    },
};

pub fn badge(version: &str) -> AnyView {
    view! {
        <a class="badge" href="#/about">
            {icon(Icon::Tick)}
            {t!("about-badge", version)}
        </a>
    }
    .into_any()
}

#[component]
pub fn About() -> impl IntoView {
    let (title, text) = include_str!("../../../docs/fidelity.md").split_once('\n').unwrap_or_default();
    view! {
        <main class="reading">
            <h1 tabindex="-1">{title.trim_start_matches("# ")}</h1>
            {prose(Message::verbatim(text))}
        </main>
    }
}
