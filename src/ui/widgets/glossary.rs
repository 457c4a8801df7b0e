//! The glossary's entries. They show both vocabularies, whichever is chosen.

use leptos::prelude::*;

use super::{
    dialog::sheet,
    icons::{Icon, icon},
    text::{t, text},
};
use crate::{
    course::glossary::{self, Entry},
    text::msg,
};

pub fn entries() -> AnyView {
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
        <h2>{t!("glossary-our-words")}</h2>
        <dl class="glossary">{ours.into_iter().map(entry).collect_view()}</dl>
        <h2>{t!("glossary-their-words")}</h2>
        <dl class="glossary">{kubernetes.into_iter().map(entry).collect_view()}</dl>
    }
    .into_any()
}

/// Opens the glossary over the page, so that nobody loses their place.
pub fn button() -> AnyView {
    let is_open = RwSignal::new(false);
    let name = t!("app-title-glossary");
    let open = move || sheet(msg!("app-title-glossary"), move || is_open.set(false), entries());
    view! {
        <button
            type="button"
            class="button square glossary-button"
            aria-label=name
            title=name
            aria-haspopup="dialog"
            on:click=move |_| is_open.set(true)
        >
            {icon(Icon::Book)}
        </button>
        {move || is_open.get().then(|| untrack(open))}
    }
    .into_any()
}
