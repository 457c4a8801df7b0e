//! A pod on the board, with its tolerations, node selectors and state.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};

use super::{
    chips, pick_up,
    play::{Held, Play},
};
use crate::{
    api::{NamespacedName, Seconds, Text},
    session::gesture::Gesture,
    ui::{
        platform::dom,
        widgets::{
            drag,
            icons::{Icon, icon},
            motion,
            vocabulary::{said, t},
        },
    },
    view::{
        board::{PodState, PodView},
        preview::when,
    },
};

/// The rest of a longer list is only counted.
const MAX_PODS_SHOWN: usize = 250;

pub fn pod_list(play: Play, all: Memo<Vec<PodView>>) -> AnyView {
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
        pod_view(play, Memo::new(move |last| shown.with(|shown| shown.get(&uid).or(last).cloned().unwrap_or_default())))
    };
    let hidden = move || {
        let count = all.with(Vec::len).saturating_sub(MAX_PODS_SHOWN);
        (count > 0).then(|| view! { <span class="more">{format!("and {count} more")}</span> })
    };
    view! { <For each=order key=Clone::clone children=row /> {hidden} }.into_any()
}

/// Adds the held toleration or rule to the pod. Returns false if neither is held.
fn add_held_rule(play: Play, pod: &NamespacedName, event: &ev::MouseEvent) -> bool {
    let gesture = match play.held.get_untracked() {
        Some(Held::Toleration(toleration)) => Gesture::AddToleration(pod.clone(), toleration),
        Some(Held::Rule(rule)) => Gesture::ChangeRule(pod.clone(), None, Some(rule)),
        _ => return false,
    };
    event.stop_propagation();
    play.act(gesture);
    true
}

/// Handles a tap on a scheduled pod. Returns false if the tap is meant for the pod's node, which is so while a
/// taint or a Pending pod is held.
pub fn tap_placed(play: Play, pod: &NamespacedName, event: &ev::MouseEvent) -> bool {
    let is_for_node = match play.held.get_untracked() {
        Some(Held::Taint(_)) => true,
        Some(Held::Pod(held)) => play.peek(|session| session.cluster().pod(&held).is_some_and(|pod| pod.is_waiting())),
        _ => false,
    };
    if is_for_node {
        return false;
    }
    if add_held_rule(play, pod, event) {
        return true;
    }
    event.stop_propagation();
    play.inspect(pod);
    if dom::is_from_keyboard(event) && !play.is_why_dialog_open.get_untracked() {
        dom::focus_soon(&[".side h2"]);
    }
    true
}

fn pod_view(play: Play, pod: Memo<PodView>) -> AnyView {
    let PodView { uid, key, hue, .. } = pod.get_untracked();
    let held = move || Held::Pod(pod.with_untracked(|pod| pod.key.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let (own, is_placed) = pod.with_untracked(|pod| (pod.key.clone(), pod.state != PodState::Waiting));
        if is_placed {
            tap_placed(play, &own, &event);
        } else if !add_held_rule(play, &own, &event) {
            pick_up::tap(play, held(), &event);
        }
    };
    let preview_label = move || {
        let preview = play.preview.get()?;
        let leaving = pod.with_untracked(|pod| preview.leaving_pods.iter().find(|leaving| leaving.uid == pod.uid))?;
        Some(format!("{} {}", if leaving.is_lost { "lost" } else { "out" }, when(leaving.after)))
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
            data-chosen=move || play.is_sandbox && play.chosen.with(|chosen| chosen.as_ref().is_some_and(|chosen| pod.with(|pod| chosen.meta.uid == pod.uid)))
            data-state=move || pod.with(|pod| state_name(pod.state))
            aria-label=move || said(&pod.with(accessible_name))
            aria-pressed=pick_up::is_held(play, held())
            title=key.to_string()
            disabled=move || play.frozen.get()
            on:pointerdown=move |event| pick_up::press(play, held(), &event)
            on:touchmove=|event| drag::prevent_scroll(&event)
            on:click=on_click
            on:animationend=|event| motion::end(&event_target(&event))
        >
            {icon(Icon::dish(hue))}
            {move || pod.with(|pod| pod_body(play, pod))}
        </button>
    }
    .into_any()
}

pub fn state_name(state: PodState) -> &'static str {
    match state {
        PodState::Waiting => "Pending",
        PodState::Starting => "Starting",
        PodState::Running => "Running",
        PodState::CountingDown { .. } => "Counting down",
        PodState::Terminating { .. } => "Terminating",
        PodState::Failed => "Failed",
    }
}

fn accessible_name(pod: &PodView) -> String {
    let mut parts = vec![format!("Tray {}", pod.key.name), state_name(pod.state).into()];
    if !pod.size.is_empty() {
        parts.push(pod.size.clone());
    }
    parts.extend(pod.keys.iter().map(|toleration| format!("key {toleration}")));
    parts.extend(pod.selectors.iter().map(|selector| format!("sign {selector}")));
    parts.join(", ")
}

fn pod_body(play: Play, pod: &PodView) -> AnyView {
    let toleration_chip = |toleration| view! { <span class="chip key" title=t(format!("The key {toleration}"))>{chips::key_face(toleration, false)}</span> };
    let (note, countdown_ring) = match pod.state {
        PodState::Waiting => (pod.size.clone(), None),
        PodState::Running => (String::new(), None),
        PodState::CountingDown { deadline, length } => (String::new(), Some(countdown_ring(play, deadline, length))),
        PodState::Terminating { deadline, length } => {
            ("Terminating".into(), Some(countdown_ring(play, deadline, length)))
        }
        state => (state_name(state).into(), None),
    };
    view! {
        <span class="tray-body">
            <span class="tray-name"><strong>{pod.title.clone()}</strong> " " <small>{pod.suffix.clone()}</small></span>
            {(!note.is_empty()).then(|| view! { <span class="state">{note}</span> })}
            {pod.keys.iter().map(toleration_chip).collect_view()}
            {pod.selectors.iter().map(|selector| chips::sign(selector)).collect_view()}
            {pod.spreads.then(|| view! { <span class="chip spread" title="Spread rule: a topology spread constraint">{icon(Icon::Spread)} <code>"spread"</code></span> })}
            {pod.has_anti_affinity.then(|| view! { <span class="chip spread" title="Keep-apart rule: pod anti-affinity">{icon(Icon::Apart)} <code>"apart"</code></span> })}
        </span>
        {countdown_ring}
    }
    .into_any()
}

/// The time that is left, as a number inside a ring that empties.
fn countdown_ring(play: Play, deadline: Seconds, length: Seconds) -> AnyView {
    let left = move || deadline.saturating_sub(play.now.get()).max(0);
    let text = move || match left() {
        seconds @ ..100 => format!("{seconds}s"),
        seconds @ ..6000 => format!("{}m", seconds / 60),
        seconds => format!("{}h", (seconds / 3600).min(99)),
    };
    let share = move || format!("{}%", (left().saturating_mul(100) / length.max(1)).min(100));
    view! { <span class="ring" style=("--left", share)>{text}</span> }.into_any()
}
