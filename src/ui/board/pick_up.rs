//! Picking up a pod, a taint or a rule. A drag, a tap and a key press share this code.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use leptos::{ev, prelude::*};

use super::props::BoardProps;
use crate::{
    api::Text,
    board::{BoardEvent, Held, MAX_IN_FULL},
    text::Message,
    ui::{
        platform::dom,
        widgets::{
            drag::{self, Draggable, TARGETS},
            text::text,
        },
    },
};

/// On a large board the pointer crosses many nodes on its way, and each preview is costly.
const HOVER_DELAY_MS: u32 = 150;

thread_local! {
    static HOVER_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// The item's name in `data-takes` and `data-holding`. A rule has the same targets as a toleration.
pub fn drag_token(held: &Held) -> &'static str {
    match held {
        Held::Pod(_) => "tray",
        Held::Toleration(_) | Held::Rule(_) => "key",
        Held::Taint(_) => "lock",
    }
}

fn hold_over(props: BoardProps, node: Option<Text>) {
    let set_hovered = move |node| props.send(BoardEvent::Hover(node));
    let is_large = props.board.try_with_untracked(|board| board.order.len() > MAX_IN_FULL).unwrap_or(false);
    if is_large && node.is_some() {
        set_hovered(None);
        HOVER_TIMER.set(Some(Timeout::new(HOVER_DELAY_MS, move || set_hovered(node))));
    } else {
        set_hovered(node);
        HOVER_TIMER.set(None);
    }
}

/// A taint that was picked up by a tap or a key press is previewed where the mouse or the focus is.
pub fn hold_taint_over(props: BoardProps, node: Option<Text>) {
    if props.held.with_untracked(|held| matches!(held, Some(Held::Taint(_)))) {
        hold_over(props, node);
    }
}

/// A button that picks this item up. Without a name, its face names it.
pub fn handle(props: BoardProps, held: Held, class: &'static str, name: Option<Message>, face: AnyView) -> AnyView {
    let name = name.map(text);
    let own = StoredValue::new(held.clone());
    // While a pod or a taint is held, a tap on anything in a node is meant for the node.
    let is_for_node = move || {
        class == "cut" && props.held.with_untracked(|held| held.as_ref().is_some_and(|held| drag_token(held) != "key"))
    };
    view! {
        <button
            type="button"
            class=class
            data-holds
            title=name
            aria-label=name
            aria-pressed=is_held(props, held)
            disabled=props.is_read_only
            on:pointerdown=move |event| press(props, own.get_value(), &event)
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:click=move |event| {
                if !is_for_node() {
                    tap(props, own.get_value(), &event)
                }
            }
        >
            {face}
        </button>
    }
    .into_any()
}

pub fn press(props: BoardProps, held: Held, event: &ev::PointerEvent) {
    if !props.is_read_only.get_untracked() {
        let draggable = Draggable {
            kind: drag_token(&held),
            on_lift: Box::new(move || props.send(BoardEvent::StartDrag(held.clone()))),
            on_over: Box::new(move |node| hold_over(props, node.map(Text::from))),
            on_miss: Box::new(move || props.send(BoardEvent::MissDrop)),
        };
        drag::press(event, draggable);
    }
}

/// Picks the item up, or puts it back if it is held. From the keyboard, the focus goes on to its targets.
pub fn tap(props: BoardProps, held: Held, event: &ev::MouseEvent) {
    event.stop_propagation();
    if props.held.get_untracked().as_ref() == Some(&held) {
        return props.send(BoardEvent::PutBack);
    }
    props.send(BoardEvent::PickUp(held));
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

pub fn is_held(props: BoardProps, held: Held) -> impl Fn() -> String + Send + Sync + 'static {
    move || props.held.with(|own| own.as_ref() == Some(&held)).to_string()
}
