//! Pending pods, in two groups: not tried yet, and fits nowhere.

use leptos::prelude::*;

use super::{
    play::{Held, Play},
    pod::pod_list,
};
use crate::{
    api::Text,
    session::gesture::Gesture,
    ui::widgets::{tips::term, vocabulary::t},
    view::board::PodView,
};

pub fn waiting(play: Play) -> AnyView {
    let untried = Memo::new(move |_| play.board.with(|board| board.untried.clone()));
    let stuck = Memo::new(move |_| play.board.with(|board| board.stuck.clone()));
    let on_missing_node = Memo::new(move |_| play.board.with(|board| board.on_missing_node.clone()));
    let holds_untried = move || matches!(play.held.get(), Some(Held::Pod(key)) if untried.with(|pods| pods.iter().any(|pod| pod.key == key)));
    let leave_pending = move |_| match play.held.get_untracked() {
        Some(Held::Pod(key)) if !stuck.with_untracked(|pods| pods.iter().any(|pod| pod.key == key)) => {
            play.act(Gesture::LeavePending(key))
        }
        _ => play.put_back(),
    };
    let ended = Memo::new(move |_| play.board.with(|board| board.gone.clone()));
    let gone = move || {
        let ask = |(uid, name): (Text, String)| view! { <button type="button" class="gone" aria-label=format!("Why is {name} gone?") disabled=play.frozen on:click=move |_| play.inspect_uid(&uid)>{name.clone()}</button> };
        let all = ended.get();
        if all.is_empty() || !play.is_free.get() {
            return None;
        }
        Some(
            view! { <div class="group ended"><h2 class="eyebrow">"Gone"</h2> <div class="chips">{all.into_iter().map(ask).collect_view()}</div></div> },
        )
    };
    view! {
        <div class="shelf pending" role="group" aria-label=t("Pending trays")>
            <div class="group untried">
                <h2 class="eyebrow">{term("Pending")} ": not tried yet" {count(untried)}</h2>
                <div class="queue">{pod_list(play, untried)}</div>
            </div>
            <div class="group stuck" data-takes="tray" on:click=leave_pending>
                <h2 class="eyebrow">"Fits nowhere" {count(stuck)}</h2>
                <div class="queue">
                    {pod_list(play, stuck)}
                    <Show when=holds_untried><button type="button" class="target">"Leave it Pending"</button></Show>
                </div>
            </div>
            <Show when=move || on_missing_node.with(|pods| !pods.is_empty())>
                <div class="group">
                    <h2 class="eyebrow">{t("Bound to a stall that is not there")}</h2>
                    <div class="queue">{pod_list(play, on_missing_node)}</div>
                </div>
            </Show>
            {gone}
        </div>
    }
    .into_any()
}

/// A long queue scrolls, so its heading says how long it is.
fn count(pods: Memo<Vec<PodView>>) -> impl IntoView {
    move || {
        let count = pods.with(Vec::len);
        (count > 4).then(|| format!(" · {count}"))
    }
}
