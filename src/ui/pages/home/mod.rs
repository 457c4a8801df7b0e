//! The world map: the front door.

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
    let journey = Memo::new(move |_| saved.progress.with(CourseMap::of));
    let word = |(word, picture): (&str, Icon)| {
        let entry = glossary::find(word)?;
        Some(view! { <li>{icon(picture)} <span><strong>{entry.word}</strong> " = " {entry.real}</span></li> })
    };
    let words =
        [("tray", Icon::Bowl), ("stall", Icon::Stall), ("lock", Icon::Lock), ("key", Icon::Key), ("sign", Icon::Sign)];
    let doors = [
        (
            "#/playground",
            Icon::Stall,
            "Playground",
            "A cluster of your own. Try anything, by hand or with kubectl, and undo it.",
        ),
        ("#/drills", Icon::Bell, "Drills", "Endless questions, exam practice, and Rush, the game."),
        ("#/doctor", Icon::Bulb, "Doctor", "Paste your own YAML or events, and find out why a pod is Pending."),
    ];
    let door = |(address, picture, title, text): (&'static str, Icon, &'static str, &'static str)| {
        view! { <li><a href=address>{icon(picture)} <strong>{title}</strong> <span>{text}</span></a></li> }
    };
    view! {
        <main class="home">
            <section class="hero">
                <div>
                    <h1 tabindex="-1">{t("Who gets which stall?")}</h1>
                    <p>"Run a food court, and learn where Kubernetes puts pods and when it throws them out. The rules are those of the real scheduler."</p>
                    {move || journey.with(way_in)}
                    <ul class="words" data-both-words>{words.map(word).collect_view()}</ul>
                </div>
                {picture()}
            </section>
            {custom::corner()}
            <h2 class="unseen">"World map"</h2>
            {move || journey.with(worlds::worlds)}
            <h2 class="eyebrow">"Beyond the lessons"</h2>
            <ul class="doors">{doors.map(door).collect_view()}</ul>
            {custom::tools()}
            {transfer::transfer(saved)}
            {crate::ui::platform::host::take_away()}
            <p class="small-print">{badge(KUBERNETES_VERSION)} " It all runs in this page. Nothing is sent anywhere."</p>
        </main>
    }
}

fn way_in(journey: &CourseMap) -> AnyView {
    let (finished, count) = (journey.stops.iter().filter(|stop| stop.is_finished()).count(), journey.stops.len());
    let (address, verb, detail) = match journey.next() {
        Some(stop) => (
            format!("#/learn/{}", stop.heading.id),
            if journey.has_begun() { "Continue" } else { "Start the lesson" },
            format!("{} · {}", stop.heading.title, stop.standing()),
        ),
        None => ("#/drills".into(), "On to the drills", "You have served every lesson.".into()),
    };
    let tally = match journey.has_begun() {
        true => format!("{finished} of {count} lessons finished"),
        false => format!("{count} short lessons, open in any order"),
    };
    view! { <div class="way-in"><a class="button primary" href=address>{icon(Icon::Play)} {verb}</a> <span><strong>{t(detail)}</strong> {tally}</span></div> }.into_any()
}

/// A locked stall with one tray inside and one turned away.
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
