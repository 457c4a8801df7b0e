//! The home page, with the world map of the lessons.

mod custom;
mod list;
mod scenery;
mod transfer;
mod worlds;

use leptos::prelude::*;

pub use list::page as list_page;

use super::about::badge;
use crate::{
    api::{Effect, KUBERNETES_VERSION, Taint, Toleration},
    course::glossary,
    ui::{
        board::chips,
        platform::storage::Saved,
        widgets::{
            icons::{Icon, icon},
            vocabulary::t,
        },
    },
    view::course_map::CourseMap,
};

#[component]
pub fn Home() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let course = Memo::new(move |_| saved.progress.with(CourseMap::of));
    let word = |(word, picture): (&str, Icon)| {
        let entry = glossary::find(word)?;
        Some(view! { <li>{icon(picture)} <span><strong>{entry.word}</strong> " = " {entry.real}</span></li> })
    };
    let words =
        [("tray", Icon::Bowl), ("stall", Icon::Stall), ("lock", Icon::Lock), ("key", Icon::Key), ("sign", Icon::Sign)];
    let links = [
        (
            "#/playground",
            Icon::Stall,
            "Playground",
            "A cluster of your own. Try anything, by hand or with kubectl, and undo it.",
        ),
        ("#/drills", Icon::Bell, "Drills", "Endless questions, exam practice, and Rush, the game."),
        ("#/doctor", Icon::Bulb, "Doctor", "Paste your own YAML or events, and find out why a pod is Pending."),
    ];
    let link = |(address, picture, title, text): (&'static str, Icon, &'static str, &'static str)| {
        view! { <li><a href=address>{icon(picture)} <strong>{title}</strong> <span>{text}</span></a></li> }
    };
    view! {
        <main class="home">
            <section class="hero">
                <div>
                    <h1 tabindex="-1">{t("Who gets which stall?")}</h1>
                    <p>"Run a food court, and learn where Kubernetes puts pods and when it throws them out. The rules are those of the real scheduler."</p>
                    {move || course.with(start_button)}
                    <ul class="words" data-both-words>{words.map(word).collect_view()}</ul>
                </div>
                {picture()}
            </section>
            {custom::section()}
            <h2 class="unseen">"World map"</h2>
            {move || course.with(worlds::worlds)}
            <h2 class="eyebrow">"Beyond the lessons"</h2>
            <ul class="doors">{links.map(link).collect_view()}</ul>
            {custom::tools()}
            {transfer::transfer(saved)}
            {crate::ui::platform::host::take_away()}
            <p class="small-print">{badge(KUBERNETES_VERSION)} " It all runs in this page. Nothing is sent anywhere."</p>
        </main>
    }
}

fn start_button(course: &CourseMap) -> AnyView {
    let finished = course.cards.iter().filter(|card| card.is_finished()).count();
    let count = course.cards.len();
    let (address, verb, detail) = match course.next() {
        Some(card) => (
            format!("#/learn/{}", card.heading.id),
            if course.has_begun() { "Continue" } else { "Start the lesson" },
            format!("{} · {}", card.heading.title, card.progress_text()),
        ),
        None => ("#/drills".into(), "On to the drills", "You have served every lesson.".into()),
    };
    let progress_text = match course.has_begun() {
        true => format!("{finished} of {count} lessons finished"),
        false => format!("{count} short lessons, open in any order"),
    };
    view! { <div class="way-in"><a class="button primary" href=address>{icon(Icon::Play)} {verb}</a> <span><strong>{t(detail)}</strong> {progress_text}</span></div> }.into_any()
}

/// A tainted node, with one pod on it and one that it refuses.
fn picture() -> AnyView {
    let taint = Taint::new("oven", "big", Effect::NoSchedule);
    view! {
        <div class="picture" aria-hidden="true">
            <div class="stall hue-0">
                <div class="awning"></div>
                <strong class="stall-name">"oven-stall"</strong>
                <div class="chips"><span class=chips::lock_class(&taint)>{chips::lock_face(&taint)}</span></div>
                <div class="floor">
                    <div class="tray hue-1">{icon(Icon::Pizza)} <strong>"pizza"</strong> <span class="chip key">{chips::key_face(&Toleration::fitting(&taint), false)}</span></div>
                </div>
                <div class="counter"></div>
            </div>
            <div class="tray hue-0 turned-away">{icon(Icon::Bowl)} <strong>"shop"</strong> <span class="state">{t("no key")}</span></div>
        </div>
    }
    .into_any()
}
