//! The home page's first screen for a new visitor: a few small puzzles on a real board.

use leptos::prelude::*;

use super::pointer::pointer;
use crate::{
    course::{BOARD_SEED, Lesson, Part, catalogue, opening},
    ui::{
        platform::{dom, presenter_mode},
        play::{Board, Play},
        widgets::{
            confetti::confetti,
            icons::{Icon, icon},
            prose::inline,
            text::{t, text},
        },
    },
};

/// Holds how many puzzles are behind the visitor.
const STORAGE_KEY: &str = "lunch-rush/opening";

fn stored_place() -> Option<usize> {
    presenter_mode::storage()?.get_item(STORAGE_KEY).ok()??.parse().ok()
}

fn store_place(place: usize) {
    if let Some(storage) = presenter_mode::storage() {
        storage.set_item(STORAGE_KEY, &place.to_string()).ok();
    }
}

/// Empty once the puzzles are solved or skipped.
pub fn opening() -> AnyView {
    let lesson = opening::lesson();
    let place = RwSignal::new(stored_place().unwrap_or(0));
    let go_to = Callback::new(move |index| {
        store_place(index);
        place.set(index);
        dom::focus_soon(&["main h1"]);
    });
    let current = move || {
        let index = place.get();
        untrack(|| puzzle(&lesson, index, go_to))
    };
    current.into_any()
}

fn puzzle(lesson: &Lesson, index: usize, go_to: Callback<usize>) -> Option<AnyView> {
    let count = lesson.steps.len();
    let part = lesson.steps.get(index)?.parts.first()?.clone();
    let task = part.task()?.clone();
    let hint = task.hints().into_iter().next()?;
    let play = Play::new(lesson.start_of(index, BOARD_SEED).ok()??, false);
    play.set_up_for(&part);

    let is_won = Memo::new(move |won: Option<&bool>| {
        won == Some(&true) || play.session(|session| task.judge(session.shell(), false).won)
    });
    Effect::new(move || {
        if is_won.get() {
            store_place(index + 1);
            dom::focus_soon(&[".opening .next-puzzle"]);
        }
    });
    let has_moved = Memo::new(move |_| play.session(|session| session.can_undo()));
    let start_over = move |_| go_to.run(index);
    let pips = (0..count).map(
        |pip| view! { <i class:done=move || { pip < index + usize::from(is_won.get()) } class:now={pip == index}></i> },
    );
    let heading = text(&part.say);
    Some(
        view! {
            <section class="opening" class:won=is_won>
                <header>
                    <h1 tabindex="-1">{heading}</h1>
                    <p class="unseen">{text(&hint)}</p>
                    <p class="puzzles" role="img" aria-label=t!("opening-place", number = index + 1, count)>
                        {pips.collect_view()}
                    </p>
                </header>
                <Board play />
                <div class="opening-win" role="status">
                    {move || is_won.get().then(|| win(&part, index, count, go_to))}
                </div>
                <footer>
                    <button
                        type="button"
                        class="link"
                        hidden=move || !has_moved.get() || is_won.get()
                        on:click=start_over
                    >
                        {t!("opening-start-over")}
                    </button>
                    <button type="button" class="link" on:click=move |_| go_to.run(count)>
                        {t!("opening-skip")}
                    </button>
                </footer>
                <Show when=move || !is_won.get()>{pointer(play)}</Show>
            </section>
        }
        .into_any(),
    )
}

/// Names what the player has just seen, and leads on.
fn win(part: &Part, index: usize, count: usize, go_to: Callback<usize>) -> AnyView {
    let onward = if index + 1 < count {
        let next = move |_| go_to.run(index + 1);
        view! {
            <button type="button" class="button primary next-puzzle" on:click=next>
                {t!("opening-next")}
            </button>
        }
        .into_any()
    } else {
        let address = catalogue::headings().first().map(|first| format!("#/learn/{}", first.id));
        view! {
            <a class="button primary next-puzzle" href=address>
                {icon(Icon::Play)}
                {t!("opening-first-lesson")}
            </a>
        }
        .into_any()
    };
    view! {
        {confetti()}
        <p>{inline(&part.then)}</p>
        {onward}
    }
    .into_any()
}
