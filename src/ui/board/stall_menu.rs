//! A stall's menu: what can happen to it, its labels and locks, and the DaemonSets that pass it by.

use leptos::prelude::*;

use super::chips;
use crate::{
    api::{Kind, Taint, Text, Toleration},
    ui::{
        dialog::dialog,
        forms::{Editing, Place},
        menu::{choice, choices},
        play::{Held, Play},
        why::{absences, heading},
        words::t,
    },
    workspace::{gesture::Gesture, upkeep, why::absence},
};

pub fn stall_menu(play: Play, name: Text) -> Option<AnyView> {
    let close = move || play.menu.set(None);
    let (menu, locks, absent) = play.peek(|session| {
        let cluster = session.cluster();
        let sets = cluster.store().all(&Kind::DaemonSet);
        let absent = sets.filter_map(|set| Some((set.meta.key.name.clone(), absence(cluster, set, &name)?)));
        Some((upkeep::menu(cluster, &name), cluster.node(&name)?.taints.clone(), absent.collect::<Vec<_>>()))
    })?;
    let stall = StoredValue::new(name.clone());
    let upkeep = menu.into_iter().map(|(upkeep, title, meaning)| {
        choice(title, meaning, move || play.act(Gesture::Upkeep(vec![stall.get_value()], upkeep)))
    });
    let labels =
        choice("Labels", "Its zone, and what signs point at.", move || play.edit(Editing::Labels(stall.get_value())));
    let lock = |lock: &Taint| {
        let own = StoredValue::new(lock.clone());
        let cut = move |_| {
            close();
            play.pick(Held::Key(own.with_value(Toleration::fitting)));
        };
        view! {
            <div class="buttons lock-row">
                <span class=chips::lock_class(lock)>{chips::lock_face(lock)}</span>
                <button type="button" class="button" aria-label=t(format!("Cut a key for {lock}")) on:click=cut>{t("Cut a key")}</button>
                <button type="button" class="button" aria-label=t(format!("Change the lock {lock}")) on:click=move |_| play.edit(Editing::Lock(own.get_value(), Place::On(stall.get_value())))>"Change"</button>
            </div>
        }
    };
    let body = view! {
        {choices(upkeep.chain([labels]).collect())}
        {(!locks.is_empty()).then(|| heading("Its locks"))}
        {locks.iter().map(lock).collect_view()}
        {absences("DaemonSets with no tray here", &absent)}
    };
    Some(dialog(format!("Stall {name}"), close, body.into_any()))
}
