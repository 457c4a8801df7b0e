//! Pending pods, in two groups: not tried yet, and fits nowhere.

use leptos::prelude::*;

use super::{pod::pod_list, props::BoardProps};
use crate::{
    api::Text,
    board::{BoardEvent, Held, PodView},
    text::msg,
    ui::widgets::{
        text::{t, with_views},
        tips::with_tip,
    },
};

pub fn waiting(props: BoardProps) -> AnyView {
    let untried = Memo::new(move |_| props.board.with(|board| board.untried.clone()));
    let stuck = Memo::new(move |_| props.board.with(|board| board.stuck.clone()));
    let on_missing_node = Memo::new(move |_| props.board.with(|board| board.on_missing_node.clone()));
    let holds_one_of = move |pods: Memo<Vec<PodView>>| match props.held.get() {
        Some(Held::Pod(key)) => pods.with(|pods| pods.iter().any(|pod| pod.key == key)),
        _ => false,
    };
    let leave_pending =
        move |_| props.send(if holds_one_of(stuck) { BoardEvent::PutBack } else { BoardEvent::DropOnPending });
    let untried_heading = with_views(
        msg!("board-untried"),
        vec![("pending", ViewFn::from(|| with_tip("Pending", msg!("board-pod-pending"))))],
    );
    view! {
        <div class="shelf pending" role="group" aria-label=t!("board-pending")>
            <div class="group untried">
                <h2 class="eyebrow">{untried_heading} {count(untried)}</h2>
                <div class="queue">{pod_list(props, untried)}</div>
            </div>
            <div class="group stuck" data-takes="tray" on:click=leave_pending>
                <h2 class="eyebrow">{t!("board-stuck")} {count(stuck)}</h2>
                <div class="queue">
                    {pod_list(props, stuck)} <Show when=move || holds_one_of(untried)>
                        <button type="button" class="target">
                            {t!("board-leave-pending")}
                        </button>
                    </Show>
                </div>
            </div>
            <Show when=move || on_missing_node.with(|pods| !pods.is_empty())>
                <div class="group">
                    <h2 class="eyebrow">{t!("board-on-missing-node")}</h2>
                    <div class="queue">{pod_list(props, on_missing_node)}</div>
                </div>
            </Show>
            {gone(props)}
        </div>
    }
    .into_any()
}

/// The last few deleted pods, which can still be asked why.
fn gone(props: BoardProps) -> impl IntoView {
    let pods = Memo::new(move |_| props.board.with(|board| board.gone.clone()));
    let button = move |(uid, pod): (Text, String)| {
        let ask = move |_| props.send(BoardEvent::AskWhyGone(uid.clone()));
        view! {
            <button
                type="button"
                class="gone"
                aria-label=t!("board-why-gone", pod = &pod)
                disabled=props.is_read_only
                on:click=ask
            >
                {pod.clone()}
            </button>
        }
    };
    view! {
        <Show when=move || props.can_edit.get() && !pods.with(Vec::is_empty)>
            <div class="group ended">
                <h2 class="eyebrow">{t!("board-gone")}</h2>
                <div class="chips">{move || pods.get().into_iter().map(button).collect_view()}</div>
            </div>
        </Show>
    }
}

/// A long queue scrolls, so its heading says how long it is.
fn count(pods: Memo<Vec<PodView>>) -> impl IntoView {
    move || {
        let count = pods.with(Vec::len);
        (count > 4).then(|| format!(" · {count}"))
    }
}
