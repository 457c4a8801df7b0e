//! The dialog that gives the scene as files, for a real cluster or for another person.

use leptos::prelude::*;

use super::{saves, share};
use crate::{
    exchange::{
        export::{FILES, File, SAVE_NAME, caveats},
        link::redacted,
    },
    ui::{
        board::play::Play,
        platform::{files, worker::Worker},
        widgets::{dialog, prose::inline},
    },
};

const MAX_SHOWN_LINES: usize = 400;
/// A save is one long line.
const MAX_SHOWN_CHARACTERS: usize = 30_000;

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    // The clock may run on behind the dialog; all files are of one moment.
    let (save, includes_private) = (StoredValue::new(saves::scene_of(play)), RwSignal::new(false));
    let (chosen, status) = (RwSignal::new(&FILES[0]), RwSignal::new(String::new()));
    let (worker, text) = (Worker::new(100, 40), RwSignal::new(None::<String>));
    let choose = move |file: &'static File| {
        chosen.set(file);
        status.set(String::new());
        text.set(None);
        let (save, hides) = (save.get_value(), !includes_private.get_untracked());
        worker.start(Box::pin(async move { text.set(Some((file.write)(&save, hides).await)) }));
    };
    choose(&FILES[0]);
    Effect::watch(move || includes_private.get(), move |_, _, _| choose(chosen.get_untracked()), false);
    let is_save = Memo::new(move |_| chosen.get().name == SAVE_NAME);
    let private = StoredValue::new(save.with_value(|save| redacted::found_in(&save.shell)));
    let cautions = move || {
        let caution = private.get_value().map(|what| {
            if is_save.get() {
                return share::consent(&what, includes_private);
            }
            let text = format!("This file is for your own cluster, so nothing is kept out. The scene has: {what}.");
            view! { <p class="caution">{text}</p> }.into_any()
        });
        (share::paste_caution(play), caution)
    };
    let choices = FILES.iter().map(|file| {
        view! { <button type="button" aria-pressed=move || (chosen.get().name == file.name).to_string() on:click=move |_| choose(file)>{file.title}</button> }
    });
    let is_unwritten = move || text.with(Option::is_none).to_string();
    let shown = move || text.with(|text| text.as_deref().map_or("# Writing…".into(), start_of));
    let download = move |_| {
        let Some(text) = text.get() else { return };
        files::download(chosen.get().name, &text);
        status.set(format!("Downloaded {}.", chosen.get().name));
    };
    let copy = move |_| {
        let Some(is_copied) = text.get().map(files::copy) else { return };
        status.set(if is_copied { "Copied." } else { "The browser would not copy it. Download it instead." }.into());
    };
    let differences = save
        .with_value(|save| caveats(&save.shell.cluster))
        .into_iter()
        .map(|caveat| view! { <li>{inline(&caveat)}</li> });
    let body = view! {
            <div class="export">
                <div class="segments" role="group" aria-label="File">{choices.collect_view()}</div>
                <p class="prose">{move || inline(chosen.get().purpose)}</p>
                <pre class="listing" class:wraps=is_save tabindex="0" role="region" aria-label=move || chosen.get().name>{shown}</pre>
    {cautions}
                {worker.gauge(Callback::new(move |()| close()))}
                <div class="buttons">
                    <button type="button" class="button primary" aria-disabled=is_unwritten on:click=download>"Download " {move || chosen.get().name}</button>
                    <button type="button" class="button" aria-disabled=is_unwritten on:click=copy>"Copy"</button>
                    <span class="small-print" role="status">{status}</span>
                </div>
    <div hidden=move || !chosen.get().is_for_kind>
                    <h3>"What kind cannot reproduce"</h3>
                    <ul class="prose">{differences.collect_view()}</ul>
                </div>
            </div>
        };
    dialog::dialog("Export", close, body.into_any())
}

fn start_of(text: &str) -> String {
    let line_limit = text.match_indices('\n').nth(MAX_SHOWN_LINES).map(|(end, _)| end);
    match line_limit.or_else(|| text.char_indices().nth(MAX_SHOWN_CHARACTERS).map(|(end, _)| end)) {
        _ if text.is_empty() => "# Nothing yet.".into(),
        Some(end) => format!("{}\n# … Download or copy it to get the rest.", &text[..end]),
        None => text.into(),
    }
}
