//! A chosen list of lessons: the dialog that makes its link, and the page that the link opens.

use leptos::prelude::*;

use super::worlds::lesson_card;
use crate::{
    api::Text,
    course::catalogue::{self, Heading, WORLDS},
    exchange::link::{Entry, List},
    text::{Message, msg},
    ui::{
        dialogs::share::{Handout, Library, handout, tick},
        platform::{dom, storage::Saved},
        widgets::{
            dialog,
            icons::{Icon, icon},
            text::{t, text, worded},
        },
    },
    view::course_map::LessonCard,
};

fn length(minutes: impl Iterator<Item = i64> + Clone) -> Message {
    msg!(
        "home-list-length",
        lessons = msg!("home-list-lessons", count = minutes.clone().count()),
        minutes = msg!("home-list-minutes", count = minutes.sum::<i64>())
    )
}

pub fn dialog(close: impl Fn() + Copy + 'static) -> AnyView {
    let library = expect_context::<Library>();
    let title = RwSignal::new(String::new());
    let chosen = RwSignal::new(Vec::<Heading>::new());
    let is_made = RwSignal::new(false);
    let checkbox = move |heading: Heading| {
        let id = heading.id.clone();
        let place = Memo::new(move |_| chosen.with(|chosen| chosen.iter().position(|other| other.id == id)));
        let label = view! {
            {text(heading.title())}
            <b class="order">{move || place.get().map(|place| place + 1)}</b>
        };
        let set = Callback::new(move |is_on: bool| {
            chosen.update(|chosen| {
                chosen.retain(|other| *other != heading);
                if is_on {
                    chosen.push(heading.clone());
                }
            });
            is_made.set(false);
        });
        tick(Signal::derive(move || place.get().is_some()), set, label.into_any())
    };
    let group = |name: Message, headings: Vec<Heading>| {
        (!headings.is_empty()).then(|| {
            view! {
                <fieldset>
                    <legend>{text(name)}</legend>
                    {headings.into_iter().map(checkbox).collect_view()}
                </fieldset>
            }
        })
    };
    let built_in = catalogue::headings();
    let worlds = WORLDS
        .iter()
        .map(|world| group((world.title)(), built_in.iter().filter(|one| *one.world == *world.id).cloned().collect()));
    let customs =
        group(msg!("home-custom"), library.customs().iter().map(|custom| Heading::of(&custom.lesson)).collect());
    let made = move || {
        let entry = |id: Text| library.custom(&id).map_or(Entry::Named(id), Entry::for_custom);
        let list =
            List { title: title.get(), entries: chosen.get().into_iter().map(|heading| entry(heading.id)).collect() };
        let content = match list.link() {
            Ok(fragment) => handout(Handout { fragment, ..Handout::default() }),
            Err(why) => view! { <p class="problem">{text(why)}</p> }.into_any(),
        };
        view! {
            <div class="made" tabindex="-1">
                {content}
            </div>
        }
    };
    let make = move |_| {
        is_made.set(true);
        dom::focus_soon(&[".made"]);
    };
    let name = move |event| {
        title.set(event_target_value(&event));
        is_made.set(false);
    };
    let body = view! {
        <div class="sharing choosing">
            <label class="labelled">
                <span>{t!("home-list-title")}</span>
                <input type="text" maxlength="100" placeholder=t!("home-list-placeholder") on:input=name />
            </label>
            <p class="small-print">{t!("home-list-how")}</p>
            <div class="groups">{worlds.collect_view()} {customs}</div>
            <div class="buttons">
                <span class="small-print" role="status">
                    {move || chosen.with(|chosen| worded(&length(chosen.iter().map(|one| one.minutes))))}
                </span>
                <button type="button" class="button primary" on:click=make>
                    {t!("home-list-make")}
                </button>
            </div>
            {move || is_made.get().then(|| untrack(made))}
        </div>
    };
    dialog::dialog(msg!("home-share-list"), close, body.into_any())
}

pub fn page(list: List) -> AnyView {
    let library = expect_context::<Library>();
    let saved = expect_context::<Saved>();
    let title = text(list.name());
    let content = move || {
        let mut cards = Vec::new();
        let mut missing = Vec::new();
        for id in list.entries.iter().map(Entry::id) {
            match library.lesson(id) {
                Some(lesson) => cards.push(saved.progress.with(|progress| LessonCard::of(&lesson, progress))),
                None if library.awaits(id) => {}
                None => missing.push(id),
            }
        }
        let next = cards.iter().position(|card| !card.is_finished());
        let label = if cards.iter().any(|card| card.steps.contains(&true)) {
            t!("home-continue")
        } else {
            t!("home-list-start")
        };
        let start_button = next.map(|next| {
            view! {
                <a class="button primary" href=format!("#/learn/{}", cards[next].heading.id)>
                    {icon(Icon::Play)}
                    {label}
                </a>
            }
        });
        let finished = cards.iter().filter(|card| card.is_finished()).count();
        let missing = (!missing.is_empty()).then(|| t!("home-list-missing", lessons = Message::commas(missing)));
        let row =
            cards.iter().enumerate().map(|(index, one)| lesson_card(index, one, next == Some(index), ().into_any()));
        view! {
            <div class="way-in">
                {start_button} <span>
                    <strong>{text(length(cards.iter().map(|card| card.heading.minutes)))}</strong>
                    {t!("home-list-finished", finished)}
                </span>
            </div>
            {missing.map(|missing| view! { <p class="problem">{missing}</p> })}
            <div class="world">
                <ol class="row">{row.collect_view()}</ol>
            </div>
        }
        .into_any()
    };
    view! {
        <main class="home listed">
            <p class="eyebrow">
                <a href="#/">{t!("home-world-map")}</a>
                " · "
                {t!("home-list-chosen")}
            </p>
            <h1 tabindex="-1">{title}</h1>
            {content}
        </main>
    }
    .into_any()
}
