//! The world map: the front door.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    about::badge,
    board::chips,
    icons::{Icon, icon},
    storage::Saved,
};
use crate::{
    api::{Effect, KUBERNETES_VERSION, Taint},
    course::{Lesson, glossary},
    workspace::gesture::key_for,
};

#[component]
pub fn Home(lessons: Vec<Arc<Lesson>>) -> impl IntoView {
    let progress = expect_context::<Saved>().progress.get_untracked();
    let stop = |lesson: &Arc<Lesson>| {
        let steps = progress.steps_done(lesson);
        let done = steps.iter().filter(|done| **done).count();
        let (standing, verb) = match done {
            0 => (format!("{} steps · about {} minutes", steps.len(), lesson.minutes), "Start the lesson"),
            _ if done == steps.len() => ("Finished".into(), "Open it again"),
            _ => (format!("{done} of {} steps done", steps.len()), "Continue"),
        };
        view! {
            <li class="stop hue-1">
                <div class="awning"></div>
                <h3>{lesson.title.clone()}</h3>
                <p>{lesson.summary.clone()}</p>
                <div class="pips" aria-hidden="true">{steps.into_iter().map(|done| view! { <span class:done=done></span> }).collect_view()}</div>
                <footer><a class="button primary" href=format!("#/learn/{}", lesson.id)>{verb}</a> <span>{standing}</span></footer>
            </li>
        }
    };
    let word = |(word, picture): (&str, Icon)| {
        let entry = glossary::find(word)?;
        Some(view! { <li>{icon(picture)} <span><strong>{entry.word}</strong> " = " {entry.real}</span></li> })
    };
    let words =
        [("tray", Icon::Bowl), ("stall", Icon::Stall), ("lock", Icon::Lock), ("key", Icon::Key), ("sign", Icon::Sign)];
    view! {
        <main class="home">
            <section class="hero">
                <div>
                    <h1 tabindex="-1">"Who gets which stall?"</h1>
                    <p>"Run a food court, and learn where Kubernetes puts pods and when it throws them out. The rules are those of the real scheduler, down to its messages."</p>
                    <ul class="words">{words.map(word).collect_view()}</ul>
                </div>
                {picture()}
            </section>
            <h2 class="eyebrow">"World map"</h2>
            <ol class="map">
                {lessons.iter().map(stop).collect_view()}
                <li class="stop hue-2">
                    <div class="awning"></div>
                    <h3>"Playground"</h3>
                    <p>"A three-node cluster of your own. Add stalls, trays, locks and keys by hand or with kubectl, and undo anything."</p>
                    <footer><a class="button" href="#/playground">"Open the playground"</a></footer>
                </li>
            </ol>
            <p class="small-print">{badge(KUBERNETES_VERSION)} " It all runs in this page. Nothing is sent anywhere."</p>
        </main>
    }
}

/// A locked stall with one tray inside and one turned away.
fn picture() -> AnyView {
    let lock = Taint::new("oven", "big", Effect::NoSchedule);
    view! {
        <div class="picture" aria-hidden="true">
            <div class="stall hue-0">
                <div class="awning"></div>
                <strong class="stall-name">"oven-stall"</strong>
                <div class="chips"><span class=chips::lock_class(&lock)>{chips::lock_face(&lock)}</span></div>
                <div class="floor">
                    <div class="tray hue-1">{icon(Icon::Pizza)} <strong>"pizza"</strong> <span class="chip key">{chips::key_face(&key_for(&lock), false)}</span></div>
                </div>
                <div class="counter"></div>
            </div>
            <div class="tray hue-0 turned-away">{icon(Icon::Bowl)} <strong>"shop"</strong> <span class="state">"no key"</span></div>
        </div>
    }
    .into_any()
}
