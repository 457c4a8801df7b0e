//! A lesson's last screen: what the learner can now do, and where to read on.

use leptos::prelude::*;

use super::{celebration, player::Player};
use crate::{
    course::Ending,
    text::Message,
    ui::{
        pages::{about::lesson_badge, home::download_progress, service::Records},
        widgets::{
            icons::{Icon, icon},
            prose::{inline, prose},
            text::t,
        },
    },
};

pub fn ending(player: Player, ending: &Ending) -> AnyView {
    let lesson = player.lesson();
    // An embedded lesson has no game around it.
    let levels = use_context::<Records>().unwrap_or_default();
    let done = player.saved.progress.with(|progress| progress.steps_done(&lesson));
    let open: Vec<u32> = (1..).zip(done).filter(|(_, done)| !done).map(|(step, _)| step).collect();
    let can = ending.can.iter().map(|text| view! { <li>{icon(Icon::Tick)} <span>{inline(text)}</span></li> });
    let real = || {
        view! {
            <details class="real">
                <summary>{t!("player-real")}</summary>
                {prose(&ending.real)}
            </details>
        }
    };
    view! {
        {open.is_empty().then(|| celebration::lesson_finished(player))}
        <h2 class="eyebrow">{if open.is_empty() { t!("player-can-now") } else { t!("player-can-later") }}</h2>
        <ul class="can">{can.collect_view()}</ul>
        {(!open.is_empty())
            .then(|| view! { <p class="small-print">{t!("player-steps-open", steps = Message::commas(&open))}</p> })}
        <h2 class="eyebrow">{t!("player-deeper")}</h2>
        {prose(&ending.deeper)}
        {(!ending.real.source().is_empty()).then(real)}
        <p class="small-print if-not-persistent">
            {t!("player-progress-at-risk")} " "
            <button type="button" class="link" on:click=move |_| download_progress(player.saved, levels)>
                {t!("player-download")}
            </button>
        </p>
        <p class="small-print">{lesson_badge(&lesson)}</p>
    }
    .into_any()
}
