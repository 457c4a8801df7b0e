//! The nodes: all in one grid or grouped into domains, in full or compact, and narrowed by the filter.

use leptos::prelude::*;

use super::{
    batches::Drawn,
    fit::keep_fitted,
    node::full_node,
    node_compact::{CompactNodes, compact_node},
    pick_up,
    pools::scaffold,
    props::BoardProps,
    volumes::volume_row,
};
use crate::{
    api::Text,
    board::{BoardEvent, ComingView, Contents, Domain, PodView},
    text::msg,
    ui::widgets::{
        icons::{Icon, icon},
        motion,
        text::{t, text, worded},
    },
};

/// A taller stack would be a blur.
const MAX_PLATES: i64 = 12;
/// The work to draw a compact node without its pods, counted in dots.
const NODE_COST: usize = 10;

/// It also fits the `.board` that it is in to that element's box.
pub fn node_grid(props: BoardProps) -> AnyView {
    let shown = Memo::new(move |_| props.filter.with(|filter| props.board.with(|board| board.matching(filter))));
    let all = props.domains;
    let contents = Memo::new(move |_| Contents::of(&props.board.read(), &all.read(), &shown.read()));
    let element = NodeRef::new();
    let is_compact = keep_fitted(props, element, contents);
    // A memo is lazy, so its readers must read it first, or it would miss a pod.
    let last_held = Memo::new(move |last: Option<&Option<PodView>>| props.held_pod.get().or(last.cloned().flatten()));
    // All stacks have one scale, with room for a plate that is refused.
    let scale = Memo::new(move |_| {
        let tallest = all.with(|all| all.iter().filter_map(|domain| domain.stack).map(|(a, b)| a.max(b)).max());
        tallest.filter(|tallest| *tallest <= MAX_PLATES).map(|tallest| tallest.max(2) + 1)
    });
    let compact_nodes = CompactNodes::follow(props);
    let list = move |names: Memo<Vec<Text>>, coming: Memo<Vec<ComingView>>| {
        let rows = move || names.get().into_iter().map(|name| (name, is_compact.get())).collect::<Vec<_>>();
        let row = move |(name, is_compact)| {
            if is_compact { compact_node(props, compact_nodes, name) } else { full_node(props, last_held, name) }
        };
        let has_room = move || !is_compact.get() && props.filter.with(String::is_empty);
        let coming = move || if has_room() { coming.get() } else { Vec::new() };
        view! {
            <For each=rows key=Clone::clone children=row />
            <For each=coming key=|node| (node.name.clone(), node.due) children=move |node| scaffold(props, node) />
        }
        .into_any()
    };
    let domain = move |drawn: Drawn, value: Option<Text>| {
        let domain = Memo::new(move |last: Option<&Domain>| {
            all.with(|all| all.iter().find(|domain| domain.value == value).or(last).cloned().unwrap_or_default())
        });
        let names = Memo::new(move |_| domain.with(|domain| drawn.among(&domain.nodes)));
        let coming = Memo::new(move |_| domain.with(|domain| domain.coming.clone()));
        let is_full = move || domain.with(|domain| domain.stack.is_some_and(|(count, limit)| count >= limit));
        // Whether the pod that is over this domain, or was just refused here, would cross the line.
        let is_tried = move || {
            last_held.get().is_some_and(|pod| pod.spreads)
                && props.fit.get().is_some_and(|fit| names.with(|names| names.contains(&fit.node)))
        };
        view! {
            <div
                class="hall"
                data-full=is_full
                data-tried=is_tried
                role="group"
                aria-label=move || domain.with(|domain| worded(&domain.title))
                style=("--stalls", move || (names.with(Vec::len) + coming.with(Vec::len)).to_string())
            >
                {head(props, domain)}
                <Show when=move || scale.get().is_some()>{stack(domain, scale)}</Show>
                <div class="hall-stalls">{list(names, coming)}</div>
                {volume_row(props, Some(domain))}
            </div>
        }
        .into_any()
    };
    let is_grouped = Memo::new(move |_| !all.with(Vec::is_empty));
    let grouping = Memo::new(move |_| props.domain_label.get().filter(|_| is_grouped.get()));
    let coming = Memo::new(move |_| props.board.with(|board| board.coming.clone()));
    // Another grouping gives every node a new element.
    let nodes = move || {
        // `track` would leave the memo without a value, and its first one would then count as a change.
        grouping.with(|_| ());
        let pods_on = move |name: &Text| props.board.with_untracked(|board| Some(board.nodes.get(name)?.pods.len()));
        let drawn = Drawn::of(shown, Box::new(move |name| NODE_COST + pods_on(name).unwrap_or(0)));
        if !is_grouped.get() {
            return list(Memo::new(move |_| drawn.among(&shown.read())), coming);
        }
        let has_drawn_node = move |domain: &&Domain| domain.nodes.iter().any(|name| drawn.has(name));
        let values = Memo::new(move |_| {
            all.with(|all| all.iter().filter(has_drawn_node).map(|domain| domain.value.clone()).collect::<Vec<_>>())
        });
        view! { <For each=move || values.get() key=Clone::clone children=move |value| domain(drawn, value) /> }
            .into_any()
    };
    let nothing = move || {
        let why = if props.filter.with(String::is_empty) { msg!("board-no-nodes") } else { msg!("board-no-match") };
        let is_empty = contents.with(|contents| contents.nodes == 0);
        is_empty.then(|| view! { <p class="nothing">{text(why)}</p> })
    };
    view! {
        <div
            class="stalls"
            node_ref=element
            class:grouped=is_grouped
            class:compact=is_compact
            tabindex="-1"
            on:mouseleave=move |_| pick_up::hold_taint_over(props, None)
        >
            {nodes}
            {nothing}
        </div>
        // The playground has a filter of its own.
        <Show when=move || !props.can_edit.get() && !props.filter.with(String::is_empty)>
            <button type="button" class="button zoom-out" on:click=move |_| props.send(BoardEvent::ZoomOut)>
                {t!("board-show-all")}
            </button>
        </Show>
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
        </div>
    }
    .into_any()
}

/// A plate for each pod, and a line at the most that the spread constraint allows.
fn stack(domain: Memo<Domain>, scale: Memo<Option<i64>>) -> AnyView {
    let stack = Memo::new(move |_| domain.with(|domain| domain.stack));
    let count = move || stack.get().map_or(0, |(count, _)| count.min(MAX_PLATES));
    let limit = move || stack.get().map_or(0, |(_, limit)| limit);
    let plate = move |place: i64| view! { <i class:over={move || place > limit()}></i> };
    view! {
        <div
            class="plates"
            class:uncounted=move || stack.get().is_none()
            aria-hidden="true"
            style=("--scale", move || scale.get().unwrap_or(1).to_string())
            style=("--limit", move || limit().to_string())
            on:animationend=|event| motion::end(&event_target(&event))
        >
            <For each=move || 1..=count() key=|place| *place children=plate />
            <b></b>
            <span class="skew-line">
                <span>{move || worded(&msg!("board-domain-limit", limit = limit()))}</span>
            </span>
        </div>
    }
    .into_any()
}
