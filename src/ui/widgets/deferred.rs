//! A page that needs long work before it can be drawn, such as reading a link. Leaving the page cancels the work.

use leptos::prelude::*;

use super::{text::t, title::show_title};
use crate::{
    task::BoxFuture,
    text::{Message, msg},
    ui::platform::{dom, route::Page, worker::Worker},
};

type Draw = Box<dyn FnOnce() -> Page>;

/// If the work fits its first slice, this is `draw`'s own page.
pub fn page<T: 'static>(work: impl Future<Output = T> + 'static, draw: impl FnOnce(T) -> Page + 'static) -> Page {
    wait_for(Box::pin(async move {
        let result = work.await;
        Box::new(move || draw(result)) as Draw
    }))
}

/// Like `page`, for a `<main>` whose title is set already.
pub fn main<T: 'static>(work: impl Future<Output = T> + 'static, draw: impl FnOnce(T) -> AnyView + 'static) -> AnyView {
    page(work, |result| (Message::default(), draw(result))).1
}

fn wait_for(work: BoxFuture<'static, Draw>) -> Page {
    let ready = StoredValue::new_local(None);
    let is_waiting = RwSignal::new(true);
    Worker::default().start(Box::pin(async move {
        ready.set_value(Some(work.await));
        is_waiting.set(false);
    }));
    let take = move || -> Option<Draw> { ready.try_update_value(Option::take)? };
    if let Some(draw) = take() {
        return draw();
    }
    let draw = move || {
        let Some((title, page)) = take().map(|draw| draw()) else { return ().into_any() };
        if !title.is_empty() {
            show_title(title);
        }
        page
    };
    (msg!("play-working"), after(is_waiting, draw.into()))
}

/// Shows that work is going on, until `is_waiting` turns false.
pub fn after(is_waiting: RwSignal<bool>, draw: ViewFn) -> AnyView {
    let content = move || {
        if is_waiting.get() {
            return placeholder();
        }
        if dom::find("main h1:focus").is_some() {
            dom::focus_soon(&["main h1"]);
        }
        untrack(|| draw.run())
    };
    content.into_any()
}

fn placeholder() -> AnyView {
    view! {
        <main class="reading deferred" aria-busy="true">
            <h1 tabindex="-1">{t!("play-working")}</h1>
            <div class="working">
                <progress aria-label=t!("app-work-progress")></progress>
            </div>
        </main>
    }
    .into_any()
}
