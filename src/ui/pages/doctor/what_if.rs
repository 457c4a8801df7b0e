//! Tries a command on a copy of the pasted cluster.

use leptos::prelude::*;

use super::{Visit, parts, visit::SLICE_MS};
use crate::{
    doctor::{self, Finding},
    ui::platform::{
        dom::{self, as_typed},
        worker::Worker,
    },
    ui::widgets::text::t,
};

pub fn what_if(visit: Visit, suggestion: String) -> AnyView {
    let outcome = RwSignal::new(Vec::<Finding>::new());
    let worker = Worker::new(SLICE_MS, SLICE_MS);
    let placeholder = suggestion.clone();
    let run = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if visit.what_if.with_untracked(|typed| typed.trim().is_empty()) {
            visit.what_if.set(suggestion.clone());
        }
        if let Some(report) = visit.report.get_untracked() {
            let script = visit.what_if.get_untracked();
            outcome.set(Vec::new());
            worker.start(Box::pin(async move {
                outcome.set(doctor::what_if(&report, &script).await);
                dom::reveal_soon(".doctor-what-if ~ [aria-live]");
            }));
            dom::reveal_soon(".doctor-what-if + .working");
        }
    };
    view! {
        <p class="small-print">{t!("doctor-page-what-if-hint")}</p>
        <form class="doctor-what-if" on:submit=run>
            <input
                type="text"
                aria-label=t!("doctor-page-command-to-try")
                placeholder=placeholder
                prop:value=visit.what_if
                on:input=move |event| visit.what_if.set(event_target_value(&event))
                use:as_typed
            />
            <button type="submit" class="button">
                {t!("doctor-page-try")}
            </button>
        </form>
        {worker.gauge(Callback::new(move |()| worker.cancel()))}
        <div aria-live="polite">
            {move || parts::findings(outcome.get().into_iter().map(|finding| (finding, None)).collect())}
        </div>
    }
    .into_any()
}
