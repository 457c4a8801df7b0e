//! Motion that carries meaning: a pod flies to its node, unlocks its gate, bounces off it, or is thrown out. It compares
//! where pods were with where they are, so the engine needs to know nothing of it.

use std::{cell::RefCell, collections::BTreeMap};

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use crate::ui::platform::dom;

/// On a fuller board the motion would be a blur, and measuring it slow.
const MAX_PODS_MOVED: usize = 150;
const MAX_MOTION_MS: u32 = 1200;

thread_local! {
    /// The element that a drag has just let go of, and where. Its next motion starts there.
    static DROPPED: RefCell<Option<(HtmlElement, DomRect)>> = const { RefCell::new(None) };
}

/// A pod as the page shows it.
struct Seen {
    element: HtmlElement,
    place: DomRect,
    node: Option<HtmlElement>,
    is_terminating: bool,
}

/// The page before a change: each pod by its uid, and the element that had the focus.
pub struct Before {
    pods: Option<BTreeMap<String, Seen>>,
    focused: Option<HtmlElement>,
}

fn is_motion_allowed() -> bool {
    !dom::media_matches("(prefers-reduced-motion: reduce)")
}

fn around(element: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).ok()??.dyn_into().ok()
}

fn within(element: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    element.query_selector(selector).ok()??.dyn_into().ok()
}

fn pod_positions() -> Option<BTreeMap<String, Seen>> {
    if dom::find(".stalls").is_some_and(|nodes| nodes.class_list().contains("compact")) {
        return None;
    }
    let elements = dom::find_all("[data-uid]");
    if elements.len() > MAX_PODS_MOVED || !is_motion_allowed() {
        return None;
    }
    let entry = |element: HtmlElement| {
        let uid = element.get_attribute("data-uid")?;
        let seen = Seen {
            place: element.get_bounding_client_rect(),
            node: around(&element, "[data-stall]"),
            is_terminating: element.get_attribute("data-state").as_deref() == Some("Terminating"),
            element,
        };
        Some((uid, seen))
    };
    Some(elements.into_iter().filter_map(entry).collect())
}

pub fn measure() -> Before {
    let mut pods = pod_positions();
    for pod in pods.iter_mut().flat_map(BTreeMap::values_mut) {
        if let Some(dropped) = dropped_place(&pod.element) {
            pod.place = dropped;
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
        let queue = dom::find(".shelves").map(|shelves| shelves.get_bounding_client_rect());
        let mut arrivals = 0.0;
        let mut motions = Motions::default();
        for (uid, pod) in &new {
            let was = old.remove(uid);
            if pod.is_terminating && was.as_ref().is_some_and(|was| !was.is_terminating) {
                motions.ring_bell(pod);
            }
            match (was, &queue) {
                (Some(was), _) if was.element == pod.element => motions.shift(pod, &was),
                (Some(was), _) => motions.travel(pod, "fly", &was.place),
                // Every new pod starts from Pending, though the scheduler places it within the same instant.
                (None, Some(queue)) if pod.node.is_some() => {
                    let step = (arrivals * pod.place.width().min(64.0)) % (queue.width() / 2.0).max(1.0);
                    let top = queue.top().min(queue.bottom() - pod.place.height());
                    let from = DomRect::new_with_x_and_y(queue.left() + queue.width() / 4.0 + step, top);
                    motions.travel(pod, "arrive", from.as_ref().unwrap_or(queue));
                    arrivals += 1.0;
                }
                (None, _) if around(&pod.element, ".stuck").is_some() && motions.knock(pod).is_some() => {}
                (None, _) => motions.animate(&pod.element, "appear", &pod.place, &pod.place),
            }
        }
        for pod in old.values() {
            let is_thrown_out =
                pod.node.as_ref().is_some_and(|node| node.is_connected()) && motions.ring_bell(pod).is_some();
            if let Some(ghost) = ghost_of(&pod.element, &pod.place, if is_thrown_out { "thrown" } else { "fading" }) {
                Timeout::new(MAX_MOTION_MS, move || ghost.remove()).forget();
            }
        }
        motions.start();
    });
}

