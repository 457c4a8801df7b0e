//! What Rush shows: the score, four nodes and the queue. Unlike the board it gives no preview and no Why,
//! and nothing on it changes size, so that nothing moves under a quick tap.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::rush::Game;
use crate::{
    api::Text,
    board::{Board, NodeView, PodView, Tolerates},
    drills::rush::{LARGE_APP, LIVES, MAX_QUEUE_LENGTH, Rush},
    text::{Message, msg},
    ui::{
        board::{barrier, chips, scenery},
        widgets::{
            art,
            drag::{self, Draggable},
            icons::{Icon, icon},
            motion,
            text::{t, text, worded},
        },
    },
};

pub fn rush_board(game: Game) -> AnyView {
    let board = Memo::new(move |_| game.state.with(|rush| Arc::new(Board::of(&rush.cluster, None))));
    let names = board.with_untracked(|board| board.order.clone());
    let report = Memo::new(move |_| game.state.with(|rush| rush.report.clone()));
    let wave = Memo::new(move |_| game.state.with(|rush| (rush.wave(), rush.wave_news())));
    let next =
        move || board.with(|board| board.untried.first().map(|pod| worded(&msg!("rush-next", pod = spoken(pod)))));
    let banner = move |(number, news): (u32, Message)| {
        view! {
            <span>
                <strong>{t!("rush-wave", number)} " "</strong>
                {text(news)}
            </span>
        }
    };
    view! {
        <h1 class="unseen" tabindex="-1">
            {t!("drills-mode-rush")}
        </h1>
        {scores(game)}
        <p class="wave" role="status">
            <For each=move || [wave.get()] key=|wave| wave.0 children=banner />
        </p>
        <div
            class="rush-floor"
            class:paused=game.is_paused
            data-paused=t!("rush-paused")
            inert=move || game.is_paused.get() || game.state.with(Rush::is_over)
        >
            <div class="rush-stalls">
                {names.into_iter().enumerate().map(|(place, name)| node_card(game, board, place, name)).collect_view()}
            </div>
            {queue(game, board)}
        </div>
        <p class="rush-news" class:bad=move || report.get().bad role="status">
            {move || {
                Some(report.get())
                    .filter(|report| report.bad || report.points > 0)
                    .map(|report| icon(Icon::verdict(!report.bad)))
            }}
            <span>{move || worded(&report.get().text)} <span class="unseen">" " {next}</span></span>
        </p>
    }
    .into_any()
}

fn scores(game: Game) -> AnyView {
    let read = move |read: fn(&Rush) -> u32| Memo::new(move |_| game.state.with(read));
    let score = read(|rush| rush.score);
    let streak = read(|rush| rush.streak);
    let factor = read(Rush::factor);
    let lives = read(|rush| rush.lives);
    let gained = move |_| {
        let points = game.state.with_untracked(|rush| rush.report.points);
        view! {
            <span class="gain" aria-hidden="true">
                {(points > 0).then(|| format!("+{points}"))}
            </span>
        }
    };
    // A new element for each score, so that its motion plays again.
    let gain = view! { <For each=move || [score.get()] key=|score| *score children=gained /> };
    let life = move |life: u32| {
        view! {
            <span class:lost=move || {
                lives.get() <= life
            }>{move || icon(if lives.get() > life { Icon::Bowl } else { Icon::Cross })}</span>
        }
    };
    let pause_label = move || worded(&if game.is_paused.get() { msg!("rush-resume") } else { msg!("rush-pause") });
    let pause = view! {
        <button
            type="button"
            class="button square"
            aria-label=pause_label
            on:click=move |_| game.is_paused.update(|paused| *paused = !*paused)
        >
            {move || icon(if game.is_paused.get() { Icon::Play } else { Icon::Pause })}
        </button>
    };
    view! {
        <div class="rush-scores">
            <p class="points">
                <small>{t!("rush-score")}</small>
                <strong>{score}</strong>
                {gain}
            </p>
            <p class="streak" class:hot={move || factor.get() > 1}>
                <small>{t!("rush-streak")}</small>
                <strong>{streak}</strong>
                <span class="factor">"×" {factor}</span>
            </p>
            <p class="best">
                <small>{t!("rush-best")}</small>
                <strong>{move || score.get().max(game.to_beat)}</strong>
            </p>
            <p
                class="lives"
                role="img"
                aria-label=move || worded(&msg!("rush-lives", lives = lives.get(), all = LIVES))
            >
                {(0..LIVES).map(life).collect_view()}
            </p>
            {game.state.with_untracked(|rush| rush.is_timed).then_some(pause)}
        </div>
    }
    .into_any()
}

