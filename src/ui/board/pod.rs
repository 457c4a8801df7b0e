//! A pod on the board, with its tolerations, node selectors and state.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};

use super::{batches::Drawn, chips, pick_up, props::BoardProps};
use crate::{
    api::{NamespacedName, Seconds, Taint, Text, Toleration},
    board::{BoardEvent, Held, MAX_PODS_SHOWN, PodState, PodView},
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

/// The work to draw a pod in full, counted in dots.
const POD_COST: usize = 25;

pub fn pod_list(props: BoardProps, all: Memo<Vec<PodView>>) -> AnyView {
    let shown = Memo::new(move |_| {
        all.with(|all| {
            all.iter().take(MAX_PODS_SHOWN).map(|pod| (pod.uid.clone(), pod.clone())).collect::<BTreeMap<_, _>>()
        })
    });
    let uids = Memo::new(move |_| all.read().iter().take(MAX_PODS_SHOWN).map(|pod| pod.uid.clone()).collect());
    let drawn = Drawn::of(uids, Box::new(|_| POD_COST));
    // Two scenes with one seed can give one uid to different pods, so a row's key has all that the row reads once.
    let order = move || {
        let all = all.read();
        let pods = all.iter().take(MAX_PODS_SHOWN).filter(|pod| drawn.has(&pod.uid));
        pods.map(|pod| (pod.uid.clone(), pod.key.clone(), pod.hue)).collect::<Vec<_>>()
    };
    // A row can outlive its pod for a moment; it then keeps what it last showed.
    let row = move |(uid, ..): (Text, NamespacedName, usize)| {
        let pod = Memo::new(move |last| shown.with(|shown| shown.get(&uid).or(last).cloned().unwrap_or_default()));
        // A pod that is placed goes to another list, and gets a new row there.
        let is_waiting = pod.with_untracked(|pod| pod.node.is_none());
        (pod_view(props, pod), is_waiting.then(|| why_button(props, pod)))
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

/// Whether a tap on a Pending pod picks it up. Otherwise it asks why, as a tap on a placed pod does.
fn is_by_hand(props: BoardProps) -> bool {
    props.board.with(|board| !board.has_scheduler)
}

fn ask_why(props: BoardProps, pod: NamespacedName, event: &ev::MouseEvent) {
    event.stop_propagation();
    props.send(BoardEvent::AskWhy { pod, is_from_keyboard: dom::is_from_keyboard(event) });
}

fn why_button(props: BoardProps, pod: Memo<PodView>) -> AnyView {
    let key = pod.with_untracked(|pod| pod.key.clone());
    let name = t!("board-why-waiting", pod = &key.name);
    view! {
        <button
            type="button"
            class="ask-why"
            hidden=move || !is_by_hand(props) || props.is_read_only.get()
            title=name
            aria-label=name
            on:click=move |event| ask_why(props, key.clone(), &event)
        ></button>
    }
    .into_any()
}

fn pod_view(props: BoardProps, pod: Memo<PodView>) -> AnyView {
    let PodView { uid, key, hue, title, is_noisy, .. } = pod.get_untracked();
    let held = move || Held::Pod(pod.with_untracked(|pod| pod.key.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let (own, is_placed) = pod.with_untracked(|pod| (pod.key.clone(), pod.state != PodState::Pending));
        if is_placed {
            tap_placed(props, &own, &event);
        } else if holds_rule(props) {
            event.stop_propagation();
            props.send(BoardEvent::DropOnPod(own));
        } else if untrack(|| is_by_hand(props)) {
            pick_up::tap(props, held(), &event);
        } else {
            ask_why(props, own, &event);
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
    let locked_out_of = pod.with_untracked(|pod| {
        props
            .board
            .read_untracked()
            .locked_against(Some(pod).filter(|pod| pod.node.is_none())?)
            .map(ToString::to_string)
    });
    view! {
        <button
            type="button"
            class=format!("tray hue-{hue}")
            data-tray=key.name.to_string()
            data-uid=uid.to_string()
            data-takes="key"
            data-holds
            data-noisy=is_noisy
            data-fate=preview_label
            data-lost=move || leaving().is_some_and(|leaving| leaving.is_lost)
            data-chosen=move || props.selected.get().is_some_and(|(uid, _)| pod.with(|pod| pod.uid == uid))
            data-state=move || pod.with(|pod| pod.state.code())
            style=("--share", move || pod.with(|pod| pod.share).to_string())
            data-locked-out-of=locked_out_of
            aria-pressed=pick_up::is_held(props, held())
            title=key.to_string()
            disabled=move || props.is_read_only.get()
            on:pointerdown=move |event| pick_up::press(props, held(), &event)
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:click=on_click
            on:animationend=|event| motion::end(&event_target(&event))
        >
            <span class="unseen">{move || worded(&pod.with(accessible_name))}</span>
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
    parts.extend(pod.spreads.then(|| msg!("board-spread")));
    parts.extend(pod.has_anti_affinity.then(|| msg!("board-apart")));
    Message::commas(parts)
}

fn toleration_chip(props: BoardProps, toleration: &Toleration) -> AnyView {
    let title = t!("board-toleration", toleration = toleration.to_string());
    let own = toleration.clone();
    // There is little room, so the effect shows only where it keeps the toleration from matching a taint.
    let effect_matters = Memo::new(move |_| {
        let differs = |taint: &Taint| taint.key == own.key && own.effect != Some(taint.effect);
        props.board.with(|board| board.nodes.values().flat_map(|node| &node.taints).any(differs))
            || (!props.can_edit.get() && props.rack.with(|rack| rack.taints.iter().any(differs)))
    });
    // A toleration that works by having no effect must not look like one whose effect is only hidden.
    let own = toleration.clone();
    let spans_effects = Memo::new(move |_| {
        own.effect.is_none()
            && !own.key.is_empty()
            && props.board.with(|board| {
                let taints = board.nodes.values().flat_map(|node| &node.taints);
                let mut effects = taints.filter(|taint| own.tolerates(taint)).map(|taint| taint.effect);
                effects.next().is_some_and(|first| effects.any(|other| other != first))
            })
    });
    let own = toleration.clone();
    let code = move || match spans_effects.get() && !props.is_read_only.get() {
        true => chips::explicit_toleration_code(&own),
        false => chips::toleration_code(&own, effect_matters.get()),
    };
    view! {
        <span class="chip key" title=title>
            {chips::toleration_picture(props, toleration, false)}
            {code}
        </span>
    }
    .into_any()
}

fn pod_body(props: BoardProps, pod: &PodView) -> AnyView {
    let note = match pod.state {
        PodState::Pending => {
            let is_idle = move || props.board.with(|board| board.scarce.is_empty());
            let requests =
                pod.size.split(" · ").map(|request| view! { <span>{request.to_string()}</span> }).collect_view();
            (!pod.size.is_empty()).then(|| {
                view! {
                    <span class="state requests" hidden=is_idle>
                        {requests}
                    </span>
                }
                .into_any()
            })
        }
        PodState::Failed | PodState::Completed => {
            Some(view! { <span class="state">{text(pod.state.name())}</span> }.into_any())
        }
        PodState::Terminating { .. } => {
            Some(view! { <span class="state leaving">{text(pod.state.name())}</span> }.into_any())
        }
        _ => None,
    };
    let rule = |picture, title| {
        view! {
            <span class="chip spread" title=title>
                {icon(picture)}
            </span>
        }
    };
    let countdown_ring = match pod.state {
        PodState::CountingDown { deadline, length } | PodState::Terminating { deadline, length } => {
            Some(countdown_ring(props, deadline, length))
        }
        _ => None,
    };
    view! {
        <span class="tray-body" aria-hidden="true">
            <span class="tray-name">
                <strong>{chips::name(&pod.title)}</strong>
                " "
                // A StatefulSet's pods are told apart by their numbers, so those are never left out.
                <small class:random={pod.suffix.len() > 3}>{pod.suffix.clone()}</small>
            </span>
            {note}
            <span class="hung">
                {pod.tolerations.iter().map(|toleration| toleration_chip(props, toleration)).collect_view()}
            </span>
            <span class="hung">{pod.selectors.iter().map(chips::sign).collect_view()}</span>
            {pod.spreads.then(|| rule(Icon::Spread, t!("board-spread-title")))}
            {pod.has_anti_affinity.then(|| rule(Icon::Apart, t!("board-apart-title")))}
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
