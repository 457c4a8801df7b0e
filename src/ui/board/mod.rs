//! The board: stalls, the trays that wait, and the rack.

pub mod chips;
mod door;
mod gauge;
mod halls;
mod hand;
mod kiosk;
mod rack;
mod stall;
mod stall_menu;
mod tray;
mod waiting;

use leptos::{ev, prelude::*};

pub use halls::{MOST_IN_FULL, watched};
pub use hand::TARGETS;
pub use rack::palette;

use super::{
    clock::Clock,
    dom, drag, forms,
    news::{self, NewsStrip},
    play::{Held, Play},
    tips::term,
};

/// The playground has a head, a rack and a clock of its own.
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
    let name = move || {
        if play.cluster(|cluster| cluster.node("dev-control-plane").is_some()) { "kind-dev" } else { "food-court" }
    };
    let head = (!play.is_sandbox).then(|| view! {
        <div class="board-head">
            <p class="where">"cluster " <strong>{name}</strong> " · " {term("namespace")} " " <strong>"default"</strong></p>
            {gauge::gauge(play)}
            <Clock play />
        </div>
    });
    view! {
        <section class="board" aria-label="Board" data-holding=holding on:keydown=hand::walk_targets>
            {head}
            {halls::stalls(play)}
            {under_stalls.run()}
            <div class="shelves">{waiting::waiting(play)} {(!play.is_sandbox).then(|| rack::rack(play))}</div>
            <NewsStrip play />
            {play.working_dialog()}
            {move || play.menu.get().and_then(|stall| untrack(|| stall_menu::stall_menu(play, stall)))}
            {move || play.editing.get().and_then(|editing| untrack(|| forms::show(play, editing)))}
        </section>
    }
    .into_any()
}
