//! Motion that carries meaning: a pod flies to its node, bounces off it, or fades away. It compares where
//! pods were with where they are, so the engine needs to know nothing of it.

use std::{cell::RefCell, collections::BTreeMap};

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use crate::ui::platform::dom;

/// On a fuller board the motion would be a blur, and measuring it slow.
const MAX_PODS_MOVED: usize = 150;
/// On a phone the status strip covers about this much of the window's bottom.
const STATUS_STRIP_HEIGHT: f64 = 80.0;
const MAX_MOTION_MS: u32 = 1200;

thread_local! {
    /// The element that a drag has just let go of, and where. Its next motion starts there.
    static DROPPED: RefCell<Option<(HtmlElement, DomRect)>> = const { RefCell::new(None) };
}

/// The page before a change: each pod's element and position by uid, and the element that had the focus.
pub struct Before {
    pods: Option<BTreeMap<String, (HtmlElement, DomRect)>>,
    focused: Option<HtmlElement>,
}

fn is_motion_allowed() -> bool {
    !dom::media_matches("(prefers-reduced-motion: reduce)")
}

fn pod_positions() -> Option<BTreeMap<String, (HtmlElement, DomRect)>> {
    if dom::find(".stalls").is_some_and(|nodes| nodes.class_list().contains("compact")) {
        return None;
    }
    let elements = dom::find_all("[data-uid]");
    if elements.len() > MAX_PODS_MOVED || !is_motion_allowed() {
        return None;
    }
    let entry = |element: HtmlElement| {
        Some((element.get_attribute("data-uid")?, (element.clone(), element.get_bounding_client_rect())))
    };
    Some(elements.into_iter().filter_map(entry).collect())
}

pub fn measure() -> Before {
    let mut pods = pod_positions();
    for (element, place) in pods.iter_mut().flat_map(BTreeMap::values_mut) {
        if let Some(dropped) = dropped_place(element) {
            *place = dropped;
        }
    }
    Before { pods, focused: dom::focused() }
}

fn dropped_place(element: &HtmlElement) -> Option<DomRect> {
    DROPPED.with_borrow_mut(|dropped| dropped.take_if(|(source, _)| source == element)).map(|(_, place)| place)
}

pub fn play_from(before: Before) {
    request_animation_frame(move || {
        restore_focus(before.focused);
        let (Some(mut old), Some(new)) = (before.pods, pod_positions()) else { return };
        let in_view = |queue: &DomRect| queue.top() > 0.0 && queue.top() < dom::viewport().1 - STATUS_STRIP_HEIGHT;
        let queue = dom::find(".queue").map(|queue| queue.get_bounding_client_rect()).filter(in_view);
        let mut arrivals = 0;
        for (uid, (element, place)) in &new {
            let is_on_node = element.closest("[data-stall]").ok().flatten().is_some();
            match (old.remove(uid), &queue) {
                (Some((was, from)), _) if was != *element => animate(element, "fly", &from, place),
                // Every new pod starts from Pending, though the scheduler places it within the same instant.
                (None, Some(queue)) if is_on_node => {
                    let step = (f64::from(arrivals) * place.width() * 0.6) % (dom::viewport().0 / 2.0);
                    let from = DomRect::new_with_x_and_y(queue.left() + step, queue.top());
                    animate(element, "arrive", from.as_ref().unwrap_or(queue), place);
                    arrivals += 1;
                }
                (None, _) => animate(element, "appear", place, place),
                _ => {}
            }
        }
        for ghost in old.values().filter_map(|(element, place)| ghost_of(element, place, "fading")) {
            Timeout::new(MAX_MOTION_MS, move || ghost.remove()).forget();
        }
    });
}

/// A pod that changes its list becomes a new element, and a button that has done its job may be gone.
fn restore_focus(was: Option<HtmlElement>) {
    let Some(was) = was.filter(|was| !was.is_connected() && dom::focused().is_none()) else { return };
    let same = was.get_attribute("data-uid").and_then(|uid| dom::find(&format!("[data-uid='{uid}']")));
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(next) = same.or_else(|| dom::find(".untried [data-uid]")).or_else(|| dom::find(".stalls")) {
        next.focus_with_options(&options).ok();
    }
}

/// Starts one of the style sheet's motions, which runs between the element's own place and `other`.
fn animate(element: &HtmlElement, motion: &str, other: &DomRect, own: &DomRect) {
    dom::set_style(element, "--dx", &format!("{}px", other.left() - own.left()));
    dom::set_style(element, "--dy", &format!("{}px", other.top() - own.top()));
    element.remove_attribute("data-motion").ok();
    // Reading a size makes the browser notice the removal, so that the same motion can play twice.
    element.offset_width();
    element.set_attribute("data-motion", motion).ok();
}

/// Otherwise the motion would play again whenever its list is reordered.
pub fn end(element: &HtmlElement) {
    element.remove_attribute("data-motion").ok();
}

/// The pod goes to the node, or to the Pending group, and comes back.
pub fn bounce(uid: &str, node: Option<&str>) {
    let target = node.map_or(".stuck".to_string(), |name| format!("[data-stall='{name}'] .floor"));
    let Some(pod) = dom::find(&format!("[data-uid='{uid}']")) else { return };
    let Some(target) = dom::find(&target) else { return };
    if !is_motion_allowed() {
        return;
    }
    let (motion, other) = match dropped_place(&pod) {
        Some(place) => ("rebound", place),
        None => ("bounce", target.get_bounding_client_rect()),
    };
    animate(&pod, motion, &other, &pod.get_bounding_client_rect());
}

/// An inert copy of the element, fixed at this place.
pub fn ghost_of(element: &HtmlElement, place: &DomRect, class: &str) -> Option<HtmlElement> {
    let ghost: HtmlElement = element.clone_node_with_deep(true).ok()?.dyn_into().ok()?;
    for attribute in ["data-uid", "data-tray", "data-takes", "data-motion", "aria-pressed"] {
        ghost.remove_attribute(attribute).ok();
    }
    for (name, pixels) in [("left", place.left()), ("top", place.top()), ("width", place.width())] {
        dom::set_style(&ghost, name, &format!("{pixels}px"));
    }
    ghost.class_list().add_2("copy", class).and_then(|()| ghost.set_attribute("inert", "")).ok()?;
    document().body()?.append_child(&ghost).ok()?;
    Some(ghost)
}

pub fn record_drop(source: &HtmlElement, ghost: &HtmlElement) {
    DROPPED.set(Some((source.clone(), ghost.get_bounding_client_rect())));
    ghost.remove();
}

/// If the drop started no motion of its own, the pod slides back to its place.
pub fn settle_after_drop() {
    if let Some((source, place)) =
        DROPPED.take().filter(|(source, _)| is_motion_allowed() && source.has_attribute("data-uid"))
    {
        animate(&source, "fly", &place, &source.get_bounding_client_rect());
    }
}
