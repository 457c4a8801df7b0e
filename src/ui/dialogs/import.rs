//! Import by paste, drop or file picker, and the summary of what came of it.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use leptos::{ev::SubmitEvent, prelude::*};

use super::saves;
use crate::{
    exchange::{
        import::{Summary, import},
        save::Save,
    },
    paste::COLLECT,
    task,
    ui::{
        board::play::Play,
        platform::{
            dom::{self, as_typed},
            files::{self, Opened},
            worker::Worker,
        },
        widgets::{dialog, prose::inline},
    },
};

const MAX_LINES: usize = 50;
const MAX_LINE_LENGTH: usize = 600;

#[derive(Clone, Default, PartialEq)]
enum Stage {
    #[default]
    Asking,
    Reading,
    Refused(Summary),
    Done(Summary),
}

fn start(play: Play, worker: Worker, stage: RwSignal<Stage>, files: Vec<Opened>) {
    if stage.try_set(Stage::Reading).is_none() {
        worker.start(Box::pin(async move {
            // The dialog opens first.
            task::yield_now().await;
            stage.set(take(play, files).await);
            dom::focus_soon(&[".import .summary"]);
        }));
    }
}

async fn take(play: Play, files: Vec<Opened>) -> Stage {
    let name = if let [only] = &files[..] { only.name.clone() } else { format!("{} files", files.len()) };
    if let [Opened { text: Ok(text), .. }] = &files[..]
        && Save::is_meant_by(text)
    {
        let told = |headline| Summary { headline, ..Summary::default() };
        return match Save::read(text) {
            Err(why) => Stage::Refused(Summary {
                skipped: vec![format!("The save {why}.")],
                ..told("Nothing was opened.".into())
            }),
            Ok(save) => {
                let summary = told(format!("That is a save. The board now shows it, with {}.", save.size()));
                saves::open(play, save, &name);
                Stage::Done(summary)
            }
        };
    }
    let sources = files.iter().filter_map(Opened::source).collect();
    let unread = files.into_iter().filter_map(|file| file.text.err()).collect();
    let (present, is_private) = play.peek(|session| (session.shell().clone(), session.is_private()));
    match import(sources, unread, &present).await {
        (None, summary) => Stage::Refused(summary),
        (Some(shell), summary) => {
            play.replace(shell, &format!("Imported {name}"));
            play.mark_as_work();
            if is_private && !summary.replaces {
                play.mark_private();
            }
            Stage::Done(summary)
        }
    }
}

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    show(play, Vec::new(), Callback::new(move |()| close()))
}

/// Imports the files that are dropped anywhere on the page, for as long as this is in the view.
pub fn drop_anywhere(play: Play) -> AnyView {
    let (dropped, is_over) = (RwSignal::new(None), RwSignal::new(false));
    let listen = |name: &'static str, act: Box<dyn Fn(&web_sys::Event)>| {
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), act)
    };
    // A drag tells that it is still there several times a second, and not reliably that it has gone.
    let fade = StoredValue::new_local(None);
    let over = move |drag: &web_sys::Event| {
        if !drag.default_prevented() && files::allow_drop(drag) {
            is_over.set(true);
            fade.set_value(Some(Timeout::new(400, move || is_over.set(false))));
        }
    };
    let drop = move |event: &web_sys::Event| {
        is_over.set(false);
        files::read_dropped(event, move |files| _ = dropped.try_set(Some(files)));
    };
    StoredValue::new_local([listen("dragover", Box::new(over)), listen("drop", Box::new(drop))]);
    let close = Callback::new(move |()| dropped.set(None));
    view! {
        <p class="drop-hint" hidden=move || !is_over.get()>"Drop to import"</p>
        {move || dropped.get().map(|files| untrack(|| show(play, files, close)))}
    }
    .into_any()
}

fn show(play: Play, dropped: Vec<Opened>, close: Callback<()>) -> AnyView {
    let (stage, text) = (RwSignal::new(Stage::Asking), NodeRef::<leptos::html::Textarea>::new());
    let worker = Worker::new(0, 40);
    let cancel = Callback::new(move |()| {
        worker.cancel();
        stage.set(Stage::Asking);
        dom::focus_soon(&[".import textarea"]);
    });
    if !dropped.is_empty() {
        start(play, worker, stage, dropped);
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let text = Ok(text.get_untracked().map(|field| field.value()).unwrap_or_default());
        if stage.with_untracked(|stage| *stage != Stage::Reading) {
            start(play, worker, stage, vec![Opened { name: "the pasted text".into(), text }]);
        }
    };
    let undo = move |_| {
        play.undo();
        stage.set(Stage::Asking);
        dom::focus_soon(&[".import textarea"]);
    };
    let is_done = move || stage.with(|stage| matches!(stage, Stage::Done(_)));
    let outcome = move || match stage.get() {
        Stage::Asking => ().into_any(),
        Stage::Reading => view! { <p>"Reading…"</p> }.into_any(),
        Stage::Refused(told) => summary(told, true),
        Stage::Done(told) => summary(told, false),
    };
    let body = view! {
        <div
            class="import"
            on:dragover=|event| _ = files::allow_drop(&event)
            on:drop=move |event| files::read_dropped(&event, move |files| start(play, worker, stage, files))
        >
            <form hidden=is_done on:submit=submit>
                <p>"Manifests are applied to this cluster. A dump of your own cluster takes its place:"</p>
                <pre>{COLLECT}</pre>
                <label>
                    <span>"Paste YAML, JSON or kubectl output, or drop files here"</span>
                    <textarea rows="8" wrap="off" node_ref=text use:as_typed></textarea>
                </label>
                <p class="small-print">"Nothing leaves this browser. Secrets, the values of environment variables and all else that the simulator does not read are left out."</p>
                <div class="buttons">
                    <label class="button picker">
                        "Choose files"
                        <input type="file" multiple class="unseen" on:change=move |event| files::read_picked(&event, move |files| start(play, worker, stage, files)) />
                    </label>
                    <button type="submit" class="button primary">"Import"</button>
                </div>
            </form>
            <div role="status">{outcome}</div>
            {worker.gauge(cancel)}
            <div class="buttons ending" hidden=move || !is_done()>
                <button type="button" class="button" on:click=undo>"Take it back"</button>
                <button type="button" class="button primary" on:click=move |_| close.run(())>"Done"</button>
            </div>
        </div>
    };
    dialog::dialog("Import", move || _ = close.try_run(()), body.into_any())
}

fn summary(told: Summary, is_bad: bool) -> AnyView {
    let section = |(heading, lines): (&'static str, Vec<String>)| {
        let more = (lines.len() > MAX_LINES).then(|| format!("And {} more.", lines.len() - MAX_LINES));
        let shown = lines.iter().take(MAX_LINES).map(|line| line.chars().take(MAX_LINE_LENGTH).collect::<String>());
        let items = shown.chain(more).map(|line| view! { <li>{line}</li> }).collect_view();
        (!lines.is_empty()).then(|| view! { <h3 class="eyebrow">{heading}</h3> <ul aria-label=heading>{items}</ul> })
    };
    let sections = [
        ("Read", told.read),
        ("Skipped", told.skipped),
        ("Mended while reading", told.mended),
        ("Good to know", told.notes),
    ];
    view! {
        <div class="summary" tabindex="-1">
            <p class="outcome" class:bad=is_bad>{inline(&told.headline)}</p>
            {sections.into_iter().map(section).collect_view()}
        </div>
    }
    .into_any()
}
