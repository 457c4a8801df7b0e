//! What the chosen tray carries, each thing with a way to change it and to take it away.

use leptos::prelude::*;

use super::{current, heading};
use crate::{
    session::{gesture::Gesture, pod_edits::rules_of, rules::Rule},
    ui::{
        board::{
            chips,
            forms::{Editing, Place},
            play::Play,
        },
        widgets::{
            icons::{Icon, icon},
            vocabulary::t,
        },
    },
};

pub fn carried(play: Play) -> AnyView {
    let living = Memo::new(move |_| {
        let (pod, _) =
            current(play).filter(|(pod, is_there)| *is_there && !pod.is_terminating() && play.is_free.get())?;
        play.cluster(|cluster| {
            let replicas =
                cluster.store().top_owner_of(&pod.meta).and_then(|owner| owner.tree.at("spec.replicas").int());
            Some((pod.key().clone(), rules_of(cluster, &pod), replicas))
        })
    });
    let things = move || {
        let (tray, rules, replicas) = living.get()?;
        let act = move |gesture: Gesture| {
            move |_| {
                play.asks_why.set(false);
                play.act(gesture.clone());
            }
        };
        let thing = |rule: &Rule| {
            let (name, editing) =
                (format!("{} {}", rule.slot.noun(), rule.text()), Editing::Rule(rule.clone(), Place::On(tray.clone())));
            view! {
                <span class=chips::rule_class(rule)>
                    {chips::rule_face(rule)}
                    <button type="button" class="remove" aria-label=t(format!("Change the {name}")) on:click=move |_| play.edit(editing.clone())>{icon(Icon::Pencil)}</button>
                    <button type="button" class="remove" aria-label=t(format!("Take away the {name}")) on:click=act(Gesture::Amend(tray.clone(), Some(rule.clone()), None))>{icon(Icon::Cross)}</button>
                </span>
            }
            .into_any()
        };
        let scale = |(name, count): (&str, i64)| view! { <button type="button" class="button" on:click=act(Gesture::Scale(tray.clone(), count))>{t(name)}</button> };
        let scales = replicas.map(|now| [("One tray more", now + 1), ("One fewer", (now - 1).max(0))].map(scale));
        Some(view! {
            {heading("What it carries")}
            <div class="chips">{rules.is_empty().then(|| t("Nothing but the two keys that every tray is given."))} {rules.iter().map(thing).collect_view()}</div>
            <div class="buttons">{scales} <button type="button" class="button" on:click=act(Gesture::DeletePod(tray.clone()))>{t("Delete this tray")}</button></div>
        })
    };
    things.into_any()
}
