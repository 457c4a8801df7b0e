//! Glossary tips: a kitchen word is one hover, focus or tap away from the real term.

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{dom, words::t};
use crate::course::glossary::{self, Entry};

const WIDTH: f64 = 280.0;
const MARGIN: f64 = 8.0;
/// About the tallest that a tip gets.
const HEIGHT: f64 = 150.0;

/// The one tip that is open, and the word that it belongs to.
#[derive(Clone, Copy)]
pub struct Tips(RwSignal<Option<(Entry, Element)>, LocalStorage>);

impl Tips {
    pub fn provide() -> Tips {
        let tips = Tips(RwSignal::new_local(None));
        provide_context(tips);
        window_event_listener(ev::keydown, move |_| tips.close());
        window_event_listener(ev::hashchange, move |_| tips.close());
        window_event_listener(ev::pointerdown, move |_| tips.close());
        window_event_listener(ev::scroll, move |_| tips.0.notify());
        tips
    }

    fn close(self) {
        if self.0.with_untracked(Option::is_some) {
            self.0.set(None);
        }
    }

    pub fn bubble(self) -> impl IntoView {
        move || {
            let (entry, word) = self.0.get().filter(|(_, word)| word.is_connected())?;
            let (place, (width, height)) = (word.get_bounding_client_rect(), dom::viewport());
            let above = place.bottom() + HEIGHT > height;
            Some(view! {
                <div
                    id="tip"
                    class="tip"
                    class:above=above
                    role="tooltip"
                    style:left=format!("{}px", place.left().min(width - WIDTH - MARGIN).max(MARGIN))
                    style:top=format!("{}px", if above { place.top() - MARGIN } else { place.bottom() + MARGIN })
                >
                    <strong>{entry.word} {(!entry.real.is_empty()).then(|| format!(" = {}", entry.real))}</strong>
                    {entry.meaning}
                </div>
            })
        }
    }
}

/// The word with its tip, or plain if the glossary lacks it.
pub fn term(word: &str) -> AnyView {
    let (Some(entry), Some(tips)) = (glossary::find(word), use_context::<Tips>()) else {
        return t(word).into_any();
    };
    let open = move |event: &web_sys::Event| tips.0.set(Some((entry, event_target(event))));
    view! {
        // Not a <button>, which would let a line break between the word and its comma.
        <span
            role="button"
            tabindex="0"
            class="term"
            aria-describedby="tip"
            on:mouseenter=move |event| open(&event)
            on:focus=move |event| open(&event)
            on:click=move |event| open(&event)
            on:mouseleave=move |_| tips.close()
            on:blur=move |_| tips.close()
        >
            {t(word)}
        </span>
    }
    .into_any()
}
