//! A button that lets the user choose any number of files.

use leptos::prelude::*;

use super::text::text;
use crate::{
    text::Message,
    ui::platform::files::{self, Opened},
};

pub fn file_picker(label: Message, on_read: impl FnOnce(Vec<Opened>) + Copy + 'static) -> AnyView {
    view! {
        <label class="button picker">
            {text(label)}
            <input type="file" multiple class="unseen" on:change=move |event| files::read_picked(&event, on_read) />
        </label>
    }
    .into_any()
}
