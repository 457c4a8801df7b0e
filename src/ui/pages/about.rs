//! What is and is not simulated. The page is the manual's own, so the two cannot drift apart.

use leptos::prelude::*;

use crate::{
    api::KubernetesVersion,
    course::Lesson,
    text::Message,
    ui::widgets::{
        icons::{Icon, icon},
        prose::prose,
        text::t,
    },
};

/// A version that was not run gets no tick.
pub fn badge(kubernetes: KubernetesVersion) -> AnyView {
    if kubernetes.is_recorded() {
        let recorded = KubernetesVersion::ALL.into_iter().find(|it| it.minor_name() == kubernetes.minor_name());
        return checked_badge(&recorded.unwrap_or(kubernetes).tag());
    }
    view! {
        <a class="badge not-run" href="#/about">
            {t!("version-badge-not-run", version = kubernetes.minor_name())}
        </a>
    }
    .into_any()
}

pub fn lesson_badge(lesson: &Lesson) -> AnyView {
    lesson.kubernetes.map_or_else(|| checked_badge(&lesson.checked_with), badge)
}

fn checked_badge(version: &str) -> AnyView {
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
