//! A tray: a pod, with its keys, signs and state.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};

use super::{chips, hand};
use crate::{
    api::{Key, Seconds, Text},
    ui::{
        dom, drag,
        icons::{Icon, icon},
        motion,
        play::{Held, Play},
        words::{said, t},
    },
    workspace::{
        board::{Tray, TrayState},
        gesture::Gesture,
        preview::when,
    },
};

/// The rest of a longer list is only counted.
const MOST_SHOWN: usize = 250;

pub fn trays(play: Play, all: Memo<Vec<Tray>>) -> AnyView {
    let shown = Memo::new(move |_| {
        all.with(|all| {
            all.iter().take(MOST_SHOWN).map(|tray| (tray.uid.clone(), tray.clone())).collect::<BTreeMap<_, _>>()
        })
    });
    // Two scenes with one seed can give one uid to different pods, so a row is known by all that it fixes.
    let order = move || {
        all.with(|all| {
            all.iter().take(MOST_SHOWN).map(|tray| (tray.uid.clone(), tray.key.clone(), tray.hue)).collect::<Vec<_>>()
        })
    };
    // A row can outlive its tray for a moment; it then keeps what it last showed.
    let row = move |(uid, ..): (Text, Key, usize)| {
        tray(play, Memo::new(move |last| shown.with(|shown| shown.get(&uid).or(last).cloned().unwrap_or_default())))
    };
    let hidden = move || {
        all.with(Vec::len)
            .checked_sub(MOST_SHOWN + 1)
            .map(|more| view! { <span class="more">{format!("and {} more", more + 1)}</span> })
    };
    view! { <For each=order key=Clone::clone children=row /> {hidden} }.into_any()
}

/// Gives the tray what is in hand, if that is a thing for trays.
fn give(play: Play, tray: &Key, event: &ev::MouseEvent) -> bool {
    let gesture = match play.held.get_untracked() {
        Some(Held::Key(key)) => Gesture::GiveKey(tray.clone(), key),
        Some(Held::Rule(rule)) => Gesture::Amend(tray.clone(), None, Some(rule)),
        _ => return false,
    };
    event.stop_propagation();
    play.act(gesture);
    true
}

/// False if the tap is meant for the tray's stall, as it is with a lock or a waiting tray in hand.
pub fn tap_placed(play: Play, tray: &Key, event: &ev::MouseEvent) -> bool {
    match play.held.get_untracked() {
        Some(Held::Lock(_)) => return false,
        Some(Held::Tray(other))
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

fn tray(play: Play, tray: Memo<Tray>) -> AnyView {
    let Tray { uid, key, hue, .. } = tray.get_untracked();
    let held = move || Held::Tray(tray.with_untracked(|tray| tray.key.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let (own, is_placed) = tray.with_untracked(|tray| (tray.key.clone(), tray.state != TrayState::Waiting));
        if is_placed {
            tap_placed(play, &own, &event);
        } else if !give(play, &own, &event) {
            hand::tap(play, held(), &event);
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
            aria-pressed=hand::is_held(play, held())
            title=key.to_string()
            disabled=move || play.frozen.get()
            on:pointerdown=move |event| hand::press(play, held(), &event)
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

pub fn state_name(state: TrayState) -> &'static str {
    match state {
        TrayState::Waiting => "Pending",
        TrayState::Starting => "Starting",
        TrayState::Running => "Running",
        TrayState::CountingDown { .. } => "Counting down",
        TrayState::Terminating { .. } => "Terminating",
        TrayState::Failed => "Failed",
    }
}

fn spoken(tray: &Tray) -> String {
    let start = [format!("Tray {}", tray.key.name), state_name(tray.state).into()];
    let carried =
        tray.keys.iter().map(|key| format!("key {key}")).chain(tray.signs.iter().map(|sign| format!("sign {sign}")));
    start
        .into_iter()
        .chain((!tray.size.is_empty()).then(|| tray.size.clone()))
        .chain(carried)
        .collect::<Vec<_>>()
        .join(", ")
}

fn face(play: Play, tray: &Tray) -> AnyView {
    let key =
        |key| view! { <span class="chip key" title=t(format!("The key {key}"))>{chips::key_face(key, false)}</span> };
    let (note, ring) = match tray.state {
        TrayState::Waiting => (tray.size.clone(), None),
        TrayState::Running => (String::new(), None),
        TrayState::CountingDown { deadline, length } => (String::new(), Some(ring(play, deadline, length))),
        TrayState::Terminating { deadline, length } => ("Terminating".into(), Some(ring(play, deadline, length))),
        state => (state_name(state).into(), None),
    };
    view! {
        <span class="tray-body">
            <span class="tray-name"><strong>{tray.title.clone()}</strong> " " <small>{tray.suffix.clone()}</small></span>
            {(!note.is_empty()).then(|| view! { <span class="state">{note}</span> })}
            {tray.keys.iter().map(key).collect_view()}
            {tray.signs.iter().map(|sign| chips::sign(sign)).collect_view()}
            {tray.spreads.then(|| view! { <span class="chip spread" title="Spread rule: a topology spread constraint">{icon(Icon::Spread)} <code>"spread"</code></span> })}
            {tray.keeps_apart.then(|| view! { <span class="chip spread" title="Keep-apart rule: pod anti-affinity">{icon(Icon::Apart)} <code>"apart"</code></span> })}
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
