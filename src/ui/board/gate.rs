//! A node's taints, on the gate or the rope in front of it.

use leptos::{ev, prelude::*};

use super::{chips, pick_up, props::BoardProps};
use crate::{
    api::{Effect, Taint, Text, Toleration},
    board::{BoardEvent, Held},
    text::msg,
    ui::widgets::{
        icons::{Icon, icon},
        motion,
        text::t,
    },
};

/// The barrier for these taints, if there are any. `locks` draws them.
pub fn barrier(taints: Memo<Vec<Taint>>, locks: impl Fn() -> AnyView + Send + Sync + Copy + 'static) -> AnyView {
    let class = Memo::new(move |_| {
        taints.with(|taints| {
            let is_soft = taints.iter().all(|taint| taint.effect == Effect::PreferNoSchedule);
            (!taints.is_empty()).then_some(if is_soft { "barrier rope" } else { "barrier gate" })
        })
    });
    let draw = move |class| {
        view! {
            <div class=class on:animationend=|event| motion::end(&event_target(&event))>
                {locks()}
            </div>
        }
    };
    (move || class.get().map(draw)).into_any()
}

pub fn gate(props: BoardProps, node: StoredValue<Text>, taints: Memo<Vec<Taint>>) -> AnyView {
    let chip = move |taint| taint_chip(props, node.get_value(), taint);
    barrier(taints, move || {
        view! { <For each=move || taints.get() key=ToString::to_string children=chip /> }.into_any()
    })
}

fn taint_chip(props: BoardProps, node: Text, taint: Taint) -> AnyView {
    let name = t!("board-taint-remove", taint = &taint, node = &node);
    let class = chips::lock_class(&taint);
    let offered = taint.clone();
    let stored_taint = StoredValue::new(taint.clone());
    let face = move || {
        stored_taint.with_value(|taint| match props.can_edit.get() {
            true => pick_up::handle(
                props,
                Held::Toleration(Toleration::fitting(taint)),
                "cut",
                Some(msg!("board-taint-cut", taint)),
                chips::badged_lock_face(props, taint),
            ),
            false => chips::badged_lock_face(props, taint),
        })
    };
    let title = t!("board-taint", taint = &taint);
    let remove = Callback::new(move |event: ev::MouseEvent| {
        // While something is held, the tap is meant for the node.
        if !props.is_holding() {
            event.stop_propagation();
            props.send(BoardEvent::RemoveTaint(node.clone(), taint.clone()));
        }
    });
    view! {
        <span class=class title=title>
            {face}
            <Show when=move || props.can_edit.get() || props.rack.with(|rack| rack.taints.contains(&offered))>
                <button
                    type="button"
                    class="remove"
                    aria-label=name
                    disabled=props.is_read_only
                    on:click=move |event| remove.run(event)
                >
                    {icon(Icon::Cross)}
                </button>
            </Show>
        </span>
    }
    .into_any()
}
