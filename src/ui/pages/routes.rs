//! The page of each route.

use leptos::prelude::*;

use super::{
    about::About,
    glossary,
    home::Home,
    parts::{DOCTOR, GAMES, PLAYGROUND, TEACHING},
    shared, teaching,
};
use crate::{
    text::msg,
    ui::{
        dialogs::share::Library,
        platform::{
            presenter_mode,
            route::{Page, Route},
        },
    },
};

/// `reload` reads the stored records again, since presenter mode has its own.
pub fn page(route: &Route, reload: Callback<()>) -> Page {
    expect_context::<Library>().load_once();
    match route.clone() {
        Route::Map => (msg!("app-title-home"), view! { <Home /> }.into_any()),
        Route::Glossary => (msg!("app-title-glossary"), glossary::page()),
        Route::About => (msg!("app-title-about"), view! { <About /> }.into_any()),
        Route::Learn(path) => shared::lesson_page(&path),
        Route::Shared(fragment) => untrack(|| shared::page(&fragment)),
        Route::Teaching => teaching::page(),
        Route::Playground => PLAYGROUND.page(|playground| untrack(playground.page)),
        Route::Doctor => DOCTOR.page(|doctor| untrack(doctor.page)),
        Route::Drills => GAMES.page(|games| untrack(games.drills)),
        Route::Play(path) => GAMES.page(move |games| {
            // Presenter mode has stored games of its own.
            presenter_mode::is_on();
            untrack(|| (games.service)(&path))
        }),
        Route::Workshop(path) => TEACHING.page(move |teaching| untrack(|| (teaching.workshop)(&path, reload))),
        Route::Assign => TEACHING.page(|teaching| untrack(teaching.assign)),
        Route::Assignment(id) => TEACHING.page(move |teaching| untrack(|| (teaching.assignment)(&id))),
        Route::Class => TEACHING.page(move |teaching| untrack(|| (teaching.class)(reload))),
        Route::Builder(path) => TEACHING.page(move |teaching| untrack(|| (teaching.builder)(&path))),
        Route::Unknown => shared::not_found(msg!("app-unknown-address")),
    }
}
