//! After an incident: what the learner's own way cost, beside the solution's.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::{Task, grade::debrief::Debrief},
    ui::widgets::{prose::prose, vocabulary::t},
};

pub fn debrief(player: Player, task: &Task) -> AnyView {
    let Some((text, start)) = task.debrief.as_ref().zip(player.start.get()) else { return ().into_any() };
    let rest = player.part().rest;
    let Debrief { rows, departures } = player.play.peek(|session| Debrief::of(task, &start, session.shell(), rest));
    let rows = rows.into_iter().map(|[what, own, authors]| {
        view! { <tr><th scope="row">{t(what)}</th> <td>{own}</td> <td>{authors}</td></tr> }
    });
    let list = (!departures.is_empty()).then(|| {
        view! { <ul aria-label="Who had to go">{departures.into_iter().map(|line| view! { <li>{t(line)}</li> }).collect_view()}</ul> }
    });
    crate::ui::platform::dom::reveal_soon(".debrief");
    view! {
        <section class="debrief" aria-label="Debrief">
            <table>
                <thead><tr><th scope="col"><h2>"Debrief"</h2></th> <th scope="col">"You"</th> <th scope="col">"Solution"</th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
            {list}
            {prose(text)}
        </section>
    }
    .into_any()
}
