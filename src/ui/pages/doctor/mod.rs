//! The doctor's page: a paste on one side, and what is wrong with it on the other.

mod answer;
mod audit;
mod diagnosis;
mod fix;
mod guardrails;
mod intake;
mod parts;
mod reading;
mod report;
mod start;
mod visit;
mod what_if;

use leptos::prelude::*;

use super::about;
use crate::{
    text::msg,
    ui::{
        platform::{app_context, files, route::Page},
        widgets::{
            icons::{Icon, icon},
            text::{t, worded},
            version_choice::version_choice,
            vocabulary,
        },
    },
};
pub use audit::audit_view;
use visit::Visit;

/// It is drawn apart from the report, so that the list keeps the focus when a choice brings a new one.
fn version_line(visit: Visit) -> AnyView {
    let taken = Memo::new(move |_| {
        visit.report.get().filter(|report| !report.paste.is_empty()).map(|report| report.paste.version().message())
    });
    view! {
        <div class="version-line" hidden=move || taken.with(Option::is_none)>
            {version_choice(visit.version.get_untracked(), true, move |version| visit.version.set(version))}
            <p class="small-print">{move || taken.get().map(|taken| worded(&taken))}</p>
        </div>
    }
    .into_any()
}

pub fn page() -> Page {
    let visit = app_context::get_or_init(Visit::begin);
    about::show_version(move || visit.report.get().map(|report| report.shell.cluster.kubernetes()).unwrap_or_default());
    (msg!("app-doctor"), screen(visit))
}

fn screen(visit: Visit) -> AnyView {
    vocabulary::start_in_kubernetes();
    let is_over = RwSignal::new(false);
    let dropped = move |event: leptos::ev::DragEvent| {
        is_over.set(false);
        files::read_dropped(&event, move |opened| visit.add_files(opened));
    };
    let outcome = move || match visit.report.get() {
        Some(report) => report::report(visit, &report),
        None => start::start(visit),
    };
    view! {
        <main
            class="doctor"
            class:dropping=is_over
            on:dragover=move |event| is_over.set(files::allow_drop(&event))
            on:dragleave=move |_| is_over.set(false)
            on:drop=dropped
        >
            <div class="doctor-head">
                <h1 tabindex="-1">{t!("doctor-page-title")}</h1>
                <p class="doctor-private">
                    {icon(Icon::Shield)} <span>
                        <b>{t!("doctor-page-private")}</b>
                        " "
                        {t!("doctor-page-not-saved")}
                    </span>
                </p>
            </div>
            {intake::intake(visit)}
            <section
                class="doctor-outcome"
                aria-label=t!("doctor-page-diagnosis")
                tabindex="-1"
                aria-busy=move || visit.is_working().to_string()
            >
                {version_line(visit)}
                {outcome}
            </section>
        </main>
    }
    .into_any()
}
