//! Exam practice: a task, the terminal and the editor.

use leptos::prelude::*;

use super::{Drills, crumbs, exam_state::ExamState, report::report, room};
use crate::{
    drills::{
        Mode, Seed,
        exam::{TASKS, Task},
    },
    ui::{
        board::{clock::Clock, console::Console, play::Play},
        pages::playground::undo_button,
        platform::presenter_mode,
        widgets::{presenter, prose::prose, vocabulary},
    },
};

pub fn exam(drills: Drills, sitting: ExamState, seed: Seed) -> AnyView {
    sitting.keep();
    vocabulary::start_in_kubernetes();
    let screen = move || match (sitting.findings.get(), sitting.at.get()) {
        (Some(findings), _) => untrack(|| report(sitting, findings, seed.clone())),
        (None, index) => untrack(|| task(drills, sitting, index, seed.clone())),
    };
    screen.into_any()
}

fn is_begun((task, play): &(Task, Play)) -> bool {
    play.cluster(|cluster| cluster.version()) != task.start.cluster.version()
}

fn task(drills: Drills, sitting: ExamState, index: usize, seed: Seed) -> AnyView {
    let tasks = sitting.tasks.get_value();
    let Some((task, play)) = tasks.get(index).cloned() else { return ().into_any() };
    let tab = |other: usize| {
        let is_begun = move || sitting.tasks.with_value(|tasks| is_begun(&tasks[other]));
        view! {
            <button
                type="button"
                class:begun=is_begun
                aria-label=move || format!("Task {}{}", other + 1, if is_begun() { ", begun" } else { "" })
                aria-current=(other == index).then_some("step")
                on:click=move |_| sitting.go(other)
            >
                {other + 1}
            </button>
        }
    };
    let (solution, is_solved) = (StoredValue::new((task.start.clone(), task.solution.clone())), RwSignal::new(false));
    let solve = Callback::new(move |()| {
        let (start, script) = solution.get_value();
        // With the solutions out, no later score is a record.
        sitting.is_handed_in.set(true);
        play.reset(start);
        play.run(&script);
        is_solved.set(true);
    });
    let notes = Callback::new(move |()| format!("## Answer\n\n```yaml\n{}\n```", solution.get_value().1));
    let is_last = index + 1 == TASKS;
    view! {
        <main class="drill exam">
            <div class="card ask">
                <div class="ask-head">{crumbs(format!("Task {} of {TASKS}", index + 1))} {room::share(Mode::Exam, seed)}</div>
                <nav class="tasks" aria-label="Tasks">{(0..tasks.len()).map(tab).collect_view()}</nav>
                <h1 tabindex="-1">{task.title}</h1>
                {prose(&task.brief)}
                <p class="small-print">"Each task has a cluster of its own. Any route counts: only the final state is graded, once the cluster has come to rest."</p>
                {presenter::reveal_button("Play the solution", Signal::derive(move || !is_solved.get()), solve)}
                <div class="buttons">
                    {move || (presenter_mode::is_on() && index > 0).then(|| view! { <button type="button" class="button back" on:click=move |_| sitting.go(index - 1)>"Back"</button> })}
                    <button type="button" class="button" class:primary=is_last class:next=is_last on:click=move |_| sitting.hand_in(drills)>"Hand in all five"</button>
                    {(!is_last).then(|| view! { <button type="button" class="button primary next" on:click=move |_| sitting.go(index + 1)>"Next task"</button> })}
                </div>
            </div>
            <div class="stage">
                <div class="exam-tools">
                    {undo_button(play)}
                    <button type="button" class="button" on:click=move |_| play.reset(task.start.clone())>"Reset"</button>
                    <Clock play />
                </div>
                <Console play />
            </div>
            {presenter::notes(notes)}
        </main>
    }
    .into_any()
}
