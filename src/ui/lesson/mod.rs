//! The lesson player. It knows the kinds of activity, and nothing about any one lesson.

mod cards;
mod player;
mod questions;
mod task;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    about::badge,
    board::Board,
    console::Console,
    icons::{Icon, icon},
    prose::{Shown, prose},
};
use crate::course::{Activity, Lesson};
use player::Player;

#[component]
pub fn LessonPage(lesson: Arc<Lesson>) -> impl IntoView {
    provide_context(Shown(Arc::new(lesson.files.clone())));
    let player = Player::open(lesson);
    provide_context(player.play);
    let has_board = Memo::new(move |_| player.has_board.get());
    // The board stays in place from part to part, so that its trays do not jump.
    let stage = move || {
        if has_board.get() {
            let play = player.play;
            return view! { <div class="stage"><Board play under_stalls=move || move || questions::check_marks(player) /> <Console play /></div> }.into_any();
        }
        match player.part().activity {
            Some(Activity::Cards(cards)) => untrack(|| cards::cards(player, cards)),
            _ => ().into_any(),
        }
    };
    let is_text_only = move || !has_board.get() && player.part().activity.is_none();
    view! {
        <main class="lesson" class:text-only=is_text_only>
            {move || {
                player.visit.track();
                untrack(|| card(player))
            }}
            {stage}
        </main>
    }
}

/// The text and the task of the current part.
fn card(player: Player) -> AnyView {
    let (lesson, part, step) = (player.lesson(), player.part(), player.step());
    let activity = match part.activity.clone() {
        Some(Activity::Task(task)) => task::task(player, task),
        Some(Activity::Choose(choice)) => questions::choose(player, choice),
        Some(Activity::Mark(mark)) => questions::mark(player, mark),
        Some(Activity::Splits(splits)) => questions::splits(player, splits),
        Some(Activity::Cards(_)) | None => ().into_any(),
    };
    // On a phone the result and the way on stay in view above the board. Until then, only the goal does.
    let is_on_board = player.has_board.get() && part.activity.is_some();
    let sticks = move || is_on_board && player.solved.get();
    let (has_tools, then) = (matches!(part.activity, Some(Activity::Task(_))), part.then.clone());
    view! {
        <div class="card lesson-card">
            <div class="story">
                <p class="eyebrow"><a href="#/">"World map"</a> {format!(" · Step {} of {}", step + 1, lesson.steps.len())}</p>
                {steps(player)}
                <h1 tabindex="-1">{part.title.clone().unwrap_or_else(|| lesson.steps[step].title.clone())}</h1>
                {prose(&part.say)}
                {(player.index() == 0).then(|| view! { <p class="small-print">{badge(&lesson.checked_with)} {format!(" About {} minutes.", lesson.minutes)}</p> })}
            </div>
            <div class="task" class:sticky=sticks class:solved=move || player.solved.get() class:doing=move || has_tools && !player.solved.get() class:after-cards=matches!(part.activity, Some(Activity::Cards(_)))>
                {activity}
                <div class="outcome" role="status">{move || (player.solved.get() && !then.is_empty()).then(|| prose(&then))}</div>
                <div class="end"></div>
                {buttons(player, has_tools)}
            </div>
        </div>
    }
    .into_any()
}

/// One pip for each step. Nothing is locked away, so each leads to its step.
fn steps(player: Player) -> AnyView {
    let (lesson, current) = (player.lesson(), player.step());
    let done = Memo::new(move |_| player.saved.progress.with(|progress| progress.steps_done(&player.lesson())));
    let pip = |(index, step): (usize, &crate::course::Step)| {
        let (first_part, title) = (
            lesson.parts().position(|(own, _)| own == index).unwrap_or(0),
            format!("Step {}: {}", index + 1, step.title),
        );
        let is_done = move || done.with(|done| done[index]);
        view! {
            <button
                type="button"
                class:done=is_done
                title=title.clone()
                aria-label=move || format!("{title}{}", if is_done() { ", done" } else { "" })
                aria-current=(index == current).then_some("step")
                on:click=move |_| player.go(first_part)
            />
        }
    };
    view! { <nav class="pips" aria-label="Steps">{lesson.steps.iter().enumerate().map(pip).collect_view()}</nav> }
        .into_any()
}

fn buttons(player: Player, has_tools: bool) -> AnyView {
    let (index, count) = (player.index(), player.lesson().parts().count());
    let forward = match index + 1 == count {
        true => view! { <a class="button primary next" href="#/">"Finish"</a> }.into_any(),
        false => view! {
            <button type="button" class="button primary next" aria-disabled=move || (!player.may_go_on()).to_string() on:click=move |_| player.next()>
                {if index == 0 { "Start" } else { "Next" }}
            </button>
        }
        .into_any(),
    };
    let tools = view! {
        <button type="button" class="button" aria-label="Hint" aria-expanded=move || player.shows_hint.get().to_string() on:click=move |_| player.toggle_hint()>
            {icon(Icon::Bulb)} "Hint"
        </button>
        {super::playground::undo_button(player.play)}
    };
    view! {
        <div class="buttons">
            {(index > 0).then(|| view! { <button type="button" class="button" on:click=move |_| player.go(index - 1)>"Back"</button> })}
            {has_tools.then_some(tools)}
            {(player.has_board.get() && !player.part().is_question()).then(|| view! { <button type="button" class="button" on:click=move |_| player.reset()>"Reset"</button> })}
            {forward}
        </div>
    }
    .into_any()
}
