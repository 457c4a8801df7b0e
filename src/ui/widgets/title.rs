//! The browser tab's title.

use leptos::prelude::*;

use super::text::worded;
use crate::text::{Message, msg};

/// Call it in a page's body. The title follows the Words switch for as long as that page is shown.
pub fn show_title(page: Message) {
    let title = msg!("app-title", page);
    Effect::new(move |_| document().set_title(&worded(&title)));
}
