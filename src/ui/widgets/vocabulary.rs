//! The switch between kitchen words and Kubernetes' own.

use leptos::prelude::*;

use super::text::{t, worded};
use crate::{
    text::{Vocabulary, msg},
    ui::platform::host,
};

const STORAGE_KEY: &str = "lunch-rush/words";

thread_local! {
    static CHOSEN: ArcRwSignal<Vocabulary> = ArcRwSignal::new(stored());
    /// The words of a page that has a setting of its own.
    static ON_THIS_PAGE: ArcRwSignal<Option<Vocabulary>> = ArcRwSignal::new(None);
}

/// As it is stored.
pub fn name(vocabulary: Vocabulary) -> &'static str {
    match vocabulary {
        Vocabulary::Kitchen => "kitchen",
        Vocabulary::Kubernetes => "kubernetes",
    }
}

pub fn named(text: &str) -> Option<Vocabulary> {
    [Vocabulary::Kitchen, Vocabulary::Kubernetes].into_iter().find(|vocabulary| name(*vocabulary) == text)
}

fn stored() -> Vocabulary {
    host::local_storage().and_then(|storage| named(&storage.get_item(STORAGE_KEY).ok()??)).unwrap_or_default()
}

fn store(vocabulary: Vocabulary) {
    if let Some(storage) = host::local_storage() {
        storage.set_item(STORAGE_KEY, name(vocabulary)).ok();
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

/// For a page whose scene may have words of its own. While it has, the switch changes those. Call it in the page's body.
pub fn follow_scene(own: RwSignal<Option<Vocabulary>>) {
    let on_page = ON_THIS_PAGE.with(ArcRwSignal::clone);
    let flipped = on_page.clone();
    on_page.set(own.get_untracked());
    Effect::watch(move || own.get(), move |words, _, _| on_page.set(*words), false);
    let keep = move |words: Option<Vocabulary>| {
        own.maybe_update(|own| own.is_some() && words.is_some() && std::mem::replace(own, words) != words);
    };
    Effect::watch(move || flipped.get(), move |words, _, _| keep(*words), false);
    on_cleanup(|| ON_THIS_PAGE.with(|words| words.set(None)));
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
            <span>{t!("app-words-caption")} " "</span>
            <span>{move || worded(&choice())}</span>
        </button>
    }
    .into_any()
}
