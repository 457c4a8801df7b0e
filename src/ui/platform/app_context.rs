//! State that is made when a page first needs it, and then outlasts visits to other pages.

use std::cell::OnceCell;

use leptos::prelude::*;

thread_local! {
    static APP: OnceCell<Owner> = const { OnceCell::new() };
}

/// Call it once, in the app's body.
pub fn provide() {
    APP.with(|app| _ = app.set(Owner::current().unwrap_or_default()));
}

/// It works in event handlers too, which have no Leptos context.
pub fn get_or_init<T: Clone + Send + Sync + 'static>(init: impl FnOnce() -> T) -> T {
    let app = APP.with(|app| app.get_or_init(Owner::new).clone());
    app.with(|| {
        use_context().unwrap_or_else(|| {
            let state = untrack(init);
            provide_context(state.clone());
            state
        })
    })
}
