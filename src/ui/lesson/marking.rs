//! Questions that are answered on the board, by marking stalls.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::{
    player::Player,
    questions::{check_button, compare, frame},
};
use crate::{
    api::Text,
    course::{Activity, Mark, grading},
    ui::{dom, words::t},
};

pub fn mark(player: Player, mark: Mark) -> AnyView {
    let marks = player.play.marks;
    let said = Signal::derive(move || {
        let (judged, marked) = (marks.judged.get(), marks.marked.get()?);
        let ticked: Vec<bool> = judged.iter().map(|stall| marked.contains(&stall.subject)).collect();
        (!judged.is_empty()).then(|| compare(&judged, &ticked, ToString::to_string))
    });
    frame(&mark.question, ().into_any(), said)
}

pub fn lands(player: Player, mark: Mark) -> AnyView {
    let marks = player.play.marks;
    // A new mark takes the place of the old one.
    Effect::new(move |earlier: Option<BTreeSet<Text>>| {
        let mut marked = marks.marked.get().unwrap_or_default();
        if marked.len() > 1 {
            marked.retain(|stall| earlier.as_ref().is_none_or(|earlier| !earlier.contains(stall)));
            marked = marked.pop_first().into_iter().collect();
            marks.marked.set(Some(marked.clone()));
        }
        marked
    });
    let said = Signal::derive(move || {
        let marked = marks.marked.get()?;
        let chosen = marks.judged.get().into_iter().find(|stall| marked.contains(&stall.subject))?;
        Some((chosen.allowed, format!("**{}**: {}", chosen.subject, chosen.why)))
    });
    frame(&mark.question, ().into_any(), said)
}

/// Stands under the stalls, where the marking ends.
pub fn check(player: Player) -> AnyView {
    let (judged, reveal, offers_none) = player.play.peek(|session| match player.part().activity {
        Some(Activity::Mark(mark)) => (grading::mark(session.cluster(), &mark).ok(), mark.reveal, true),
        Some(Activity::Lands(mark)) => (grading::lands(session.cluster(), &mark).ok(), mark.reveal, false),
        _ => (None, String::new(), false),
    });
    let Some(judged) = judged else { return ().into_any() };
    let (marks, answer) = (player.play.marks, StoredValue::new((judged, reveal)));
    let is_ready = Signal::derive(move || marks.marked.with(|marked| marked.iter().flatten().next().is_some()));
    let check = Callback::new(move |()| {
        let (judged, reveal) = answer.get_value();
        marks.judged.set(judged);
        player.reveal(&reveal);
    });
    let say_none = move |_| {
        marks.marked.set(Some(BTreeSet::new()));
        check.run(());
        dom::focus_soon(&[".task .next"]);
    };
    // It is offered whatever the answer is, so that it gives nothing away.
    let none = move || {
        (offers_none && !player.solved.get())
            .then(|| view! { <button type="button" class="button" on:click=say_none>{t("No stall takes it")}</button> })
    };
    view! { <div class="buttons marking">{check_button(player, is_ready, check)} {none}</div> }.into_any()
}
