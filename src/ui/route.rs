//! Routes live in the address's fragment, which needs nothing from the host.

use leptos::{ev, prelude::*};

/// A title, and the view.
pub type Page = (String, AnyView);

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
    About,
    Glossary,
    Unknown,
}

impl Route {
    fn current() -> Route {
        let fragment = window().location().hash().unwrap_or_default();
        match fragment.trim_start_matches('#').trim_matches('/') {
            "" | "learn" => Route::Map,
            "playground" => Route::Playground,
            "doctor" => Route::Doctor,
            "about" => Route::About,
            "glossary" => Route::Glossary,
            other if other.split('/').next() == Some("drills") => Route::Drills,
            other if other.split('/').next() == Some("s") => Route::Shared(format!("#/{other}")),
            other => other.strip_prefix("learn/").map_or(Route::Unknown, |id| Route::Learn(id.replace("%7E", "~"))),
        }
    }

    /// Follows the address for as long as the page lives.
    pub fn follow() -> Memo<Route> {
        let route = RwSignal::new(Route::current());
        window_event_listener(ev::hashchange, move |_| {
            if super::share::embed::fragment().is_some() {
                window().location().reload().ok();
                return;
            }
            route.set(Route::current());
            window().scroll_to_with_x_and_y(0.0, 0.0);
            super::dom::focus_soon(&["main h1"]);
        });
        Memo::new(move |_| route.get())
    }
}
