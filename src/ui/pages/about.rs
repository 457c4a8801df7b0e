//! What is and is not simulated. The page is the manual's own, so the two cannot drift apart.

use leptos::prelude::*;

use crate::ui::widgets::{
    icons::{Icon, icon},
    prose::prose,
};

pub fn badge(version: &str) -> AnyView {
    view! { <a class="badge" href="#/about">{icon(Icon::Tick)} {format!("Checked with Kubernetes {version}")}</a> }
        .into_any()
}

#[component]
pub fn About() -> impl IntoView {
    let (title, text) = include_str!("../../../docs/fidelity.md").split_once('\n').unwrap_or_default();
    view! {
        <main class="reading">
            <h1 tabindex="-1">{title.trim_start_matches("# ")}</h1>
            {prose(text)}
        </main>
    }
}
