//! A tray: a pod, with its keys, signs and state.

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
const MAX_SHOWN: usize = 250;

pub fn trays(play: Play, all: Memo<Vec<PodView>>) -> AnyView {
    let shown = Memo::new(move |_| {
        all.with(|all| all.iter().take(MAX_SHOWN).map(|pod| (pod.uid.clone(), pod.clone())).collect::<BTreeMap<_, _>>())
    });
    // Two scenes with one seed can give one uid to different pods, so a row is known by all that it fixes.
    let order = move || {
        all.with(|all| {
            all.iter().take(MAX_SHOWN).map(|pod| (pod.uid.clone(), pod.key.clone(), pod.hue)).collect::<Vec<_>>()
        })
    };
    // A row can outlive its tray for a moment; it then keeps what it last showed.
    let row = move |(uid, ..): (Text, NamespacedName, usize)| {
        tray(play, Memo::new(move |last| shown.with(|shown| shown.get(&uid).or(last).cloned().unwrap_or_default())))
    };
    let hidden = move || {
        all.with(Vec::len)
            .checked_sub(MAX_SHOWN + 1)
            .map(|more| view! { <span class="more">{format!("and {} more", more + 1)}</span> })
    };
    view! { <For each=order key=Clone::clone children=row /> {hidden} }.into_any()
}

/// Gives the tray what is in hand, if that is a thing for trays.
fn give(play: Play, pod: &NamespacedName, event: &ev::MouseEvent) -> bool {
    let gesture = match play.held.get_untracked() {
        Some(Held::Toleration(key)) => Gesture::AddToleration(pod.clone(), key),
        Some(Held::Rule(rule)) => Gesture::Amend(pod.clone(), None, Some(rule)),
        _ => return false,
    };
    event.stop_propagation();
    play.act(gesture);
    true
}

/// False if the tap is meant for the tray's stall, as it is with a lock or a waiting tray in hand.
pub fn tap_placed(play: Play, tray: &NamespacedName, event: &ev::MouseEvent) -> bool {
    match play.held.get_untracked() {
        Some(Held::Taint(_)) => return false,
        Some(Held::Pod(other))
            if play.peek(|session| session.cluster().pod(&other).is_some_and(|pod| pod.is_waiting())) =>
        {
            return false;
        }
        _ if give(play, tray, event) => return true,
        _ => {}
    }
    event.stop_propagation();
    play.inspect(tray);
    if dom::is_from_keyboard(event) && !play.asks_why.get_untracked() {
        dom::focus_soon(&[".side h2"]);
    }
    true
}

fn tray(play: Play, tray: Memo<PodView>) -> AnyView {
    let PodView { uid, key, hue, .. } = tray.get_untracked();
    let held = move || Held::Pod(tray.with_untracked(|tray| tray.key.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let (own, is_placed) = tray.with_untracked(|tray| (tray.key.clone(), tray.state != PodState::Waiting));
        if is_placed {
            tap_placed(play, &own, &event);
        } else if !give(play, &own, &event) {
            pick_up::tap(play, held(), &event);
        }
    };
    let fate = move || {
        let preview = play.preview.get()?;
        let leaver = tray.with_untracked(|tray| preview.leavers.iter().find(|leaver| leaver.uid == tray.uid))?;
        Some(format!("{} {}", if leaver.is_lost { "lost" } else { "out" }, when(leaver.after)))
    };
    view! {
        <button
            type="button"
            class=format!("tray hue-{hue}")
            data-tray=key.name.to_string()
            data-uid=uid.to_string()
            data-takes="key"
            data-holds
            data-fate=fate
            data-chosen=move || play.is_sandbox && play.chosen.with(|chosen| chosen.as_ref().is_some_and(|pod| tray.with(|tray| pod.meta.uid == tray.uid)))
            data-state=move || tray.with(|tray| state_name(tray.state))
            aria-label=move || said(&tray.with(spoken))
            aria-pressed=pick_up::is_held(play, held())
            title=key.to_string()
            disabled=move || play.frozen.get()
            on:pointerdown=move |event| pick_up::press(play, held(), &event)
            on:touchmove=|event| drag::keep_grip(&event)
            on:click=on_click
            on:animationend=|event| motion::end(&event_target(&event))
        >
            {icon(Icon::dish(hue))}
            {move || tray.with(|tray| face(play, tray))}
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

fn spoken(pod: &PodView) -> String {
    let start = [format!("Tray {}", pod.key.name), state_name(pod.state).into()];
    let carried = pod
        .keys
        .iter()
        .map(|key| format!("key {key}"))
        .chain(pod.selectors.iter().map(|selector| format!("sign {selector}")));
    start
        .into_iter()
        .chain((!pod.size.is_empty()).then(|| pod.size.clone()))
        .chain(carried)
        .collect::<Vec<_>>()
        .join(", ")
}

fn face(play: Play, pod: &PodView) -> AnyView {
    let key =
        |key| view! { <span class="chip key" title=t(format!("The key {key}"))>{chips::key_face(key, false)}</span> };
    let (note, ring) = match pod.state {
        PodState::Waiting => (pod.size.clone(), None),
        PodState::Running => (String::new(), None),
        PodState::CountingDown { deadline, length } => (String::new(), Some(ring(play, deadline, length))),
        PodState::Terminating { deadline, length } => ("Terminating".into(), Some(ring(play, deadline, length))),
        state => (state_name(state).into(), None),
    };
    view! {
        <span class="tray-body">
            <span class="tray-name"><strong>{pod.title.clone()}</strong> " " <small>{pod.suffix.clone()}</small></span>
            {(!note.is_empty()).then(|| view! { <span class="state">{note}</span> })}
            {pod.keys.iter().map(key).collect_view()}
            {pod.selectors.iter().map(|selector| chips::sign(selector)).collect_view()}
            {pod.spreads.then(|| view! { <span class="chip spread" title="Spread rule: a topology spread constraint">{icon(Icon::Spread)} <code>"spread"</code></span> })}
            {pod.keeps_apart.then(|| view! { <span class="chip spread" title="Keep-apart rule: pod anti-affinity">{icon(Icon::Apart)} <code>"apart"</code></span> })}
        </span>
        {ring}
    }
    .into_any()
}

/// The time that is left, as a number inside a ring that empties.
fn ring(play: Play, deadline: Seconds, length: Seconds) -> AnyView {
    let left = move || deadline.saturating_sub(play.now.get()).max(0);
    let text = move || match left() {
        seconds @ ..100 => format!("{seconds}s"),
        seconds @ ..6000 => format!("{}m", seconds / 60),
        seconds => format!("{}h", (seconds / 3600).min(99)),
    };
    let share = move || format!("{}%", (left().saturating_mul(100) / length.max(1)).min(100));
    view! { <span class="ring" style=("--left", share)>{text}</span> }.into_any()
}
