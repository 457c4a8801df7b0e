//! Import by paste, drop or file picker, and the summary of what came of it.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use leptos::{ev::SubmitEvent, html, prelude::*};

use super::{list_items, saves};
use crate::{
    course::{BOARD_SEED, kind_dev},
    exchange::{
        import::{Summary, import},
        save::Save,
    },
    paste::COLLECT,
    task,
    text::{Message, msg},
    ui::{
        platform::{
            dom::{self, as_typed},
            files::{self, Opened},
            worker::Worker,
        },
        play::Play,
        widgets::{
            dialog,
            file_picker::file_picker,
            prose::inline,
            text::{t, text, worded},
        },
    },
};

const MAX_LINES: usize = 50;
const SLICE_MS: u16 = 24;
/// A browser repeats `dragover` several times a second, but does not reliably tell when a drag has left. So the hint
/// goes this long after the last `dragover`.
const DROP_HINT_MS: u32 = 400;

#[derive(Clone, PartialEq)]
enum Stage {
    Asking,
    Reading,
    Refused(Summary),
    Done(Summary),
}

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    dialog_with(play, Vec::new(), Callback::new(move |()| close()))
}

/// Imports the files that are dropped anywhere on the page, for as long as this is in the view.
pub fn drop_anywhere(play: Play) -> AnyView {
    let dropped = RwSignal::new(None);
    let is_over = RwSignal::new(false);
    let hint_timer = StoredValue::new_local(None);
    let on_drag_over = move |drag: &web_sys::Event| {
        if !drag.default_prevented() && files::allow_drop(drag) {
            is_over.set(true);
            hint_timer.set_value(Some(Timeout::new(DROP_HINT_MS, move || is_over.set(false))));
        }
    };
    let on_drop = move |event: &web_sys::Event| {
        is_over.set(false);
        files::read_dropped(event, move |files| _ = dropped.try_set(Some(files)));
    };
    let options = EventListenerOptions::enable_prevent_default();
    // Stored, so that the listeners live as long as the view.
    StoredValue::new_local([
        EventListener::new_with_options(&window(), "dragover", options, on_drag_over),
        EventListener::new_with_options(&window(), "drop", options, on_drop),
    ]);
    let close = Callback::new(move |()| dropped.set(None));
    view! {
        <p class="drop-hint" hidden=move || !is_over.get()>
            {t!("import-drop-hint")}
        </p>
        {move || dropped.get().map(|files| untrack(|| dialog_with(play, files, close)))}
    }
    .into_any()
}

