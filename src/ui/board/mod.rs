//! The board: the nodes, the Pending pods, and the rack.
//!
//! CSS classes and `data-*` attributes use the kitchen words: a `tray` is a pod, a `stall` or `kiosk` a node, a
//! `lock` a taint, a `key` a toleration, a `sign` a node selector and a `hall` a topology domain.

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
mod props;
mod rack;
mod rack_menu;
pub mod status_strip;
pub mod timeline;
mod waiting;
pub mod why;

use leptos::{ev, prelude::*};

pub use domains::MAX_IN_FULL;
pub fn watched(play: Play) -> Option<crate::api::Text> {
    play.counted_workload()
}
pub fn palette(play: Play) -> AnyView {
    rack::palette(play.board_props())
}

use super::{
    platform::dom,
    widgets::{
        drag,
        text::{t, with_views},
        tips::term,
    },
};
use crate::text::msg;
use clock::Clock;
use play::{Held, Play};
use status_strip::StatusStrip;

/// In the playground, the page draws the header, the rack and the clock, so the board leaves them out.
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
    let props = play.board_props();
    let holding = move || play.hand.held.with(|held| held.as_ref().map(Held::kind));
    let name = move || {
        if play.cluster(|cluster| cluster.node("dev-control-plane").is_some()) { "kind-dev" } else { "food-court" }
    };
    let head = (!play.is_sandbox).then(|| {
        view! {
            <div class="board-head">
                <p class="where">{with_views(msg!("board-where"), vec![
                    ("cluster", ViewFn::from(move || view! { <strong>{name}</strong> })),
                    ("namespace", ViewFn::from(|| term("namespace"))),
                    ("name", ViewFn::from(|| view! { <strong>"default"</strong> })),
                ])}</p>
                {gauge::gauge(play)}
                <Clock play />
            </div>
        }
    });
    view! {
        <section class="board" aria-label=t!("board") data-holding=holding on:keydown=pick_up::focus_next_target>
            {head}
            {domains::node_grid(props)}
            {under_stalls.run()}
            <div class="shelves">{waiting::waiting(props)} {(!play.is_sandbox).then(|| rack::rack(props))}</div>
            <StatusStrip play />
            {play.working_dialog()}
            {move || play.dialogs.is_rack_menu_open.get().then(|| untrack(|| rack_menu::rack_menu(play)))}
            {move || play.dialogs.node_menu.get().and_then(|node| untrack(|| node_menu::node_menu(play, node)))}
            {move || play.dialogs.form.get().and_then(|editing| untrack(|| forms::show(play, editing)))}
        </section>
    }
    .into_any()
}
