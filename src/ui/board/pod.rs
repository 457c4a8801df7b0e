//! A pod on the board, with its tolerations, node selectors and state.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};

use super::{chips, pick_up, props::BoardProps};
use crate::{
    api::{NamespacedName, Seconds, Text, Toleration},
    board::{BoardEvent, Held, PodState, PodView},
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            art, drag,
            icons::{Icon, icon},
            motion,
            text::{t, text, worded},
        },
    },
};

/// The rest of a longer list is only counted.
const MAX_PODS_SHOWN: usize = 250;

pub fn pod_list(props: BoardProps, all: Memo<Vec<PodView>>) -> AnyView {
    let shown = Memo::new(move |_| {
        all.with(|all| {
            all.iter().take(MAX_PODS_SHOWN).map(|pod| (pod.uid.clone(), pod.clone())).collect::<BTreeMap<_, _>>()
        })
    });
    // Two scenes with one seed can give one uid to different pods, so a row's key has all that the row reads once.
    let order = move || {
        all.with(|all| {
            all.iter().take(MAX_PODS_SHOWN).map(|pod| (pod.uid.clone(), pod.key.clone(), pod.hue)).collect::<Vec<_>>()
        })
    };
    // A row can outlive its pod for a moment; it then keeps what it last showed.
    let row = move |(uid, ..): (Text, NamespacedName, usize)| {
        pod_view(
            props,
            Memo::new(move |last| shown.with(|shown| shown.get(&uid).or(last).cloned().unwrap_or_default())),
        )
    };
    let hidden = move || {
        let count = all.with(Vec::len).saturating_sub(MAX_PODS_SHOWN);
        (count > 0).then(|| view! { <span class="more">{t!("board-more-pods", count)}</span> })
    };
    view! {
        <For each=order key=Clone::clone children=row />
        {hidden}
    }
    .into_any()
}

fn holds_rule(props: BoardProps) -> bool {
    props.held.with_untracked(|held| matches!(held, Some(Held::Toleration(_) | Held::Rule(_))))
}

/// Handles a tap on a scheduled pod. Returns false if the tap is meant for the pod's node, which is so while a
/// taint or a Pending pod is held.
pub fn tap_placed(props: BoardProps, pod: &NamespacedName, event: &ev::MouseEvent) -> bool {
    let holds_taint = props.held.with_untracked(|held| matches!(held, Some(Held::Taint(_))));
    if holds_taint || props.held_pod.get_untracked().is_some_and(|held| held.state == PodState::Pending) {
        return false;
    }
    event.stop_propagation();
    let pod = pod.clone();
    props.send(if holds_rule(props) {
        BoardEvent::DropOnPod(pod)
    } else {
        BoardEvent::AskWhy { pod, is_from_keyboard: dom::is_from_keyboard(event) }
    });
    true
}

