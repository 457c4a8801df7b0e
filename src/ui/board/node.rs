//! A node on the board, with its labels, taints, pods and meters.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{chips, drop_zone::drop_zone, gate::gate, pick_up, pod::pod_list, props::BoardProps, scenery::scenery};
use crate::{
    api::Text,
    board::{BoardEvent, Condition, Meter, NodeView, PodView, Preview},
    text::{Message, msg},
    ui::widgets::{
        icons::{Icon, icon},
        text::{t, text, worded},
    },
};

/// A node's element can outlive it for a moment; it then keeps what it last showed.
fn node_memo(props: BoardProps, name: Text) -> Memo<Arc<NodeView>> {
    Memo::new(move |last| props.board.with(|board| board.nodes.get(&name).or(last).cloned().unwrap_or_default()))
}

pub fn hue_class(node: &NodeView) -> String {
    node.hue.map_or("grey".into(), |hue| format!("hue-{hue}"))
}

/// What the preview predicts for the node: how many pods arrive, or on a compact node how many leave.
pub fn preview_label(preview: &Preview, name: &Text, is_compact: bool) -> Option<Message> {
    let going = preview.leaving_pods.iter().filter(|leaving| is_compact && leaving.node.as_ref() == Some(name)).count();
    match preview.arrivals.iter().find(|(node, _)| node == name).map(|(_, count)| count) {
        Some(count) if is_compact => Some(Message::verbatim(format!("+{count}"))),
        Some(count) => Some(msg!("preview-node-gains", count)),
        None => (going > 0).then(|| Message::verbatim(format!("−{going}"))),
    }
}

/// `last_held` is the pod that a refusal is about.
pub fn full_node(props: BoardProps, last_held: Memo<Option<PodView>>, name: Text) -> AnyView {
    let node_name = StoredValue::new(name.clone());
    let node = node_memo(props, name.clone());
    let chip_data = Memo::new(move |_| node.with(|node| (node.labels.clone(), node.conditions.clone())));
    let taints = Memo::new(move |_| node.with(|node| node.taints.clone()));
    let meters = Memo::new(move |_| {
        let is_scarce = |meter: &&Meter| props.board.with(|board| board.scarce.contains(&meter.resource));
        node.get().meters.iter().filter(is_scarce).cloned().collect::<Vec<_>>()
    });
    let is_locked_out = move || {
        last_held.get().is_some_and(|pod| node.get().repels(&pod))
            && props.fit.get().is_some_and(|fit| !fit.fits && fit.node == node_name.get_value())
    };
    let pods_here = Memo::new(move |_| node.with(|node| node.pods.clone()));

    let on_click = move |_| {
        let node = node_name.get_value();
        props.send(if props.is_holding() { BoardEvent::DropOnNode(node) } else { BoardEvent::ToggleMark(node) });
    };
    let open_menu = move |event: ev::MouseEvent| {
        if !props.is_holding() {
            event.stop_propagation();
            props.send(BoardEvent::OpenNodeMenu(node_name.get_value()));
        }
    };
    let chips = move || {
        let (labels, conditions) = chip_data.get();
        let domains = props.domain_label.get();
        // The domain's heading shows this label already.
        let is_domain_label = |label: &str| label.split('=').next() == domains.as_deref();
        view! {
            {conditions
                .into_iter()
                .map(|condition| view! { <span class="chip trouble">{text(condition.name())}</span> })
                .collect_view()}
            {chips::labels(labels.iter().filter(|label| !is_domain_label(label)).map(String::as_str).collect())}
        }
    };
    view! {
        <div
            class=move || node.with(|node| format!("stall {}", hue_class(node)))
            role="group"
            aria-label=t!("board-node", node = &name)
            data-stall=name.to_string()
            data-takes="tray lock key"
            data-locked-out=is_locked_out
            data-fate=move || Some(worded(&preview_label(&*props.preview.get()?, &node_name.get_value(), false)?))
            data-down=move || chip_data.with(|(.., conditions)| conditions.contains(&Condition::Offline))
            on:click=on_click
            on:mouseenter=move |_| pick_up::hold_taint_over(props, Some(node_name.get_value()))
            on:focusin=move |_| pick_up::hold_taint_over(props, Some(node_name.get_value()))
        >
            <div class="stall-head">
                <div class="awning"></div>
                <h2 class="stall-name" title=name.to_string()>
                    {chips::name(&name)}
                </h2>
                <button
                    type="button"
                    class="small-button stall-more"
                    hidden=move || !props.can_edit.get() || props.is_read_only.get()
                    aria-label=t!("board-node-menu", node = &name)
                    on:click=open_menu
                >
                    {icon(Icon::More)}
                </button>
            </div>
            <div class="inside">
                <div class="backdrop" aria-hidden="true">
                    {move || chip_data.with(|(labels, _)| scenery(labels))}
                </div>
                <div class="chips">{chips}</div>
                <div class="floor">{pod_list(props, pods_here)}</div>
            </div>
            <div class="counter">
                <div class="meters" title=t!("board-meters")>
                    {move || meters.get().into_iter().map(meter).collect_view()}
                </div>
                {gate(props, node_name, taints)}
                <div class="door">{drop_zone(props, name.clone())}</div>
            </div>
        </div>
    }
    .into_any()
}

fn meter(meter: Meter) -> AnyView {
    view! {
        <div class="meter">
            <span>{text(meter.name)}</span>
            <span class="bar" aria-hidden="true">
                <span style:width=format!("{}%", meter.percent)></span>
            </span>
            <span>{text(meter.text)}</span>
        </div>
    }
    .into_any()
}
