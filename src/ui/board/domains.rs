//! The nodes: all in one grid or grouped into domains, in full or compact, and narrowed by the filter.

use leptos::prelude::*;

use super::{
    node::full_node,
    node_compact::{CompactNodes, compact_node},
    pick_up,
    props::BoardProps,
};
use crate::{
    api::Text,
    board::{BoardEvent, Domain},
    text::msg,
    ui::widgets::{
        icons::{Icon, icon},
        text::{text, worded},
    },
};

/// With more nodes than this in view, they are drawn compact.
pub const MAX_IN_FULL: usize = 12;

pub fn node_grid(props: BoardProps) -> AnyView {
    let shown = Memo::new(move |_| props.filter.with(|filter| props.board.with(|board| board.matching(filter))));
    let is_compact = Memo::new(move |_| shown.with(Vec::len) > MAX_IN_FULL);
    let all = props.domains;
    let compact_nodes = CompactNodes::follow(props);
    let list = move |names: Memo<Vec<Text>>| {
        let rows = move || names.get().into_iter().map(|name| (name, is_compact.get())).collect::<Vec<_>>();
        let row = move |(name, is_compact)| {
            if is_compact { compact_node(props, compact_nodes, name) } else { full_node(props, name) }
        };
        view! { <For each=rows key=Clone::clone children=row /> }.into_any()
    };
    let domain = move |value: Option<Text>| {
        let domain = Memo::new(move |last: Option<&Domain>| {
            all.with(|all| all.iter().find(|domain| domain.value == value).or(last).cloned().unwrap_or_default())
        });
        let names = Memo::new(move |_| match props.filter.with(String::is_empty) {
            true => domain.with(|domain| domain.nodes.clone()),
            false => domain.with(|domain| {
                shown.with(|shown| shown.iter().filter(|name| domain.nodes.contains(name)).cloned().collect())
            }),
        });
        view! {
            <div
                class="hall"
                role="group"
                aria-label=move || domain.with(|domain| worded(&domain.title))
                hidden=move || names.with(Vec::is_empty)
                style=("--stalls", move || names.with(Vec::len).to_string())
            >
                {head(props, domain)}
                <div class="hall-stalls">{list(names)}</div>
            </div>
        }
        .into_any()
    };
    let values = Memo::new(move |_| all.with(|all| all.iter().map(|domain| domain.value.clone()).collect::<Vec<_>>()));
    let is_grouped = Memo::new(move |_| !values.with(Vec::is_empty));
    let nothing = move || {
        let why = if props.filter.with(String::is_empty) { msg!("board-no-nodes") } else { msg!("board-no-match") };
        shown.with(Vec::is_empty).then(|| view! { <p class="nothing">{text(why)}</p> })
    };
    view! {
        <div
            class="stalls"
            class:grouped=is_grouped
            class:compact=is_compact
            tabindex="-1"
            on:mouseleave=move |_| pick_up::hold_taint_over(props, None)
        >
            {move || match is_grouped.get() {
                true => view! { <For each=move || values.get() key=Clone::clone children=domain /> }.into_any(),
                false => list(shown),
            }}
            {nothing}
        </div>
    }
    .into_any()
}

fn head(props: BoardProps, domain: Memo<Domain>) -> AnyView {
    let switch = move |_| {
        let Domain { nodes, is_offline, .. } = domain.get_untracked();
        props.send(BoardEvent::SetOffline { nodes, is_offline: !is_offline });
    };
    let name = move || {
        let Domain { title, is_offline, .. } = domain.get();
        worded(&if is_offline {
            msg!("board-domain-bring-back", domain = title)
        } else {
            msg!("board-domain-take-offline", domain = title)
        })
    };
    view! {
        <div class="hall-head">
            <span class="eyebrow">{move || domain.with(|domain| worded(&domain.title))}</span>
            <code class:over=move || {
                domain.with(|domain| domain.is_over_skew)
            }>{move || domain.with(|domain| worded(&domain.count_text))}</code>
            <button
                type="button"
                class="small-button"
                hidden=move || !props.can_edit.get()
                disabled=props.is_read_only
                aria-label=name
                title=name
                on:click=switch
            >
                {icon(Icon::Power)}
            </button>
            {move || domain.with(|domain| domain.stack).and_then(stack)}
        </div>
    }
    .into_any()
}

/// A plate for each pod, and a line at the most that the spread constraint allows.
fn stack((count, limit): (i64, i64)) -> Option<AnyView> {
    const MAX_PLATES: i64 = 10;
    if count.max(limit) > MAX_PLATES {
        return None;
    }
    let plate = |place: i64| view! { <i class:taken={place <= count} class:limit={place == limit}></i> };
    Some(
        view! {
            <span class="plates" aria-hidden="true">
                {(1..=count.max(limit)).map(plate).collect_view()}
            </span>
        }
        .into_any(),
    )
}
