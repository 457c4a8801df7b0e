//! A node in the compact view: its name, its taints as icons, and a dot for each pod. No dot has a signal or
//! a listener of its own, so that thousands of pods stay cheap.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{chips, node, pick_up, pod, props::BoardProps};
use crate::{
    api::{NamespacedName, Taint, Text},
    board::{BoardEvent, NodeView, PodView},
    text::{Message, msg},
    ui::widgets::{
        icons::{Icon, icon},
        text::{text, worded},
    },
};

#[derive(Default, PartialEq)]
struct CompactNodeState {
    node: Arc<NodeView>,
    /// The uid of the selected pod, if it is here.
    chosen: Option<Text>,
    preview_label: Option<Message>,
}

impl CompactNodeState {
    fn of(props: BoardProps, name: &Text) -> Option<CompactNodeState> {
        let selected = props.selected.get_untracked().filter(|(_, node)| node.as_ref() == Some(name));
        Some(CompactNodeState {
            node: props.board.with_untracked(|board| board.nodes.get(name).cloned())?,
            chosen: selected.map(|(uid, _)| uid),
            preview_label: props.preview.with_untracked(|preview| node::preview_label(preview.as_ref()?, name, true)),
        })
    }
}

/// Notifies each compact node only of its own changes. If each watched the board, every action would wake hundreds.
#[derive(Clone, Copy)]
pub struct CompactNodes(StoredValue<Vec<(Text, RwSignal<CompactNodeState>)>>);

impl CompactNodes {
    pub fn follow(props: BoardProps) -> CompactNodes {
        let compact_nodes = CompactNodes(StoredValue::default());
        Effect::new(move || {
            props.board.with(|_| ());
            props.selected.with(|_| ());
            props.preview.with(|_| ());
            compact_nodes.0.update_value(|all| {
                all.retain(|(_, shown)| !shown.is_disposed());
                for (name, shown) in all {
                    if let Some(new) =
                        CompactNodeState::of(props, name).filter(|new| shown.with_untracked(|old| old != new))
                    {
                        shown.set(new);
                    }
                }
            });
        });
        compact_nodes
    }
}

pub fn compact_node(props: BoardProps, compact_nodes: CompactNodes, name: Text) -> AnyView {
    let node_name = StoredValue::new(name.clone());
    let shown = RwSignal::new(CompactNodeState::of(props, &name).unwrap_or_default());
    compact_nodes.0.update_value(|all| all.push((name.clone(), shown)));
    let on_click = move |event: ev::MouseEvent| {
        let dot = event_target::<Element>(&event).closest("[data-tray]").ok().flatten();
        let attribute = |name: &str| dot.as_ref()?.get_attribute(name);
        let key = attribute("data-namespace")
            .zip(attribute("data-tray"))
            .map(|(namespace, name)| NamespacedName::new(&namespace, &name));
        if let Some(key) = key
            && pod::tap_placed(props, &key, &event)
        {
            return;
        }
        let node = node_name.get_value();
        props.send(if props.is_holding() { BoardEvent::DropOnNode(node) } else { BoardEvent::ZoomIn(node) });
    };
    let chip_data =
        Memo::new(move |_| shown.with(|CompactNodeState { node, .. }| (node.taints.clone(), node.conditions.clone())));
    let marks = move || {
        let (taints, conditions) = chip_data.get();
        let taint = |taint: &Taint| {
            view! {
                <span class=chips::lock_class(taint) title=taint.to_string()>
                    {icon(Icon::lock(taint.effect))}
                </span>
            }
        };
        (
            taints.iter().map(taint).collect_view(),
            conditions.first().map(|condition| view! { <span class="chip trouble">{text(condition.name())}</span> }),
        )
    };
    let dots = move || {
        shown.with(|CompactNodeState { node, chosen, .. }| {
            node.pods.iter().map(|pod| Dot::of(pod, chosen)).collect::<Vec<_>>()
        })
    };
    let accessible_name = move |CompactNodeState { node, .. }: &CompactNodeState| {
        worded(&msg!(
            "board-node-compact",
            node = node_name.get_value(),
            pods = node.pods.len(),
            taints = node.taints.len()
        ))
    };
    view! {
        <div
            class=move || shown.with(|shown| format!("kiosk {}", node::hue_class(&shown.node)))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-fate=move || shown.with(|shown| shown.preview_label.as_ref().map(worded))
            on:click=on_click
            on:mouseenter=move |_| pick_up::hold_taint_over(props, Some(node_name.get_value()))
            on:focusin=move |_| pick_up::hold_taint_over(props, Some(node_name.get_value()))
        >
            <button
                type="button"
                class="kiosk-name"
                title=name.to_string()
                aria-label=move || shown.with(accessible_name)
            >
                {name.to_string()}
            </button>
            <div class="dots" aria-hidden="true">
                {marks}
                <For each=dots key=Clone::clone children=Dot::view />
            </div>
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
        Dot { namespace, name, hue: pod.hue, state: pod.state.code(), is_selected: chosen.as_ref() == Some(&pod.uid) }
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
