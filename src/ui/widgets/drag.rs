//! Dragging, by mouse or touch. A drag only picks an item up and then clicks its target, so it shares
//! every rule with tap-then-tap and the keyboard.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::{Interval, Timeout},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent};

use super::motion;
use crate::ui::platform::dom;

/// A press that moves less than this many pixels is a tap.
const DRAG_THRESHOLD_PX: f64 = 6.0;
/// A finger that rests this long on an item has picked it up, and no longer scrolls the page.
const LONG_PRESS_MS: u32 = 250;
/// Within this many pixels of the window's top or bottom, a drag scrolls the page.
const SCROLL_EDGE_PX: f64 = 56.0;

pub struct Draggable {
    /// Targets list the kinds that they take in `data-takes`.
    pub kind: &'static str,
    pub on_lift: Box<dyn Fn()>,
    /// Called with the name of the node that it is over, if any.
    pub on_over: Box<dyn Fn(Option<String>)>,
    /// Called when it is let go over no target.
    pub on_miss: Box<dyn Fn()>,
}

impl Draggable {
    /// For an item whose only effect is the click on its target.
    pub fn of_kind(kind: &'static str) -> Draggable {
        Draggable { kind, on_lift: Box::new(|| ()), on_over: Box::new(drop), on_miss: Box::new(|| ()) }
    }
}

struct Drag {
    draggable: Draggable,
    source: HtmlElement,
    pointer: i32,
    start: (f64, f64),
    at: (f64, f64),
    /// The copy that follows the pointer, once the press has become a drag.
    ghost: Option<HtmlElement>,
    target: Option<HtmlElement>,
    /// Whether the touch is known to be a drag, and no scroll.
    owns_touch: bool,
    _listeners: Vec<EventListener>,
    _scrolling: Interval,
    _long_press: Option<Timeout>,
}

thread_local! {
    static DRAG: RefCell<Option<Drag>> = const { RefCell::new(None) };
}

