//! Picking up a pod, a taint or a rule. A drag, a tap and a key press share this code.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use leptos::{ev, prelude::*};

use super::{
    MAX_IN_FULL,
    play::{Held, Play},
};
use crate::{
    api::Text,
    ui::{
        platform::dom,
        widgets::{
            drag::{self, Draggable, TARGETS},
            vocabulary::t,
        },
    },
};

/// On a large board the pointer crosses many nodes on its way, and each preview is costly.
const HOVER_DELAY_MS: u32 = 150;

thread_local! {
    static HOVER_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn hold_over(play: Play, node: Option<String>) {
    let set_hovered = move |node: Option<String>| {
        if play.hovered_node.try_with_untracked(|hovered_node| *hovered_node != node) == Some(true) {
            play.hovered_node.set(node);
        }
    };
    let is_large = play.board.try_with_untracked(|board| board.order.len() > MAX_IN_FULL).unwrap_or(false);
    if is_large && node.is_some() {
        set_hovered(None);
        HOVER_TIMER.set(Some(Timeout::new(HOVER_DELAY_MS, move || set_hovered(node))));
    } else {
        set_hovered(node);
        HOVER_TIMER.set(None);
    }
}

/// A taint that was picked up by a tap or a key press is previewed where the mouse or the focus is.
pub fn hold_taint_over(play: Play, node: Option<Text>) {
    if play.held.with_untracked(|held| matches!(held, Some(Held::Taint(_)))) {
        hold_over(play, node.map(|name| name.to_string()));
    }
}

/// A button that picks this item up.
pub fn handle(play: Play, held: Held, class: &'static str, name: &str, face: AnyView) -> AnyView {
    let own = StoredValue::new(held.clone());
    // While a pod or a taint is held, a tap on anything in a node is meant for the node.
    let is_for_node = move || {
        class == "cut" && play.held.with_untracked(|held| held.as_ref().is_some_and(|held| held.kind() != "key"))
    };
    view! {
        <button
            type="button"
            class=class
            data-holds
            title=t(name)
            aria-label=t(name)
            aria-pressed=is_held(play, held)
            disabled=play.frozen
            on:pointerdown=move |event| press(play, own.get_value(), &event)
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:click=move |event| if !is_for_node() { tap(play, own.get_value(), &event) }
        >
            {face}
        </button>
    }
    .into_any()
}

pub fn press(play: Play, held: Held, event: &ev::PointerEvent) {
    if !play.frozen.get_untracked() {
        let draggable = Draggable {
            kind: held.kind(),
            on_lift: Box::new(move || play.lift(held.clone())),
            on_over: Box::new(move |node| hold_over(play, node)),
            on_miss: Box::new(move || drop(play.held.try_set(None))),
        };
        drag::press(event, draggable);
    }
}

/// Picks the item up, or puts it back if it is held. From the keyboard, the focus goes on to its targets.
pub fn tap(play: Play, held: Held, event: &ev::MouseEvent) {
    event.stop_propagation();
    if play.held.get_untracked().as_ref() == Some(&held) {
        return play.put_back();
    }
    play.pick(held);
    if dom::is_from_keyboard(event) {
        dom::focus_soon(&[TARGETS]);
    }
}

/// While something is held, the arrow keys go round its targets.
pub fn focus_next_target(event: ev::KeyboardEvent) {
    let targets = dom::find_all(TARGETS);
    let Some(at) = targets.iter().position(|target| Some(target) == dom::focused().as_ref()) else { return };
    let next = match &*event.key() {
        "ArrowRight" | "ArrowDown" => at + 1,
        "ArrowLeft" | "ArrowUp" => at + targets.len() - 1,
        _ => return,
    };
    event.prevent_default();
    targets[next % targets.len()].focus().ok();
}

pub fn is_held(play: Play, held: Held) -> impl Fn() -> String + Send + Sync + 'static {
    move || play.held.with(|own| own.as_ref() == Some(&held)).to_string()
}
