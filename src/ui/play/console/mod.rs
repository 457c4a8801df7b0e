//! The dark panel under a board: the terminal, the YAML editor and any tabs that the page adds.
//!
//! Folded, it is one prompt line. On a phone it is gone altogether if the page has a `terminal_button`.

pub mod terminal;
pub mod yaml_tab;

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;

use super::{Play, gate::Gate};
use crate::{
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            text::{t, text, with_views, worded},
            tips::with_tip,
        },
    },
};
use terminal::terminal;
use yaml_tab::{YamlTab, YamlTabEvent};

const TERMINAL: usize = 0;
const YAML: usize = 1;
const FIRST_EXTRA_TAB: usize = 2;
const PROMPT: &str = ".console .prompt textarea:enabled";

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

/// Opens and folds the console, for a page's bar on a phone.
pub fn terminal_button(play: Play) -> AnyView {
    let is_open = play.dialogs.is_console_open;
    let gate = Gate::of(play);
    let toggle = move |_| {
        is_open.update(|is_open| *is_open = !*is_open);
        if is_open.get() {
            dom::focus_soon(&[PROMPT]);
        }
    };
    view! {
        <button
            type="button"
            class="button terminal-button"
            aria-expanded=move || is_open.get().to_string()
            hidden=move || gate.is_closed()
            on:click=toggle
        >
            {icon(Icon::Prompt)}
            <span>{t!("console-tab-terminal")}</span>
        </button>
    }
    .into_any()
}

/// The cluster and the namespace that commands go to.
fn context(play: Play) -> AnyView {
    let cluster = move || {
        if play.cluster(|cluster| cluster.node("dev-control-plane").is_some()) { "kind-dev" } else { "food-court" }
    };
    let parts = vec![
        ("cluster", ViewFn::from(move || view! { <strong>{cluster}</strong> })),
        ("namespace", ViewFn::from(|| with_tip("namespace", msg!("board-namespace")))),
        ("name", ViewFn::from(|| view! { <strong>"default"</strong> })),
    ];
    view! { <p class="where">{with_views(msg!("board-where"), parts)}</p> }.into_any()
}

/// With `stays_open` it cannot be folded, and fills the height that its parent gives it.
#[component]
pub fn Console(play: Play, #[prop(optional)] tabs: Vec<Tab>, #[prop(optional)] stays_open: bool) -> impl IntoView {
    let chosen = RwSignal::new(TERMINAL);
    let is_open = Memo::new(move |_| stays_open || play.dialogs.is_console_open.get());
    let open = move |tab: usize| {
        chosen.set(tab);
        play.dialogs.is_console_open.set(true);
    };
    let is_large = RwSignal::new(false);
    // The folded line is the terminal's prompt.
    Effect::new(move || {
        if !is_open.get() {
            chosen.set(TERMINAL);
            is_large.set(false);
        }
    });
    let fold = move || {
        let had_focus = dom::find(".console:focus-within").is_some();
        is_large.set(false);
        play.dialogs.is_console_open.set(false);
        if had_focus && !stays_open {
            // A hidden button does not take the focus, so on a laptop it stays in the console.
            dom::focus_soon(&[".console-fold"]);
            dom::focus_soon(&[".terminal-button"]);
        }
    };
    // A sheet closes wherever the focus is. Beside a large board, Escape may be meant for what is held.
    let escape = window_event_listener(ev::keydown, move |event| {
        let is_meant = || dom::is_narrow() || dom::find(".console:focus-within").is_some();
        if event.key() == "Escape" && !event.default_prevented() && dom::find("dialog[open]").is_none() && is_meant() {
            if is_large.get_untracked() {
                is_large.set(false)
            } else if is_open.get_untracked() {
                fold()
            }
        }
    });
    on_cleanup(move || escape.remove());
    let shows = move |tab: usize| Signal::derive(move || chosen.get() == tab);
    let done = Callback::new(move |done| {
        is_large.set(false);
        if let YamlTabEvent::Closed = done {
            chosen.set(TERMINAL);
            dom::focus_soon(&[PROMPT, ".console [role=tab]"]);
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
            open(YAML);
            is_large.set(true);
            yaml_tab.focus();
        }
    });

    let mut names = vec![msg!("console-tab-terminal"), msg!("console-tab-yaml")];
    names.extend(tabs.iter().map(|tab| tab.name.clone()));
    let count = names.len();
    let step = move |event: KeyboardEvent| {
        open(match &*event.key() {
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
                on:click=move |_| open(index)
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
    let fold_label = move || worded(&if is_open.get() { msg!("console-close") } else { msg!("console-open") });
    view! {
        <section
            class="console"
            class:open=is_open
            class:folds=!stays_open
            class:large=is_large
            aria-label=t!("console-label")
            on:focusout=shrink_on_focus_out
        >
            <div class="console-panel">
                <div class="console-bar">
                    <div role="tablist" aria-label=t!("console-label") on:keydown=step>
                        {names.into_iter().enumerate().map(tab).collect_view()}
                    </div>
                    {context(play)}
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
                    <button
                        type="button"
                        class="console-fold"
                        hidden=stays_open
                        aria-label=fold_label
                        title=fold_label
                        on:click=move |_| if is_open.get() { fold() } else { open(TERMINAL) }
                    >
                        {move || icon(if is_open.get() { Icon::Down } else { Icon::Up })}
                    </button>
                </div>
                <div role="tabpanel" aria-label=t!("console-terminal-panel") hidden=move || chosen.get() != TERMINAL>
                    {terminal(play, Signal::derive(move || is_open.get() && chosen.get() == TERMINAL))}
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
