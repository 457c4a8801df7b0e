//! The board: stalls, the trays that wait, and the rack.

pub mod chips;
pub mod clock;
pub mod command_button;
pub mod console;
mod domains;
mod drop_zone;
pub mod forms;
pub mod gate;
mod gauge;
mod node;
mod node_compact;
mod node_menu;
mod pick_up;
pub mod play;
mod pod;
pub mod printout;
mod rack;
pub mod status_strip;
pub mod timeline;
mod waiting;
pub mod why;

use leptos::{ev, prelude::*};

pub use domains::{MAX_IN_FULL, watched};
pub use rack::palette;

use super::{
    platform::dom,
    widgets::{drag, tips::term},
};
use clock::Clock;
use play::{Held, Play};
use status_strip::NewsStrip;

/// The playground has a head, a rack and a clock of its own.
#[component]
pub fn Board(play: Play, #[prop(optional, into)] under_stalls: ViewFn) -> impl IntoView {
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && dom::find("dialog[open]").is_none() {
            status_strip::put_back(play);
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
        <section class="board" aria-label="Board" data-holding=holding on:keydown=pick_up::walk_targets>
            {head}
            {domains::stalls(play)}
            {under_stalls.run()}
            <div class="shelves">{waiting::waiting(play)} {(!play.is_sandbox).then(|| rack::rack(play))}</div>
            <NewsStrip play />
            {play.working_dialog()}
            {move || play.menu.get().and_then(|node| untrack(|| node_menu::stall_menu(play, node)))}
            {move || play.editing.get().and_then(|editing| untrack(|| forms::show(play, editing)))}
        </section>
    }
    .into_any()
}
