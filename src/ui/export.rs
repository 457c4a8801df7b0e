//! The dialog that hands the scene over to a real cluster.

use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Function, Reflect};

use super::{dialog, files, play::Play, prose::inline};
use crate::workspace::export::{FILES, caveats};

const MOST_SHOWN_LINES: usize = 400;

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    // The clock may run on behind the dialog; all files are of one moment.
    let cluster = StoredValue::new(play.peek(|session| session.cluster().clone()));
    let (chosen, status) = (RwSignal::new(&FILES[0]), RwSignal::new(String::new()));
    let text = Memo::new(move |_| cluster.with_value(chosen.get().write));
    let choices = FILES.iter().map(|file| {
        let choose = move |_| {
            chosen.set(file);
            status.set(String::new());
        };
        view! { <button type="button" aria-pressed=move || (chosen.get().name == file.name).to_string() on:click=choose>{file.title}</button> }
    });
    let shown = move || {
        text.with(|text| match text.match_indices('\n').nth(MOST_SHOWN_LINES) {
            _ if text.is_empty() => "# Nothing yet.".into(),
            Some((end, _)) => format!("{}\n# … Download or copy it to get the rest.", &text[..end]),
            None => text.clone(),
        })
    };
    let download = move |_| {
        text.with(|text| files::download(chosen.get().name, text));
        status.set(format!("Downloaded {}.", chosen.get().name));
    };
    let copy = move |_| {
        status.set(
            if copy(text.get()) { "Copied." } else { "The browser would not copy it. Download it instead." }.into(),
        );
    };
    let differences = cluster.with_value(caveats).into_iter().map(|caveat| view! { <li>{inline(&caveat)}</li> });
    let body = view! {
        <div class="export">
            <div class="segments" role="group" aria-label="File">{choices.collect_view()}</div>
            <p class="prose">{move || inline(chosen.get().purpose)}</p>
            <pre class="listing" tabindex="0" role="region" aria-label=move || chosen.get().name>{shown}</pre>
            <div class="buttons">
                <button type="button" class="button primary" on:click=download>"Download " {move || chosen.get().name}</button>
                <button type="button" class="button" on:click=copy>"Copy"</button>
                <span class="small-print" role="status">{status}</span>
            </div>
            <h3>"What kind cannot reproduce"</h3>
            <ul class="prose">{differences.collect_view()}</ul>
        </div>
    };
    dialog::dialog("Export to a real cluster".into(), close, body.into_any())
}

/// Through the copy event, which works over plain HTTP too and needs no selection.
pub fn copy(text: String) -> bool {
    let options = EventListenerOptions::enable_prevent_default();
    let _fills_in = EventListener::new_with_options(&document(), "copy", options, move |event| {
        let clipboard = Reflect::get(event, &"clipboardData".into()).unwrap_or_default();
        let set = Reflect::get(&clipboard, &"setData".into()).and_then(JsCast::dyn_into::<Function>);
        set.and_then(|set| set.call2(&clipboard, &"text/plain".into(), &text.as_str().into())).ok();
        event.prevent_default();
    });
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}
