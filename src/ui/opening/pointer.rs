//! The hand that shows the opening's next move.

use gloo::timers::callback::Interval;
use leptos::{html, prelude::*};

use super::state::Game;
use crate::{
    opening::Move,
    ui::{platform::dom, widgets::art::art},
};

/// Trays move and the window may be resized, so the hand keeps measuring.
const MEASURE_MS: u32 = 250;

/// What to pick up, and where to put it.
fn selectors(next: Move) -> Option<[String; 2]> {
    let tray = |name| format!("[data-tray='{name}']");
    let stall = |name| format!("[data-stall='{name}']");
    match next {
        Move::Place(pod, node) => Some([tray(pod.name), stall(node)]),
        Move::AddToleration(pod, _) => Some([".rack .chip.key".into(), tray(pod.name)]),
        Move::AddTaint(node, _) => Some([".rack .chip.lock".into(), stall(node)]),
        Move::RemoveTaint(..) => None,
    }
}

pub fn pointer(game: Game) -> AnyView {
    let element = NodeRef::<html::Div>::new();
    let is_measured = RwSignal::new(false);
    let measure = move || {
        let element = element.get_untracked()?;
        let next = game.0.with_untracked(|state| state.scene.suggested_move(&state.rack, state.has_seen_refusal))?;
        let origin = element.get_bounding_client_rect();
        for (name, selector) in ["from", "to"].into_iter().zip(selectors(next)?) {
            let place = dom::find(&selector)?.get_bounding_client_rect();
            let x = place.left() + place.width() / 2.0 - origin.left();
            let y = place.top() + place.height() / 2.0 - origin.top();
            dom::set_style(&element, &format!("--{name}"), &format!("{x:.0}px {y:.0}px"));
        }
        Some(())
    };
    StoredValue::new_local(Interval::new(MEASURE_MS, move || is_measured.set(measure().is_some())));
    let is_hidden = move || !is_measured.get() || game.0.with(|state| state.held.is_some());
    view! {
        <div class="pointer" class:away=is_hidden node_ref=element>
            {art("art-hand")}
        </div>
    }
    .into_any()
}
