//! What the learner marked on a node, shown beside the right answer once the question is checked.

use leptos::prelude::*;

use super::props::MarkProps;
use crate::{
    api::Text,
    text::msg,
    ui::widgets::{
        icons::{Icon, icon},
        text::text,
    },
};

pub fn own_mark(marks: MarkProps, node: Text) -> AnyView {
    let draw = move || {
        let fits = marks.answers.with(|all| Some(all.iter().find(|answer| answer.node == node)?.fits))?;
        let is_marked = marks.marked.with(|marked| Some(marked.as_ref()?.contains(&node)))?;
        let (is_mistake, words) = match (is_marked, fits) {
            (true, true) => (false, msg!("board-marked-right")),
            (true, false) => (true, msg!("board-marked-wrong")),
            // Only one node could be marked, so the others were not missed.
            (false, _) if marks.only_one.get() => (false, msg!("board-unmarked")),
            (false, true) => (true, msg!("board-unmarked-wrong")),
            (false, false) => (false, msg!("board-unmarked-right")),
        };
        Some(view! {
            <p class="own-mark" class:marked=is_marked class:mistake=is_mistake>
                <span class="box">{icon(Icon::Tick)}</span>
                {text(words)}
            </p>
        })
    };
    draw.into_any()
}
