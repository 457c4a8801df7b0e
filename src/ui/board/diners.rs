//! A diner for each replica of a workload. Those whose pod is Ready eat, and the rest go hungry.

use leptos::prelude::*;

use crate::{
    text::msg,
    ui::widgets::{art::art, text::with_views},
};

const MAX_DINERS: i64 = 12;

/// `count` has the workload's name, and how many of its pods are ready and wanted.
pub fn diners(count: Memo<Option<(String, i64, i64)>>) -> AnyView {
    let part = move |read: fn(&(String, i64, i64)) -> i64| count.with(|count| count.as_ref().map_or(0, read));
    let (ready, wanted) = (move || part(|count| count.1), move || part(|count| count.2));
    // Only a diner whose lot changes is drawn anew, and so only that one moves.
    let diners = move || (0..wanted().min(MAX_DINERS)).map(|seat| (seat, seat < ready())).collect::<Vec<_>>();
    let diner = |(_, is_fed)| art(if is_fed { "diner-fed" } else { "diner-hungry" });
    let sentence = |(name, ready, wanted): (String, i64, i64)| {
        let workload = ViewFn::from(move || view! { <strong>{name.clone()}</strong> });
        with_views(msg!("gauge-ready", ready, wanted), vec![("workload", workload)])
    };
    view! {
        <Show when=move || count.with(Option::is_some)>
            <p class="gauge" class:short=move || { ready() < wanted() }>
                <span class="diners" aria-hidden="true">
                    <For each=diners key=|diner| *diner children=diner />
                </span>
                <span>{move || count.get().map(sentence)}</span>
            </p>
        </Show>
    }
    .into_any()
}
