//! Why the selected pod is where it is, and what can be done to it.

mod fixes;
mod picture;
mod rules;
mod tables;

use std::sync::Arc;

use leptos::prelude::*;

pub use fixes::fixes;
pub use tables::{absences, reasons};

use super::Play;
use crate::{
    api::{NamespacedName, Pod},
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            dialog::sheet,
            fold::lazy_fold,
            text::{t, text},
        },
    },
    view::why::{Why, why},
};

/// Context: draws `fixes`, which are in the doctor's part of the wasm. Only the playground offers them.
#[derive(Clone, Copy)]
pub struct Fixes(pub fn(Play) -> AnyView);

pub fn sheet_when_open(play: Play) -> Option<AnyView> {
    let close = move || {
        play.dialogs.is_why_open.set(false);
        play.put_back();
    };
    // This also tracks the selected pod, because the dialog's title names it.
    let is_open = play.dialogs.is_why_open.get() && play.chosen.with(Option::is_some);
    is_open.then(|| {
        let asked = asked(play);
        sheet(asked.with_untracked(|why| why.question.clone()), close, answer(play, asked))
    })
}

/// The selected pod as it is now, and whether it is still there.
fn current(play: Play) -> Option<(Arc<Pod>, bool)> {
    let chosen = play.chosen.get()?;
    let now = play.cluster(|cluster| cluster.pod(chosen.key()).filter(|now| now.meta.uid == chosen.meta.uid).cloned());
    Some(now.map_or((chosen, false), |now| (now, true)))
}

pub fn asked(play: Play) -> Memo<Why> {
    Memo::new(move |_| current(play).map(|(pod, _)| play.cluster(|cluster| why(cluster, &pod))).unwrap_or_default())
}

pub fn heading(title: Message) -> AnyView {
    view! { <h3 class="eyebrow">{text(title)}</h3> }.into_any()
}

/// One part of the answer. It is drawn again only when it changes, so that a ticking clock takes no focus away.
fn part<T: PartialEq + Send + Sync + 'static>(
    why: Memo<Why>,
    pick: fn(&Why) -> T,
    draw: impl Fn(&T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let data = Memo::new(move |_| why.with(pick));
    (move || data.with(&draw)).into_any()
}

/// The first sentence, which names the cause, and any others in small print.
fn gist(answer: &Message) -> AnyView {
    let (cause, rest) = answer.split_first();
    view! { <p class="gist">{text(cause)} " " <span class="small-print">{text(rest)}</span></p> }.into_any()
}

/// Like the fold of the details, it stays open or shut while other pods are chosen.
fn message_fold(why: Memo<Why>) -> AnyView {
    let message = Memo::new(move |_| why.with(|why| why.kubernetes.clone()));
    view! {
        <details class="why-fold">
            <summary>{t!("why-kubernetes-says")}</summary>
            <div>
                <pre class="listing wraps">{message}</pre>
            </div>
        </details>
    }
    .into_any()
}

/// Its tables cost more to draw than all the rest.
fn details_fold(why: Memo<Why>) -> AnyView {
    let content = move || view! { <div>{details(why)}</div> };
    let fold = move || lazy_fold(Some("why-fold"), msg!("why-details"), content.into());
    view! { <Show when=move || why.with(Why::has_details)>{fold()}</Show> }.into_any()
}

fn details(why: Memo<Why>) -> Vec<AnyView> {
    vec![
        part(why, |why| why.departure.clone(), |facts| facts.as_ref().map(tables::departure).into_any()),
        part(
            why,
            |why| why.toleration_matches.clone(),
            |all| all.iter().map(tables::toleration_match).collect_view().into_any(),
        ),
        part(
            why,
            |why| (why.scores.clone(), why.as_of.clone()),
            |(scores, time)| {
                scores.as_ref().zip(time.as_ref()).map(|(scores, time)| tables::scores(scores, time)).into_any()
            },
        ),
        part(
            why,
            |why| (why.filter_table.clone(), why.as_of.is_some()),
            |(filter_table, is_past)| {
                filter_table.as_ref().map(|filter_table| tables::filter_table(filter_table, *is_past)).into_any()
            },
        ),
        part(
            why,
            |why| why.spread_tables.clone(),
            |all| all.iter().map(tables::spread_table).collect_view().into_any(),
        ),
        part(why, |why| why.absences.clone(), |all| tables::absences(msg!("why-absences"), all)),
    ]
}

fn follow_button(play: Play, replacement: NamespacedName) -> AnyView {
    let follow = move |_| {
        play.inspect(&replacement);
        dom::focus_soon(&["dialog[open] .close", ".side h2"]);
    };
    view! {
        <button type="button" class="button" on:click=follow>
            {t!("why-follow-replacement")}
        </button>
    }
    .into_any()
}

pub fn answer(play: Play, why: Memo<Why>) -> AnyView {
    let badges = play.badges;
    let mut parts = vec![
        part(
            why,
            |why| why.picture.clone(),
            move |drawn| badges.with(|badges| picture::picture(drawn, badges, play.clock.now)),
        ),
        part(why, |why| why.answer.clone(), gist),
        part(why, |why| why.pools.clone(), |pools| reasons(msg!("why-no-new-node"), pools)),
        use_context().map(|Fixes(draw)| draw(play)).into_any(),
        part(
            why,
            |why| why.departure.as_ref().and_then(|departure| departure.replacement.clone()),
            move |next| next.clone().map(|next| follow_button(play, next)).into_any(),
        ),
        message_fold(why),
        details_fold(why),
    ];
    // A lesson's task may need these buttons, so there they come before the two folds.
    parts.insert(parts.len() - if play.is_sandbox { 0 } else { 2 }, rules::pod_rules(play));
    // As the first thing that can take the focus, it keeps a dialog from opening scrolled to its buttons.
    view! {
        <div class="details" tabindex="-1">
            {parts}
        </div>
    }
    .into_any()
}
