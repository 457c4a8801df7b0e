//! Fits the board to its box: tries each layout on the page, and keeps the first in which nothing overflows.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::props::BoardProps;
use crate::{
    board::{Contents, Layout, Space},
    ui::{
        platform::{dom, language},
        widgets::drag,
    },
};

/// These keep the greatest height that they have had, so that the nodes stay put when the last pod leaves the queue.
const STEADY: &str = ".shelves, .news-slot";
/// A board that takes this height when it asks for it has no height of its own.
const PROBE_PX: i32 = 5000;

/// What a layout was chosen for. While that stays the same the layout only ever gets smaller, so it cannot flicker.
#[derive(Clone, PartialEq)]
struct Occasion {
    space: Space,
    /// Without its pods, whose number changes all the time.
    contents: Contents,
    rack_items: usize,
    has_question: bool,
}

struct Choice {
    occasion: Occasion,
    layout: Layout,
    most_pods: usize,
}

/// Keeps the `.board` around `nodes` fitted. Returns whether pods are drawn as dots, which need no fitting.
pub fn keep_fitted(props: BoardProps, nodes: NodeRef<Div>, contents: Memo<Contents>) -> Memo<bool> {
    let space = RwSignal::new(None);
    let overflow = RwSignal::new(None);
    let has_dots = Memo::new(move |_| {
        // Dots have no check boxes, so for a question the nodes rather scroll.
        let has_question = props.marks.marked.with(Option::is_some);
        let space = space.get().filter(|_| !has_question);
        let contents = contents.read();
        contents.needs_dots(space, overflow.get().as_ref()) || !has_question && contents.is_crowded()
    });
    let choice = StoredValue::new(None::<Choice>);
    let fit = move || {
        let nodes = nodes.try_get_untracked()??;
        let board: HtmlElement = nodes.closest(".board").ok()??.dyn_into().ok()?;
        // Nothing may move under a drag.
        if drag::is_dragging() {
            return None;
        }
        let measured = space_of(&board, space.get_untracked())?;
        space.maybe_update(|space| space.replace(measured) != Some(measured));
        let contents = contents.get_untracked();
        if has_dots.get_untracked() {
            choice.set_value(None);
            apply(&board, &contents.last_resort(measured), true);
            return None;
        }
        // The dots are about to be replaced, and the effect then comes back.
        if nodes.class_list().contains("compact") {
            return None;
        }
        let occasion = Occasion {
            space: measured,
            contents: Contents { pods: 0, ..contents.clone() },
            rack_items: props.rack.with_untracked(|rack| rack.taints.len() + rack.tolerations.len()),
            has_question: props.marks.marked.with_untracked(Option::is_some),
        };
        choice.update_value(|choice| *choice = choose(&board, &nodes, &contents, occasion, choice.take()));
        if choice.with_value(Option::is_none) {
            overflow.set(Some((contents, measured)));
        }
        Some(())
    };
    Effect::new(move || {
        props.rack.track();
        language::track();
        // Each memo comes before those that read it. Checking `has_dots` first would use up the news of their change.
        if !has_dots.get_untracked() {
            props.board.track();
            contents.track();
            props.held.track();
            props.marks.marked.track();
            props.marks.answers.track();
        }
        has_dots.track();
        if space.get_untracked().is_none() {
            // Building a page is a long task already. The first paint still waits for this.
            request_animation_frame(move || _ = fit());
        } else {
            // By then the page shows the change, and motion has not yet measured it.
            queue_microtask(move || _ = fit());
        }
    });
    on_resize(nodes, move || request_animation_frame(move || _ = fit()));
    has_dots
}

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

fn on_resize(nodes: NodeRef<Div>, react: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(react);
    let watcher = StoredValue::new_local((ResizeObserver::new(&callback), callback));
    Effect::new(move || {
        let Some(nodes) = nodes.get() else { return };
        for element in nodes.closest(".board").ok().flatten().iter().chain([&**nodes]) {
            watcher.with_value(|(observer, _)| observer.observe(element));
        }
    });
    on_cleanup(move || _ = watcher.try_with_value(|(observer, _)| observer.disconnect()));
}

