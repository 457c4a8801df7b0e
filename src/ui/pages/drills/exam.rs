//! Exam practice: a task, the terminal and the editor.

use leptos::prelude::*;

use super::{Drills, exam_state::ExamState, report::report, room, top_row};
use crate::{
    drills::{
        Mode, Seed,
        exam::{TASKS, Task},
    },
    text::msg,
    ui::{
        pages::playground::undo_button,
        platform::presenter_mode,
        play::{Play, clock::Clock, console::Console},
        widgets::{
            brief::brief,
            presenter,
            prose::prose,
            text::{t, text, worded},
            vocabulary,
        },
    },
};

pub fn exam(drills: Drills, state: ExamState, seed: Seed) -> AnyView {
    state.keep();
    vocabulary::start_in_kubernetes();
    let screen = move || match (state.findings.get(), state.at.get()) {
        (Some(findings), _) => untrack(|| report(state, findings, seed.clone())),
        (None, index) => untrack(|| task(drills, state, index, seed.clone())),
    };
    screen.into_any()
}

fn is_begun((task, play): &(Task, Play)) -> bool {
    play.cluster(|cluster| cluster.version()) != task.start.cluster.version()
}

fn task(drills: Drills, state: ExamState, index: usize, seed: Seed) -> AnyView {
    let tasks = state.tasks.get_value();
    let Some((task, play)) = tasks.get(index).cloned() else { return ().into_any() };
    let tab = |other: usize| {
        let is_begun = move || state.tasks.with_value(|tasks| is_begun(&tasks[other]));
        let label = move || match is_begun() {
            true => worded(&msg!("exam-task-begun", number = other + 1)),
            false => worded(&msg!("exam-task", number = other + 1)),
        };
        view! {
            <button
                type="button"
                class:begun=is_begun
                aria-label=label
                aria-current=(other == index).then_some("step")
                on:click=move |_| state.go(other)
            >
                {other + 1}
            </button>
        }
    };
    let stored_task = StoredValue::new(task.clone());
    let is_solved = RwSignal::new(false);
    let solve = Callback::new(move |()| {
        let Task { start, solution, .. } = stored_task.get_value();
        // Once a solution has been shown, no later score counts as a best score.
        state.is_handed_in.set(true);
        play.reset(start);
        play.run(&worded(&solution));
        is_solved.set(true);
    });
    let notes = Callback::new(move |()| msg!("exam-speaker-notes", solution = stored_task.get_value().solution));
    let is_last = index + 1 == TASKS;
    let tabs = view! {
        <nav class="tasks" aria-label=t!("exam-tasks")>
            {(0..tasks.len()).map(tab).collect_view()}
        </nav>
    };
    let content = view! {
        <div class="story">
            <h1 tabindex="-1">{text(&task.title)}</h1>
            {prose(&task.brief)}
            <p class="small-print">{t!("exam-small-print")}</p>
        </div>
        {presenter::reveal_button(msg!("exam-play-solution"), Signal::derive(move || !is_solved.get()), solve)}
    };
    let place = msg!("exam-task-of", number = index + 1, count = TASKS);
    view! {
        <main class="play guided drill exam">
            <div class="card guide">
                {top_row(place, tabs.into_any(), room::share(Mode::Exam, seed))} {brief(content.into_any())}
                <div class="buttons bottom-bar">
                    {move || {
                        (presenter_mode::is_on() && index > 0)
                            .then(|| {
                                view! {
                                    <button type="button" class="button back" on:click=move |_| state.go(index - 1)>
                                        {t!("exam-back")}
                                    </button>
                                }
                            })
                    }}
                    <button
                        type="button"
                        class="button"
                        class:primary=is_last
                        class:next=is_last
                        on:click=move |_| state.hand_in(drills)
                    >
                        {t!("exam-hand-in")}
                    </button>
                    {(!is_last)
                        .then(|| {
                            view! {
                                <button type="button" class="button primary next" on:click=move |_| state.go(index + 1)>
                                    {t!("exam-next")}
                                </button>
                            }
                        })}
                </div>
            </div>
            <div class="stage">
                <div class="exam-tools">
                    {undo_button(play)}
                    <button type="button" class="button" on:click=move |_| play.reset(task.start.clone())>
                        {t!("exam-reset")}
                    </button> <Clock play />
                </div>
                <Console play stays_open=true />
            </div>
            {presenter::notes(notes)}
        </main>
    }
    .into_any()
}
