//! A stall in the compact view: its name, its locks as icons, and a dot for each tray. No dot has a signal or
//! a listener of its own, so that thousands of trays stay cheap.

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
struct Shown {
    node: Arc<NodeView>,
    /// The uid of the chosen tray, if it is here.
    chosen: Option<Text>,
    fate: Option<String>,
}

impl Shown {
    fn of(play: Play, name: &Text) -> Option<Shown> {
        let is_here = |pod: &&Arc<Pod>| pod.node.as_ref() == Some(name);
        Some(Shown {
            node: play.board.with_untracked(|board| board.nodes.get(name).cloned())?,
            chosen: play.chosen.with_untracked(|pod| pod.as_ref().filter(is_here).map(|pod| pod.meta.uid.clone())),
            fate: play.preview.with_untracked(|preview| node::fate(preview.as_ref()?, name, true)),
        })
    }
}

/// Tells each kiosk of its own changes alone. If each watched the board, every action would wake hundreds.
#[derive(Clone, Copy)]
pub struct CompactNodes(StoredValue<Vec<(Text, RwSignal<Shown>)>>);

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
                    if let Some(new) = Shown::of(play, name).filter(|new| shown.with_untracked(|old| old != new)) {
                        shown.set(new);
                    }
                }
            });
        });
        compact_nodes
    }
}

pub fn compact_node(play: Play, compact_nodes: CompactNodes, name: Text) -> AnyView {
    let (own, shown) = (StoredValue::new(name.clone()), RwSignal::new(Shown::of(play, &name).unwrap_or_default()));
    compact_nodes.0.update_value(|all| all.push((name.clone(), shown)));
    let on_click = move |event: ev::MouseEvent| {
        let dot = event_target::<Element>(&event).closest("[data-tray]").ok().flatten();
        let attribute = |name: &str| dot.as_ref()?.get_attribute(name);
        let key = attribute("data-namespace")
            .zip(attribute("data-tray"))
            .map(|(space, name)| NamespacedName::new(&space, &name));
        if key.is_some_and(|key| pod::tap_placed(play, &key, &event)) {
        } else if play.held.with_untracked(Option::is_some) {
            node::put_on(play, own.get_value());
        } else {
            play.filter.set(own.get_value().to_string());
            dom::focus_soon(&[".stall-more", ".stalls"]);
        }
    };
    let front = Memo::new(move |_| shown.with(|Shown { node, .. }| (node.taints.clone(), node.troubles.clone())));
    let marks = move || {
        let (taints, troubles) = front.get();
        let taint = |taint: &Taint| view! { <span class=chips::lock_class(taint) title=taint.to_string()>{icon(Icon::lock(taint.effect))}</span> };
        (
            taints.iter().map(taint).collect_view(),
            troubles.first().map(|trouble| view! { <span class="chip trouble">{*trouble}</span> }),
        )
    };
    let dots = move || {
        shown.with(|Shown { node, chosen, .. }| node.pods.iter().map(|pod| Dot::of(pod, chosen)).collect::<Vec<_>>())
    };
    let spoken = move |Shown { node, .. }: &Shown| {
        said(&format!("Stall {}, {} trays, {} locks", own.get_value(), node.pods.len(), node.taints.len()))
    };
    view! {
        <div
            class=move || shown.with(|shown| format!("kiosk {}", node::hue_class(&shown.node)))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-fate=move || shown.with(|shown| shown.fate.clone())
            on:click=on_click
            on:mouseenter=move |_| pick_up::hold_lock_over(play, Some(own.get_value()))
            on:focusin=move |_| pick_up::hold_lock_over(play, Some(own.get_value()))
        >
            <button type="button" class="kiosk-name" title=name.to_string() aria-label=move || shown.with(spoken)>{name.to_string()}</button>
            <div class="dots" aria-hidden="true">{marks} <For each=dots key=Clone::clone children=Dot::view /></div>
        </div>
    }
    .into_any()
}

/// All that a dot shows. It is its own key, so only one that has changed is drawn again.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Dot {
    namespace: Text,
    name: Text,
    hue: usize,
    state: &'static str,
    is_chosen: bool,
}

impl Dot {
    fn of(pod: &PodView, chosen: &Option<Text>) -> Dot {
        let NamespacedName { namespace, name } = pod.key.clone();
        Dot {
            namespace,
            name,
            hue: pod.hue,
            state: pod::state_name(pod.state),
            is_chosen: chosen.as_ref() == Some(&pod.uid),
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
                data-chosen=self.is_chosen
                data-takes="key"
            />
        }
    }
}
