//! Small helpers over the DOM.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Puts a view among elements that Leptos did not make. It stays reactive for as long as the caller's owner lives.
pub fn insert_before(parent: &Element, next: Option<&Element>, view: AnyView) {
    let mut state = view.build();
    state.mount(parent, next.map(AsRef::as_ref));
    StoredValue::new_local(state);
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    document().document_element().map_or(Vec::new(), |root| find_all_in(&root, selector))
}

pub fn find_all_in(parent: &web_sys::Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into().ok()).collect()
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok().filter(|element| document().body().as_ref() != Some(element))
}

/// Once the view has caught up, focuses the first selector that matches something.
pub fn focus_soon(selectors: &[&str]) {
    let selectors: Vec<String> = selectors.iter().map(ToString::to_string).collect();
    request_animation_frame(move || {
        if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
            element.focus().ok();
        }
    });
}

/// A tab that is not shown paints nothing, so there it waits only for a timer.
pub fn after_paint(work: impl FnOnce() + 'static) {
    let later = || set_timeout(work, Duration::ZERO);
    if document().hidden() { later() } else { request_animation_frame(later) }
}

/// Scrolls as little as is needed to bring the element into view.
pub fn reveal_soon(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = find(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    HtmlElement::style(element).set_property(name, value).ok();
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub fn viewport() -> (f64, f64) {
    document().document_element().map_or((0.0, 0.0), |root| (root.client_width().into(), root.client_height().into()))
}

/// A click made with Enter or Space has no click count. So has a scripted one, which is not trusted.
pub fn is_from_keyboard(click: &web_sys::MouseEvent) -> bool {
    click.detail() == 0 && click.is_trusted()
}

/// A directive for inputs: a phone must not correct or capitalise names and commands.
pub fn as_typed(input: web_sys::Element) {
    for (name, value) in
        [("autocorrect", "off"), ("autocapitalize", "off"), ("autocomplete", "off"), ("spellcheck", "false")]
    {
        input.set_attribute(name, value).ok();
    }
}

/// The style sheets' breakpoint, below which a page is one column.
pub fn is_narrow() -> bool {
    media_matches("(max-width: 899px)")
}
