//! The doctor's page: a paste on one side, and what is wrong with it on the other.

mod audit;
mod diagnosis;
mod fix;
mod intake;
mod parts;
mod reading;
mod report;
mod start;
mod visit;
mod what_if;

use leptos::prelude::*;

use crate::{
    ui::widgets::text::t,
    ui::{
        platform::files,
        widgets::{
            icons::{Icon, icon},
            vocabulary,
        },
    },
};
pub use audit::audit_view;
pub use visit::Visit;

pub fn page(visit: Visit) -> AnyView {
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
                {outcome}
            </section>
        </main>
    }
    .into_any()
}
