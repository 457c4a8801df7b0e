//! Shows lesson text. Everything is built as elements, so text stays text.

use std::{collections::BTreeMap, sync::Arc};

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{
    dom,
    icons::{Icon, icon},
    lesson::{Gate, Printout},
    play::Play,
    tips::term,
    words::t,
};
use crate::course::{
    markup::{self, Block, Span},
    script::Command,
};

/// The files that a text may show, as context.
#[derive(Clone)]
pub struct Shown(pub Arc<BTreeMap<String, String>>);

pub fn prose(text: &str) -> AnyView {
    view! { <div class="prose">{markup::parse(text).into_iter().map(block).collect_view()}</div> }.into_any()
}

/// One line of text.
pub fn inline(text: &str) -> AnyView {
    spans(markup::spans(text))
}

fn spans(spans: Vec<Span>) -> AnyView {
    let span = |span| match span {
        Span::Text(text) => t(text).into_any(),
        Span::Strong(text) => view! { <strong>{t(text)}</strong> }.into_any(),
        Span::Code(text) => view! { <code>{text}</code> }.into_any(),
        Span::Term(word) => term(&word),
        Span::Link { text, address } => {
            view! { <a href=address target="_blank" rel="noopener noreferrer">{t(text)}</a> }.into_any()
        }
    };
    spans.into_iter().map(span).collect_view().into_any()
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h2>{spans(text)}</h2> }.into_any(),
        Block::Paragraph(text) => view! { <p>{spans(text)}</p> }.into_any(),
        Block::List(items) => {
            view! { <ul>{items.into_iter().map(|item| view! { <li>{spans(item)}</li> }).collect_view()}</ul> }
                .into_any()
        }
        Block::Table(rows) => {
            let cell = |is_head, text| {
                if is_head {
                    view! { <th>{spans(text)}</th> }.into_any()
                } else {
                    view! { <td>{spans(text)}</td> }.into_any()
                }
            };
            let rows = rows.into_iter().enumerate().map(
                |(index, row)| view! { <tr>{row.into_iter().map(|text| cell(index == 0, text)).collect_view()}</tr> },
            );
            view! { <div class="table" tabindex="0"><table>{rows.collect_view()}</table></div> }.into_any()
        }
        Block::Run(command) => command_button(command),
        Block::File(name) => {
            let text = use_context::<Shown>().and_then(|files| files.0.get(&name).cloned()).unwrap_or_default();
            listing(Some(name), text.trim_end().into())
        }
        Block::Code(mark, text) if mark == "sh" => listing(Some("in your own terminal".into()), text),
        Block::Code(mark, text) => {
            view! { <pre class="listing" class:wraps=mark.is_empty() tabindex="0">{text}</pre> }.into_any()
        }
    }
}

/// Lets a command break between its words, and not after a flag's dashes.
fn words(command: &str) -> AnyView {
    command.split(' ').map(|word| view! { <span class="word">{word.to_string()}</span> " " }).collect_view().into_any()
}

fn command_button(written: String) -> AnyView {
    let (play, command) = (use_context::<Play>(), Command::of(&written));
    let (gate, printed) = (play.map(Gate::of), RwSignal::new(None));
    let script = Memo::new(move |_| play.map_or(written.clone(), |play| play.cluster(|cluster| command.text(cluster))));
    let has_run = Memo::new(move |_| play.is_some_and(|play| play.session(|session| session.has_run(&script.get()))));
    let button = NodeRef::<leptos::html::Button>::new();
    // A command that fails on purpose never counts as run, and must not hold up a presenter's clicker.
    let is_pressed = RwSignal::new(false);
    let run = move |_| {
        is_pressed.set(true);
        let Some(play) = play.filter(|_| gate.is_some_and(|gate| gate.lets_run(&script.get()))) else { return };
        let before = play.peek(|session| session.cluster().version());
        play.run(&script.get());
        printed.set(Printout::since(play, before).filter(|_| !play.is_sandbox && dom::is_narrow()));
        // The eye should go to where the result is.
        if printed.with(Option::is_some) {
            // Safari does not focus a button that is tapped.
            button.get().map(|button| button.focus());
            dom::reveal_soon(".command:focus + .printout")
        } else if play.peek(|session| session.cluster().version()) == before {
            super::console::reveal_terminal()
        } else if play.is_sandbox {
            dom::reveal_soon(".stalls")
        } else {
            dom::reveal_board_soon()
        }
    };
    view! {
        <button type="button" class="command" node_ref=button class:has-run=has_run data-pressed=is_pressed aria-label=move || format!("Run {}", script.get()) on:click=run>
            <code>{move || words(&script.get())}</code>
            <span class="command-run">{move || icon(if has_run.get() { Icon::Tick } else { Icon::Play })} "Run"</span>
        </button>
        {move || printed.get().map(Printout::view)}
    }
    .into_any()
}

pub fn listing(caption: Option<String>, text: String) -> AnyView {
    let (code, label) = (NodeRef::<leptos::html::Pre>::new(), RwSignal::new("Copy"));
    // The older call also works over plain HTTP, where there is no Clipboard API; if it fails, the text stays selected.
    let copy = move |_| {
        let selected = code
            .get()
            .zip(window().get_selection().ok().flatten())
            .and_then(|(code, selection)| selection.select_all_children(&code).ok());
        let copied =
            selected.and_then(|()| document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").ok());
        label.set(if copied == Some(true) { "Copied" } else { "Selected" });
    };
    let lines = text.lines().map(|line| {
        let (code, comment) = line.split_at(line.find(" # ").unwrap_or(line.len()));
        view! { {code.to_string()} <span class="comment">{comment.to_string()}</span> "\n" }
    });
    view! {
        <figure class="file">
            <figcaption>{caption} <button type="button" class="link" on:click=copy>{label}</button></figcaption>
            <pre class="listing" tabindex="0" node_ref=code>{lines.collect_view()}</pre>
        </figure>
    }
    .into_any()
}
