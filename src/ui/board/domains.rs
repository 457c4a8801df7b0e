//! The nodes: all in one grid or grouped into domains, in full or compact, and narrowed by the filter.

use leptos::prelude::*;

use super::{
    node::full_node,
    node_compact::{CompactNodes, compact_node},
    pick_up,
    play::Play,
};
use crate::{
    api::Text,
    cluster::NodeState,
    session::{gesture::Gesture, node_actions::NodeAction},
    ui::widgets::{
        icons::{Icon, icon},
        vocabulary::t,
    },
    view::domains::{self, Domain},
};

/// With more nodes than this in view, they are drawn compact.
pub const MAX_IN_FULL: usize = 12;

/// The workload whose pods are counted. The playground takes the first one until the user chooses.
pub fn watched(play: Play) -> Option<Text> {
    let chosen = play.watched.get();
    if !play.is_sandbox {
        return chosen;
    }
    let all = play.workloads.get();
    let listed = |name: Text| all.iter().find(|own| ***own == *name.trim_start_matches("default/"));
    chosen.and_then(listed).or(all.first()).cloned()
}

pub fn node_grid(play: Play) -> AnyView {
    let shown = Memo::new(move |_| play.filter.with(|filter| play.board.with(|board| board.matching(filter))));
    let is_compact = Memo::new(move |_| shown.with(Vec::len) > MAX_IN_FULL);
    let all = Memo::new(move |_| {
        let Some(label) = play.domains.get() else { return Vec::new() };
        let watched = watched(play);
        play.cluster(|cluster| domains::domains(cluster, &label, watched.as_deref()))
    });
    let compact_nodes = CompactNodes::follow(play);
    let list = move |names: Memo<Vec<Text>>| {
        let rows = move || names.get().into_iter().map(|name| (name, is_compact.get())).collect::<Vec<_>>();
        let row = move |(name, is_compact)| {
            if is_compact { compact_node(play, compact_nodes, name) } else { full_node(play, name) }
        };
        view! { <For each=rows key=Clone::clone children=row /> }.into_any()
    };
    let domain = move |value: Option<Text>| {
        let domain = Memo::new(move |last: Option<&Domain>| {
            all.with(|all| all.iter().find(|domain| domain.value == value).or(last).cloned().unwrap_or_default())
        });
        let names = Memo::new(move |_| match play.filter.with(String::is_empty) {
            true => domain.with(|domain| domain.nodes.clone()),
            false => domain.with(|domain| {
                shown.with(|shown| shown.iter().filter(|name| domain.nodes.contains(name)).cloned().collect())
            }),
        });
        view! {
            <div class="hall" role="group" aria-label=move || domain.with(|domain| domain.title.clone()) hidden=move || names.with(Vec::is_empty) style=("--stalls", move || names.with(Vec::len).to_string())>
                {head(play, domain)}
                <div class="hall-stalls">{list(names)}</div>
            </div>
        }
        .into_any()
    };
    let values = Memo::new(move |_| all.with(|all| all.iter().map(|domain| domain.value.clone()).collect::<Vec<_>>()));
    let is_grouped = Memo::new(move |_| !values.with(Vec::is_empty));
    let nothing = move || {
        let text =
            if play.filter.with(String::is_empty) { "There are no stalls." } else { "No stall matches the filter." };
        shown.with(Vec::is_empty).then(|| view! { <p class="nothing">{t(text)}</p> })
    };
    view! {
        <div class="stalls" class:grouped=is_grouped class:compact=is_compact tabindex="-1" on:mouseleave=move |_| pick_up::hold_taint_over(play, None)>
            {move || match is_grouped.get() {
                true => view! { <For each=move || values.get() key=Clone::clone children=domain /> }.into_any(),
                false => list(shown),
            }}
            {nothing}
        </div>
    }
    .into_any()
}

fn head(play: Play, domain: Memo<Domain>) -> AnyView {
    let switch = move |_| {
        let Domain { nodes, is_offline, .. } = domain.get_untracked();
        let state = if is_offline { NodeState::Healthy } else { NodeState::Offline };
        play.act(Gesture::NodeAction(nodes, NodeAction::SetState(state)));
    };
    let name = move || {
        domain.with(|domain| {
            if domain.is_offline {
                format!("Bring {} back", domain.title)
            } else {
                format!("Take {} offline", domain.title)
            }
        })
    };
    view! {
        <div class="hall-head">
            <span class="eyebrow">{move || domain.with(|domain| domain.title.clone())}</span>
            <code class:over=move || domain.with(|domain| domain.is_over_skew)>{move || domain.with(|domain| domain.count_text.clone())}</code>
            <button type="button" class="small-button" hidden=move || !play.is_free.get() disabled=play.frozen aria-label=name title=name on:click=switch>{icon(Icon::Power)}</button>
        </div>
    }
    .into_any()
}
