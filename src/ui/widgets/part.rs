//! A part of the wasm that is fetched later, and what stands in its place until then. `pages/parts.rs` lists them.

use std::sync::LazyLock;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::{dialog::dialog, text::t, title::show_title};
use crate::{
    task::BoxFuture,
    text::msg,
    ui::platform::{dom, host, language, route::Page},
};

pub type Loaded<T> = Result<&'static T, SplitLoaderError>;

/// `T` holds the part's entry points. The splitter moves whatever only those reach into the part's files.
pub struct Part<T: 'static> {
    fetch: fn() -> BoxFuture<'static, Loaded<T>>,
    entries: LazyLock<ArcRwSignal<Option<&'static T>>>,
    has_failed: LazyLock<ArcRwSignal<bool>>,
}

impl<T: Sync> Part<T> {
    pub const fn new(fetch: fn() -> BoxFuture<'static, Loaded<T>>) -> Part<T> {
        Part { fetch, entries: LazyLock::new(ArcRwSignal::default), has_failed: LazyLock::new(ArcRwSignal::default) }
    }

    /// A call after a failure tries again.
    pub async fn load(&self) -> Loaded<T> {
        if let Some(entries) = self.loaded() {
            return Ok(entries);
        }
        self.has_failed.set(false);
        let entries = (self.fetch)().await.inspect_err(|_| self.has_failed.set(true))?;
        language::take_new_messages();
        // Of two callers that waited together, only one may have the views drawn.
        self.entries.maybe_update(|known| known.replace(entries).is_none());
        Ok(entries)
    }

    /// The caller does not run again when the part arrives.
    pub fn loaded(&self) -> Option<&'static T> {
        self.entries.get_untracked()
    }

    /// Starts to load it, and does not wait.
    pub fn ask(&'static self) {
        wasm_bindgen_futures::spawn_local(async { _ = self.load().await });
    }

    /// For a small thing on a page that works without it. Nothing shows until the part is there.
    pub fn optional(&'static self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        self.or_else(Box::new(draw), Box::new(|| ().into_any()))
    }

    /// For what the visitor is waiting for. Until the part is there it shows the download, or a retry.
    pub fn view(&'static self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        self.or_else(Box::new(draw), Box::new(|| self.status()))
    }

    /// The same for a dialog.
    pub fn dialog(
        &'static self,
        close: Callback<()>,
        draw: impl Fn(&T, Callback<()>) -> AnyView + Send + 'static,
    ) -> AnyView {
        let wait = move || dialog(msg!("app-part-loading"), move || close.run(()), self.status());
        self.or_else(Box::new(move |entries| draw(entries, close)), Box::new(wait))
    }

    fn or_else(
        &'static self,
        draw: Box<dyn Fn(&T) -> AnyView + Send>,
        wait: Box<dyn Fn() -> AnyView + Send>,
    ) -> AnyView {
        if let Some(entries) = self.loaded() {
            return untrack(|| draw(entries));
        }
        self.ask();
        (move || self.entries.get().map_or_else(&wait, |entries| untrack(|| draw(entries)))).into_any()
    }

    /// The same for a whole page, which is made again when a signal that `open` reads changes.
    pub fn page(&'static self, open: impl Fn(&T) -> Page + Send + 'static) -> Page {
        if let Some(entries) = self.loaded() {
            return open(entries);
        }
        self.ask();
        let page = move || {
            let Some(entries) = self.entries.get() else { return waiting_page(self.status()) };
            let (title, page) = open(entries);
            show_title(title);
            dom::focus_soon(&["main h1"]);
            page
        };
        (msg!("app-part-loading"), page.into_any())
    }

    fn status(&'static self) -> AnyView {
        (move || if self.has_failed.get() { self.failure() } else { progress() }).into_any()
    }

    /// Empty unless the last try failed.
    pub fn notice(&'static self) -> AnyView {
        (move || self.has_failed.get().then(|| view! { <div class="notice">{self.failure()}</div> })).into_any()
    }

    fn failure(&'static self) -> AnyView {
        let online = window_event_listener(leptos::ev::online, move |_| self.ask());
        on_cleanup(move || online.remove());
        let retry = move |_| {
            host::reload_if_outdated();
            self.ask();
        };
        view! {
            <p class="part-status" role="alert">
                {t!("app-part-failed")}
                <button type="button" class="button" on:click=retry>
                    {t!("app-part-retry")}
                </button>
            </p>
        }
        .into_any()
    }
}

/// `public/files.js` moves the bar.
fn progress() -> AnyView {
    view! {
        <p class="part-status" role="status">
            {t!("app-part-loading")}
            <progress data-download aria-hidden="true"></progress>
        </p>
    }
    .into_any()
}

fn waiting_page(status: AnyView) -> AnyView {
    view! {
        <main class="reading">
            <h1 class="unseen" tabindex="-1">
                {t!("app-part-loading")}
            </h1>
            {status}
        </main>
    }
    .into_any()
}
