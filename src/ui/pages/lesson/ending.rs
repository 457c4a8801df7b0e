//! A lesson's last screen: what the learner can now do, and where to read on.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::Ending,
    ui::{
        pages::about::badge,
        widgets::{
            icons::{Icon, icon},
            prose::{inline, prose},
        },
    },
};

pub fn ending(player: Player, ending: &Ending) -> AnyView {
    let lesson = player.lesson();
    let done = player.saved.progress.with(|progress| progress.steps_done(&lesson));
    let open: Vec<String> =
        (1..).zip(done).filter(|(_, done)| !done).map(|(step, _): (u32, _)| step.to_string()).collect();
    let can = ending.can.iter().map(|text| view! { <li>{icon(Icon::Tick)} <span>{inline(text)}</span></li> });
    let real =
        || view! { <details class="real"><summary>"Do it on a real cluster"</summary> {prose(&ending.real)}</details> };
    view! {
<h2 class="eyebrow">{if open.is_empty() { "You can now" } else { "With every step done, you can" }}</h2>
        <ul class="can">{can.collect_view()}</ul>
        {(!open.is_empty()).then(|| view! { <p class="small-print">{format!("Steps still to do: {}.", open.join(", "))}</p> })}
        <h2 class="eyebrow">"Go deeper"</h2>
        {prose(&ending.deeper)}
        {(!ending.real.is_empty()).then(real)}
        <p class="small-print if-not-persistent">
            "This browser may delete your progress after some days away. "
            <button type="button" class="link" on:click=move |_| player.saved.download()>"Download my progress"</button>
        </p>
        <p class="small-print">{badge(&lesson.checked_with)}</p>
    }
    .into_any()
}
