//! What is and is not simulated. The page is the manual's own, so the two cannot drift apart.

use leptos::prelude::*;

use crate::{
    api::KubernetesVersion,
    course::Lesson,
    text::{Authored, Message, Overlays},
    ui::widgets::{
        icons::{Icon, icon},
        prose::prose,
        text::{t, text},
    },
};

/// Context: the version of the page on screen, if it has one of its own. The header shows it.
#[derive(Clone, Copy, Default)]
pub struct PageVersion(pub RwSignal<Option<KubernetesVersion>>);

/// Call it in a page's body.
pub fn show_version(version: impl Fn() -> KubernetesVersion + 'static) {
    let PageVersion(shown) = expect_context();
    Effect::new(move || {
        let version = Some(version());
        shown.maybe_update(|shown| std::mem::replace(shown, version) != version);
    });
    on_cleanup(move || shown.set(None));
}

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
    // Each paragraph is translated by itself, so that a changed one does not take the others with it.
    let paragraphs = include_str!("../../../docs/fidelity.md").split("\n\n").map(Authored::from);
    let mut paragraphs = Overlays::BuiltIn("about".into()).apply_to(|| paragraphs.collect::<Vec<_>>()).into_iter();
    let title = paragraphs.next().unwrap_or_default().edited(|title| title.trim_start_matches("# ").into());
    view! {
        <main class="reading">
            <h1 tabindex="-1">{text(&title)}</h1>
            {prose(Message::separated(paragraphs, Message::verbatim("\n\n")))}
        </main>
    }
}
