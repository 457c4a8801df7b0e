//! A puzzle's board, with the strip that says what is held or what has just happened.

use leptos::{ev, prelude::*};

use super::state::{Game, State};
use crate::{
    board::{Held, toleration_name},
    text::{Message, msg},
    ui::{
        board::{diners, drag_token, focus_next_target, node_grid, rack, waiting},
        widgets::{
            drag,
            icons::{Icon, icon},
            text::{t, worded},
        },
    },
};

pub fn board(game: Game) -> AnyView {
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            game.put_back();
        }
    });
    on_cleanup(move || {
        escape.remove();
        drag::cancel();
    });
    let props = game.board_props();
    let holding = move || props.held.with(|held| held.as_ref().map(drag_token));
    let counts = game.watch(|state| state.scene.readiness());
    view! {
        <section class="board" aria-label=t!("board") data-holding=holding on:keydown=focus_next_target>
            {node_grid(props)}
            <div class="shelves">{waiting(props)} {rack(props)} {diners(counts)}</div>
            {status_strip(game)}
        </section>
    }
    .into_any()
}

fn status(state: &State) -> Message {
    match &state.held {
        Some(Held::Pod(pod)) => match state.fit() {
            Some(fit) => msg!("status-over-node", node = fit.node, why = fit.why),
            None => msg!("status-holding-pod", pod = state.scene.pod_name(pod)),
        },
        Some(Held::Toleration(toleration)) => {
            msg!("status-holding-toleration", toleration = toleration_name(toleration, true))
        }
        Some(Held::Taint(taint)) => match state.hovered_node.as_ref().zip(state.preview()) {
            Some((node, preview)) => msg!("status-taint-preview", node, preview = preview.text),
            None => msg!("status-holding-taint", taint),
        },
        _ => state.news.0.clone(),
    }
}

fn status_strip(game: Game) -> AnyView {
    let text = game.watch(|state| worded(&status(state)));
    let is_holding = game.watch(|state| state.held.is_some());
    let is_bad = game.watch(|state| state.held.is_none() && state.news.1);
    let put_back = move || {
        view! {
            <button type="button" class="button put-back" on:click=move |_| game.put_back()>
                {t!("status-put-back")}
            </button>
        }
    };
    view! {
        <div class="news-slot">
            <div
                class="news"
                class:bad=is_bad
                class:empty=move || text.with(String::is_empty)
                class:previewing=game.watch(|state| state.preview().is_some())
            >
                {move || is_bad.get().then(|| icon(Icon::Cross))}
                <p role="status">{text}</p>
                {move || is_holding.get().then(put_back)}
            </div>
        </div>
    }
    .into_any()
}
