//! The selected pod's scheduling rules, each with buttons to change it and to remove it.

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

pub fn pod_rules(play: Play) -> AnyView {
    let editable = Memo::new(move |_| {
        let (pod, is_there) = current(play)?;
        if !is_there || pod.is_terminating() || !play.is_free.get() {
            return None;
        }
        play.cluster(|cluster| {
            let replicas =
                cluster.store().top_owner_of(&pod.meta).and_then(|owner| owner.tree.at("spec.replicas").int());
            Some((pod.key().clone(), rules_of(cluster, &pod), replicas))
        })
    });
    let rules_view = move || {
        let (pod_key, rules, replicas) = editable.get()?;
        let act = move |gesture: Gesture| {
            move |_| {
                play.is_why_dialog_open.set(false);
                play.act(gesture.clone());
            }
        };
        let rule_chip = |rule: &Rule| {
            let name = format!("{} {}", rule.kind.noun(), rule.text());
            let editing = Editing::Rule(rule.clone(), Place::On(pod_key.clone()));
            view! {
                <span class=chips::rule_class(rule)>
                    {chips::rule_face(rule)}
                    <button type="button" class="remove" aria-label=t(format!("Change the {name}")) on:click=move |_| play.edit(editing.clone())>{icon(Icon::Pencil)}</button>
                    <button type="button" class="remove" aria-label=t(format!("Take away the {name}")) on:click=act(Gesture::ChangeRule(pod_key.clone(), Some(rule.clone()), None))>{icon(Icon::Cross)}</button>
                </span>
            }
            .into_any()
        };
        let scale = |(name, count): (&str, i64)| view! { <button type="button" class="button" on:click=act(Gesture::Scale(pod_key.clone(), count))>{t(name)}</button> };
        let scales = replicas.map(|now| [("One tray more", now + 1), ("One fewer", (now - 1).max(0))].map(scale));
        Some(view! {
            {heading("What it carries")}
            <div class="chips">{rules.is_empty().then(|| t("Nothing but the two keys that every tray is given."))} {rules.iter().map(rule_chip).collect_view()}</div>
            <div class="buttons">{scales} <button type="button" class="button" on:click=act(Gesture::DeletePod(pod_key.clone()))>{t("Delete this tray")}</button></div>
        })
    };
    rules_view.into_any()
}
