//! The parts of the wasm behind the first lesson, and the ways into each. Code that is called past these tables moves
//! into the caller's part. `docs/maintainers/architecture.md` has the whole sequence.

use std::{hint::black_box, sync::Arc};

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{assignment, builder, class, doctor, drills, embed, playground, routes, service, shared, workshop};
use crate::{
    cluster::Cluster,
    course::{Lesson, catalogue},
    exchange::{
        class::assignment::Assignment,
        link::{RushResult, ServiceResult},
        save::Save,
    },
    kubectl::{self, Shell},
    text::Message,
    ui::{
        dialogs::share,
        platform::route::{Page, Route},
        play::{self, Play, why},
        widgets::part::{Loaded, Part},
    },
};

/// What every screen needs but the first one of a lesson: the world map, all lessons, links, a board's dialogs, and the
/// engine's add-ons.
pub struct Common {
    link_engine: fn(),
    pub page: fn(&Route, Callback<()>) -> Page,
    pub embed: fn(String) -> AnyView,
    pub board_dialogs: fn(Play) -> AnyView,
    pub share_lesson: fn(Arc<Lesson>, usize) -> AnyView,
    pub way_on: fn(&str) -> AnyView,
    pub sandbox: fn() -> Play,
    pub open_in_playground: fn(Shell, Message) -> Play,
    pub workshop_links: fn(ReadSignal<Route>) -> AnyView,
}

pub struct Playground {
    pub page: fn() -> Page,
    pub guest_page: fn(Save, &str) -> AnyView,
}

pub struct Doctor {
    pub page: fn() -> Page,
    pub audit: fn(Signal<Cluster>) -> AnyView,
    pub fixes: fn(Play) -> AnyView,
}

pub struct Games {
    pub service: fn(&str) -> Page,
    pub service_challenge: fn(ServiceResult) -> Page,
    pub drills: fn() -> Page,
    pub rush_challenge: fn(RushResult) -> Page,
}

pub struct Teaching {
    pub workshop: fn(&str, Callback<()>) -> Page,
    pub assign: fn() -> Page,
    pub assignment: fn(&str) -> Page,
    pub sent_assignment: fn(Assignment) -> Page,
    pub class: fn(Callback<()>) -> Page,
    pub builder: fn(&str) -> Page,
    pub exercise_dialog: fn(Play, Callback<()>) -> AnyView,
}

pub static COMMON: Part<Common> = Part::new(|| {
    Box::pin(async {
        let common = fetch_common().await?;
        (common.link_engine)();
        Ok(common)
    })
});
pub static PLAYGROUND: Part<Playground> = Part::new(|| Box::pin(with_common(fetch_playground())));
pub static DOCTOR: Part<Doctor> = Part::new(|| Box::pin(with_common(fetch_doctor())));
pub static GAMES: Part<Games> = Part::new(|| Box::pin(with_common(fetch_games())));
pub static TEACHING: Part<Teaching> = Part::new(|| Box::pin(with_common(fetch_teaching())));

static COMMON_ENTRIES: Common = Common {
    link_engine: || {
        catalogue::link_lessons();
        kubectl::link_add_ons();
    },
    page: routes::page,
    embed: embed::app,
    board_dialogs: play::dialogs,
    share_lesson: share::share_button,
    way_on: share::way_on,
    sandbox: playground::sandbox,
    open_in_playground: playground::open_with,
    workshop_links: workshop::links,
};

/// The splitter does not know that parts come in an order. It would cut the earlier ones into a file for each set of
/// later ones that share some code, so each later part claims to need all of them.
fn claim_earlier_parts() {
    black_box((crate::ui::mount_app as fn(), &COMMON_ENTRIES));
}

async fn with_common<T: 'static>(fetch: impl Future<Output = Loaded<T>>) -> Loaded<T> {
    COMMON.ask();
    let entries = fetch.await?;
    COMMON.load().await?;
    Ok(entries)
}

#[wasm_split(common, fallible)]
fn fetch_common() -> Loaded<Common> {
    claim_earlier_parts();
    Ok(&COMMON_ENTRIES)
}

#[wasm_split(playground, fallible)]
fn fetch_playground() -> Loaded<Playground> {
    claim_earlier_parts();
    Ok(&Playground { page: playground::page, guest_page: shared::guest_page })
}

#[wasm_split(doctor, fallible)]
fn fetch_doctor() -> Loaded<Doctor> {
    claim_earlier_parts();
    Ok(&Doctor { page: doctor::page, audit: doctor::audit_view, fixes: why::fixes })
}

#[wasm_split(games, fallible)]
fn fetch_games() -> Loaded<Games> {
    claim_earlier_parts();
    Ok(&Games {
        service: service::page,
        service_challenge: service::challenge_page,
        drills: drills::page,
        rush_challenge: drills::challenge_page,
    })
}

#[wasm_split(teaching, fallible)]
fn fetch_teaching() -> Loaded<Teaching> {
    claim_earlier_parts();
    Ok(&Teaching {
        workshop: workshop::page,
        assign: assignment::editor::page,
        assignment: assignment::page,
        sent_assignment: assignment::open,
        class: class::page,
        builder: builder::page,
        exercise_dialog: |play, close| share::exercise_dialog(play, move || close.run(())),
    })
}

/// Loads what a route's page needs, so that it opens with no stand-in.
pub async fn load_for(route: &Route) -> Loaded<Common> {
    match route {
        Route::Playground => _ = PLAYGROUND.load().await?,
        Route::Doctor => _ = DOCTOR.load().await?,
        Route::Drills | Route::Play(_) => _ = GAMES.load().await?,
        Route::Workshop(_) | Route::Assign | Route::Assignment(_) | Route::Class | Route::Builder(_) => {
            TEACHING.load().await?;
        }
        _ => {}
    }
    COMMON.load().await
}

/// One after the other, so that a part which the visitor asks for shares the line with one at most. A failure shows
/// where the part is needed.
pub async fn load_all() {
    _ = COMMON.load().await;
    _ = PLAYGROUND.load().await;
    _ = GAMES.load().await;
    _ = DOCTOR.load().await;
    _ = TEACHING.load().await;
}