fn pod_view(props: BoardProps, pod: Memo<PodView>) -> AnyView {
    let PodView { uid, key, hue, title, .. } = pod.get_untracked();
    let held = move || Held::Pod(pod.with_untracked(|pod| pod.key.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let (own, is_placed) = pod.with_untracked(|pod| (pod.key.clone(), pod.state != PodState::Pending));
        if is_placed {
            tap_placed(props, &own, &event);
        } else if holds_rule(props) {
            event.stop_propagation();
            props.send(BoardEvent::DropOnPod(own));
        } else {
            pick_up::tap(props, held(), &event);
        }
    };
    let leaving = move || {
        let preview = props.preview.get()?;
        pod.with_untracked(|pod| preview.leaving_pods.iter().find(|leaving| leaving.uid == pod.uid).cloned())
    };
    let preview_label = move || {
        let leaving = leaving()?;
        let when = &leaving.when;
        Some(worded(&if leaving.is_lost { msg!("preview-pod-lost", when) } else { msg!("preview-pod-out", when) }))
    };
    view! {
        <button
            type="button"
            class=format!("tray hue-{hue}")
            data-tray=key.name.to_string()
            data-uid=uid.to_string()
            data-takes="key"
            data-holds
            data-fate=preview_label
            data-lost=move || leaving().is_some_and(|leaving| leaving.is_lost)
            data-chosen=move || props.selected.get().is_some_and(|(uid, _)| pod.with(|pod| pod.uid == uid))
            data-state=move || pod.with(|pod| pod.state.code())
            aria-label=move || worded(&pod.with(accessible_name))
            aria-pressed=pick_up::is_held(props, held())
            title=key.to_string()
            disabled=move || props.is_read_only.get()
            on:pointerdown=move |event| pick_up::press(props, held(), &event)
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:click=on_click
            on:animationend=|event| motion::end(&event_target(&event))
        >
            {art::dish(&title)}
            {move || pod.with(|pod| pod_body(props, pod))}
        </button>
    }
    .into_any()
}

fn accessible_name(pod: &PodView) -> Message {
    let mut parts = vec![msg!("board-pod", pod = &pod.key.name), pod.state.name(), Message::verbatim(&pod.size)];
    parts.extend(
        pod.tolerations.iter().map(|toleration| msg!("board-pod-toleration", toleration = toleration.to_string())),
    );
    parts.extend(pod.selectors.iter().map(|selector| msg!("board-pod-selector", selector)));
    Message::commas(parts)
}

fn toleration_chip(props: BoardProps, toleration: &Toleration) -> AnyView {
    let title = t!("board-toleration", toleration = toleration.to_string());
    view! {
        <span class="chip key" title=title>
            {chips::toleration_picture(props, toleration, false)}
            {chips::toleration_code(toleration, false)}
        </span>
    }
    .into_any()
}

fn pod_body(props: BoardProps, pod: &PodView) -> AnyView {
    let note = match pod.state {
        PodState::Pending => Message::verbatim(&pod.size),
        PodState::Running | PodState::CountingDown { .. } => Message::default(),
        state => state.name(),
    };
    let countdown_ring = match pod.state {
        PodState::CountingDown { deadline, length } | PodState::Terminating { deadline, length } => {
            Some(countdown_ring(props, deadline, length))
        }
        _ => None,
    };
    view! {
        <span class="tray-body">
            <span class="tray-name">
                <strong>{pod.title.clone()}</strong>
                " "
                <small>{pod.suffix.clone()}</small>
            </span>
            {(!note.is_empty()).then(|| view! { <span class="state">{text(note)}</span> })}
            {pod.tolerations.iter().map(|toleration| toleration_chip(props, toleration)).collect_view()}
            {pod.selectors.iter().map(chips::sign).collect_view()}
            {pod
                .spreads
                .then(|| {
                    view! {
                        <span class="chip spread" title=t!("board-spread-title")>
                            {icon(Icon::Spread)}
                            <code>{t!("board-spread")}</code>
                        </span>
                    }
                })}
            {pod
                .has_anti_affinity
                .then(|| {
                    view! {
                        <span class="chip spread" title=t!("board-apart-title")>
                            {icon(Icon::Apart)}
                            <code>{t!("board-apart")}</code>
                        </span>
                    }
                })}
        </span>
        {countdown_ring}
    }
    .into_any()
}

/// The time that is left, as a number inside a ring that empties.
fn countdown_ring(props: BoardProps, deadline: Seconds, length: Seconds) -> AnyView {
    let left = move || deadline.saturating_sub(props.now.get()).max(0);
    let text = move || {
        worded(&match left() {
            seconds @ ..100 => msg!("board-ring-seconds", seconds),
            seconds @ ..6000 => msg!("board-ring-minutes", minutes = seconds / 60),
            seconds => msg!("board-ring-hours", hours = (seconds / 3600).min(99)),
        })
    };
    let share = move || format!("{}%", (left().saturating_mul(100) / length.max(1)).min(100));
    view! {
        <span class="ring" style=("--left", share)>
            {text}
        </span>
    }
    .into_any()
}
