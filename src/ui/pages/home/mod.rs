//! The home page, with the world map of the lessons.

mod custom;
mod list;
mod scenery;
mod transfer;
mod worlds;

use leptos::prelude::*;

pub use list::page as list_page;
pub use transfer::download_progress;

use super::{about::badge, assignment, teaching};
use crate::{
    api::KubernetesVersion,
    board::{Badge, Tolerates},
    course::glossary,
    text::{Message, msg},
    ui::{
        opening::{ahead, opening},
        platform::storage::Saved,
        widgets::{
            art::{art, dish, key, padlock},
            icons::{Icon, icon},
            offline::offline_offer,
            text::{t, text},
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
        Some(view! {
            <li>
                {icon(picture)} <span>
                    <strong>{text(entry.word)}</strong>
                    " = "
                    {entry.kubernetes_term}
                </span>
            </li>
        })
    };
    let words =
        [("tray", Icon::Bowl), ("stall", Icon::Stall), ("lock", Icon::Lock), ("key", Icon::Key), ("sign", Icon::Sign)];
    let links = [
        ("#/playground", Icon::Stall, msg!("home-playground"), msg!("home-playground-about")),
        ("#/drills", Icon::Bell, msg!("home-drills"), msg!("home-drills-about")),
        ("#/doctor", Icon::Bulb, msg!("home-doctor"), msg!("home-doctor-about")),
    ];
    let link = |(address, picture, title, summary): (&'static str, Icon, Message, Message)| {
        view! {
            <li>
                <a href=address>{icon(picture)} <strong>{text(title)}</strong> <span>{text(summary)}</span></a>
            </li>
        }
    };
    let rest = view! {
        {assignment::links(saved)}
        <section class="hero">
            <div>
                <h1 tabindex="-1">{t!("home-title")}</h1>
                <p>{t!("home-about")}</p>
                {move || course.with(start_button)}
                <ul class="words" data-both-words>
                    {words.map(word).collect_view()}
                </ul>
            </div>
            {picture()}
        </section>
        {custom::section()}
        <h2 class="unseen">{t!("home-world-map")}</h2>
        {move || course.with(worlds::worlds)}
        <h2 class="eyebrow">{t!("home-beyond")}</h2>
        <ul class="doors">{links.map(link).collect_view()}</ul>
        <h2 class="eyebrow">{t!("teaching-for-trainers")}</h2>
        {teaching::doors()}
        {custom::tools()}
        {transfer::transfer(saved)}
        {offline_offer()}
        <p class="small-print">{badge(KubernetesVersion::DEFAULT)} " " {t!("home-private")}</p>
    };
    match ahead::first_main() {
        Some(main) => {
            ahead::join(main, rest.into_any());
            ().into_any()
        }
        None => {
            let puzzles = (!course.with_untracked(CourseMap::has_begun)).then(opening);
            view! { <main class="home">{puzzles} {rest}</main> }.into_any()
        }
    }
}

fn start_button(course: &CourseMap) -> AnyView {
    let finished = course.cards.iter().filter(|card| card.is_finished()).count();
    let count = course.cards.len();
    let (address, label, detail) = match course.next() {
        Some(card) => (
            format!("#/learn/{}", card.heading.id),
            if course.has_begun() { msg!("home-continue") } else { msg!("home-start") },
            msg!("home-next-lesson", title = card.heading.title(), progress = card.progress_text()),
        ),
        None => ("#/drills".into(), msg!("home-to-drills"), msg!("home-all-done")),
    };
    let progress_text =
        if course.has_begun() { t!("home-lessons-finished", finished, count) } else { t!("home-lessons-count", count) };
    view! {
        <div class="way-in">
            <a class="button primary" href=address>
                {icon(Icon::Play)}
                {text(label)}
            </a>
            <span>
                <strong>{text(detail)}</strong>
                {progress_text}
            </span>
        </div>
    }
    .into_any()
}

fn picture() -> AnyView {
    let badge = Badge { colour: 0, mark: 0 };
    view! {
        <div class="picture">
            {art("art-oven")} {art("art-cook")} {padlock(Some(badge))} {key(Tolerates::One(badge))} {dish("pizza")}
        </div>
    }
    .into_any()
}
