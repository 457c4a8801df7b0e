//! The opening as a small program of its own, which is played while the app is still on its way.
//!
//! Both share the page's first `<main>`. When the app arrives it adds the world map below the puzzles, and leaves them
//! running until the visitor goes elsewhere. `public/load.js` starts both, and passes their calls on.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::{
    text::Vocabulary,
    ui::{
        platform::{dom, host, presenter_mode},
        widgets::vocabulary,
    },
};

/// The page's first `<main>`, until the app has no more use for it.
pub fn first_main() -> Option<HtmlElement> {
    dom::find("#first")
}

/// In the small program: shows the puzzles.
pub fn run() {
    let Some(main) = first_main() else { return };
    main.set_class_name("home");
    let parent = main.clone();
    let show = move || dom::insert_before(&parent, dom::find("#boot").as_deref(), super::opening());
    let mut mounted = Some(mount_to(main, show));
    let follow = |uses_kubernetes_words, is_presenting| {
        vocabulary::choose(if uses_kubernetes_words { Vocabulary::Kubernetes } else { Vocabulary::Kitchen });
        presenter_mode::set(is_presenting);
    };
    host::offer_opening(follow, move || drop(mounted.take()));
}

/// In the app: puts the rest of the home page below the running puzzles, for as long as the caller's page lives.
pub fn join(main: HtmlElement, rest: AnyView) {
    Effect::new(|| host::tell_opening(vocabulary::current() == Vocabulary::Kubernetes, presenter_mode::is_on()));
    dom::insert_before(&main, None, rest);
    on_cleanup(host::close_opening);
}
