//! The Leptos components and the browser glue. No scheduling rule lives here.

mod about;
mod app;
mod board;
mod clock;
mod console;
mod dialog;
mod doctor;
mod dom;
mod drag;
mod drills;
mod editor;
mod export;
mod files;
mod forms;
mod glossary;
mod held;
mod home;
mod icons;
mod import;
mod lesson;
mod menu;
mod motion;
mod news;
mod play;
mod playground;
mod prose;
mod route;
mod saves;
mod storage;
mod terminal;
mod timeline;
mod tips;
mod why;
mod words;
mod worker;

use leptos::prelude::*;

/// Starts the app in the page.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        saves::note_crash();
        apologise();
    }));
    dom::find("#boot").inspect(|boot| boot.remove());
    leptos::mount::mount_to_body(app::App);
}

/// After a panic no signal can be trusted, so this goes through the plain DOM.
fn apologise() {
    if let (Ok(notice), Some(body)) = (document().create_element("p"), document().body()) {
        notice.set_class_name("crash");
        notice.set_text_content(Some(
            "Lunch Rush has hit a fault of its own. Please reload the page; your lesson progress is safe.",
        ));
        notice.set_attribute("role", "alert").and_then(|()| body.prepend_with_node_1(&notice)).ok();
    }
}
