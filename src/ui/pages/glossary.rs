//! The glossary as a page. It shows both vocabularies, whichever is chosen.

use leptos::prelude::*;

use crate::course::glossary::{self, Entry};

pub fn page() -> AnyView {
    let entry = |Entry { word, real, meaning }| {
        view! { <div><dt>{word} {(!real.is_empty()).then(|| view! { " = " <code>{real}</code> })}</dt> <dd>{meaning}</dd></div> }
    };
    let (kitchen, real): (Vec<Entry>, Vec<Entry>) = glossary::all().partition(|entry| !entry.real.is_empty());
    view! {
        <main class="reading">
            <h1 tabindex="-1">"Glossary"</h1>
            <h2>"Our words, and Kubernetes' for them"</h2>
            <dl class="glossary">{kitchen.into_iter().map(entry).collect_view()}</dl>
            <h2>"Kubernetes' own words"</h2>
            <dl class="glossary">{real.into_iter().map(entry).collect_view()}</dl>
        </main>
    }
    .into_any()
}
