//! The switch between kitchen words and Kubernetes' own.

use leptos::prelude::*;

use super::text::{text, worded};
use crate::text::{Vocabulary, msg};

const STORAGE_KEY: &str = "lunch-rush/words";

thread_local! {
    static CHOSEN: ArcRwSignal<Vocabulary> = ArcRwSignal::new(stored());
    /// The words of a page that has a setting of its own.
    static ON_THIS_PAGE: ArcRwSignal<Option<Vocabulary>> = ArcRwSignal::new(None);
}

fn storage() -> Option<web_sys::Storage> {
    crate::ui::platform::host::local_storage()
}

fn stored() -> Vocabulary {
    match storage().and_then(|storage| storage.get_item(STORAGE_KEY).ok()?).as_deref() {
        Some("kubernetes") => Vocabulary::Kubernetes,
        _ => Vocabulary::Kitchen,
    }
}

fn store(vocabulary: Vocabulary) {
    let name = match vocabulary {
        Vocabulary::Kitchen => "kitchen",
        Vocabulary::Kubernetes => "kubernetes",
    };
    if let Some(storage) = storage() {
        storage.set_item(STORAGE_KEY, name).ok();
    }
}

pub fn current() -> Vocabulary {
    ON_THIS_PAGE.with(ArcRwSignal::get).unwrap_or_else(|| CHOSEN.with(ArcRwSignal::get))
}

/// For a page that starts in Kubernetes' words, whatever was chosen elsewhere. Call it in the page's body.
pub fn start_in_kubernetes() {
    ON_THIS_PAGE.with(|words| words.set(Some(Vocabulary::Kubernetes)));
    on_cleanup(|| ON_THIS_PAGE.with(|words| words.set(None)));
}

pub fn choose(vocabulary: Vocabulary) {
    CHOSEN.with(|words| words.set(vocabulary));
}

fn flip() {
    let other = if current() == Vocabulary::Kitchen { Vocabulary::Kubernetes } else { Vocabulary::Kitchen };
    if ON_THIS_PAGE.with(ArcRwSignal::get).is_some() {
        ON_THIS_PAGE.with(|words| words.set(Some(other)));
    } else {
        choose(other);
        store(other);
    }
}

pub fn switch() -> AnyView {
    let choice = || match current() {
        Vocabulary::Kitchen => msg!("app-words-kitchen"),
        Vocabulary::Kubernetes => msg!("app-words-kubernetes"),
    };
    view! {
        <button type="button" class="button words-switch" on:click=|_| flip()>
            <span>{text(msg!("app-words-caption"))} " "</span>
            <span>{move || worded(&choice())}</span>
        </button>
    }
    .into_any()
}
