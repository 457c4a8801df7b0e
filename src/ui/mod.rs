//! The Leptos components and the browser glue. No scheduling rule lives here.

mod about;
mod app;
mod attempts;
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
mod home;
mod host;
mod icons;
mod import;
mod lesson;
mod menu;
mod motion;
mod news;
mod play;
mod playground;
mod present;
mod prose;
mod route;
mod saves;
mod share;
mod storage;
mod terminal;
mod timeline;
mod tips;
mod why;
mod words;
mod worker;

/// Starts the app in the page.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        host::crashed(&cause);
        gloo::console::error!(cause);
    }));
    dom::find("#boot").inspect(|boot| boot.remove());
    leptos::mount::mount_to_body(app::App);
}
