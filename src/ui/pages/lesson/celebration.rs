//! Celebrates a task that is won, and a lesson that is finished. Neither happens again after a reload.

use leptos::prelude::*;

use super::player::Player;
use crate::ui::widgets::{art::art, confetti::confetti};

const DINERS: usize = 7;

/// A solution that was only watched earns nothing.
pub fn task_won(player: Player) -> AnyView {
    let is_solved = Memo::new(move |_| player.solved.get());
    let is_fresh_win = RwSignal::new(false);
    let note = move |is_solved: &bool, _: Option<&bool>, _| {
        is_fresh_win.set(*is_solved && !player.is_revealed.get_untracked() && !player.is_outdated());
    };
    Effect::watch(move || is_solved.get(), note, false);
    let class = if player.is_last() { "burst large" } else { "burst" };
    (move || is_fresh_win.get().then(|| view! { <span class=class>{confetti()}</span> })).into_any()
}

/// For the last screen of a lesson whose steps are all done.
pub fn lesson_finished(player: Player) -> AnyView {
    let is_fresh = !player.is_first_visit();
    view! {
        <div class="feast" class:fresh=is_fresh>
            {(0..DINERS).map(|_| art("diner-fed")).collect_view()}
        </div>
        {is_fresh.then(|| view! { <span class="burst large">{confetti()}</span> })}
    }
    .into_any()
}
