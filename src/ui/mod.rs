//! The Leptos components and the browser glue. No scheduling rule lives here.

mod app;
mod board;
pub mod dialogs;
mod opening;
pub mod pages;
pub mod platform;
mod play;
pub mod widgets;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::course::catalogue;
use opening::ahead;
use pages::parts;
use platform::{dom, host, language, route::Route};
use widgets::part::{Loaded, Part};

/// The frame, the engine and the lesson player.
static APP: Part<fn()> = Part::new(|| Box::pin(fetch_app()));

#[wasm_split(app, fallible)]
fn fetch_app() -> Loaded<fn()> {
    Ok(&(mount_app as fn()))
}

fn mount_app() {
    let Some(body) = document().body() else { return };
    // The header goes above the puzzles, if they are running.
    mount_to_body(move || dom::insert_before(&body, ahead::first_main().as_deref(), app::App().into_any()));
}

/// Runs when the main wasm starts. `public/load.js` then calls the three functions below.
pub fn set_up() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        host::crashed(&cause);
        gloo::console::error!(cause);
    }));
    language::follow();
}

#[wasm_bindgen(js_name = showOpening)]
pub fn show_opening() {
    ahead::run();
}

/// Fetches what the address needs. With the id and the text of its lesson, that is the app alone.
#[wasm_bindgen(js_name = loadApp)]
pub async fn load_app(lesson: Option<String>, text: Option<String>) -> Result<(), JsError> {
    APP.ask();
    match lesson.zip(text) {
        Some((id, text)) => catalogue::link_lesson(id, text),
        None => _ = parts::load_for(&Route::current()).await?,
    }
    APP.load().await?;
    Ok(())
}

#[wasm_bindgen(js_name = startApp)]
pub fn start_app() {
    let Some(mount) = APP.loaded() else { return };
    host::clear_first_paint();
    ahead::close_unless_home();
    mount();
    // The reader of a slide or an article has not come for the rest.
    if platform::route::embedded_fragment().is_none() {
        dom::after_paint(|| {
            wasm_bindgen_futures::spawn_local(async {
                parts::load_all().await;
                host::keep_for_offline();
            });
        });
    }
}
