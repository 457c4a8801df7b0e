//! A modal dialog, on the browser's own element, which keeps the focus inside and closes on Escape.

use leptos::{html, prelude::*};

use super::{
    drag::TARGETS,
    icons::{Icon, icon},
    vocabulary::t,
};
use crate::ui::platform::dom;

/// Open for as long as it is in the view.
pub fn dialog(title: String, close: impl Fn() + Copy + 'static, body: AnyView) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    // An opener in a menu goes with the menu, and then the menu's own button stands in.
    let openers = StoredValue::new_local([dom::focused(), dom::find("button:has(+ dialog[open])")]);
    // The browser scrolls to what it focuses, which in a tall dialog would hide the title.
    Effect::new(move |_| element.get().map(|dialog| dialog.show_modal().map(|()| dialog.set_scroll_top(0))));
    on_cleanup(move || {
        let openers = openers.try_get_value().unwrap_or_default();
        request_animation_frame(move || {
            // A link in the dialog has led to another page, which has the focus.
            if dom::find("main h1:focus").is_some() {
                return;
            }
            let opener = openers.into_iter().flatten().find(|opener| opener.is_connected());
            // A form may have put a lock or key in hand, and a menu may have led to a question.
            let opener = dom::find(".news .confirm").or_else(|| dom::find(TARGETS)).or(opener);
            opener.or_else(|| dom::find(".stalls")).map(|opener| opener.focus());
        });
    });
    view! {
        <dialog class="dialog" aria-label=t(title.clone()) node_ref=element on:close=move |_| close()>
            <h2>{t(title.clone())}</h2>
            {body}
            <button type="button" class="button square close" aria-label="Close" on:click=move |_| close()>{icon(Icon::Cross)}</button>
        </dialog>
    }
    .into_any()
}