fn position(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// Call on `pointerdown`.
pub fn press(event: &PointerEvent, draggable: Draggable) {
    let source = event.current_target().and_then(|target| target.dyn_into().ok());
    let Some(source) = source else { return };
    if event.button() != 0 || !event.is_primary() {
        return;
    }
    finish(false);
    let listen = |name, react: fn(&PointerEvent)| {
        EventListener::new(&window(), name, move |event| {
            let is_ours = |event: &&PointerEvent| {
                DRAG.with_borrow(|drag| drag.as_ref().is_some_and(|drag| drag.pointer == event.pointer_id()))
            };
            if let Some(event) = event.dyn_ref().filter(is_ours) {
                react(event);
            }
        })
    };
    DRAG.set(Some(Drag {
        draggable,
        source,
        pointer: event.pointer_id(),
        start: position(event),
        at: position(event),
        ghost: None,
        target: None,
        owns_touch: false,
        _listeners: vec![
            listen("pointermove", |event| with_drag(|drag| drag.follow(position(event)))),
            listen("pointerup", |_| finish(true)),
            listen("pointercancel", |_| finish(false)),
            // A long press would otherwise open the browser's menu.
            EventListener::new_with_options(
                &window(),
                "contextmenu",
                EventListenerOptions::enable_prevent_default(),
                prevent_scroll,
            ),
            EventListener::new(&window(), "keydown", |event| {
                if event.dyn_ref::<web_sys::KeyboardEvent>().is_some_and(|press| press.key() == "Escape") {
                    finish(false);
                }
            }),
        ],
        _scrolling: Interval::new(16, || with_drag(Drag::scroll)),
        _long_press: (event.pointer_type() != "mouse")
            .then(|| Timeout::new(LONG_PRESS_MS, || with_drag(Drag::mark_long_press))),
    }));
}

/// Keeps a drag's touch from the browser, which would scroll the page, or take a quick drop for a fling and then
/// swallow the next tap. Call on the element's own `touchmove`: the listener must be there before the touch begins.
pub fn prevent_scroll(event: &web_sys::Event) {
    let owns_touch = DRAG.with_borrow(|drag| drag.as_ref().is_some_and(|drag| drag.owns_touch));
    if owns_touch && event.cancelable() {
        event.prevent_default();
    }
}

/// Whether a finger that starts on the element may scroll in this direction. Only a shelf scrolls sideways.
fn may_scroll(element: &HtmlElement, is_sideways: bool) -> bool {
    let style = window().get_computed_style(element).ok().flatten();
    match style.and_then(|style| style.get_property_value("touch-action").ok()).as_deref() {
        Some("none") => false,
        Some("pan-x") => is_sideways,
        _ => !is_sideways,
    }
}

pub fn cancel() {
    finish(false);
}

fn mark_page_as_dragging(is_dragging: bool) {
    if let Some(body) = document().body() {
        body.toggle_attribute_with_force("data-dragging", is_dragging).ok();
    }
}

/// Whether a press has become a drag.
pub fn is_dragging() -> bool {
    document().body().is_some_and(|body| body.has_attribute("data-dragging"))
}

fn with_drag(act: impl FnOnce(&mut Drag)) {
    DRAG.with_borrow_mut(|drag| {
        if let Some(drag) = drag {
            act(drag);
        }
    });
}

impl Drag {
    fn mark_long_press(&mut self) {
        self.owns_touch = true;
        self.source.toggle_attribute_with_force("data-gripped", true).ok();
    }

    fn follow(&mut self, (x, y): (f64, f64)) {
        self.at = (x, y);
        // Ask before any change to the page, which would force a layout.
        let under = document().element_from_point(x as f32, y as f32);
        let across = x - self.start.0;
        let down = y - self.start.1;
        if self.ghost.is_none() && across.hypot(down) >= DRAG_THRESHOLD_PX {
            // Only the first move can still be kept from the browser.
            self.owns_touch |= !may_scroll(&self.source, across.abs() > down.abs());
            self.ghost = motion::ghost_of(&self.source, &self.source.get_bounding_client_rect(), "ghost");
            self.source.toggle_attribute_with_force("data-lifted", true).ok();
            mark_page_as_dragging(true);
            (self.draggable.on_lift)();
        }
        let Some(ghost) = &self.ghost else { return };
        dom::set_style(ghost, "translate", &format!("{across}px {down}px"));
        let target = under.and_then(|element| {
            element.closest(&format!("[data-takes~={}]", self.draggable.kind)).ok()??.dyn_into().ok()
        });
        if target != self.target {
            self.set_target(target);
        }
    }

    fn set_target(&mut self, target: Option<HtmlElement>) {
        for (element, is_over) in [(&self.target, false), (&target, true)] {
            if let Some(element) = element {
                element.toggle_attribute_with_force("data-over", is_over).ok();
            }
        }
        (self.draggable.on_over)(target.as_ref().and_then(|target| target.get_attribute("data-stall")));
        self.target = target;
    }

    /// Scrolls the playground's list of nodes while the pointer is just inside its top or bottom.
    fn scroll_node_list(&mut self) {
        let Some(nodes) = dom::find(".stalls") else { return };
        if self.ghost.is_none() || nodes.scroll_height() <= nodes.client_height() {
            return;
        }
        let place = nodes.get_bounding_client_rect();
        let (x, y) = self.at;
        let is_inside = (place.left()..place.right()).contains(&x) && (place.top()..place.bottom()).contains(&y);
        let scroll_by =
            (y - place.top() - SCROLL_EDGE_PX / 2.0).min(0.0) + (y - place.bottom() + SCROLL_EDGE_PX / 2.0).max(0.0);
        if is_inside && scroll_by != 0.0 {
            nodes.scroll_by_with_x_and_y(0.0, scroll_by / 3.0);
            self.follow(self.at);
        }
    }

    fn scroll(&mut self) {
        self.scroll_node_list();
        let y = self.at.1;
        let moved = y - self.start.1;
        let scroll_by = if moved < 0.0 {
            (y - SCROLL_EDGE_PX / 2.0).min(0.0)
        } else {
            (y - (dom::viewport().1 - SCROLL_EDGE_PX)).max(0.0)
        };
        if self.ghost.is_some() && scroll_by != 0.0 {
            window().scroll_by_with_x_and_y(0.0, (scroll_by / 4.0).clamp(-14.0, 14.0));
            self.follow(self.at);
        }
    }
}

fn finish(dropped: bool) {
    let Some(mut drag) = DRAG.take() else { return };
    drag.source.remove_attribute("data-gripped").ok();
    let Some(ghost) = drag.ghost.take() else { return };
    let target = if dropped { drag.target.clone() } else { None };
    drag.set_target(None);
    drag.source.remove_attribute("data-lifted").ok();
    mark_page_as_dragging(false);
    motion::record_drop(&drag.source, &ghost);
    match target {
        Some(target) => target.click(),
        None => (drag.draggable.on_miss)(),
    }
    motion::settle_after_drop();
    // The browser follows a mouse drag with a click of its own, which must not count as a tap.
    let options = EventListenerOptions::run_in_capture_phase();
    let swallow = EventListener::once_with_options(&window(), "click", options, web_sys::Event::stop_propagation);
    Timeout::new(0, move || drop(swallow)).forget();
}

/// A CSS selector for the buttons that the held item can be put on, for the keyboard.
pub const TARGETS: &str =
    ".board .target, .board[data-holding=key] button[data-takes~=key], .board[data-holding] .kiosk-name";
