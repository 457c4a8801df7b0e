//! Predictions. The engine grades each one, and then the board shows what really happens.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::{
        Activity, Choice, Mark, Splits,
        grading::{self, Judged},
    },
    story::listed,
    ui::{
        dom,
        icons::{Icon, icon},
        prose::inline,
    },
};

/// Whether the answer was right, and what to say about it.
type Feedback = RwSignal<Option<(bool, String)>>;

pub fn feedback(right: bool, text: &str) -> AnyView {
    view! {
        <p class="feedback" class:bad=!right>
            {icon(Icon::verdict(right))}
            <span><strong>{if right { "Right. " } else { "Not quite. " }}</strong> {inline(text)}</span>
        </p>
    }
    .into_any()
}

fn frame(question: String, body: AnyView, said: Signal<Option<(bool, String)>>) -> AnyView {
    view! {
        <div class="question" role="group" aria-label=question.clone()>
            <h2>{question.clone()}</h2>
            {body}
            <div role="status">{move || said.get().map(|(right, text)| feedback(right, &text))}</div>
        </div>
    }
    .into_any()
}

/// It waits for something to be ticked, so that a stray tap does not spend the question.
fn check_button(
    player: Player,
    is_ready: impl Fn() -> bool + Copy + Send + Sync + 'static,
    check: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let on_click = move |_| {
        if is_ready() {
            check();
            dom::focus_soon(&[".task .next"]);
        }
    };
    let button = move || view! { <button type="button" class="button primary check" aria-disabled=move || (!is_ready()).to_string() on:click=on_click>"Check my answer"</button> };
    move || (!player.solved.get()).then(button)
}

pub fn choose(player: Player, choice: Choice) -> AnyView {
    let truths = player.play.peek(|session| grading::choice(session.shell(), &choice)).unwrap_or_default();
    let (said, picked, reveal) = (Feedback::default(), RwSignal::new(None), StoredValue::new(choice.reveal));
    let option = |(index, (option, right)): (usize, (crate::course::Answer, bool))| {
        let pick = move |_| {
            if picked.get().is_none() {
                picked.set(Some(index));
                said.set(Some((right, option.because.clone())));
                player.reveal(&reveal.get_value());
            }
        };
        let shown = move || picked.get().filter(|picked| right || *picked == index).map(|_| right);
        view! {
            <button type="button" class="option" class:right=move || shown() == Some(true) class:wrong=move || shown() == Some(false) aria-disabled=move || picked.get().is_some().to_string() on:click=pick>
                {move || icon(shown().map_or(Icon::Ring, Icon::verdict))}
                {option.text}
            </button>
        }
    };
    let options = choice.options.into_iter().zip(truths).enumerate().map(option).collect_view();
    frame(choice.question, view! { <div class="options">{options}</div> }.into_any(), said.into())
}

/// Compares what was ticked with what is allowed.
fn compare<T>(
    judged: &[Judged<T>],
    is_ticked: impl Fn(usize, &T) -> bool,
    name: impl Fn(&T) -> String,
) -> (bool, String) {
    let mistakes = judged
        .iter()
        .enumerate()
        .filter(|(index, one)| is_ticked(*index, &one.subject) != one.allowed)
        .map(|(_, one)| one);
    let sentence = |one: &Judged<T>| {
        format!("{} is {}. {}", name(&one.subject), if one.allowed { "allowed" } else { "ruled out" }, one.why)
    };
    match mistakes.map(sentence).next() {
        Some(first) => (false, first),
        None => (
            true,
            format!(
                "Allowed: {}.",
                listed(&judged.iter().filter(|one| one.allowed).map(|one| name(&one.subject)).collect::<Vec<_>>())
            ),
        ),
    }
}

/// The question and its feedback. The answer is given on the board.
pub fn mark(player: Player, mark: Mark) -> AnyView {
    let marks = player.play.marks;
    let said = Signal::derive(move || {
        let (judged, marked) = (marks.judged.get(), marks.marked.get()?);
        (!judged.is_empty()).then(|| compare(&judged, |_, stall| marked.contains(stall), ToString::to_string))
    });
    frame(mark.question, ().into_any(), said)
}

/// Stands under the stalls, where the marking ends.
pub fn check_marks(player: Player) -> AnyView {
    let Some(Activity::Mark(mark)) = player.part().activity else { return ().into_any() };
    let judged = player.play.peek(|session| grading::mark(session.cluster(), &mark)).unwrap_or_default();
    let (marks, fits_nowhere) = (player.play.marks, judged.iter().all(|stall| !stall.allowed));
    let answer = StoredValue::new((judged, mark.reveal));
    let is_ready = move || fits_nowhere || marks.marked.with(|marked| marked.iter().flatten().next().is_some());
    let check = move || {
        let (judged, reveal) = answer.get_value();
        marks.judged.set(judged);
        player.reveal(&reveal);
    };
    check_button(player, is_ready, check).into_any()
}

pub fn splits(player: Player, splits: Splits) -> AnyView {
    let (judged, stalls) = player.play.peek(|session| {
        (
            grading::splits(session.cluster()).unwrap_or_default(),
            session.cluster().nodes().map(|node| node.name().to_string()).collect::<Vec<_>>(),
        )
    });
    let (said, ticked, reveal) =
        (Feedback::default(), RwSignal::new(vec![false; judged.len()]), StoredValue::new(splits.reveal));
    let name = |counts: &Vec<usize>| listed(&counts.iter().map(ToString::to_string).collect::<Vec<_>>());
    let option = |(index, split): (usize, &Judged<Vec<usize>>)| {
        let pile = |count: &usize| view! { <span class="pile">{(0..*count).map(|_| view! { <span></span> }).collect_view()}</span> };
        let spoken: Vec<String> =
            split.subject.iter().zip(&stalls).map(|(count, stall)| format!("{count} on {stall}")).collect();
        let (allowed, is_ticked) = (split.allowed, move || ticked.with(|ticked| ticked[index]));
        view! {
            <button
                type="button"
                class="option split"
                class:right=move || player.solved.get() && allowed
                class:wrong=move || player.solved.get() && !allowed && is_ticked()
                aria-label=spoken.join(", ")
                aria-pressed=move || is_ticked().to_string()
                aria-disabled=move || player.solved.get().to_string()
                on:click=move |_| ticked.update(|ticked| ticked[index] ^= !player.solved.get_untracked())
            >
                <span class="piles">{split.subject.iter().map(pile).collect_view()}</span>
                {split.subject.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ")}
                {move || if player.solved.get() { icon(Icon::verdict(allowed)) } else { view! { <span class="box">{icon(Icon::Tick)}</span> }.into_any() }}
            </button>
        }
    };
    let (options, judged) = (judged.iter().enumerate().map(option).collect_view(), StoredValue::new(judged.clone()));
    let check = move || {
        said.set(Some(
            judged.with_value(|judged| compare(judged, |index, _| ticked.with(|ticked| ticked[index]), name)),
        ));
        player.reveal(&reveal.get_value());
    };
    frame(
        splits.question,
        view! { <div class="options splits">{options}</div> {check_button(player, move || ticked.with(|ticked| ticked.contains(&true)), check)} }.into_any(),
        said.into(),
    )
}
