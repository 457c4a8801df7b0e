//! A node on the board, with its labels, taints, pods and meters.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{
    chips,
    drop_zone::drop_zone,
    pick_up,
    play::{Held, Play},
    pod::pod_list,
};
use crate::{
    api::{Taint, Text, Toleration},
    session::gesture::Gesture,
    ui::widgets::{
        icons::{Icon, icon},
        vocabulary::t,
    },
    view::{
        board::{Meter, NodeView},
        preview::Preview,
    },
};

/// A node's element can outlive it for a moment; it then keeps what it last showed.
fn node_memo(play: Play, name: Text) -> Memo<Arc<NodeView>> {
    Memo::new(move |last| play.board.with(|board| board.nodes.get(&name).or(last).cloned().unwrap_or_default()))
}

pub fn hue_class(node: &NodeView) -> String {
    node.hue.map_or("grey".into(), |hue| format!("hue-{hue}"))
}

/// What the preview predicts for the node: how many pods arrive, or on a compact node how many leave.
pub fn preview_label(preview: &Preview, name: &Text, is_compact: bool) -> Option<String> {
    let going = preview.leaving_pods.iter().filter(|leaving| is_compact && leaving.node.as_ref() == Some(name)).count();
    match preview.arrivals.iter().find(|(node, _)| node == name).map(|(_, count)| count) {
        Some(count) if is_compact => Some(format!("+{count}")),
        Some(count) => Some(format!("+{count} would land")),
        None => (going > 0).then(|| format!("−{going}")),
    }
}

/// Puts the held pod or taint on the node.
pub fn drop_on_node(play: Play, node: Text) {
    match play.held.get_untracked() {
        Some(Held::Pod(pod)) => play.act(Gesture::Place(pod, node)),
        Some(Held::Taint(taint)) => play.act(Gesture::AddTaint(node, taint)),
        Some(Held::Toleration(_) | Held::Rule(_)) => {
            play.put_back();
            play.say("That goes on a tray. It is locks that go on stalls.", true);
        }
        None => {}
    }
}

pub fn full_node(play: Play, name: Text) -> AnyView {
    let node_name = StoredValue::new(name.clone());
    let marks = play.marks;
    let node = node_memo(play, name.clone());
    let chip_data =
        Memo::new(move |_| node.with(|node| (node.labels.clone(), node.taints.clone(), node.conditions.clone())));
    let meters = Memo::new(move |_| node.with(|node| node.meters.clone()));
    let pods_here = Memo::new(move |_| node.with(|node| node.pods.clone()));

    let on_click = move |_| {
        if play.held.with_untracked(Option::is_some) {
            drop_on_node(play, node_name.get_value());
        } else if marks.judged.with_untracked(Vec::is_empty) {
            marks.marked.update(|marked| {
                if let Some(marked) = marked
                    && !marked.remove(&node_name.get_value())
                {
                    marked.insert(node_name.get_value());
                }
            });
        }
    };
    let open_menu = move |event: ev::MouseEvent| {
        if play.held.with_untracked(Option::is_none) {
            event.stop_propagation();
            play.menu.set(Some(node_name.get_value()));
        }
    };
    let chips = move || {
        let (labels, taints, conditions) = chip_data.get();
        let domains = play.domains.get();
        // The domain's heading shows this label already.
        let is_domain_label = |label: &str| label.split('=').next() == domains.as_deref();
        view! {
            {conditions.into_iter().map(|condition| view! { <span class="chip trouble">{condition}</span> }).collect_view()}
            {chips::labels(labels.iter().filter(|label| !is_domain_label(label)).map(String::as_str).collect())}
            {taints.into_iter().map(|taint| taint_chip(play, node_name.get_value(), taint)).collect_view()}
        }
    };
    view! {
        <div
            class=move || node.with(|node| format!("stall {}", hue_class(node)))
            role="group"
            aria-label=t(format!("Stall {name}"))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-crowded=move || pods_here.with(|pods| pods.len() > 3)
            data-fate=move || preview_label(&*play.preview.get()?, &node_name.get_value(), false)
            data-down=move || chip_data.with(|(.., conditions)| conditions.contains(&"Offline"))
            on:click=on_click
            on:mouseenter=move |_| pick_up::hold_taint_over(play, Some(node_name.get_value()))
            on:focusin=move |_| pick_up::hold_taint_over(play, Some(node_name.get_value()))
        >
            <div class="awning"></div>
            <h2 class="stall-name" title=name.to_string()>{name.to_string()}</h2>
            <button type="button" class="small-button stall-more" hidden=move || !play.is_free.get() || play.frozen.get() aria-label=format!("Menu of {name}") on:click=open_menu>{icon(Icon::More)}</button>
            <div class="chips">{chips}</div>
            <div class="floor">{pod_list(play, pods_here)}</div>
            <div class="door">{drop_zone(play, node_name)}</div>
            <div class="counter" title=t("What the trays here request, not what they use")>{move || meters.get().into_iter().map(meter).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn taint_chip(play: Play, node: Text, taint: Taint) -> AnyView {
    let name = t(format!("Remove the lock {taint} from {node}"));
    let class = chips::lock_class(&taint);
    let offered = taint.clone();
    let stored_taint = StoredValue::new(taint.clone());
    let face = move || {
        stored_taint.with_value(|taint| match play.is_free.get() {
            true => pick_up::handle(
                play,
                Held::Toleration(Toleration::fitting(taint)),
                "cut",
                &format!("Cut a key from the lock {taint}"),
                chips::lock_face(taint),
            ),
            false => chips::lock_face(taint),
        })
    };
    let title = t(format!("The lock {taint}"));
    let remove = Callback::new(move |event: ev::MouseEvent| {
        // While something is held, the tap is meant for the node.
        if play.held.with_untracked(Option::is_none) {
            event.stop_propagation();
            play.act(Gesture::RemoveTaint(node.clone(), taint.clone()));
        }
    });
    view! {
        <span class=class title=title>
            {face}
            <Show when=move || play.is_free.get() || play.rack.with(|rack| rack.taints.contains(&offered))>
                <button type="button" class="remove" aria-label=name disabled=play.frozen on:click=move |event| remove.run(event)>{icon(Icon::Cross)}</button>
            </Show>
        </span>
    }
    .into_any()
}

fn meter(meter: Meter) -> AnyView {
    view! {
        <div class="meter">
            <span>{meter.name}</span>
            <span class="bar" aria-hidden="true"><span style:width=format!("{}%", meter.percent)></span></span>
            <span>{meter.text}</span>
        </div>
    }
    .into_any()
}
