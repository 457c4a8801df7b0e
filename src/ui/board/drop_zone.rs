//! What a node shows for the move in hand: a drop target, a verdict, or a check box that answers a question.

use leptos::prelude::*;

use super::{
    own_mark::own_mark,
    props::{BoardProps, MarkProps},
};
use crate::{
    api::Text,
    board::{Fit, Held, PodState},
    text::{Message, msg},
    ui::widgets::{
        icons::{Icon, icon},
        text::text,
    },
};

#[derive(Clone, PartialEq)]
enum Content {
    Nothing,
    Target(Message),
    Verdict(Fit),
    Mark,
}

pub fn drop_zone(props: BoardProps, node: Text) -> AnyView {
    let name = node.clone();
    let own_mark = own_mark(props.marks, node.clone());
    let content = Memo::new(move |_| content(props, &name));
    let draw = move || match content.get() {
        Content::Nothing => ().into_any(),
        Content::Target(label) => view! {
            <button type="button" class="target" aria-label=text(label)>
                {icon(Icon::Plus)}
            </button>
        }
        .into_any(),
        Content::Verdict(fit) => verdict(fit, props.marks.marked.with_untracked(Option::is_some)),
        Content::Mark => mark(props.marks, node.clone()),
    };
    (own_mark, draw).into_any()
}

fn content(props: BoardProps, node: &Text) -> Content {
    let fit = props.fit.get().filter(|fit| fit.node == *node);
    match props.held.get() {
        Some(Held::Taint(_)) => Content::Target(msg!("board-target-taint", node)),
        Some(Held::Pod(_)) => match (fit, props.held_pod.get()) {
            (Some(fit), _) => Content::Verdict(fit),
            (_, Some(pod)) if pod.state == PodState::Pending => Content::Target(msg!("board-target-place", node)),
            (_, Some(pod)) if pod.state.is_placed() && pod.node.as_ref() != Some(node) => {
                Content::Target(msg!("board-target-move", node))
            }
            _ => Content::Nothing,
        },
        _ => match props.marks.answers.with(|all| all.iter().find(|answer| answer.node == *node).cloned()) {
            Some(answer) => Content::Verdict(answer),
            None if props.marks.marked.with(Option::is_some) => Content::Mark,
            None => fit.map_or(Content::Nothing, Content::Verdict),
        },
    }
}

/// The status strip has the reason too, so a narrow node shows only the tick or the cross. An answer is shown whole.
fn verdict(Fit { fits, why, .. }: Fit, is_answer: bool) -> AnyView {
    view! {
        <p class="verdict" class:bad=!fits class:stays=is_answer>
            {icon(Icon::verdict(fits))}
            <span>{text(if is_answer { why } else { why.split_first().0 })}</span>
        </p>
    }
    .into_any()
}

fn mark(marks: MarkProps, node: Text) -> AnyView {
    let (label, accessible_name) = if marks.only_one.get() {
        (msg!("board-mark-lands"), msg!("board-mark-lands-on", node = &node))
    } else {
        (msg!("board-mark-can-land"), msg!("board-mark-can-land-on", node = &node))
    };
    let is_marked = move || marks.marked.with(|marked| marked.as_ref().is_some_and(|marked| marked.contains(&node)));
    view! {
        <button
            type="button"
            class="mark"
            aria-label=text(accessible_name)
            aria-pressed=move || is_marked().to_string()
        >
            <span class="box">{icon(Icon::Tick)}</span>
            {text(label)}
        </button>
    }
    .into_any()
}
