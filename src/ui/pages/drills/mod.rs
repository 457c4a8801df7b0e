//! The drills page: its menu, the questions, exam practice and Rush.

mod answer;
mod challenge;
mod exam;
mod exam_state;
mod menu;
mod quiz;
mod report;
mod room;
mod rush;
mod rush_board;
mod stored;

use leptos::{ev, prelude::*};

pub use challenge::page as challenge_page;

use crate::{
    drills::{Link, Mode, Round, Seed, exam::TASKS},
    exchange::class::assignment::drill_key,
    text::{Message, msg},
    ui::{
        platform::{
            route::{self, Page},
            storage::Saved,
        },
        widgets::{
            icons::Icon,
            notice::notice,
            page_bar::{WayBack, page_bar},
            text::{t, text},
            title::show_title,
        },
    },
};
use stored::Stored;

/// What outlasts a visit to another page.
#[derive(Clone, Copy)]
pub struct Drills {
    stored: Stored,
    saved: Saved,
    exams: exam_state::Exams,
    /// The fragment whose screen is shown.
    shown: StoredValue<String>,
}

impl Drills {
    pub fn open(saved: Saved) -> Drills {
        Drills { stored: Stored::default(), saved, exams: exam_state::Exams::new(saved), shown: StoredValue::default() }
    }

    pub fn reload(self) {
        self.stored.reload();
    }

    /// Puts the link in the address bar, without drawing the screen again and without a step for the Back button.
    fn note_place(self, link: &Link) {
        self.shown.set_value(link.to_string());
        route::replace_address(&link.to_string());
    }
}

pub fn page() -> Page {
    let drills = expect_context();
    (Link::read(&route::fragment()).unwrap_or(Link::Menu).page_title(), view! { <DrillsPage drills /> }.into_any())
}

#[component]
fn DrillsPage(drills: Drills) -> impl IntoView {
    let fragment = route::fragment;
    let moved = Trigger::new();
    let listener = window_event_listener(ev::hashchange, move |_| {
        if fragment().contains("drills") && fragment() != drills.shown.get_value() {
            moved.notify();
        }
    });
    on_cleanup(move || listener.remove());
    drills.stored.load();
    let page = move || {
        moved.track();
        drills.shown.set_value(fragment());
        untrack(|| {
            let link = Link::read(&fragment());
            show_title(link.as_ref().unwrap_or(&Link::Menu).page_title());
            link.and_then(|link| screen(drills, link)).unwrap_or_else(error_page)
        })
    };
    view! {
        {notice(drills.stored.notice)}
        {page}
    }
    .into_any()
}

fn screen(drills: Drills, link: Link) -> Result<AnyView, Message> {
    if let Link::Shared(mode, seed, _) = &link {
        drills.saved.work_on(drill_key(*mode, seed));
    }
    Ok(match link {
        Link::Menu => menu::menu(drills),
        Link::Missed => quiz::quiz(drills, Round::missed(), link),
        Link::Own(Mode::Questions(topic)) => quiz::quiz(drills, Round::own(topic, noise()), link),
        Link::Own(mode) => {
            let unfinished = if mode == Mode::Exam { drills.exams.unfinished() } else { None };
            let link = Link::Shared(mode, unfinished.unwrap_or_else(fresh_seed), 1);
            drills.note_place(&link);
            screen(drills, link)?
        }
        Link::Shared(Mode::Questions(topic), ref seed, first) => {
            quiz::quiz(drills, Round::shared(topic, seed.number(), first), link)
        }
        Link::Shared(Mode::Exam, seed, task) => {
            let state = drills.exams.open(&seed)?;
            // Without a number, the exam goes on where it was left.
            if task > 1 {
                state.go((task as usize).min(TASKS) - 1);
                drills.note_place(&Link::Shared(Mode::Exam, seed.clone(), 1));
            }
            exam::exam(drills, state, seed)
        }
        Link::Shared(Mode::Rush, seed, _) => rush::rush(drills, seed),
    })
}

fn noise() -> u32 {
    (web_sys::js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn fresh_seed() -> Seed {
    Seed::from_noise(noise())
}

fn error_page(message: Message) -> AnyView {
    dead_end(msg!("drills-cannot-open"), message, Some("alert"))
}

/// A page that only leads back to the menu. `role` is that of its text.
fn dead_end(title: Message, message: Message, role: Option<&'static str>) -> AnyView {
    view! {
        <main class="reading">
            <h1 tabindex="-1">{text(title)}</h1>
            <p role=role>{text(message)}</p>
            <p>
                <a class="button primary" href="#/drills">
                    {t!("drills-see-all")}
                </a>
            </p>
        </main>
    }
    .into_any()
}

fn top_row(place: Message, progress: AnyView, actions: AnyView) -> AnyView {
    page_bar(WayBack { address: "#/drills", label: msg!("drills-all"), icon: Icon::Left }, place, progress, actions)
}

/// A link to the menu, and the name of the present screen.
fn crumbs(place: Message) -> AnyView {
    view! {
        <p class="eyebrow way-back">
            <a href="#/drills">{t!("drills-all")}</a>
            " · "
            {text(place)}
        </p>
    }
    .into_any()
}

/// After an exam or a game: another one, or the checklist if this one was assigned.
fn way_on(mode: Mode, another: Message) -> AnyView {
    let (address, label) = match expect_context::<Saved>().checklist_address() {
        Some(address) => (address, msg!("assignment-to-checklist")),
        None => (Link::Shared(mode, fresh_seed(), 1).to_string(), another),
    };
    view! {
        <a class="button primary" href=address>
            {text(label)}
        </a>
    }
    .into_any()
}
