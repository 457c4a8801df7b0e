//! The Leptos components and the browser glue. No scheduling rule lives here.

mod app;
mod board;
pub mod dialogs;
pub mod pages;
pub mod platform;
mod play;
pub mod widgets;

use platform::{dom, host};

/// Starts the app in the page.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        host::crashed(&cause);
        gloo::console::error!(cause);
    }));
    if let Some(catalogue) = host::catalogue() {
        crate::text::set_language(&host::language(), catalogue);
    }
    if let Some(first_paint) = dom::find("#boot") {
        first_paint.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
