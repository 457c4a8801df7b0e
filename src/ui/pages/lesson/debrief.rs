//! After an incident: what the learner's own way cost, beside the solution's.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::{Task, grade::debrief::Debrief},
    ui::widgets::{
        prose::prose,
        text::{t, text},
    },
};

pub fn debrief(player: Player, task: &Task) -> AnyView {
    let Some((comment, start)) = task.debrief.as_ref().zip(player.start.get()) else { return ().into_any() };
    let rest = player.part().rest;
    let Debrief { rows, departures } = player.play.peek(|session| Debrief::of(task, &start, session.shell(), rest));
    let rows = rows.into_iter().map(|[what, own, authors]| {
        view! {
            <tr>
                <th scope="row">{text(what)}</th>
                <td>{text(own)}</td>
                <td>{text(authors)}</td>
            </tr>
        }
    });
    let list = (!departures.is_empty()).then(|| {
        view! {
            <ul aria-label=t!(
                "player-departures"
            )>{departures.into_iter().map(|line| view! { <li>{text(line)}</li> }).collect_view()}</ul>
        }
    });
    view! {
        <section class="debrief" aria-label=t!("player-debrief")>
            <table>
                <thead>
                    <tr>
                        <th scope="col">
                            <h2>{t!("player-debrief")}</h2>
                        </th>
                        <th scope="col">{t!("player-debrief-you")}</th>
                        <th scope="col">{t!("player-debrief-solution")}</th>
                    </tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
            {list}
            {prose(comment)}
        </section>
    }
    .into_any()
}