fn node_card(game: Game, board: Memo<Arc<Board>>, place: usize, name: Text) -> AnyView {
    let own = StoredValue::new(name.clone());
    let node: Memo<Arc<NodeView>> =
        Memo::new(move |_| board.with(|board| board.nodes.get(&own.get_value()).cloned().unwrap_or_default()));
    let hue = node.with_untracked(|node| node.hue.unwrap_or(0));
    let labels = node.with_untracked(|node| node.labels.clone());
    let taint = |taint| view! { <span class=chips::lock_class(&taint)>{chips::plain_lock_face(&taint)}</span> };
    let taints = Memo::new(move |_| node.get().taints.clone());
    let locks = move || view! { <For each=move || taints.get() key=ToString::to_string children=taint /> }.into_any();
    let placed = move |pod: PodView| {
        view! {
            <span
                class=format!("tray hue-{}", pod.hue)
                style=("--share", pod.share.to_string())
                data-tray=pod.key.name.to_string()
                data-uid=pod.uid.to_string()
                on:animationend=|event| motion::end(&event_target(&event))
            >
                {art::dish(&pod.title)}
                <span class="tray-body">{app_name(&pod)}</span>
            </span>
        }
    };
    let room = move || {
        let node = node.get();
        let meter = node.meters.first()?;
        Some(worded(&msg!("rush-meter", resource = &meter.name, amount = &meter.text)))
    };
    view! {
        <div
            class=format!("stall rush-stall hue-{hue}")
            role="group"
            aria-label=t!("rush-node", node = &name)
            data-stall=name.to_string()
            data-takes="tray"
            on:click=move |_| game.place(Some(own.get_value()))
        >
            <div class="stall-head">
                <div class="awning"></div>
                <button
                    type="button"
                    class="serve stall-name"
                    aria-label=t!("rush-put-on", node = &name)
                    aria-keyshortcuts=(place + 1).to_string()
                    data-shortcut=(place + 1).to_string()
                >
                    {name.to_string()}
                </button>
            </div>
            <div class="inside">
                <div class="backdrop" aria-hidden="true">
                    {scenery(&labels)}
                </div>
                <div class="chips">
                    {labels.iter().map(|label| chips::label(label)).collect_view()} <small>{room}</small>
                </div>
                <div class="floor">
                    <For each=move || node.get().pods.clone() key=|pod| pod.uid.clone() children=placed />
                </div>
            </div>
            <div class="counter">{barrier(taints, locks)}</div>
        </div>
    }
    .into_any()
}

fn queue(game: Game, board: Memo<Arc<Board>>) -> AnyView {
    let waiting = Memo::new(move |_| board.with(|board| board.untried.clone()));
    let filled = move || {
        let pace = game.state.with(Rush::pace);
        format!("{}%", pace.map_or(0, |pace| (game.waited_ms.get() * 100 / pace).min(100)))
    };
    let heading = move || match game.state.with(|rush| (rush.is_timed, rush.pace(), rush.queue.len())) {
        (false, ..) => msg!("rush-queue"),
        (_, None, _) => msg!("rush-timer-waits"),
        (_, _, MAX_QUEUE_LENGTH..) => msg!("rush-queue-full"),
        (_, _, length) => msg!("rush-queue-length", length, max = MAX_QUEUE_LENGTH),
    };
    let timer = view! {
        <span class="bar" aria-hidden="true">
            <span style:width=filled></span>
        </span>
    };
    let row = move |pod: PodView| {
        let uid = pod.uid.clone();
        queued(pod, Memo::new(move |_| waiting.with(|all| all.first().is_some_and(|first| first.uid == uid))))
    };
    view! {
        <div
            class="rush-queue"
            class:full={move || waiting.with(Vec::len) >= MAX_QUEUE_LENGTH}
            role="group"
            aria-label=t!("rush-queue")
        >
            <div class="queue-head">
                <h2 class="eyebrow">{move || worded(&heading())}</h2>
                {game.state.with_untracked(|rush| rush.is_timed).then_some(timer)}
            </div>
            <div class="rush-line">
                <For each=move || waiting.get() key=|pod| pod.uid.clone() children=row />
            </div>
            <button
                type="button"
                class="nowhere"
                data-takes="tray"
                aria-keyshortcuts="0"
                on:click=move |_| game.place(None)
            >
                <kbd aria-hidden="true">"0"</kbd>
                {t!("drills-fits-nowhere")}
            </button>
        </div>
    }
    .into_any()
}

fn queued(pod: PodView, is_first: Memo<bool>) -> AnyView {
    let press = move |event: ev::PointerEvent| {
        if is_first.get_untracked() {
            drag::press(&event, Draggable::of_kind("tray"));
        }
    };
    // Which key fits is the game's question, so keys and padlocks have no badge.
    let toleration = |toleration| view! { <span class="chip key">{art::key(Tolerates::None)} {chips::toleration_code(toleration, true)}</span> };
    let spread = view! { <span class="chip spread">{icon(Icon::Spread)} <code>"zone, maxSkew 1"</code></span> };
    view! {
        <div
            class=format!("tray order hue-{}", pod.hue)
            data-first=is_first
            data-tray=pod.key.name.to_string()
            data-uid=pod.uid.to_string()
            on:pointerdown=press
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:animationend=|event| motion::end(&event_target(&event))
        >
            {art::dish(&pod.title)}
            <span class="tray-body">
                <strong>{pod.title.clone()}</strong>
                <span class="state" class:double=is_large(&pod)>
                    {text(Message::verbatim(&pod.size))}
                </span>
                {pod.tolerations.iter().map(toleration).collect_view()}
                {pod.selectors.iter().map(chips::sign).collect_view()}
                {pod.spreads.then_some(spread)}
            </span>
        </div>
    }
    .into_any()
}

fn app_name(pod: &PodView) -> String {
    pod.key.name.split('-').next().unwrap_or_default().into()
}

fn is_large(pod: &PodView) -> bool {
    app_name(pod) == LARGE_APP
}

/// The pod as a screen reader says it.
fn spoken(pod: &PodView) -> Message {
    let mut parts = vec![Message::verbatim(&pod.key.name), Message::verbatim(&pod.size)];
    parts.extend(
        pod.tolerations.iter().map(|toleration| msg!("board-pod-toleration", toleration = toleration.to_string())),
    );
    parts.extend(pod.selectors.iter().map(|selector| msg!("board-pod-selector", selector)));
    if pod.spreads {
        parts.push(msg!("rush-next-spreads"));
    }
    Message::commas(parts)
}
