//! A modal dialog, on the browser's own element, which keeps the focus inside and closes on Escape.

use std::cell::RefCell;

use leptos::{html, prelude::*};
use web_sys::HtmlElement;

use super::{
    drag::TARGETS,
    icons::{Icon, icon},
    text::{t, text},
};
use crate::{text::Message, ui::platform::dom};

thread_local! {
    static LAST_OPENER: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
}

/// The control on the page that opened the last dialog, or the menu that led to it.
pub fn last_opener() -> Option<HtmlElement> {
    LAST_OPENER.with_borrow(Clone::clone).filter(|opener| opener.is_connected())
}

/// Open for as long as it is in the view.
pub fn dialog(title: impl Into<Message>, close: impl Fn() + Copy + 'static, body: AnyView) -> AnyView {
    modal(title.into(), close, body, false)
}

/// A dialog that is only read. On a phone it leaves part of the page in view, and a tap there closes it.
pub fn sheet(title: impl Into<Message>, close: impl Fn() + Copy + 'static, body: AnyView) -> AnyView {
    let title = title.into();
    let body = view! {
        <div class="sheet-body" role="group" aria-label=text(&title) tabindex="0">
            {body}
        </div>
    };
    modal(title, close, body.into_any(), true)
}

fn modal(title: Message, close: impl Fn() + Copy + 'static, body: AnyView, is_sheet: bool) -> AnyView {
    let title = text(title);
    let element = NodeRef::<html::Dialog>::new();
    if let Some(opener) = dom::focused().filter(|focused| focused.closest("dialog") == Ok(None)) {
        LAST_OPENER.set(Some(opener));
    }
    // Where the focus returns. A button in a menu disappears with the menu, so the menu's own button is the fallback.
    let openers = StoredValue::new_local([dom::focused(), last_opener()]);
    // The browser scrolls to what it focuses, which in a tall dialog would hide the title.
    Effect::new(move |_| {
        if let Some(dialog) = element.get()
            && dialog.show_modal().is_ok()
        {
            dialog.set_scroll_top(0);
        }
    });
    on_cleanup(move || {
        let openers = openers.try_get_value().unwrap_or_default();
        request_animation_frame(move || {
            // A link in the dialog has led to another page, which has the focus.
            if dom::find("main h1:focus").is_some() {
                return;
            }
            let opener = openers.into_iter().flatten().find(|opener| opener.is_connected());
            // A menu may have led to a confirmation, and a form may have picked up a taint or a toleration.
            let opener = dom::find(".news .confirm").or_else(|| dom::find(TARGETS)).or(opener);
            if let Some(next) = opener.or_else(|| dom::find(".stalls")) {
                next.focus().ok();
            }
        });
    });
    // A sheet's children fill it, so a click on the element itself is one on its backdrop.
    let close_on_backdrop = move |click: web_sys::MouseEvent| {
        if is_sheet && click.target() == element.get_untracked().map(Into::into) {
            close();
        }
    };
    view! {
        <dialog
            class="dialog"
            class:sheet=is_sheet
            aria-label=title
            node_ref=element
            on:close=move |_| close()
            on:click=close_on_backdrop
        >
            <h2>{title}</h2>
            {body}
            <button type="button" class="button square close" aria-label=t!("app-close") on:click=move |_| close()>
                {icon(Icon::Cross)}
            </button>
        </dialog>
    }
    .into_any()
}
