//! The glossary as a page. It shows both vocabularies, whichever is chosen.

use leptos::prelude::*;

use crate::{
    course::glossary::{self, Entry},
    ui::widgets::text::{t, text},
};

pub fn page() -> AnyView {
    let entry = |Entry { word, kubernetes_term, meaning, .. }| {
        view! {
            <div>
                <dt>
                    {text(word)}
                    {kubernetes_term
                        .map(|term| {
                            view! {
                                " = "
                                <code>{term}</code>
                            }
                        })}
                </dt>
                <dd>{text(meaning)}</dd>
            </div>
        }
    };
    let (ours, kubernetes): (Vec<Entry>, Vec<Entry>) =
        glossary::all().into_iter().partition(|entry| entry.kubernetes_term.is_some());
    view! {
        <main class="reading">
            <h1 tabindex="-1">{t!("glossary-title")}</h1>
            <h2>{t!("glossary-our-words")}</h2>
            <dl class="glossary">{ours.into_iter().map(entry).collect_view()}</dl>
            <h2>{t!("glossary-their-words")}</h2>
            <dl class="glossary">{kubernetes.into_iter().map(entry).collect_view()}</dl>
        </main>
    }
    .into_any()
}
