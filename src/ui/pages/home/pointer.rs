//! The hand that shows the opening's next move.

use gloo::timers::callback::Interval;
use leptos::{html, prelude::*};

use crate::{
    board::Held,
    course::opening::{Target, suggested_move},
    ui::{platform::dom, play::Play, widgets::art::art},
};

/// Trays move and the window may be resized, so the hand keeps measuring.
const MEASURE_MS: u32 = 250;

fn selectors(held: &Held, target: &Target) -> [String; 2] {
    let source = match held {
        Held::Pod(pod) => format!("[data-tray='{}']", pod.name),
        Held::Taint(_) => ".rack .chip.lock".into(),
        Held::Toleration(_) | Held::Rule(_) => ".rack .chip.key".into(),
    };
    let target = match target {
        Target::Node(name) => format!("[data-stall='{name}']"),
        Target::Pod(pod) => format!("[data-tray='{}']", pod.name),
    };
    [source, target]
}

pub fn pointer(play: Play) -> AnyView {
    let has_seen_refusal =
        Memo::new(move |seen: Option<&bool>| play.hand.refusal.with(Option::is_some) || seen == Some(&true));
    let next =
        Memo::new(move |_| play.cluster(|cluster| suggested_move(cluster, &play.rack.get(), has_seen_refusal.get())));
    let element = NodeRef::<html::Div>::new();
    let is_measured = RwSignal::new(false);
    let measure = move || {
        let element = element.get_untracked()?;
        let (held, target) = next.get_untracked()?;
        let origin = element.get_bounding_client_rect();
        for (name, selector) in ["from", "to"].into_iter().zip(selectors(&held, &target)) {
            let place = dom::find(&selector)?.get_bounding_client_rect();
            let x = place.left() + place.width() / 2.0 - origin.left();
            let y = place.top() + place.height() / 2.0 - origin.top();
            dom::set_style(&element, &format!("--{name}"), &format!("{x:.0}px {y:.0}px"));
        }
        Some(())
    };
    StoredValue::new_local(Interval::new(MEASURE_MS, move || is_measured.set(measure().is_some())));
    let is_hidden = move || !is_measured.get() || play.hand.held.with(Option::is_some);
    view! {
        <div class="pointer" class:away=is_hidden node_ref=element>
            {art("art-hand")}
        </div>
    }
    .into_any()
}
