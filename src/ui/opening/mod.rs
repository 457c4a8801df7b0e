//! The home page's first screen for a new visitor: a few small puzzles on a real board.

pub mod ahead;
mod board;
mod pointer;
mod state;

use leptos::prelude::*;

use crate::{
    opening::{FIRST_LESSON, PUZZLES, Puzzle},
    text::Message,
    ui::{
        platform::{dom, presenter_mode},
        widgets::{
            confetti::confetti,
            icons::{Icon, icon},
            prose::inline,
            text::{t, text},
        },
    },
};
use board::board;
use pointer::pointer;
use state::Game;

/// Holds how many puzzles are behind the visitor. `public/load.js` reads it too.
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
    let place = RwSignal::new(stored_place().unwrap_or(0));
    let go_to = Callback::new(move |index| {
        store_place(index);
        place.set(index);
        dom::focus_soon(&["main h1"]);
    });
    let current = move || {
        let index = place.get();
        untrack(|| puzzle(index, go_to))
    };
    current.into_any()
}

fn puzzle(index: usize, go_to: Callback<usize>) -> Option<AnyView> {
    let count = PUZZLES.len();
    let Puzzle { task, hint, conclusion, scene, rack, is_won } = PUZZLES.get(index)?();
    let game = Game::start(scene, rack);

    let is_won = Memo::new(move |won: Option<&bool>| won == Some(&true) || game.0.with(|state| is_won(&state.scene)));
    Effect::new(move || {
        if is_won.get() {
            store_place(index + 1);
            dom::focus_soon(&[".opening .next-puzzle"]);
        }
    });
    let has_moved = game.watch(|state| state.has_moved);
    let start_over = move |_| go_to.run(index);
    let pips = (0..count).map(
        |pip| view! { <i class:done=move || { pip < index + usize::from(is_won.get()) } class:now={pip == index}></i> },
    );
    Some(
        view! {
            <section class="opening" class:won=is_won>
                <header>
                    <h1 tabindex="-1">{text(task)}</h1>
                    <p class="unseen">{text(hint)}</p>
                    <p class="puzzles" role="img" aria-label=t!("opening-place", number = index + 1, count)>
                        {pips.collect_view()}
                    </p>
                </header>
                {board(game)}
                <div class="opening-win" role="status">
                    {move || is_won.get().then(|| win(&conclusion, index, count, go_to))}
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
                {move || (!is_won.get()).then(|| pointer(game))}
            </section>
        }
        .into_any(),
    )
}

/// Names what the player has just seen, and leads on.
fn win(conclusion: &Message, index: usize, count: usize, go_to: Callback<usize>) -> AnyView {
    let onward = if index + 1 < count {
        let next = move |_| go_to.run(index + 1);
        view! {
            <button type="button" class="button primary next-puzzle" on:click=next>
                {t!("opening-next")}
            </button>
        }
        .into_any()
    } else {
        let address = format!("#/learn/{FIRST_LESSON}");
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
        <p>{inline(conclusion)}</p>
        {onward}
    }
    .into_any()
}
