//! A chosen list of lessons: the dialog that makes its link, and the page that the link opens.

use leptos::prelude::*;

use super::worlds::lesson_card;
use crate::{
    api::Text,
    course::{
        Custom,
        catalogue::{self, Heading, WORLDS},
    },
    exchange::link::{Entry, List},
    old_wording::counted,
    ui::{
        dialogs::share::{Handout, Library, handout, tick},
        platform::{dom, storage::Saved},
        widgets::{
            dialog,
            icons::{Icon, icon},
            vocabulary::t,
        },
    },
    view::course_map::LessonCard,
};

fn length(minutes: impl Iterator<Item = i64> + Clone) -> String {
    format!("{}, about {} minutes", counted(minutes.clone().count(), "lesson"), minutes.sum::<i64>())
}

pub fn dialog(close: impl Fn() + Copy + 'static) -> AnyView {
    let library = expect_context::<Library>();
    let title = RwSignal::new(String::new());
    let chosen = RwSignal::new(Vec::<Heading>::new());
    let is_made = RwSignal::new(false);
    let one = move |heading: Heading| {
        let id = heading.id.clone();
        let place = Memo::new(move |_| chosen.with(|chosen| chosen.iter().position(|other| other.id == id)));
        let label = view! { {t(&*heading.title)} <b class="order">{move || place.get().map(|place| place + 1)}</b> };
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
    let group = |name: &str, headings: Vec<Heading>| {
        (!headings.is_empty()).then(
            || view! { <fieldset><legend>{t(name)}</legend> {headings.into_iter().map(one).collect_view()}</fieldset> },
        )
    };
    let built_in = catalogue::headings();
    let worlds = WORLDS
        .iter()
        .map(|world| group(world.title, built_in.iter().filter(|one| *one.world == *world.id).cloned().collect()));
    let customs = group("Custom", library.customs().iter().map(|custom| Heading::of(&custom.lesson)).collect());
    let made = move || {
        let entry = |id: Text| match library.custom(&id) {
            Some(custom) if !Custom::is_hosted_id(&id) => Entry::Carried(custom),
            _ => Entry::Named(id),
        };
        let list =
            List { title: title.get(), entries: chosen.get().into_iter().map(|heading| entry(heading.id)).collect() };
        let content = match list.link() {
            Ok(fragment) => handout(Handout { fragment, ..Handout::default() }),
            Err(why) => view! { <p class="problem">{why}</p> }.into_any(),
        };
        view! { <div class="made" tabindex="-1">{content}</div> }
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
            <label class="labelled"><span>"Title"</span> <input type="text" maxlength="100" placeholder="Chosen lessons" on:input=name /></label>
            <p class="small-print">"Tick the lessons in the order in which they are to be played."</p>
            <div class="groups">{worlds.collect_view()} {customs}</div>
            <div class="buttons">
                <span class="small-print" role="status">{move || chosen.with(|chosen| length(chosen.iter().map(|one| one.minutes)))}</span>
                <button type="button" class="button primary" on:click=make>"Make the link"</button>
            </div>
            {move || is_made.get().then(|| untrack(made))}
        </div>
    };
    dialog::dialog("Share a list of lessons", close, body.into_any())
}

pub fn page(list: List) -> AnyView {
    let library = expect_context::<Library>();
    let saved = expect_context::<Saved>();
    let title = list.name().to_string();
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
        let verb = if cards.iter().any(|card| card.steps.contains(&true)) { "Continue" } else { "Start" };
        let start_button = next.map(|next| {
            view! { <a class="button primary" href=format!("#/learn/{}", cards[next].heading.id)>{icon(Icon::Play)} {verb}</a> }
        });
        let finished = cards.iter().filter(|card| card.is_finished()).count();
        let missing =
            (!missing.is_empty()).then(|| format!("This copy of Lunch Rush does not have: {}.", missing.join(", ")));
        let row =
            cards.iter().enumerate().map(|(index, one)| lesson_card(index, one, next == Some(index), ().into_any()));
        view! {
            <div class="way-in">{start_button} <span><strong>{length(cards.iter().map(|card| card.heading.minutes))}</strong> {format!("{finished} finished")}</span></div>
            {missing.map(|missing| view! { <p class="problem">{missing}</p> })}
            <div class="world"><ol class="row">{row.collect_view()}</ol></div>
        }
        .into_any()
    };
    view! {
        <main class="home listed">
            <p class="eyebrow"><a href="#/">"World map"</a> " · A list that was chosen for you"</p>
            <h1 tabindex="-1">{title}</h1>
            {content}
        </main>
    }
    .into_any()
}
