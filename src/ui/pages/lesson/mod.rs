//! The lesson player. It knows the kinds of activity, and nothing about any one lesson.

mod cards;
mod debrief;
mod ending;
mod evictions;
mod fix;
mod marking;
mod playback;
mod player;
mod proof;
mod questions;
mod resume;
mod splits;
mod task;

use std::sync::Arc;

use leptos::prelude::*;

pub use crate::ui::play::printout::Printout;

use super::about::badge;
use crate::{
    course::{Activity, Custom, Lesson, Part, Step, speaker_notes},
    text::{Message, msg},
    ui::{
        platform::presenter_mode,
        play::{
            Board,
            console::{Console, terminal_button},
        },
        widgets::{
            icons::{Icon, icon},
            presenter,
            prose::{Shown, prose},
            text::{t, text, worded},
        },
    },
};
use player::Player;

/// `start` is the index of the part that a link names, and `plain_address` that link without the part.
#[component]
pub fn LessonPage(lesson: Arc<Lesson>, start: Option<usize>, plain_address: Option<String>) -> impl IntoView {
    provide_context(Shown(Arc::new(lesson.files.clone())));
    let player = Player::open(lesson, start, plain_address);
    provide_context(player.play);
    let has_board = Memo::new(move |_| player.has_board.get());
    let each_visit = move |draw: fn(Player) -> AnyView| {
        move || {
            player.visit.track();
            untrack(|| draw(player.for_this_visit()))
        }
    };
    // The board stays in place from part to part, so that its pods do not jump.
    let stage = move || match (has_board.get(), player.play) {
        (true, play) => view! {
            <div class="stage">
                {each_visit(fix::editor)} <Board play under_nodes=move || each_visit(marking::check) /> <Console play />
            </div>
        }
        .into_any(),
        (false, _) => each_visit(cards::cards).into_any(),
    };
    let is_text_only = move || !has_board.get() && player.part().activity.is_none();
    view! {
        <main class="lesson" class:text-only=is_text_only data-part=move || player.id()>
            {each_visit(card)}
            {stage}
            {each_visit(notes)}
        </main>
    }
}

fn notes(player: Player) -> AnyView {
    presenter::notes(Callback::new(move |()| {
        player.start.with(|start| speaker_notes::for_speaker(&player.lesson(), player.index(), start.as_ref()))
    }))
}

fn activity(player: Player, part: &Part) -> AnyView {
    match part.activity.clone() {
        Some(Activity::Watch(watch)) => task::watch(player, watch),
        Some(Activity::Task(task)) => task::task(player, task),
        Some(Activity::Choose(choice)) => questions::choose(player, choice),
        Some(Activity::Mark(mark)) => marking::mark(player, mark),
        Some(Activity::Lands(mark)) => marking::lands(player, mark),
        Some(Activity::Splits(splits)) => splits::splits(player, splits),
        Some(Activity::Share(splits)) => splits::share(player, splits),
        Some(Activity::Evictions(question)) => evictions::evictions(player, question),
        Some(Activity::Cards(_)) | None => ().into_any(),
    }
}

/// The text and the task of the current part.
fn card(player: Player) -> AnyView {
    let lesson = player.lesson();
    let part = player.part();
    let ending = lesson.ending.as_ref().filter(|_| player.is_last());
    let is_task = part.task().is_some();
    let has_debrief = part.task().is_some_and(|task| task.debrief.is_some());
    // On a phone the result and the way on stay in view above the board. Until then, only the goal does.
    let is_on_board = player.has_board.get() && part.activity.is_some();
    let sticks = move || is_on_board && !has_debrief && (player.solved.get() || !is_task && player.show.is_on());
    let say = part.say.clone();
    let then = Message::from(&part.then);
    view! {
        <div class="card lesson-card">
            <div class="story" data-looks=part.inspect || part.activity.is_none()>
                {crumbs(player)}
                <div class="steps-row">
                    {steps(player)} {crate::ui::dialogs::share::share_button(lesson.clone(), player.index())}
                </div>
                <h1 tabindex="-1">{text(lesson.steps[player.step()].title_of(&part))}</h1>
                {ending.map_or_else(|| prose(&say), |ending| ending::ending(player, ending))}
                {(player.index() == 0 && part.activity.is_none())
                    .then(|| {
                        view! {
                            <p class="small-print">
                                {badge(&lesson.checked_with)} " " {t!("player-minutes", minutes = lesson.minutes)}
                            </p>
                        }
                    })}
            </div>
            <div
                class="task"
                class:sticky=sticks
                class:solved=move || player.solved.get()
                class:doing=move || is_task && !player.solved.get()
                class:after-cards=matches!(part.activity, Some(Activity::Cards(_)))
            >
                {activity(player, &part)}
                {player.show.strip(&[".task .next", "main h1"])}
                {move || {
                    player
                        .show
                        .printed
                        .get()
                        .filter(|_| !is_task && crate::ui::platform::dom::is_narrow())
                        .map(Printout::view)
                }}
                <div class="outcome" role="status">
                    {move || (player.solved.get() && !then.is_empty()).then(|| prose(&then))}
                </div>
                <div class="end"></div>
                {buttons(player, &part)}
            </div>
        </div>
    }
    .into_any()
}

