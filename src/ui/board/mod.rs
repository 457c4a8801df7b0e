//! The board: stalls, the trays that wait, and the rack.

pub mod chips;
mod hand;
mod rack;
mod stall;
mod tray;
mod waiting;

use leptos::{ev, prelude::*};

pub use hand::TARGETS;
pub use rack::rack;

use super::{
    clock::Clock,
    dom, drag,
    news::{self, NewsStrip},
    play::{Held, Play},
    tips::term,
};

#[component]
pub fn Board(play: Play, #[prop(optional, into)] under_stalls: ViewFn) -> impl IntoView {
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && dom::find("dialog[open]").is_none() {
            news::put_back(play);
        }
    });
    on_cleanup(move || {
        escape.remove();
        drag::cancel();
    });
    let holding = move || play.held.with(|held| held.as_ref().map(Held::kind));
    let names = Memo::new(move |_| play.board.with(|board| board.order.clone()));
    view! {
        <section class="board" aria-label="Board" data-holding=holding on:keydown=hand::walk_targets>
            <div class="board-head">
                <p class="where">"cluster " <strong>"kind-dev"</strong> " · " {term("namespace")} " " <strong>"default"</strong></p>
                <Clock play />
            </div>
            <div class="stalls" tabindex="-1">
                <For each=move || names.get() key=Clone::clone children=move |name| stall::stall(play, name) />
                <Show when=move || names.with(Vec::is_empty)><p class="nothing">"There are no stalls."</p></Show>
            </div>
            {under_stalls.run()}
            <div class="shelves">{waiting::waiting(play)} {(!play.is_sandbox).then(|| rack(play))}</div>
            <NewsStrip play />
        </section>
    }
    .into_any()
}
