//! Picking things up: one way in for a drag, a tap and a key press.

use leptos::{ev, prelude::*};

use crate::ui::{
    dom,
    drag::{self, Draggable},
    play::{Held, Play},
};

/// What the held thing can be put on, for the keyboard.
pub const TARGETS: &str = ".board .target, .board[data-holding=key] [data-takes~=key]";

pub fn press(play: Play, held: Held, event: &ev::PointerEvent) {
    if !play.frozen.get_untracked() {
        let draggable = Draggable {
            kind: held.kind(),
            on_lift: Box::new(move || play.pick(held.clone())),
            on_over: Box::new(move |stall| drop(play.over.try_set(stall))),
            on_miss: Box::new(move || drop(play.held.try_set(None))),
        };
        drag::press(event, draggable);
    }
}

/// Picks the thing up, or puts it back if it is in hand. From the keyboard, the focus goes on to its targets.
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
pub fn walk_targets(event: ev::KeyboardEvent) {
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
