//! The dialog that opens a lesson file, a scene file or a pasted link.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{Library, SLICE_MS, is_working};
use crate::{
    course::{Custom, problems},
    exchange::{link, save::Save},
    ui::{
        platform::{
            dom::{self, as_typed},
            files::{self, Opened},
            worker::Worker,
        },
        widgets::dialog,
    },
};

const MAX_PROBLEMS: usize = 10;

/// What came of one file.
#[derive(Clone)]
struct Told {
    headline: String,
    problems: Vec<String>,
    /// Its lesson, if that was added.
    added: Option<Custom>,
}

fn open(library: Library, Opened { name, text }: Opened) -> Told {
    let refused = |headline| Told { headline, problems: Vec::new(), added: None };
    let text = match text {
        Ok(text) => text,
        Err(why) => return refused(why),
    };
    let link = if Save::is_meant_by(&text) { Some(link::scene_link(&text)) } else { link::fragment_in(&text) };
    if let Some(link) = link {
        window().location().set_hash(&link).ok();
        return refused(format!("{name} is a link, and has been opened."));
    }
    let custom = match Custom::read(&text) {
        Ok(custom) => custom,
        Err(why) => return Told { problems: vec![why], ..refused(format!("{name} cannot be opened as a lesson.")) },
    };
    library.keep(&custom);
    Told { headline: on_the_map(&custom, "It has not been checked."), problems: Vec::new(), added: Some(custom) }
}

fn on_the_map(custom: &Custom, verdict: &str) -> String {
    format!("“{}” is on the world map. {verdict}", custom.lesson.title)
}

/// Each verdict is noted as it comes, so that a cancel keeps those before it.
async fn check(mut all: Vec<Told>, told: RwSignal<Vec<Told>>) {
    for index in 0..all.len() {
        let one = &mut all[index];
        let Some(custom) = &one.added else { continue };
        one.problems = problems(&custom.text).await;
        let verdict =
            if one.problems.is_empty() { "All its steps hold." } else { "The lesson checker finds faults in it:" };
        one.headline = on_the_map(custom, verdict);
        told.try_set(all.clone());
    }
    dom::reveal_soon(".opened");
}

/// The checker's findings.
pub(super) fn faults(problems: &[String]) -> AnyView {
    let more = (problems.len() > MAX_PROBLEMS).then(|| format!("And {} more.", problems.len() - MAX_PROBLEMS));
    let shown = problems.iter().take(MAX_PROBLEMS).map(|line| line.chars().take(600).collect::<String>()).chain(more);
    (!problems.is_empty())
        .then(|| view! { <ul class="faults">{shown.map(|line| view! { <li>{line}</li> }).collect_view()}</ul> })
        .into_any()
}

pub fn dialog(close: impl Fn() + Copy + 'static) -> AnyView {
    let (library, pasted) = (expect_context::<Library>(), RwSignal::new(String::new()));
    let (told, worker) = (RwSignal::new(Vec::<Told>::new()), Worker::new(SLICE_MS, SLICE_MS));
    let is_checking = is_working(worker);
    let take = move |files: Vec<Opened>| {
        let all: Vec<Told> = files.into_iter().map(|file| open(library, file)).collect();
        // The dialog may have been closed while the files were read.
        if told.try_set(all.clone()).is_none() {
            worker.start(Box::pin(check(all, told)));
        }
    };
    let cancel = Callback::new(move |()| {
        worker.cancel();
        dom::focus_soon(&[".opened a"]);
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let text = Some(pasted.get()).filter(|text| !text.trim().is_empty());
        take(vec![Opened {
            name: "The pasted text".into(),
            text: text.ok_or("Paste a link or a lesson, or choose a file.".into()),
        }]);
    };
    let one = |Told { headline, problems, added }| {
        let is_bad = added.is_none() || !problems.is_empty();
        let play = added.map(|custom: Custom| view! { <a class="button primary" href=format!("#/learn/{}", custom.lesson.id)>"Play it"</a> });
        view! { <div class="verdict-box" class:bad=is_bad><p>{headline}</p> {faults(&problems)} {play}</div> }
    };
    let outcome = move || match is_checking.get() {
        true => "Checking…".into_any(),
        false => told.get().into_iter().map(one).collect_view().into_any(),
    };
    let body = view! {
        <form class="sharing" on:submit=submit on:dragover=|drag| _ = files::allow_drop(&drag) on:drop=move |drop| files::read_dropped(&drop, take)>
            <label class="labelled">
                <span>"Paste a link or a lesson's YAML, or drop files here"</span>
                <textarea rows="4" class="code" on:input=move |event| pasted.set(event_target_value(&event)) use:as_typed />
            </label>
            <p class="small-print">"A lesson can only run simulated commands. It cannot read your files or reach the network."</p>
            <div class="buttons">
                <label class="button picker">
                    "Choose files" <input type="file" multiple class="unseen" on:change=move |event| files::read_picked(&event, take) />
                </label>
                <button type="submit" class="button primary">"Open"</button>
            </div>
            <div class="opened" role="status">{outcome}</div>
            {move || is_checking.get().then(|| worker.gauge(cancel))}
        </form>
    };
    dialog::dialog("Open a lesson or link", close, body.into_any())
}