/// The dialog starts at once on the `dropped` files, if there are any.
fn dialog_with(play: Play, dropped: Vec<Opened>, close: Callback<()>) -> AnyView {
    let stage = RwSignal::new(Stage::Asking);
    let field = NodeRef::<html::Textarea>::new();
    let worker = Worker::new(0, SLICE_MS);
    let start = move |files: Vec<Opened>| {
        // The dialog may have been closed while the files were read.
        if stage.is_disposed() {
            return;
        }
        stage.set(Stage::Reading);
        worker.start(Box::pin(async move {
            // Let the dialog open first.
            task::yield_now().await;
            stage.set(import_files(play, files).await);
            dom::focus_soon(&[".import .summary"]);
        }));
    };
    if !dropped.is_empty() {
        start(dropped);
    }

    let ask_again = move || {
        stage.set(Stage::Asking);
        dom::focus_soon(&[".import textarea"]);
    };
    let cancel = Callback::new(move |()| {
        worker.cancel();
        ask_again();
    });
    let undo = move |_| {
        play.undo();
        ask_again();
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if stage.with_untracked(|stage| *stage != Stage::Reading) {
            let pasted = field.get_untracked().map(|field| field.value()).unwrap_or_default();
            start(vec![Opened { name: worded(&msg!("import-pasted-text")), text: Ok(pasted) }]);
        }
    };
    let is_done = move || stage.with(|stage| matches!(stage, Stage::Done(_)));
    let outcome = move || match stage.get() {
        Stage::Asking => ().into_any(),
        Stage::Reading => view! { <p>{t!("import-reading")}</p> }.into_any(),
        Stage::Refused(summary) => summary_view(summary, true),
        Stage::Done(summary) => summary_view(summary, false),
    };
    let body = view! {
        <div
            class="import"
            on:dragover=|event| _ = files::allow_drop(&event)
            on:drop=move |event| files::read_dropped(&event, start)
        >
            <form hidden=is_done on:submit=submit>
                <p>{t!("import-introduction")}</p>
                <pre>{COLLECT}</pre>
                <label>
                    <span>{t!("import-field")}</span>
                    <textarea rows="8" wrap="off" node_ref=field use:as_typed></textarea>
                </label>
                <p class="small-print">{t!("import-privacy")}</p>
                <div class="buttons">
                    {file_picker(msg!("import-choose-files"), start)} <button type="submit" class="button primary">
                        {t!("import-submit")}
                    </button>
                </div>
            </form>
            <div role="status">{outcome}</div>
            {worker.gauge(cancel)}
            <div class="buttons ending" hidden=move || !is_done()>
                <button type="button" class="button" on:click=undo>
                    {t!("import-undo")}
                </button>
                <button type="button" class="button primary" on:click=move |_| close.run(())>
                    {t!("import-done")}
                </button>
            </div>
        </div>
    };
    dialog::dialog(msg!("import-title"), move || _ = close.try_run(()), body.into_any())
}

async fn import_files(play: Play, files: Vec<Opened>) -> Stage {
    saves::finish_restoring();
    let step = match &files[..] {
        [Opened { name, text: Ok(text) }] if Save::is_claimed_by(text) => return open_save(play, name, text).await,
        [file] => msg!("import-step-file", name = &file.name),
        _ => msg!("import-step-files", count = files.len()),
    };
    let sources = files.iter().filter_map(Opened::source).collect();
    let unread = files.into_iter().filter_map(|file| file.text.err()).collect();
    let is_demo = play.is_demo.get_untracked();
    let present = if is_demo { kind_dev(BOARD_SEED) } else { play.peek(|session| session.shell().clone()) };

    let (shell, summary) = import(sources, unread, &present).await;
    let Some(shell) = shell else { return Stage::Refused(summary) };
    if summary.replaces || is_demo {
        play.replace(shell, step);
    } else {
        play.extend(shell, step);
    }
    if summary.is_real_cluster {
        play.show_as_imported();
    }
    play.mark_as_work();
    Stage::Done(summary)
}

async fn open_save(play: Play, name: &str, text: &str) -> Stage {
    match Save::reading(text).await {
        Ok(save) => {
            let headline = msg!("import-save-opened", size = save.size());
            saves::open(play, save, Message::verbatim(name));
            Stage::Done(Summary { headline, ..Summary::default() })
        }
        Err(why) => Stage::Refused(Summary {
            headline: msg!("import-save-refused"),
            skipped: vec![why.message(msg!("saves-subject-the-save"))],
            ..Summary::default()
        }),
    }
}

fn summary_view(summary: Summary, is_refusal: bool) -> AnyView {
    let section = |heading: Message, lines: &[Message]| {
        if lines.is_empty() {
            return None;
        }
        let heading = text(heading);
        let items = list_items(lines, MAX_LINES);
        Some(view! {
            <h3 class="eyebrow">{heading}</h3>
            <ul aria-label=heading>{items}</ul>
        })
    };
    view! {
        <div class="summary" tabindex="-1">
            <p class="outcome" class:bad=is_refusal>
                {inline(&summary.headline)}
            </p>
            {section(msg!("import-heading-read"), &summary.read)}
            {section(msg!("import-heading-skipped"), &summary.skipped)}
            {section(msg!("import-heading-mended"), &summary.mended)}
            {section(msg!("import-heading-notes"), &summary.notes)}
        </div>
    }
    .into_any()
}
