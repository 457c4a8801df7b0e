//! The dark panel under a board: the terminal, the YAML editor and any tabs that the page adds.

pub mod terminal;
pub mod yaml_tab;

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;

use super::Play;
use crate::{
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            text::{t, text},
        },
    },
};
use terminal::terminal;
use yaml_tab::{YamlTab, YamlTabEvent};

const TERMINAL: usize = 0;
const YAML: usize = 1;
const FIRST_EXTRA_TAB: usize = 2;

/// A further tab. Its view exists only while it is chosen, and scrolls inside the panel.
pub struct Tab {
    name: Message,
    view: ViewFn,
}

impl Tab {
    pub fn new(name: Message, view: impl Fn() -> AnyView + Send + Sync + 'static) -> Tab {
        Tab { name, view: view.into() }
    }
}

/// For a command that was run from elsewhere on the page, and whose result is what it printed.
pub fn reveal_terminal() {
    if let Some(first_tab) = dom::find(".console [role=tab]") {
        first_tab.click();
    }
    dom::reveal_soon(".console");
}

/// Fills the height that its parent gives it.
#[component]
pub fn Console(play: Play, #[prop(optional)] tabs: Vec<Tab>) -> impl IntoView {
    let chosen = RwSignal::new(TERMINAL);
    let is_large = RwSignal::new(false);
    let shows = move |tab: usize| Signal::derive(move || chosen.get() == tab);
    let done = Callback::new(move |done| {
        is_large.set(false);
        if let YamlTabEvent::Closed = done {
            chosen.set(TERMINAL);
            dom::focus_soon(&[".console .prompt textarea:enabled", ".console [role=tab]"]);
        }
    });
    let yaml_tab = YamlTab::new(play, shows(YAML), done);
    let last_entry = Memo::new(move |_| play.session(|session| session.transcript().last().cloned()));
    let newest_seen = StoredValue::new(last_entry.get_untracked().map_or(0, |entry| entry.id));
    // A new command such as `kubectl edit` opens its text in the YAML tab.
    Effect::new(move || {
        let seen = newest_seen.get_value();
        let newest = last_entry.get().map_or(0, |entry| entry.id);
        newest_seen.set_value(newest);
        let opening = play.peek(|session| {
            session.transcript().filter(|entry| entry.id > seen).filter_map(|entry| entry.outcome.opens.clone()).last()
        });
        if let Some(opening) = opening {
            yaml_tab.open(opening);
            chosen.set(YAML);
            is_large.set(true);
            yaml_tab.focus();
        }
    });

    let mut names = vec![msg!("console-tab-terminal"), msg!("console-tab-yaml")];
    names.extend(tabs.iter().map(|tab| tab.name.clone()));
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
    let tab = move |(index, name): (usize, Message)| {
        let is_chosen = shows(index);
        view! {
            <button
                type="button"
                role="tab"
                aria-selected=move || is_chosen.get().to_string()
                tabindex=move || if is_chosen.get() { "0" } else { "-1" }
                on:click=move |_| chosen.set(index)
            >
                {text(name)}
            </button>
        }
    };
    let extra_tab = move || {
        let tab = tabs.get(chosen.get().checked_sub(FIRST_EXTRA_TAB)?)?;
        Some(view! {
            <div class="console-more" role="tabpanel" tabindex="0" aria-label=text(&tab.name)>
                {untrack(|| tab.view.run())}
            </div>
        })
    };
    // A large panel covers part of the page, so it shrinks when the focus goes there.
    let shrink_on_focus_out = move |event: web_sys::FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into::<web_sys::Element>().ok());
        if next.is_some_and(|next| next.closest(".console").is_ok_and(|found| found.is_none())) {
            is_large.try_set(false);
        }
    };
    view! {
        <section
            class="console"
            class:large=is_large
            aria-label=t!("console-label")
            on:focusout=shrink_on_focus_out
            on:keydown=move |event| {
                if event.key() == "Escape" && !event.default_prevented() {
                    is_large.set(false)
                }
            }
        >
            <div class="console-panel">
                <div class="console-bar">
                    <div role="tablist" aria-label=t!("console-label") on:keydown=step>
                        {names.into_iter().enumerate().map(tab).collect_view()}
                    </div>
                    <div class="console-tools" hidden=move || chosen.get() != YAML>
                        {yaml_tab.tools()}
                    </div>
                    <button
                        type="button"
                        class="console-size"
                        aria-label=t!("console-enlarge")
                        title=t!("console-enlarge-title")
                        aria-pressed=move || is_large.get().to_string()
                        on:click=move |_| is_large.update(|is| *is = !*is)
                    >
                        {icon(Icon::Enlarge)}
                    </button>
                </div>
                <div role="tabpanel" aria-label=t!("console-terminal-panel") hidden=move || chosen.get() != TERMINAL>
                    {terminal(play, shows(TERMINAL))}
                </div>
                <div role="tabpanel" aria-label=t!("console-yaml-panel") hidden=move || chosen.get() != YAML>
                    {yaml_tab.view()}
                </div>
                {extra_tab}
            </div>
        </section>
    }
    .into_any()
}