/// Motions are all measured first and then started together, since a change between two measurements forces a layout.
#[derive(Default)]
struct Motions {
    /// Each element with one of the style sheet's motions.
    planned: Vec<(HtmlElement, &'static str)>,
    /// Each element with a custom property, and its length in pixels.
    offsets: Vec<(HtmlElement, &'static str, f64)>,
}

impl Motions {
    /// A pod that stays in its list slides up to fill a gap.
    fn shift(&mut self, pod: &Seen, was: &Seen) {
        let distance = (pod.place.left() - was.place.left()).hypot(pod.place.top() - was.place.top());
        if distance > 2.0 && !pod.element.has_attribute("data-motion") {
            self.animate(&pod.element, "slide", &was.place, &pod.place);
        }
    }

    /// A pod that brings a key to a gate stops there to unlock it.
    fn travel(&mut self, pod: &Seen, motion: &'static str, from: &DomRect) {
        let has_key = within(&pod.element, ".chip.key").is_some();
        let Some(gate) = pod.node.as_ref().filter(|_| has_key).and_then(|node| within(node, ".gate")) else {
            return self.animate(&pod.element, motion, from, &pod.place);
        };
        let stop = in_front_of(&gate, &pod.place);
        if let Ok(Some(padlock)) = gate.query_selector(".art-padlock") {
            let padlock = padlock.get_bounding_client_rect();
            stop.set_x(padlock.left() + (padlock.width() - pod.place.width()) / 2.0);
            stop.set_y(padlock.bottom());
        }
        self.offset(&pod.element, ["--gate-x", "--gate-y"], &stop, &pod.place);
        self.animate(&pod.element, "unlock", from, &pod.place);
        self.planned.push((gate, "open"));
    }

    /// A new pod that fits nowhere tries a gate that is locked against it, and the stacks that are at their line.
    fn knock(&mut self, pod: &Seen) -> Option<()> {
        let spreads = within(&pod.element, ".chip.spread");
        let stacks = spreads.map_or(Vec::new(), |_| dom::find_all(".hall[data-full] .plates"));
        self.planned.extend(stacks.iter().map(|stack| (stack.clone(), "overflow")));
        let node = pod.element.get_attribute("data-locked-out-of");
        let gate = node.and_then(|node| dom::find(&format!("[data-stall='{node}'] .gate")));
        self.planned.extend(gate.clone().map(|gate| (gate, "hold")));
        let target = gate.or_else(|| stacks.into_iter().next())?;
        self.animate(&pod.element, "bounce", &in_front_of(&target, &pod.place), &pod.place);
        Some(())
    }

    /// `None` if the pod's node has no bell.
    fn ring_bell(&mut self, pod: &Seen) -> Option<()> {
        self.planned.push((within(pod.node.as_ref()?, ".chip.evicting")?, "ring"));
        Some(())
    }

    /// The motion runs between the element's own place and `other`.
    fn animate(&mut self, element: &HtmlElement, motion: &'static str, other: &DomRect, own: &DomRect) {
        self.offset(element, ["--dx", "--dy"], other, own);
        self.planned.push((element.clone(), motion));
    }

    fn offset(&mut self, element: &HtmlElement, [x, y]: [&'static str; 2], other: &DomRect, own: &DomRect) {
        self.offsets.push((element.clone(), x, other.left() - own.left()));
        self.offsets.push((element.clone(), y, other.top() - own.top()));
    }

    fn start(self) {
        let mut interrupted = None;
        for (element, _) in self.planned.iter().filter(|(element, _)| element.has_attribute("data-motion")) {
            end(element);
            interrupted = Some(element);
        }
        // Reading a size makes the browser notice the removals, so that the same motion can play twice.
        if let Some(element) = interrupted {
            element.offset_width();
        }
        for (element, name, pixels) in &self.offsets {
            dom::set_style(element, name, &format!("{pixels}px"));
        }
        for (element, motion) in &self.planned {
            element.set_attribute("data-motion", motion).ok();
        }
    }
}

/// Where a pod of this size stands when it has come up to the target from below.
fn in_front_of(target: &HtmlElement, pod: &DomRect) -> DomRect {
    let place = target.get_bounding_client_rect();
    let left = place.left() + (place.width() - pod.width()) / 2.0;
    DomRect::new_with_x_and_y(left, place.top() + place.height() * 0.6).unwrap_or(place)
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

/// Otherwise the motion would play again whenever its list is reordered.
pub fn end(element: &HtmlElement) {
    element.remove_attribute("data-motion").ok();
}

/// The pod goes to the node, or to the Pending group, and comes back.
pub fn bounce(uid: &str, node: Option<&str>) {
    let target = node.map_or(".stuck, .nowhere".to_string(), |name| format!("[data-stall='{name}'] .counter"));
    let Some(pod) = dom::find(&format!("[data-uid='{uid}']")) else { return };
    let Some(target) = dom::find(&target) else { return };
    if !is_motion_allowed() {
        return;
    }
    let own = pod.get_bounding_client_rect();
    let stop = in_front_of(&target, &own);
    let mut motions = Motions::default();
    motions.offset(&pod, ["--gate-x", "--gate-y"], &stop, &own);
    match dropped_place(&pod) {
        Some(place) => motions.animate(&pod, "rebound", &place, &own),
        None => motions.animate(&pod, "bounce", &stop, &own),
    }
    motions.start();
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
    // Outside the board, the copy inherits none of its sizes.
    if let Some(board) = around(element, ".board").or_else(|| dom::find(".board")) {
        dom::set_style(&ghost, "--dish", &HtmlElement::style(&board).get_property_value("--dish").ok()?);
        ghost.set_attribute("data-density", &board.get_attribute("data-density").unwrap_or_default()).ok();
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
        let mut motions = Motions::default();
        motions.animate(&source, "fly", &place, &source.get_bounding_client_rect());
        motions.start();
    }
}
