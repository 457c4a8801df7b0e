//! The report on an exam, with a model solution for each task.

use leptos::prelude::*;

use super::{crumbs, exam_state::ExamState, fresh_seed, room};
use crate::{
    drills::{
        Link, Mode, Seed,
        exam::{Finding, TASKS, Task, is_passed},
    },
    ui::{
        board::play::Play,
        pages::playground,
        widgets::{
            icons::{Icon, icon},
            prose::{inline, prose},
        },
    },
};

pub fn report(sitting: ExamState, findings: Vec<Vec<Finding>>, seed: Seed) -> AnyView {
    let (tasks, passed) = (sitting.tasks.get_value(), findings.iter().filter(|own| is_passed(own)).count());
    let sections = tasks
        .iter()
        .zip(&findings)
        .enumerate()
        .map(|(index, ((task, play), findings))| section(sitting, index, task, *play, findings));
    view! {
        <main class="reading exam-report">
            <div class="ask-head">{crumbs("Exam report".into())} {room::share(Mode::Exam, seed)}</div>
            <h1 tabindex="-1">{format!("{passed} of {TASKS} tasks passed")}</h1>
            {sections.collect_view()}
            <p><a class="button primary" href=Link::Shared(Mode::Exam, fresh_seed(), 1).to_string()>"Take another exam"</a></p>
        </main>
    }
    .into_any()
}

fn section(sitting: ExamState, index: usize, task: &Task, play: Play, findings: &[Finding]) -> AnyView {
    let line = |Finding { demand, shortfall }: &Finding| {
        view! {
            <li class:bad=shortfall.is_some()>
                {icon(Icon::verdict(shortfall.is_none()))}
                <span>
                    <span class="unseen">{if shortfall.is_some() { "Not met: " } else { "Met: " }}</span>
                    {inline(demand)} ". "
                    {shortfall.as_ref().map(|found| view! { <strong>{inline(found)}</strong> })}
                </span>
            </li>
        }
    };
    let explore = move |_| {
        playground::open_with(play.peek(|session| session.shell().clone()), "an exam task");
    };
    let passed = is_passed(findings);
    view! {
        <section class="card" aria-label=format!("Task {}", index + 1)>
            <h2>{format!("{}. {}", index + 1, task.title)} <span class="result" class:bad=!passed>{if passed { "Passed" } else { "Not passed" }}</span></h2>
            <ul class="findings">{findings.iter().map(line).collect_view()}</ul>
            <details><summary>"Model solution"</summary> {prose(&format!("{}\n\n```yaml\n{}\n```", task.brief, task.solution))}</details>
            <div class="buttons">
                <button type="button" class="button" on:click=move |_| sitting.go(index)>"Back to this task"</button>
                <button type="button" class="button" on:click=explore>"See mine on the board"</button>
            </div>
        </section>
    }
    .into_any()
}
