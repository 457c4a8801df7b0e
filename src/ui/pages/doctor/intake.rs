//! The doctor's input: the text box, the files, and the progress of the work.

use leptos::prelude::*;

use super::{Visit, parts::paragraph, reading, visit::TEXT_BOX};
use crate::{
    text::{Message, msg},
    ui::widgets::text::{t, worded},
    ui::{
        platform::{dom, files},
        widgets::{
            editor::yaml_field,
            icons::{Icon, icon},
        },
    },
    view::doctor,
};

pub fn intake(visit: Visit) -> AnyView {
    let problems = Signal::derive(move || {
        let Some(report) = visit.report.get() else { return Vec::new() };
        let is_in_box =
            |source: usize| report.paste.sources.get(source).is_some_and(|source| &*source.name == TEXT_BOX);
        let errors = report.paste.input_errors.iter().filter(|error| is_in_box(error.at.source));
        errors.map(|error| (error.at.line, error.message.clone())).collect()
    });
    let diagnose = move |_| {
        visit.examine();
        dom::focus_soon(&[".doctor-outcome"]);
    };
    let clear = move |_| {
        visit.replace_text(String::new());
        visit.files.set(Vec::new());
        visit.refusals.set(Vec::new());
        dom::focus_soon(&[".doctor textarea"]);
    };
    let undo = move |_| {
        visit.text.set(visit.previous_text.get_untracked().unwrap_or_default());
        visit.previous_text.set(None);
        dom::focus_soon(&[".doctor textarea"]);
    };
    let stop = Callback::new(move |()| {
        visit.stop();
        dom::focus_soon(&[".doctor-intake .primary"]);
    });
    let can_undo = Memo::new(move |_| visit.previous_text.with(Option::is_some));
    let status = Memo::new(move |_| match visit.report.get() {
        _ if visit.was_stopped.get() => msg!("doctor-page-stopped"),
        _ if visit.is_working() => msg!("doctor-page-working"),
        Some(found) => doctor::summary(&found),
        None => Message::default(),
    });
    view! {
        <section
            class="doctor-intake"
            class:empty=move || visit.text.with(String::is_empty)
            aria-label=t!("doctor-page-intake")
        >
            <p class="small-print">{t!("doctor-page-intake-hint")}</p>
            {yaml_field(msg!("doctor-page-paste"), visit.text, problems)}
            <div class="buttons">
                <button type="button" class="button primary" on:click=diagnose>
                    {t!("doctor-page-diagnose")}
                </button>
                <label class="button doctor-pick">
                    {icon(Icon::Plus)} {t!("doctor-page-add-files")}
                    <input
                        class="unseen"
                        type="file"
                        multiple
                        on:change=move |event| files::read_picked(&event, move |opened| visit.add_files(opened))
                    />
                </label>
                <button type="button" class="button" on:click=clear>
                    {t!("doctor-page-clear")}
                </button>
                {move || {
                    can_undo
                        .get()
                        .then(|| {
                            view! {
                                <button type="button" class="button" on:click=undo>
                                    {icon(Icon::Undo)}
                                    {t!("doctor-page-undo")}
                                </button>
                            }
                                .into_any()
                        })
                }}
            </div>
            {files(visit)}
            <div role="alert">
                {move || visit.refusals.get().into_iter().map(|why| paragraph("doctor-refusal", why)).collect_view()}
            </div>
            <p class="doctor-status" role="status">
                {move || status.with(worded)}
            </p>
            {visit.worker.gauge(stop)}
            {move || visit.report.get().map(|report| reading::reading(&report.paste))}
        </section>
    }
    .into_any()
}

fn files(visit: Visit) -> AnyView {
    let file = move |(index, name): (usize, String)| {
        let remove = move |_| {
            visit.files.update(|files| {
                if index < files.len() {
                    files.remove(index);
                }
            });
            dom::focus_soon(&[".doctor-files button", ".doctor-pick input"]);
        };
        view! {
            <span class="chip label">
                <code>{name.clone()}</code>
                <button
                    type="button"
                    class="remove"
                    aria-label=t!("doctor-page-remove-file", file = &name)
                    on:click=remove
                >
                    {icon(Icon::Cross)}
                </button>
            </span>
        }
    };
    let names = move || visit.files.with(|files| files.iter().map(|file| file.name.to_string()).collect::<Vec<_>>());
    view! { <div class="chips doctor-files">{move || names().into_iter().enumerate().map(file).collect_view()}</div> }
        .into_any()
}
