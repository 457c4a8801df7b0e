//! A task: goals that are judged on the state reached, by any route.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::Task,
    ui::{
        dom,
        icons::{Icon, icon},
        prose::prose,
    },
};

pub fn task(player: Player, task: Task) -> AnyView {
    let (play, task) = (player.play, StoredValue::new(task));
    let met = Memo::new(move |_| {
        play.cluster(|cluster| {
            task.with_value(|task| task.goals.iter().map(|goal| goal.when.holds(cluster)).collect::<Vec<_>>())
        })
    });
    Effect::new(move || match met.with(|met| met.iter().all(|met| *met)) {
        true => untrack(|| player.solve()),
        false => player.solved.set(false),
    });
    let goal = move |(index, text): (usize, String)| {
        let is_met = move || met.with(|met| met[index]);
        let is_next = move || met.with(|met| met.iter().position(|met| !met) == Some(index));
        view! {
            <li class:met=is_met class:current=is_next data-count=move || met.with(|met| format!("{} of {}", index + 1, met.len()))>
                {move || icon(if is_met() { Icon::Tick } else { Icon::Ring })}
                {text}
                <span class="unseen">{move || if is_met() { " (done)" } else { "" }}</span>
            </li>
        }
    };
    let play_solution = move |_| {
        player.reset();
        player.shows_hint.set(false);
        play.paused.set(false);
        task.with_value(|task| play.run(&task.solution));
        dom::focus_soon(&[".task .next"]);
    };
    let hint = move || {
        player.shows_hint.get().then(|| {
            view! {
                <div class="hint-box">
                    {task.with_value(|task| prose(&task.hint))}
                    <button type="button" class="link" on:click=play_solution>"Show the solution"</button>
                </div>
            }
        })
    };
    let texts = task.with_value(|task| task.goals.iter().map(|goal| goal.text.clone()).collect::<Vec<_>>());
    view! { <ul class="goals" aria-label="Goals">{texts.into_iter().enumerate().map(goal).collect_view()}</ul> <div aria-live="polite">{hint}</div> }.into_any()
}
