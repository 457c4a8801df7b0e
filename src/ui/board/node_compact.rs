//! A node in the compact view: its name, its taints as icons, and a dot for each pod. No dot has a signal or
//! a listener of its own, so that thousands of pods stay cheap.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{chips, node, pick_up, play::Play, pod};
use crate::{
    api::{NamespacedName, Pod, Taint, Text},
    ui::{
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            vocabulary::said,
        },
    },
    view::board::{NodeView, PodView},
};

#[derive(Default, PartialEq)]
struct CompactNodeState {
    node: Arc<NodeView>,
    /// The uid of the selected pod, if it is here.
    chosen: Option<Text>,
    preview_label: Option<String>,
}

impl CompactNodeState {
    fn of(play: Play, name: &Text) -> Option<CompactNodeState> {
        let is_here = |pod: &&Arc<Pod>| pod.node.as_ref() == Some(name);
        Some(CompactNodeState {
            node: play.board.with_untracked(|board| board.nodes.get(name).cloned())?,
            chosen: play.chosen.with_untracked(|pod| pod.as_ref().filter(is_here).map(|pod| pod.meta.uid.clone())),
            preview_label: play.preview.with_untracked(|preview| node::preview_label(preview.as_ref()?, name, true)),
        })
    }
}

/// Notifies each compact node only of its own changes. If each watched the board, every action would wake hundreds.
#[derive(Clone, Copy)]
pub struct CompactNodes(StoredValue<Vec<(Text, RwSignal<CompactNodeState>)>>);

impl CompactNodes {
    pub fn follow(play: Play) -> CompactNodes {
        let compact_nodes = CompactNodes(StoredValue::default());
        Effect::new(move || {
            play.board.with(|_| ());
            play.chosen.track();
            play.preview.track();
            compact_nodes.0.update_value(|all| {
                all.retain(|(_, shown)| !shown.is_disposed());
                for (name, shown) in all {
                    if let Some(new) =
                        CompactNodeState::of(play, name).filter(|new| shown.with_untracked(|old| old != new))
                    {
                        shown.set(new);
                    }
                }
            });
        });
        compact_nodes
    }
}

pub fn compact_node(play: Play, compact_nodes: CompactNodes, name: Text) -> AnyView {
    let node_name = StoredValue::new(name.clone());
    let shown = RwSignal::new(CompactNodeState::of(play, &name).unwrap_or_default());
    compact_nodes.0.update_value(|all| all.push((name.clone(), shown)));
    let on_click = move |event: ev::MouseEvent| {
        let dot = event_target::<Element>(&event).closest("[data-tray]").ok().flatten();
        let attribute = |name: &str| dot.as_ref()?.get_attribute(name);
        let key = attribute("data-namespace")
            .zip(attribute("data-tray"))
            .map(|(namespace, name)| NamespacedName::new(&namespace, &name));
        if let Some(key) = key
            && pod::tap_placed(play, &key, &event)
        {
            return;
        }
        if play.held.with_untracked(Option::is_some) {
            node::drop_on_node(play, node_name.get_value());
        } else {
            play.filter.set(node_name.get_value().to_string());
            dom::focus_soon(&[".stall-more", ".stalls"]);
        }
    };
    let chip_data =
        Memo::new(move |_| shown.with(|CompactNodeState { node, .. }| (node.taints.clone(), node.conditions.clone())));
    let marks = move || {
        let (taints, conditions) = chip_data.get();
        let taint = |taint: &Taint| view! { <span class=chips::lock_class(taint) title=taint.to_string()>{icon(Icon::lock(taint.effect))}</span> };
        (
            taints.iter().map(taint).collect_view(),
            conditions.first().map(|condition| view! { <span class="chip trouble">{*condition}</span> }),
        )
    };
    let dots = move || {
        shown.with(|CompactNodeState { node, chosen, .. }| {
            node.pods.iter().map(|pod| Dot::of(pod, chosen)).collect::<Vec<_>>()
        })
    };
    let accessible_name = move |CompactNodeState { node, .. }: &CompactNodeState| {
        said(&format!("Stall {}, {} trays, {} locks", node_name.get_value(), node.pods.len(), node.taints.len()))
    };
    view! {
        <div
            class=move || shown.with(|shown| format!("kiosk {}", node::hue_class(&shown.node)))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-fate=move || shown.with(|shown| shown.preview_label.clone())
            on:click=on_click
            on:mouseenter=move |_| pick_up::hold_taint_over(play, Some(node_name.get_value()))
            on:focusin=move |_| pick_up::hold_taint_over(play, Some(node_name.get_value()))
        >
            <button type="button" class="kiosk-name" title=name.to_string() aria-label=move || shown.with(accessible_name)>{name.to_string()}</button>
            <div class="dots" aria-hidden="true">{marks} <For each=dots key=Clone::clone children=Dot::view /></div>
        </div>
    }
    .into_any()
}

/// All that a dot shows. The whole value is the key in `For`, so only a dot that has changed is drawn again.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Dot {
    namespace: Text,
    name: Text,
    hue: usize,
    state: &'static str,
    is_selected: bool,
}

impl Dot {
    fn of(pod: &PodView, chosen: &Option<Text>) -> Dot {
        let NamespacedName { namespace, name } = pod.key.clone();
        Dot {
            namespace,
            name,
            hue: pod.hue,
            state: pod::state_name(pod.state),
            is_selected: chosen.as_ref() == Some(&pod.uid),
        }
    }

    fn view(self) -> impl IntoView {
        view! {
            <i
                class=format!("dot hue-{}", self.hue)
                title=self.name.clone()
                data-tray=self.name
                data-namespace=self.namespace
                data-state=self.state
                data-chosen=self.is_selected
                data-takes="key"
            />
        }
    }
}
