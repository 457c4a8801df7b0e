//! A stall: a node, with its labels, locks, trays and meters.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{chips, tray::trays};
use crate::{
    api::{Taint, Text},
    story,
    ui::{
        icons::{Icon, icon},
        play::{Held, Play},
    },
    workspace::{
        board::{Meter, Stall},
        gesture::Gesture,
    },
};

pub fn stall(play: Play, name: Text) -> AnyView {
    let (own, marks) = (StoredValue::new(name.clone()), play.marks);
    let stall = Memo::new(move |last: Option<&Arc<Stall>>| {
        play.board.with(|board| board.stalls.get(&own.get_value()).or(last).cloned().unwrap_or_default())
    });
    let front =
        Memo::new(move |_| stall.with(|stall| (stall.labels.clone(), stall.locks.clone(), stall.troubles.clone())));
    let meters = Memo::new(move |_| stall.with(|stall| stall.meters.clone()));
    let on_floor = Memo::new(move |_| stall.with(|stall| stall.trays.clone()));

    let on_click = move |_| match play.held.get_untracked() {
        Some(Held::Tray(tray)) => play.act(Gesture::Place(tray, own.get_value())),
        Some(Held::Lock(lock)) => play.act(Gesture::Lock(own.get_value(), lock)),
        Some(Held::Key(_)) => {
            play.put_back();
            play.say("A key goes on a tray. It is locks that go on stalls.", true);
        }
        None if marks.judged.with_untracked(Vec::is_empty) => marks.marked.update(|marked| {
            if let Some(marked) = marked.as_mut().filter(|marked| !marked.contains(&own.get_value())) {
                marked.insert(own.get_value());
            } else if let Some(marked) = marked {
                marked.remove(&own.get_value());
            }
        }),
        None => {}
    };
    let chips = move || {
        let (labels, locks, troubles) = front.get();
        view! {
            {troubles.into_iter().map(|trouble| view! { <span class="chip trouble">{trouble}</span> }).collect_view()}
            {labels.iter().map(|label| chips::label(label)).collect_view()}
            {locks.into_iter().map(|taint| lock(play, own.get_value(), taint)).collect_view()}
        }
    };
    view! {
        <div
            class=move || stall.with(|stall| stall.hue.map_or("stall grey".into(), |hue| format!("stall hue-{hue}")))
            role="group"
            aria-label=format!("Stall {name}")
            data-stall=name.to_string()
            data-takes="tray lock"
            data-crowded=move || on_floor.with(|trays| trays.len() > 3)
            on:click=on_click
        >
            <div class="awning"></div>
            <h2 class="stall-name" title="Stall (node)">{name.to_string()}</h2>
            <div class="chips">{chips}</div>
            <div class="floor">{trays(play, on_floor)}</div>
            <div class="door">{door(play, own)}</div>
            <div class="counter" title="What the trays here request, not what they use">{move || meters.get().into_iter().map(meter).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn lock(play: Play, stall: Text, taint: Taint) -> AnyView {
    let (name, face, class) =
        (format!("Remove the lock {taint} from {stall}"), chips::lock_face(&taint), chips::lock_class(&taint));
    let (title, offered) = (format!("Lock: the taint {taint}"), taint.clone());
    let remove = Callback::new(move |event: ev::MouseEvent| {
        // With something in hand, the tap is meant for the stall.
        if play.held.with_untracked(Option::is_none) {
            event.stop_propagation();
            play.act(Gesture::Unlock(stall.clone(), taint.clone()));
        }
    });
    view! {
        <span class=class title=title>
            {face}
            <Show when=move || play.is_sandbox || play.rack.with(|rack| rack.locks.contains(&offered))>
                <button type="button" class="remove" aria-label=name.clone() on:click=move |event| remove.run(event)>{icon(Icon::Cross)}</button>
            </Show>
        </span>
    }
    .into_any()
}

/// The strip above the counter: a place to put things, a verdict, or a box to mark.
fn door(play: Play, own: StoredValue<Text>) -> impl IntoView {
    let marks = play.marks;
    let verdict = move |fits: bool, text: String| {
        // A narrow stall has room for the first words only, unless the verdict is there to stay.
        let (gist, rest) = text.split_at(text.find(". ").map_or(0, |end| end + 1));
        view! {
            <p class="verdict" class:bad=!fits class:stays=marks.marked.with_untracked(Option::is_some)>
                {icon(Icon::verdict(fits))}
                <span>{gist.to_string()} <span class="rest">{rest.to_string()}</span></span>
            </p>
        }
        .into_any()
    };
    let is_under_drag = Memo::new(move |_| play.over.with(|over| over.as_deref() == Some(&*own.get_value())));
    let is_marking = Memo::new(move |_| marks.marked.with(Option::is_some));
    let is_marked =
        move || marks.marked.with(|marked| marked.as_ref().is_some_and(|marked| marked.contains(&own.get_value())));
    move || {
        let name = own.get_value();
        let target =
            |verb: &str| view! { <button type="button" class="target">{format!("{verb} {name}")}</button> }.into_any();
        let judged = marks.judged.with(|all| all.iter().find(|judged| judged.subject == name).cloned());
        match (play.held.get(), judged) {
            (Some(Held::Lock(_)), _) => target("Lock"),
            (Some(Held::Tray(key)), _) => match play.peek(|session| session.cluster().pod(&key).cloned()) {
                Some(pod) if pod.is_waiting() && is_under_drag.get() => {
                    let (fits, why) = play.peek(|session| story::fit(session.cluster(), &session.cluster().verdict(&pod), &pod, &name));
                    verdict(fits, why)
                }
                Some(pod) if pod.is_waiting() => target("Put it on"),
                Some(pod) if pod.is_active() && pod.node.as_ref() != Some(&name) => target("Move it to"),
                _ => ().into_any(),
            },
            (_, Some(judged)) => verdict(judged.allowed, judged.why),
            _ if is_marking.get() => view! {
                <button type="button" class="mark" aria-label=format!("It can land on {name}") aria-pressed=move || is_marked().to_string()>
                    <span class="box">{icon(Icon::Tick)}</span>
                    "It can land here"
                </button>
            }
            .into_any(),
            _ => play.refusal.get().filter(|(stall, _)| *stall == name).map(|(_, why)| verdict(false, why)).into_any(),
        }
    }
}

fn meter(meter: Meter) -> AnyView {
    view! {
        <div class="meter">
            <span>{meter.name}</span>
            <span class="bar" aria-hidden="true"><span style:width=format!("{}%", meter.percent)></span></span>
            <span>{meter.text}</span>
        </div>
    }
    .into_any()
}
