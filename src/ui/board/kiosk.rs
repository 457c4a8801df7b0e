//! A stall in the compact view: its name, its locks as icons, and a dot for each tray. Nothing in it has a signal or
//! a listener of its own, so that thousands of trays stay cheap.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{chips, hand, stall, tray};
use crate::{
    api::{Key, Taint, Text},
    ui::{
        dom,
        icons::{Icon, icon},
        play::Play,
        words::said,
    },
    workspace::board::{Stall, Tray},
};

pub fn kiosk(play: Play, name: Text) -> AnyView {
    let (own, data) = (StoredValue::new(name.clone()), stall::data(play, name.clone()));
    let on_click = move |event: ev::MouseEvent| {
        let dot = event_target::<Element>(&event).closest("[data-tray]").ok().flatten();
        let attribute = |name: &str| dot.as_ref()?.get_attribute(name);
        let key = attribute("data-namespace").zip(attribute("data-tray")).map(|(space, name)| Key::new(&space, &name));
        if key.is_some_and(|key| tray::tap_placed(play, &key, &event)) {
        } else if play.held.with_untracked(Option::is_some) {
            stall::put_on(play, own.get_value());
        } else {
            play.filter.set(own.get_value().to_string());
            dom::focus_soon(&[".stall-more", ".stalls"]);
        }
    };
    let chosen = Memo::new(move |_| {
        play.chosen
            .with(|pod| pod.as_ref().filter(|pod| pod.node == Some(own.get_value())).map(|pod| pod.meta.uid.clone()))
    });
    let front = Memo::new(move |_| data.with(|stall| (stall.locks.clone(), stall.troubles.clone())));
    let marks = move || {
        let (locks, troubles) = front.get();
        let lock = |lock: &Taint| view! { <span class=chips::lock_class(lock) title=lock.to_string()>{icon(Icon::lock(lock.effect))}</span> };
        (
            locks.iter().map(lock).collect_view(),
            troubles.first().map(|trouble| view! { <span class="chip trouble">{*trouble}</span> }),
        )
    };
    let dots = move || {
        let chosen = chosen.get();
        data.with(|stall| stall.trays.iter().map(|tray| dot(tray, chosen.as_ref() == Some(&tray.uid))).collect_view())
    };
    let spoken = move |stall: &Arc<Stall>| {
        said(&format!("Stall {}, {} trays, {} locks", own.get_value(), stall.trays.len(), stall.locks.len()))
    };
    view! {
        <div
            class=move || data.with(|stall| format!("kiosk {}", stall::hue_class(stall)))
            data-stall=name.to_string()
            data-takes="tray lock"
            data-fate=stall::fate(play, name.clone(), true)
            on:click=on_click
            on:mouseenter=move |_| hand::hold_lock_over(play, Some(own.get_value()))
            on:focusin=move |_| hand::hold_lock_over(play, Some(own.get_value()))
        >
            <button type="button" class="kiosk-name" title=name.to_string() aria-label=move || data.with(spoken)>{name.to_string()}</button>
            <div class="dots" aria-hidden="true">{marks} {dots}</div>
        </div>
    }
    .into_any()
}

fn dot(tray: &Tray, is_chosen: bool) -> impl IntoView + use<> {
    view! {
        <i
            class=format!("dot hue-{}", tray.hue)
            title=tray.key.name.to_string()
            data-tray=tray.key.name.to_string()
            data-namespace=tray.key.namespace.to_string()
            data-state=tray::state_name(tray.state)
            data-chosen=is_chosen
            data-takes="key"
        />
    }
}
