//! The strip above a node's meters. It shows a drop target, a verdict, or a check box that answers a question.

use leptos::prelude::*;

use super::play::{Held, Play};
use crate::{
    api::Text,
    old_wording,
    ui::{
        platform::presenter_mode,
        widgets::{
            icons::{Icon, icon},
            vocabulary::t,
        },
    },
};

pub fn drop_zone(play: Play, node_name: StoredValue<Text>) -> impl IntoView {
    let marks = play.marks;
    let claim = move || if marks.only_one.get() { "It lands" } else { "It can land" };
    let verdict = move |fits: bool, text: String| {
        // A narrow node has room for the first sentence only. A verdict on a marked answer is shown whole.
        let (gist, rest) = text.split_at(text.find(". ").map_or(0, |end| end + 1));
        view! {
            <p class="verdict" class:bad=!fits class:stays=marks.marked.with_untracked(Option::is_some)>
                {icon(Icon::verdict(fits))}
                <span>{t(gist)} <span class="rest">{t(rest)}</span></span>
            </p>
        }
        .into_any()
    };
    let is_under_drag = Memo::new(move |_| {
        play.hovered_node.with(|hovered_node| hovered_node.as_deref() == Some(&*node_name.get_value()))
    });
    let is_marking = Memo::new(move |_| marks.marked.with(Option::is_some));
    let is_marked = move || {
        marks.marked.with(|marked| marked.as_ref().is_some_and(|marked| marked.contains(&node_name.get_value())))
    };
    move || {
        let name = node_name.get_value();
        let target = |verb: &str| {
            view! { <button type="button" class="target">{t(format!("{verb} {name}"))}</button> }.into_any()
        };
        let judged = marks.judged.with(|all| all.iter().find(|judged| judged.subject == name).cloned());
        match (play.held.get(), judged) {
            (Some(Held::Taint(_)), _) => target("Lock"),
            (Some(Held::Pod(key)), _) => match play.peek(|session| session.cluster().pod(&key).cloned()) {
                Some(pod) if pod.is_waiting() && is_under_drag.get() && !presenter_mode::hides_previews() => {
                    let (fits, why) = play.peek(|session| old_wording::fit(session.cluster(), &session.cluster().verdict(&pod), &pod, &name));
                    verdict(fits, why)
                }
                Some(pod) if pod.is_waiting() => target("Put it on"),
                Some(pod) if pod.is_active() && pod.node.as_ref() != Some(&name) => target("Move it to"),
                _ => ().into_any(),
            },
            (_, Some(judged)) => verdict(judged.allowed, judged.why),
            _ if is_marking.get() => view! {
                <button type="button" class="mark" aria-label=format!("{} on {name}", claim()) aria-pressed=move || is_marked().to_string()>
                    <span class="box">{icon(Icon::Tick)}</span>
                    {claim()} " here"
                </button>
            }
            .into_any(),
            _ => play.refusal.get().filter(|(node, _)| *node == name).map(|(_, why)| verdict(false, why)).into_any(),
        }
    }
}
