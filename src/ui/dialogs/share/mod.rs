//! Links, embeds and custom lessons on screen.

mod checker;
mod exercise;
mod handout;
mod lesson_drafts;
mod lessons;
mod library;
mod opening;
mod result;
mod scene;

use leptos::prelude::*;

pub use checker::Checker;
pub use exercise::dialog as exercise_dialog;
pub use handout::{Handout, handout};
pub use lesson_drafts::{Draft, LessonDrafts, OpenedStep};
pub use lessons::{share_button, way_on};
pub use library::Library;
pub use opening::{dialog as opening_dialog, editing_dialog};
pub use result::result_button;
pub use scene::{consent, dialog as scene_dialog, paste_caution};

use super::list_items;
use crate::{
    course::{self, Lesson},
    text::Message,
    ui::platform::worker::Worker,
};

const MAX_SHOWN_PROBLEMS: usize = 10;

fn is_working(worker: Worker) -> Memo<bool> {
    Memo::new(move |_| worker.progress.with(Option::is_some))
}

fn title_of(lesson: &Lesson) -> Message {
    lesson.title()
}

/// What the lesson checker finds in a lesson's text.
async fn problems_in(text: &str) -> Vec<Message> {
    course::problems(text).await.into_iter().collect()
}

fn problem_list(problems: &[Message]) -> Option<AnyView> {
    if problems.is_empty() {
        return None;
    }
    Some(view! { <ul class="faults">{list_items(problems, MAX_SHOWN_PROBLEMS)}</ul> }.into_any())
}

/// A checkbox with its label.
pub fn tick(is_on: Signal<bool>, set: Callback<bool>, label: AnyView) -> AnyView {
    view! {
        <label class="ticking">
            <input type="checkbox" prop:checked=is_on on:change=move |event| set.run(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}
