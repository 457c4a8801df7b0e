//! A stall: a node, with its labels, locks, trays and meters.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{chips, door::door, hand, tray::trays};
use crate::{
    api::{Taint, Text, Toleration},
    ui::{
        icons::{Icon, icon},
        play::{Held, Play},
        words::t,
    },
    workspace::{
        board::{Meter, Stall},
        gesture::Gesture,
        preview::Preview,
    },
};

/// A stall's element can outlive it for a moment; it then keeps what it last showed.
fn data(play: Play, name: Text) -> Memo<Arc<Stall>> {
    Memo::new(move |last| play.board.with(|board| board.stalls.get(&name).or(last).cloned().unwrap_or_default()))
}

pub fn hue_class(stall: &Stall) -> String {
    stall.hue.map_or("grey".into(), |hue| format!("hue-{hue}"))
}

/// What the preview has in store for it: how many trays come, and on a compact stall how many go.
pub fn fate(preview: &Preview, name: &Text, is_compact: bool) -> Option<String> {
    let going = preview.leavers.iter().filter(|leaver| is_compact && leaver.stall.as_ref() == Some(name)).count();
    match preview.arrivals.iter().find(|(stall, _)| stall == name).map(|(_, count)| count) {
        Some(count) if is_compact => Some(format!("+{count}")),
        Some(count) => Some(format!("+{count} would land")),
        None => (going > 0).then(|| format!("−{going}")),
    }
}

/// Puts what is in hand on the stall.
pub fn put_on(play: Play, stall: Text) {
    match play.held.get_untracked() {
        Some(Held::Tray(tray)) => play.act(Gesture::Place(tray, stall)),
        Some(Held::Lock(lock)) => play.act(Gesture::Lock(stall, lock)),
        Some(Held::Key(_) | Held::Rule(_)) => {
            play.put_back();
            play.say("That goes on a tray. It is locks that go on stalls.", true);
        }
        None => {}
    }
}

pub fn stall(play: Play, name: Text) -> AnyView {
    let (own, marks, stall) = (StoredValue::new(name.clone()), play.marks, data(play, name.clone()));
    let front =
        Memo::new(move |_| stall.with(|stall| (stall.labels.clone(), stall.locks.clone(), stall.troubles.clone())));
    let meters = Memo::new(move |_| stall.with(|stall| stall.meters.clone()));
    let on_floor = Memo::new(move |_| stall.with(|stall| stall.trays.clone()));

    let on_click = move |_| {
        if play.held.with_untracked(Option::is_some) {
            put_on(play, own.get_value());
        } else if marks.judged.with_untracked(Vec::is_empty) {
            marks.marked.update(|marked| {
                if let Some(marked) = marked
                    && !marked.remove(&own.get_value())
                {
                    marked.insert(own.get_value());
                }
            });
        }
    };
    let open_menu = move |event: ev::MouseEvent| {
        if play.held.with_untracked(Option::is_none) {
            event.stop_propagation();
            play.menu.set(Some(own.get_value()));
        }
    };
    let chips = move || {
        let ((labels, locks, troubles), halls) = (front.get(), play.halls.get());
        // The hall's head says it already.
        let is_of_hall = |label: &str| label.split('=').next() == halls.as_deref();
        view! {
            {troubles.into_iter().map(|trouble| view! { <span class="chip trouble">{trouble}</span> }).collect_view()}
            {chips::labels(labels.iter().filter(|label| !is_of_hall(label)).map(String::as_str).collect())}
            {locks.into_iter().map(|taint| lock(play, own.get_value(), taint)).collect_view()}
        }
    };
    view! {
        <div
            class=move || stall.with(|stall| format!("stall {}", hue_class(stall)))
            role="group"
            aria-label=t(format!("Stall {name}"))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-crowded=move || on_floor.with(|trays| trays.len() > 3)
            data-fate=move || fate(&*play.preview.get()?, &own.get_value(), false)
            data-down=move || front.with(|(.., troubles)| troubles.contains(&"Offline"))
            on:click=on_click
            on:mouseenter=move |_| hand::hold_lock_over(play, Some(own.get_value()))
            on:focusin=move |_| hand::hold_lock_over(play, Some(own.get_value()))
        >
            <div class="awning"></div>
            <h2 class="stall-name" title=name.to_string()>{name.to_string()}</h2>
            <button type="button" class="small-button stall-more" hidden=move || !play.is_free.get() || play.frozen.get() aria-label=format!("Menu of {name}") on:click=open_menu>{icon(Icon::More)}</button>
            <div class="chips">{chips}</div>
            <div class="floor">{trays(play, on_floor)}</div>
            <div class="door">{door(play, own)}</div>
            <div class="counter" title=t("What the trays here request, not what they use")>{move || meters.get().into_iter().map(meter).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn lock(play: Play, stall: Text, taint: Taint) -> AnyView {
    let (name, class) = (t(format!("Remove the lock {taint} from {stall}")), chips::lock_class(&taint));
    let (offered, own) = (taint.clone(), StoredValue::new(taint.clone()));
    let face = move || {
        own.with_value(|taint| match play.is_free.get() {
            true => hand::handle(
                play,
                Held::Key(Toleration::fitting(taint)),
                "cut",
                &format!("Cut a key from the lock {taint}"),
                chips::lock_face(taint),
            ),
            false => chips::lock_face(taint),
        })
    };
    let title = t(format!("The lock {taint}"));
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
            <Show when=move || play.is_free.get() || play.rack.with(|rack| rack.locks.contains(&offered))>
                <button type="button" class="remove" aria-label=name disabled=play.frozen on:click=move |event| remove.run(event)>{icon(Icon::Cross)}</button>
            </Show>
        </span>
    }
    .into_any()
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
