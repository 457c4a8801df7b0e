//! The selected pod's scheduling rules, each with buttons to change it and to remove it.

use leptos::prelude::*;

use super::{current, heading};
use crate::{
    board::Rule,
    session::{gesture::Gesture, pod_edits::rules_of},
    text::msg,
    ui::{
        board::chips,
        play::{
            Play,
            forms::{Editing, Place},
        },
        widgets::{
            icons::{Icon, icon},
            text::t,
        },
    },
};

pub fn pod_rules(play: Play) -> AnyView {
    let editable = Memo::new(move |_| {
        let (pod, is_there) = current(play)?;
        if !is_there || pod.is_terminating() || !play.can_edit.get() {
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
                play.dialogs.is_why_open.set(false);
                play.act(gesture.clone());
            }
        };
        let rule_chip = |rule: &Rule| {
            let change_label = t!("why-change-rule", kind = rule.kind.noun(), rule = rule.text());
            let remove_label = t!("why-remove-rule", kind = rule.kind.noun(), rule = rule.text());
            let editing = Editing::Rule(rule.clone(), Place::On(pod_key.clone()));
            view! {
                <span class=chips::rule_class(
                    rule,
                )>
                    {chips::rule_face(rule)}
                    <button
                        type="button"
                        class="remove"
                        aria-label=change_label
                        on:click=move |_| play.edit(editing.clone())
                    >
                        {icon(Icon::Pencil)}
                    </button>
                    <button
                        type="button"
                        class="remove"
                        aria-label=remove_label
                        on:click=act(Gesture::ChangeRule(pod_key.clone(), Some(rule.clone()), None))
                    >
                        {icon(Icon::Cross)}
                    </button>
                </span>
            }
            .into_any()
        };
        let scale = |label: Signal<String>, count: i64| {
            view! {
                <button type="button" class="button" on:click=act(Gesture::Scale(pod_key.clone(), count))>
                    {label}
                </button>
            }
        };
        let scales =
            replicas.map(|now| [scale(t!("why-scale-up"), now + 1), scale(t!("why-scale-down"), (now - 1).max(0))]);
        Some(view! {
            {heading(msg!("why-rules"))}
            <div class="chips">
                {rules.is_empty().then(|| t!("why-no-rules"))} {rules.iter().map(rule_chip).collect_view()}
            </div>
            <div class="buttons">
                {scales} <button type="button" class="button" on:click=act(Gesture::DeletePod(pod_key.clone()))>
                    {t!("why-delete")}
                </button>
            </div>
        })
    };
    rules_view.into_any()
}
