//! The dark panel under a board: the terminal, the YAML editor and any tabs that the page adds.

pub mod terminal;
pub mod yaml_tab;

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;

use super::play::Play;
use crate::ui::{
    platform::dom,
    widgets::icons::{Icon, icon},
};
use terminal::terminal;
use yaml_tab::{Desk, Done};

const TERMINAL: usize = 0;
const YAML: usize = 1;
const OWN_TABS: [&str; 2] = ["Terminal", "YAML"];

/// A further tab. Its view exists only while it is chosen, and scrolls inside the panel.
pub struct Tab {
    name: &'static str,
    view: ViewFn,
}

impl Tab {
    pub fn new(name: &'static str, view: impl Fn() -> AnyView + Send + Sync + 'static) -> Tab {
        Tab { name, view: view.into() }
    }
}

/// For a command that was run from elsewhere on the page, and whose result is what it printed.
pub fn reveal_terminal() {
    dom::find(".console [role=tab]").inspect(|tab| tab.click());
    dom::reveal_soon(".console");
}

/// Fills the height that its parent gives it.
#[component]
pub fn Console(play: Play, #[prop(optional)] tabs: Vec<Tab>) -> impl IntoView {
    let (chosen, is_large) = (RwSignal::new(TERMINAL), RwSignal::new(false));
    let shows = move |tab: usize| Signal::derive(move || chosen.get() == tab);
    let done = Callback::new(move |done| {
        is_large.set(false);
        if let Done::Closed = done {
            chosen.set(TERMINAL);
            dom::focus_soon(&[".console .prompt textarea:enabled", ".console [role=tab]"]);
        }
    });
    let desk = Desk::new(play, shows(YAML), done);
    let wish = Memo::new(move |_| play.session(|session| session.transcript().last().cloned()));
    let newest_seen = StoredValue::new(wish.get_untracked().map_or(0, |entry| entry.id));
    Effect::new(move || {
        let (seen, newest) = (newest_seen.get_value(), wish.get().map_or(0, |entry| entry.id));
        newest_seen.set_value(newest);
        let opening = play.peek(|session| {
            session.transcript().filter(|entry| entry.id > seen).filter_map(|entry| entry.outcome.opens.clone()).last()
        });
        if let Some(opening) = opening {
            desk.open(opening);
            chosen.set(YAML);
            is_large.set(true);
            desk.focus();
        }
    });

    let names: Vec<&str> = OWN_TABS.into_iter().chain(tabs.iter().map(|tab| tab.name)).collect();
    let count = names.len();
    let step = move |event: KeyboardEvent| {
        chosen.set(match &*event.key() {
            "ArrowRight" => (chosen.get() + 1) % count,
            "ArrowLeft" => (chosen.get() + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return,
        });
        event.prevent_default();
        dom::focus_soon(&[".console [role=tab][aria-selected=true]"]);
    };
    let tab = move |(index, name): (usize, &'static str)| {
        let is_chosen = shows(index);
        view! {
            <button type="button" role="tab" aria-selected=move || is_chosen.get().to_string() tabindex=move || if is_chosen.get() { "0" } else { "-1" } on:click=move |_| chosen.set(index)>{name}</button>
        }
    };
    let further = move || {
        let tab = tabs.get(chosen.get().checked_sub(OWN_TABS.len())?)?;
        Some(
            view! { <div class="console-more" role="tabpanel" tabindex="0" aria-label=tab.name>{untrack(|| tab.view.run())}</div> },
        )
    };
    // A large panel covers part of the page, so it gives way when the focus goes there.
    let give_way = move |event: web_sys::FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into::<web_sys::Element>().ok());
        if next.is_some_and(|next| next.closest(".console").is_ok_and(|found| found.is_none())) {
            is_large.try_set(false);
        }
    };
    view! {
        <section class="console" class:large=is_large aria-label="Console" on:focusout=give_way on:keydown=move |event| if event.key() == "Escape" && !event.default_prevented() { is_large.set(false) }>
            <div class="console-panel">
                <div class="console-bar">
                    <div role="tablist" aria-label="Console" on:keydown=step>{names.into_iter().enumerate().map(tab).collect_view()}</div>
                    <div class="console-tools" hidden=move || chosen.get() != YAML>{desk.tools()}</div>
                    <button type="button" class="console-size" aria-label="Larger console" title="Larger or smaller" aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.update(|is| *is = !*is)>{icon(Icon::Enlarge)}</button>
                </div>
                <div role="tabpanel" aria-label="Command line" hidden=move || chosen.get() != TERMINAL>{terminal(play, shows(TERMINAL))}</div>
                <div role="tabpanel" aria-label="Manifests" hidden=move || chosen.get() != YAML>{desk.view()}</div>
                {further}
            </div>
        </section>
    }
    .into_any()
}
