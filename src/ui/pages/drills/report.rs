//! The report on an exam, with a model solution for each task.

use leptos::prelude::*;

use super::{crumbs, exam_state::ExamState, room, way_on};
use crate::{
    drills::{
        Mode, Seed,
        exam::{Finding, TASKS, Task, is_passed},
    },
    text::msg,
    ui::{
        pages::playground,
        play::Play,
        widgets::{
            icons::{Icon, icon},
            prose::{inline, prose},
            text::{t, text},
        },
    },
};

pub fn report(state: ExamState, findings: Vec<Vec<Finding>>, seed: Seed) -> AnyView {
    let tasks = state.tasks.get_value();
    let passed = findings.iter().filter(|own| is_passed(own)).count();
    let sections = tasks
        .iter()
        .zip(&findings)
        .enumerate()
        .map(|(index, ((task, play), findings))| section(state, index, task, *play, findings));
    view! {
        <main class="reading exam-report">
            <div class="ask-head">{crumbs(msg!("exam-report"))} {room::share(Mode::Exam, seed)}</div>
            <h1 tabindex="-1">{t!("exam-report-score", passed, count = TASKS)}</h1>
            {sections.collect_view()}
            <p>{way_on(Mode::Exam, msg!("exam-take-another"))}</p>
        </main>
    }
    .into_any()
}

fn section(state: ExamState, index: usize, task: &Task, play: Play, findings: &[Finding]) -> AnyView {
    let line = |Finding { goal, shortfall }: &Finding| {
        let verdict = if shortfall.is_some() { msg!("exam-not-met") } else { msg!("exam-met") };
        view! {
            <li class:bad=shortfall
                .is_some()>
                {icon(Icon::verdict(shortfall.is_none()))} <span>
                    <span class="unseen">{text(verdict)} " "</span>
                    {inline(goal)}
                    " "
                    {shortfall.as_ref().map(|found| view! { <strong>{inline(found)}</strong> })}
                </span>
            </li>
        }
    };
    let explore = move |_| {
        let shell = play.peek(|session| session.shell().clone());
        playground::open_with(shell, msg!("exam-opened-task"));
    };
    let passed = is_passed(findings);
    view! {
        <section class="card" aria-label=t!("exam-task", number = index + 1)>
            <h2>
                {t!("exam-report-heading", number = index + 1, title = &task.title)}
                <span class="result" class:bad=!passed>
                    {if passed { t!("exam-passed") } else { t!("exam-not-passed") }}
                </span>
            </h2>
            <ul class="findings">{findings.iter().map(line).collect_view()}</ul>
            <details>
                <summary>{t!("exam-model-solution")}</summary>
                {prose(msg!("exam-brief-and-solution", brief = &task.brief, solution = &task.solution))}
            </details>
            <div class="buttons">
                <button type="button" class="button" on:click=move |_| state.go(index)>
                    {t!("exam-back-to-task")}
                </button>
                <button type="button" class="button" on:click=explore>
                    {t!("exam-see-on-board")}
                </button>
            </div>
        </section>
    }
    .into_any()
}
