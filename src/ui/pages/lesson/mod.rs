//! The lesson player. It knows the kinds of activity, and nothing about any one lesson.

mod cards;
mod celebration;
mod debrief;
mod ending;
mod evictions;
mod fix;
mod goal_picture;
mod goals;
mod logging;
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

use super::{about::lesson_badge, parts::COMMON};
use crate::{
    course::{Activity, BOARD_SEED, Custom, Lesson, Part, Step, catalogue::ON_CALL, speaker_notes},
    text::{Message, msg},
    ui::{
        platform::{dom, presenter_mode, storage::Saved},
        play::{
            Board,
            console::{Console, terminal_button},
            printout::Printout,
        },
        widgets::{
            brief::brief,
            deferred,
            icons::{Icon, icon},
            page_bar::{WayBack, page_bar},
            presenter,
            prose::{Shown, prose},
            text::{t, text, worded},
            vocabulary,
        },
    },
};
use player::Player;
use questions::Asked;

/// `start` is the index of the part that a link names, and `plain_address` that link without the part.
#[component]
pub fn LessonPage(lesson: Arc<Lesson>, start: Option<usize>, plain_address: Option<String>) -> impl IntoView {
    if lesson.world == ON_CALL {
        vocabulary::start_in_kubernetes();
    }
    provide_context(Shown(Arc::new(lesson.files.clone())));
    let progress = expect_context::<Saved>().progress;
    let place = start.unwrap_or_else(|| progress.with_untracked(|progress| progress.place_in(&lesson)));
    let opened = lesson.clone();
    deferred::main(async move { lesson.setting_up(place, BOARD_SEED).await }, move |board| {
        screen(Player::open(opened, place, board, start.is_some(), plain_address))
    })
}

fn screen(player: Player) -> AnyView {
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
        (true, play) => {
            view! { <div class="stage">{each_visit(fix::editor)} <Board play /> <Console play /></div> }.into_any()
        }
        (false, _) => each_visit(cards::cards).into_any(),
    };
    let is_text_only = move || !has_board.get() && player.part().activity.is_none();
    view! {
        <main class="play guided lesson" class:text-only=is_text_only data-part=move || player.id()>
            {each_visit(card)}
            {stage}
            {each_visit(notes)}
        </main>
    }
    .into_any()
}

fn notes(player: Player) -> AnyView {
    presenter::notes(Callback::new(move |()| {
        player.start.with(|start| speaker_notes::for_speaker(&player.lesson(), player.index(), start.as_ref()))
    }))
}

/// What goes under the text, and what goes in the bottom bar.
fn activity(player: Player, part: &Part) -> (AnyView, AnyView) {
    let nothing = || ().into_any();
    let apart = |Asked { question, check }| (question, check);
    match part.activity.clone() {
        Some(Activity::Watch(watch)) => (nothing(), task::watch(player, watch)),
        Some(Activity::Task(task)) if task.edit.is_some() => (task::task(player, task), fix::edit_button(player)),
        Some(Activity::Task(task)) => (task::task(player, task), nothing()),
        Some(Activity::Choose(choice)) => (questions::choose(player, choice), nothing()),
        Some(Activity::Mark(mark)) => (marking::mark(player, mark), marking::check(player)),
        Some(Activity::Lands(mark)) => (marking::lands(player, mark), marking::check(player)),
        Some(Activity::Splits(splits)) => apart(splits::splits(player, splits)),
        Some(Activity::Share(splits)) => apart(splits::share(player, splits)),
        Some(Activity::Evictions(question)) => apart(evictions::evictions(player, question)),
        Some(Activity::Cards(_)) | None => (nothing(), nothing()),
    }
}

/// The top row, the text and the task of the current part, and the bottom bar.
fn card(player: Player) -> AnyView {
    let lesson = player.lesson();
    let part = player.part();
    let ending = lesson.ending.as_ref().filter(|_| player.is_last());
    let is_task = part.task().is_some();
    let then = Message::from(&part.then);
    let (activity, action) = activity(player, &part);
    let small_print = || {
        view! { <p class="small-print">{lesson_badge(&lesson)} " " {t!("player-minutes", minutes = lesson.minutes)}</p> }
    };
    let printed = move || player.show.printed.get().filter(|_| !is_task).map(Printout::view);
    let content = view! {
        <div class="story" data-looks=part.inspect || part.activity.is_none()>
            <h1 tabindex="-1">{text(lesson.steps[player.step()].title_of(&part))}</h1>
            {ending.map_or_else(|| prose(&part.say), |ending| ending::ending(player, ending))}
            {(player.index() == 0 && part.activity.is_none()).then(small_print)}
        </div>
        {activity}
        {printed}
        <div class="outcome" role="status">
            {move || (player.solved.get() && !then.is_empty()).then(|| prose(&then))}
        </div>
    };
    let has_activity = part.activity.is_some();
    view! {
        <div
            class="card guide lesson-card task"
            class:solved=move || player.solved.get()
            class:answered=move || has_activity && player.solved.get()
            class:doing=move || is_task && !player.solved.get()
        >
            {top_row(player, &part)}
            {brief(content.into_any())}
            {buttons(player, &part, action)}
        </div>
    }
    .into_any()
}

/// It is in the bottom bar on a large screen, and in the menu on a phone.
fn reset_button(player: Player, part: &Part) -> Option<AnyView> {
    let button = view! {
        <button type="button" class="button reset" on:click=move |_| player.reset()>
            {t!("player-reset")}
        </button>
    };
    (player.has_board.get() && !part.is_question()).then(|| button.into_any())
}

fn top_row(player: Player, part: &Part) -> AnyView {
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
    let ways_out = player.saved.is_stored().then(|| {
        COMMON
            .optional(move |common| (to_playground, (common.share_lesson)(player.lesson(), player.index())).into_any())
    });
    let title = lesson.title();
    page_bar(
        WayBack { address: "#/", label: msg!("player-world-map"), icon: Icon::Map },
        if Custom::is_id(&lesson.id) { msg!("player-custom", title) } else { title },
        steps(player),
        (reset_button(player, part), ways_out).into_any(),
    )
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

fn buttons(player: Player, part: &Part, action: AnyView) -> AnyView {
    let index = player.index();
    let has_activity = part.activity.is_some();
    let forward = if player.is_last() {
        COMMON.optional(move |common| (common.way_on)(&player.lesson().id))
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
        dom::reveal_soon(".hint-box");
    };
    let tools = move || {
        view! {
            <span class="tool" on:click=move |_| player.show.stop()>
                {super::playground::undo_button(player.play)}
            </span>
            <button
                type="button"
                class="button hint-button"
                aria-label=t!("player-hint")
                aria-expanded=move || player.shows_hint.get().to_string()
                on:click=toggle_hint
            >
                {icon(Icon::Bulb)}
                <span>{t!("player-hint")}</span>
            </button>
        }
    };
    view! {
        <div class="buttons bottom-bar">
            {player.show.strip(&[".task .next", "main h1"])}
            <button
                type="button"
                class="button back"
                hidden=move || index == 0 && !(presenter_mode::is_on() && has_activity && player.solved.get())
                on:click=move |_| player.back()
            >
                {icon(Icon::Left)}
                <span>{t!("player-back")}</span>
            </button> {part.task().is_some().then(tools)} {reset_button(player, part)}
            {player.has_board.get().then(|| terminal_button(player.play))} {action} {forward}
        </div>
    }
    .into_any()
}
