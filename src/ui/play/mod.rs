//! A board with the engine behind it: its state, and the panels and dialogs around it.

pub mod clock;
pub mod command_button;
pub mod console;
pub mod forms;
pub mod gate;
mod gauge;
mod node_menu;
mod pool_dialog;
pub mod printout;
mod rack_menu;
mod state;
pub mod status_strip;
pub mod timeline;
pub mod why;

use leptos::{ev, prelude::*};

pub use state::Play;

use super::{
    board::{cords, drag_token, focus_next_target, node_grid, plots, rack, volume_row, waiting},
    platform::dom,
    widgets::{drag, text::t},
};
use status_strip::StatusStrip;

/// Context: draws `dialogs`, which are in a later part of the wasm than the board.
#[derive(Clone, Copy)]
pub struct BoardDialogs(pub fn(Play) -> AnyView);

/// In the playground, the page draws the rack and the clock, so the board leaves them out.
#[component]
pub fn Board(play: Play) -> impl IntoView {
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && dom::find("dialog[open]").is_none() {
            status_strip::put_back(play);
        }
    });
    on_cleanup(move || {
        escape.remove();
        drag::cancel();
    });
    let props = play.board_props();
    let holding = move || play.hand.held.with(|held| held.as_ref().map(drag_token));
    let BoardDialogs(dialogs) = expect_context();
    view! {
        <section class="board" aria-label=t!("board") data-holding=holding on:keydown=focus_next_target>
            {node_grid(props)}
            <div class="shelves">
                {plots(props)} {volume_row(props, None)} {waiting(props)} {(!play.is_sandbox).then(|| rack(props))}
                {gauge::gauge(play)}
            </div>
            {cords(props)}
            <StatusStrip play />
            {play.working_dialog()}
            {dialogs(play)}
        </section>
    }
    .into_any()
}

pub fn dialogs(play: Play) -> AnyView {
    let dialogs = play.dialogs;
    view! {
        {move || why::sheet_when_open(play)}
        {move || dialogs.is_rack_menu_open.get().then(|| untrack(|| rack_menu::rack_menu(play)))}
        {move || dialogs.node_menu.get().and_then(|node| untrack(|| node_menu::node_menu(play, node)))}
        {move || dialogs.pool.get().map(|pool| untrack(|| pool_dialog::pool_dialog(play, pool)))}
        {move || dialogs.form.get().and_then(|editing| untrack(|| forms::show(play, editing)))}
    }
    .into_any()
}