/// `None` while the board is hidden. `last` is what the last call found.
fn space_of(board: &HtmlElement, last: Option<Space>) -> Option<Space> {
    let style = window().get_computed_style(&document().document_element()?).ok()??;
    let rem: f64 = style.get_property_value("font-size").ok()?.trim_end_matches("px").parse().ok()?;
    let width = board.client_width();
    // The probe costs two more layouts, and a box that is still the same needs none.
    let present = Space { width: f64::from(width) / rem, height: Some(f64::from(board.client_height()) / rem) };
    if last == Some(present) {
        return last;
    }
    dom::set_style(board, "contain", "size");
    dom::set_style(board, "contain-intrinsic-height", &format!("{PROBE_PX}px"));
    let height = board.client_height();
    dom::set_style(board, "contain", "");
    // A browser that does not know the second property gives such a board no height at all.
    let height = (50..PROBE_PX).contains(&height).then(|| f64::from(height) / rem);
    (width > 0).then_some(Space { height, ..present })
}

/// `None` if nothing fits.
fn choose(
    board: &HtmlElement,
    nodes: &Element,
    contents: &Contents,
    occasion: Occasion,
    last: Option<Choice>,
) -> Option<Choice> {
    let last = last.filter(|last| last.occasion == occasion && contents.pods * 2 >= last.most_pods);
    let most_pods = last.as_ref().map_or(0, |last| last.most_pods).max(contents.pods);
    let kept = last.map(|last| last.layout);
    let mut layouts = contents.layouts(occasion.space);
    layouts.retain(|layout| kept.is_none_or(|kept| layout.size <= kept.size));
    let scrolled = nodes.scroll_top();
    let layout = kept.filter(|_| fits(board, nodes)).or_else(|| {
        kept.into_iter().chain(layouts).find(|layout| {
            apply(board, layout, false);
            fits(board, nodes)
        })
    });
    let Some(layout) = layout else {
        apply(board, &contents.last_resort(occasion.space), true);
        nodes.set_scroll_top(scrolled);
        return None;
    };
    for part in dom::find_all_in(board, STEADY) {
        dom::set_style(&part, "--steady", &format!("{}px", part.get_bounding_client_rect().height()));
    }
    Some(Choice { occasion, layout, most_pods })
}

fn apply(board: &HtmlElement, layout: &Layout, scrolls: bool) {
    board.set_attribute("data-density", layout.density.code()).ok();
    for (name, is_set) in
        [("data-strip", layout.has_strip), ("data-beside", layout.has_shelves_beside), ("data-scrolls", scrolls)]
    {
        board.toggle_attribute_with_force(name, is_set).ok();
    }
    dom::set_style(board, "--dish", &format!("{}rem", layout.size));
    for (name, count) in
        [("--columns", layout.columns), ("--hall-columns", layout.domain_columns), ("--last-span", layout.last_span)]
    {
        dom::set_style(board, name, &count.to_string());
    }
    for part in dom::find_all_in(board, STEADY) {
        dom::set_style(&part, "--steady", "");
    }
}

/// It compares edges, because a scroll size would count a pod in flight.
fn fits(board: &HtmlElement, nodes: &Element) -> bool {
    let ends_within = |outer: &Element, selector: &str| {
        let edge = outer.get_bounding_client_rect().bottom() + 1.0;
        dom::find_all_in(outer, selector).iter().all(|inner| inner.get_bounding_client_rect().bottom() <= edge)
    };
    let is_whole = |text: &HtmlElement| text.scroll_width() <= text.client_width();
    ends_within(nodes, ".stall")
        && ends_within(board, ".shelves, .news-slot")
        && dom::find_all_in(board, ".shelves")
            .iter()
            .all(|shelves| ends_within(shelves, ".group, .rack button, .gauge"))
        && dom::find_all_in(board, ".stall-name, .tray-name, .chip code, .meters").iter().all(is_whole)
}
