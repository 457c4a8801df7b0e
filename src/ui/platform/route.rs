//! Routes live in the address's fragment, which needs nothing from the host.

use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;

use crate::{exchange::link, text::Message};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = history, js_name = replaceState, catch)]
    fn replace_state(state: JsValue, unused: &str, address: &str) -> Result<(), JsValue>;
}

/// Changes the address, with no new page and no step for the Back button.
pub fn replace_address(fragment: &str) {
    replace_state(JsValue::NULL, "", fragment).ok();
}

/// The address from its `#` on. A chat or an editor may have escaped its tildes or added punctuation; that is undone.
pub fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default().replace("%7E", "~");
    link::without_punctuation(&fragment).into()
}

/// The tab's title, and the view.
pub type Page = (Message, AnyView);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Map,
    /// A lesson's id, and perhaps a place in it.
    Learn(String),
    /// A link that holds what it shows, as its whole fragment.
    Shared(String),
    Playground,
    Doctor,
    /// The page reads the rest of the address itself.
    Drills,
    /// Empty for the choice of games, or else a level of Lunch service.
    Play(String),
    About,
    Glossary,
    /// A plan's id, and perhaps a slide's number.
    Workshop(String),
    /// The list of the trainer's pages.
    Teaching,
    Assign,
    /// The id of an assignment that was opened in this browser.
    Assignment(String),
    Class,
    /// Empty, or the number of the step to preview.
    Builder(String),
    Unknown,
}

impl Route {
    pub fn current() -> Route {
        match fragment().trim_start_matches('#').trim_matches('/') {
            "" | "learn" => Route::Map,
            "playground" => Route::Playground,
            "play" => Route::Play(String::new()),
            "doctor" => Route::Doctor,
            "about" => Route::About,
            "glossary" => Route::Glossary,
            "workshop" => Route::Teaching,
            "assign" => Route::Assign,
            "class" => Route::Class,
            "builder" => Route::Builder(String::new()),
            other if other.split('/').next() == Some("drills") => Route::Drills,
            other if other.split('/').next() == Some("s") => Route::Shared(format!("#/{other}")),
            other => match other.split_once('/') {
                Some(("learn", path)) => Route::Learn(path.into()),
                Some(("play", path)) => Route::Play(path.into()),
                Some(("workshop", path)) => Route::Workshop(path.into()),
                Some(("assignment", id)) => Route::Assignment(id.into()),
                Some(("builder", step)) => Route::Builder(step.into()),
                _ => Route::Unknown,
            },
        }
    }

    /// Follows the address for as long as the page lives.
    pub fn follow() -> ReadSignal<Route> {
        let route = RwSignal::new(Route::current());
        window_event_listener(ev::hashchange, move |_| {
            if embedded_fragment().is_some() {
                window().location().reload().ok();
                return;
            }
            // A page may have replaced its address, so a route that looks the same still opens anew.
            let next = Route::current();
            if next != Route::Drills || route.get_untracked() != Route::Drills {
                route.set(next);
            }
            window().scroll_to_with_x_and_y(0.0, 0.0);
            super::dom::focus_soon(&["main h1"]);
        });
        route.read_only()
    }
}

/// The link that is embedded, if this page is an embed.
pub fn embedded_fragment() -> Option<String> {
    fragment().strip_prefix("#/embed/").map(|rest| format!("#/{rest}"))
}