fn crumbs(player: Player) -> AnyView {
    let lesson = player.lesson();
    let play = player.play;
    let to_playground = move || {
        (player.has_board.get() && !play.is_read_only.get()).then(|| {
            view! {
                <button type="button" class="link" on:click=move |_| player.open_in_playground(play)>
                    {t!("player-open-in-playground")}
                </button>
            }
        })
    };
    view! {
        <div class="crumbs">
            <p class="eyebrow">
                <a href="#/" aria-label=t!("player-world-map")>
                    {t!("player-map")}
                </a>
                " · "
                {Custom::is_id(&lesson.id)
                    .then(|| {
                        view! {
                            {t!("player-custom")}
                            " · "
                        }
                    })}
                {text(lesson.title())}
            </p>
            {to_playground}
        </div>
    }
    .into_any()
}

/// One dot for each step. Each leads to its step, whether or not the earlier ones are done.
fn steps(player: Player) -> AnyView {
    let lesson = player.lesson();
    let current = player.step();
    let done = Memo::new(move |_| player.saved.progress.with(|progress| progress.steps_done(&player.lesson())));
    let pip = |(index, step): (usize, &Step)| {
        let first_part = lesson.parts().position(|(own, _)| own == index).unwrap_or(0);
        let title = msg!("player-step", number = index + 1, title = step.title());
        let done_title = msg!("player-step-done", number = index + 1, title = step.title());
        let is_done = move || done.with(|done| done[index]);
        view! {
            <button
                type="button"
                class:done=is_done
                title=text(&title)
                aria-label=move || worded(if is_done() { &done_title } else { &title })
                aria-current=(index == current).then_some("step")
                on:click=move |_| player.go(first_part)
            />
        }
    };
    view! {
        <nav class="pips" aria-label=t!("player-steps")>
            {lesson.steps.iter().enumerate().map(pip).collect_view()}
            <small aria-hidden="true">{format!("{}/{}", current + 1, lesson.steps.len())}</small>
        </nav>
    }
    .into_any()
}

fn buttons(player: Player, part: &Part) -> AnyView {
    let index = player.index();
    let has_activity = part.activity.is_some();
    let forward = if player.is_last() {
        crate::ui::dialogs::share::way_on(&player.lesson().id)
    } else {
        view! {
            <button
                type="button"
                class="button primary next"
                aria-disabled=move || (!player.may_go_on()).to_string()
                on:click=move |_| player.next()
            >
                {if index == 0 && !has_activity { t!("player-start") } else { t!("player-next") }}
            </button>
        }
        .into_any()
    };
    let toggle_hint = move |_| {
        player.shows_hint.update(|shown| *shown = !*shown);
        crate::ui::platform::dom::reveal_soon(".hint-box");
    };
    let tools = move || {
        view! {
            <button
                type="button"
                class="button hint-button"
                aria-label=t!("player-hint")
                aria-expanded=move || player.shows_hint.get().to_string()
                on:click=toggle_hint
            >
                {icon(Icon::Bulb)}
                {t!("player-hint")}
            </button>
            <span class="tool" on:click=move |_| player.show.stop()>
                {super::playground::undo_button(player.play)}
            </span>
        }
    };
    view! {
        <div class="buttons">
            <button
                type="button"
                class="button back"
                hidden=move || index == 0 && !(presenter_mode::is_on() && has_activity && player.solved.get())
                on:click=move |_| player.back()
            >
                {t!("player-back")}
            </button>
            {part.task().is_some().then(tools)}
            {(player.has_board.get() && !part.is_question())
                .then(|| {
                    view! {
                        <button type="button" class="button" on:click=move |_| player.reset()>
                            {t!("player-reset")}
                        </button>
                    }
                })}
            {player.has_board.get().then(|| terminal_button(player.play))}
            {forward}
        </div>
    }
    .into_any()
}
