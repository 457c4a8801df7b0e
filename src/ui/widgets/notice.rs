//! A line above a page, such as why its record is not being stored.

use leptos::prelude::*;

use super::text::text;
use crate::text::Message;

pub fn notice(message: RwSignal<Option<Message>>) -> AnyView {
    let line = |message: Message| {
        view! {
            <p class="notice" role="status">
                {text(message)}
            </p>
        }
    };
    (move || message.get().map(line)).into_any()
}
