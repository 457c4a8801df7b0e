//! A `<details>` for content that is costly to work out.

use leptos::prelude::*;

use super::text::text;
use crate::text::Message;

/// The content is drawn when it is first unfolded, and then stays.
pub fn lazy_fold(class: Option<&'static str>, summary: Message, content: ViewFn) -> AnyView {
    let was_opened = RwSignal::new(false);
    let is_drawn = Memo::new(move |_| was_opened.get());
    view! {
        <details class=class on:toggle=move |_| was_opened.set(true)>
            <summary>{text(summary)}</summary>
            {move || is_drawn.get().then(|| untrack(|| content.run()))}
        </details>
    }
    .into_any()
}
