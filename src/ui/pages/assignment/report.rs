//! All that one hand-in holds, as its learner sees it before handing in, and the trainer afterwards.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    course::Lesson,
    exchange::class::hand_in::{ItemResult, Outcome},
    text::{Message, msg},
    ui::widgets::{fold::lazy_fold, prose::inline, text::text},
    view::class::{
        details,
        questions::{Described, describe},
        status, title,
    },
};

/// Finds a lesson by its id.
pub type FindLesson = Callback<String, Option<Arc<Lesson>>>;

pub fn report(results: Vec<ItemResult>, find_lesson: FindLesson) -> AnyView {
    view! { <ul class="report">{results.into_iter().map(|result| item(result, find_lesson)).collect_view()}</ul> }
        .into_any()
}

fn item(result: ItemResult, find_lesson: FindLesson) -> AnyView {
    let head = view! {
        <strong>{text(title(&result.subject))}</strong>
        <span class="status">{text(status(&result))}</span>
        <small>{text(details(&result))}</small>
    };
    let is_finished = result.is_finished();
    let has_outcomes = result.outcomes.iter().any(|outcome| !matches!(outcome, Outcome::Open | Outcome::Unrecorded));
    // Wording an answer plays its scene, so that waits until somebody asks.
    let outcomes = ViewFn::from(move || outcomes(&result, find_lesson));
    let fold = has_outcomes.then(|| lazy_fold(None, msg!("result-each"), outcomes));
    view! { <li class:finished=is_finished>{head} {fold}</li> }.into_any()
}

fn outcomes(result: &ItemResult, find_lesson: FindLesson) -> AnyView {
    let line = |(position, outcome): (usize, &Outcome)| {
        let (choices, verdict) = match outcome {
            Outcome::Open | Outcome::Unrecorded => return None,
            Outcome::Right => (None, msg!("result-was-right")),
            Outcome::Wrong(choices) => (Some(choices.as_slice()), msg!("result-was-wrong")),
            Outcome::Task { hints, saw_solution, is_done } => (None, task_verdict(*hints, *saw_solution, *is_done)),
        };
        let Described { question, answer, .. } =
            describe(&result.subject, position, choices, &|id| find_lesson.run(id.into()));
        let is_wrong = choices.is_some();
        Some(view! {
            <li>
                {inline(question)} " " <b class:bad=is_wrong>{text(verdict)}</b> " " {is_wrong.then(|| inline(answer))}
            </li>
        })
    };
    view! { <ol>{result.outcomes.iter().enumerate().filter_map(line).collect_view()}</ol> }.into_any()
}

fn task_verdict(hints: u32, saw_solution: bool, is_done: bool) -> Message {
    let help = [(hints > 0).then(|| msg!("result-hints", hints)), saw_solution.then(|| msg!("result-the-solution"))];
    match Message::all_of(help.into_iter().flatten()) {
        help if help.is_empty() => msg!("result-solved-alone"),
        help => msg!("result-solved-with", help, is_done),
    }
}
