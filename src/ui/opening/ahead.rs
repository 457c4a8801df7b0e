//! The opening, played while the app is still on its way. It is all that the main wasm has.
//!
//! Both share the page's first `<main>`. When the app arrives it adds the world map below the puzzles, and leaves them
//! running until the visitor goes elsewhere.

use std::{any::Any, cell::RefCell};

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::ui::platform::{dom, route::Route};

thread_local! {
    /// Dropping it ends the puzzles.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

/// The page's first `<main>`, until the app has no more use for it.
pub fn first_main() -> Option<HtmlElement> {
    dom::find("#first")
}

pub fn run() {
    let Some(main) = first_main() else { return };
    main.set_class_name("home");
    let parent = main.clone();
    let show = move || dom::insert_before(&parent, dom::find("#boot").as_deref(), super::opening());
    MOUNTED.set(Some(Box::new(mount_to(main, show))));
}

/// Call it before the app draws.
pub fn close_unless_home() {
    if MOUNTED.with_borrow(Option::is_none) || Route::current() != Route::Map {
        close();
    }
}

fn close() {
    drop(MOUNTED.take());
    if let Some(main) = first_main() {
        main.remove();
    }
}

/// Puts the rest of the home page below the running puzzles, for as long as the caller's page lives.
pub fn join(main: HtmlElement, rest: AnyView) {
    dom::insert_before(&main, None, rest);
    on_cleanup(close);
}
