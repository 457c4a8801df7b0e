//! The dialog that gives the scene as files, for a real cluster or for another person.

use leptos::prelude::*;

use super::{saves, share};
use crate::{
    exchange::{
        export::{FILES, File, SAVE_NAME, caveats},
        link::redacted,
    },
    text::{Message, msg},
    ui::{
        platform::{files, worker::Worker},
        play::Play,
        widgets::{
            dialog,
            prose::inline,
            text::{t, text, worded},
        },
    },
};

const MAX_SHOWN_LINES: usize = 400;
/// A save is one long line.
const MAX_SHOWN_CHARACTERS: usize = 30_000;

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    // The clock may run on behind the dialog, so the scene is copied once for all files.
    let save = StoredValue::new(saves::scene_of(play));
    let includes_private = RwSignal::new(false);
    let chosen = RwSignal::new(&FILES[0]);
    // `None` while the chosen file is being written.
    let content = RwSignal::new(None::<String>);
    let status = RwSignal::new(Message::default());
    let worker = Worker::default();

    let choose = move |file: &'static File| {
        chosen.set(file);
        status.set(Message::default());
        content.set(None);
        let save = save.get_value();
        let redacts = !includes_private.get_untracked();
        worker.start(Box::pin(async move { content.set(Some((file.write)(&save, redacts).await)) }));
    };
    choose(&FILES[0]);
    Effect::watch(move || includes_private.get(), move |_, _, _| choose(chosen.get_untracked()), false);

    let download = move |_| {
        let Some(content) = content.get() else { return };
        let name = chosen.get().name;
        files::download(name, &content);
        status.set(msg!("export-downloaded", name));
    };
    let copy = move |_| {
        let Some(content) = content.get() else { return };
        status.set(if files::copy(content) { msg!("export-copied") } else { msg!("export-not-copied") });
    };

    let is_save = Memo::new(move |_| chosen.get().name == SAVE_NAME);
    let private_parts = RwSignal::new(None);
    let differences = RwSignal::new(Vec::new());
    let shell = save.with_value(|save| save.shell.clone());
    Worker::default().start(Box::pin(async move {
        private_parts.set(redacted::private_parts(&shell).await);
        differences.set(caveats(&shell.cluster));
    }));
    let privacy_caution = move || {
        let parts = private_parts.get()?;
        Some(if is_save.get() {
            share::consent(parts, includes_private)
        } else {
            view! { <p class="caution">{t!("export-nothing-kept-out", parts)}</p> }.into_any()
        })
    };
    let choices = FILES.iter().map(|file| {
        let is_chosen = move || (chosen.get().name == file.name).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| choose(file)>
                {text((file.title)())}
            </button>
        }
    });
    let is_unwritten = move || content.with(Option::is_none).to_string();
    let differences =
        move || differences.get().into_iter().map(|caveat| view! { <li>{inline(caveat)}</li> }).collect_view();
    let body = view! {
        <div class="export">
            <div class="segments" role="group" aria-label=t!("export-file-choice")>
                {choices.collect_view()}
            </div>
            <p class="prose">{move || inline((chosen.get().purpose)())}</p>
            <pre class="listing" class:wraps=is_save tabindex="0" role="region" aria-label=move || chosen.get().name>
                {move || content.with(|content| preview(content.as_deref()))}
            </pre>
            {share::paste_caution(play)}
            {privacy_caution}
            {worker.gauge(Callback::new(move |()| close()))}
            <div class="buttons">
                <button type="button" class="button primary" aria-disabled=is_unwritten on:click=download>
                    {move || worded(&msg!("export-download", name = chosen.get().name))}
                </button>
                <button type="button" class="button" aria-disabled=is_unwritten on:click=copy>
                    {t!("copy")}
                </button>
                <span class="small-print" role="status">
                    {move || status.with(worded)}
                </span>
            </div>
            <div hidden=move || !chosen.get().is_for_kind>
                <h3>{t!("export-caveats")}</h3>
                <ul class="prose">{differences}</ul>
            </div>
        </div>
    };
    dialog::dialog(msg!("export-title"), close, body.into_any())
}

/// The start of the file's content. A comment stands for what is not shown.
fn preview(content: Option<&str>) -> String {
    let comment = |message: Message| format!("# {}", worded(&message));
    let Some(content) = content else { return comment(msg!("export-preview-writing")) };
    if content.is_empty() {
        return comment(msg!("export-preview-empty"));
    }
    let line_limit = content.match_indices('\n').nth(MAX_SHOWN_LINES).map(|(end, _)| end);
    match line_limit.or_else(|| content.char_indices().nth(MAX_SHOWN_CHARACTERS).map(|(end, _)| end)) {
        Some(end) => format!("{}\n{}", &content[..end], comment(msg!("export-preview-cut"))),
        None => content.into(),
    }
}
