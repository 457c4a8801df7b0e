//! The drills page: its menu, the questions, exam practice and Rush.

mod answer;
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

use crate::{
    drills::{Link, Mode, Round, Seed},
    ui::platform::{route, storage::Saved},
};
use stored::Stored;

/// What outlasts a visit to another page.
#[derive(Clone, Copy)]
pub struct Drills {
    stored: Stored,
    saved: Saved,
    desk: exam_state::Desk,
    /// The fragment whose screen is shown.
    shown: StoredValue<String>,
}

impl Drills {
    pub fn open(saved: Saved) -> Drills {
        Drills { stored: Stored::default(), saved, desk: exam_state::Desk::new(saved), shown: StoredValue::default() }
    }

    pub fn reload(self) {
        self.stored.reload();
    }

    /// Writes the place into the address, with no new screen and no step for the Back button.
    fn note_place(self, link: &Link) {
        self.shown.set_value(link.to_string());
        route::replace_address(&link.to_string());
    }
}

#[component]
pub fn DrillsPage(drills: Drills) -> impl IntoView {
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
        untrack(|| Link::read(&fragment()).and_then(|link| screen(drills, link)).unwrap_or_else(trouble))
    };
    view! {
        {move || drills.stored.notice.get().map(|notice| view! { <p class="notice" role="status">{notice}</p> })}
        {page}
    }
    .into_any()
}

fn screen(drills: Drills, link: Link) -> Result<AnyView, String> {
    Ok(match link {
        Link::Menu => menu::menu(drills),
        Link::Missed => quiz::quiz(drills, Round::missed(), link),
        Link::Own(Mode::Questions(topic)) => quiz::quiz(drills, Round::own(topic, noise()), link),
        Link::Own(mode) => {
            let unfinished = drills.desk.unfinished().filter(|_| mode == Mode::Exam);
            let link = Link::Shared(mode, unfinished.unwrap_or_else(fresh_seed), 1);
            drills.note_place(&link);
            screen(drills, link)?
        }
        Link::Shared(Mode::Questions(topic), ref seed, first) => {
            quiz::quiz(drills, Round::shared(topic, seed.number(), first), link)
        }
        Link::Shared(Mode::Exam, seed, _) => exam::exam(drills, drills.desk.sitting(&seed)?, seed),
        Link::Shared(Mode::Rush, seed, _) => rush::rush(drills, seed),
    })
}

fn noise() -> u32 {
    (web_sys::js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

fn fresh_seed() -> Seed {
    Seed::from_noise(noise())
}

fn trouble(message: String) -> AnyView {
    view! {
        <main class="reading">
            <h1 tabindex="-1">"This drill cannot be opened"</h1>
            <p role="alert">{message}</p>
            <p><a class="button primary" href="#/drills">"See all drills"</a></p>
        </main>
    }
    .into_any()
}

/// The way back to the menu, and where one is.
fn crumbs(place: String) -> AnyView {
    view! { <p class="eyebrow way-back"><a href="#/drills">"All drills"</a> " · " {place}</p> }.into_any()
}
