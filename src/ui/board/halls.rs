//! The stalls: all in one grid or grouped into halls, in full or compact, and narrowed by the filter.

use leptos::prelude::*;

use super::{
    hand,
    kiosk::{Kiosks, kiosk},
    stall::stall,
};
use crate::{
    api::Text,
    cluster::NodeState,
    ui::{
        icons::{Icon, icon},
        play::Play,
        words::t,
    },
    workspace::{
        gesture::Gesture,
        halls::{self, Hall},
        upkeep::Upkeep,
    },
};

/// With more stalls than this in view, they are drawn compact.
pub const MOST_IN_FULL: usize = 12;

/// The playground counts some workload even before one is chosen.
pub fn watched(play: Play) -> Option<Text> {
    let chosen = play.watched.get();
    if !play.is_sandbox {
        return chosen;
    }
    let all = play.workloads.get();
    let listed = |name: Text| all.iter().find(|own| ***own == *name.trim_start_matches("default/"));
    chosen.and_then(listed).or(all.first()).cloned()
}

pub fn stalls(play: Play) -> AnyView {
    let shown = Memo::new(move |_| play.filter.with(|filter| play.board.with(|board| board.matching(filter))));
    let is_compact = Memo::new(move |_| shown.with(Vec::len) > MOST_IN_FULL);
    let all = Memo::new(move |_| {
        let Some(label) = play.halls.get() else { return Vec::new() };
        let watched = watched(play);
        play.cluster(|cluster| halls::halls(cluster, &label, watched.as_deref()))
    });
    let kiosks = Kiosks::follow(play);
    let list = move |names: Memo<Vec<Text>>| {
        let rows = move || names.get().into_iter().map(|name| (name, is_compact.get())).collect::<Vec<_>>();
        let row = move |(name, is_compact)| if is_compact { kiosk(play, kiosks, name) } else { stall(play, name) };
        view! { <For each=rows key=Clone::clone children=row /> }.into_any()
    };
    let hall = move |value: Option<Text>| {
        let hall = Memo::new(move |last: Option<&Hall>| {
            all.with(|all| all.iter().find(|hall| hall.value == value).or(last).cloned().unwrap_or_default())
        });
        let names = Memo::new(move |_| match play.filter.with(String::is_empty) {
            true => hall.with(|hall| hall.stalls.clone()),
            false => hall.with(|hall| {
                shown.with(|shown| shown.iter().filter(|name| hall.stalls.contains(name)).cloned().collect())
            }),
        });
        view! {
            <div class="hall" role="group" aria-label=move || hall.with(|hall| hall.title.clone()) hidden=move || names.with(Vec::is_empty) style=("--stalls", move || names.with(Vec::len).to_string())>
                {head(play, hall)}
                <div class="hall-stalls">{list(names)}</div>
            </div>
        }
        .into_any()
    };
    let values = Memo::new(move |_| all.with(|all| all.iter().map(|hall| hall.value.clone()).collect::<Vec<_>>()));
    let is_grouped = Memo::new(move |_| !values.with(Vec::is_empty));
    let nothing = move || {
        let text =
            if play.filter.with(String::is_empty) { "There are no stalls." } else { "No stall matches the filter." };
        shown.with(Vec::is_empty).then(|| view! { <p class="nothing">{t(text)}</p> })
    };
    view! {
        <div class="stalls" class:grouped=is_grouped class:compact=is_compact tabindex="-1" on:mouseleave=move |_| hand::hold_lock_over(play, None)>
            {move || match is_grouped.get() {
                true => view! { <For each=move || values.get() key=Clone::clone children=hall /> }.into_any(),
                false => list(shown),
            }}
            {nothing}
        </div>
    }
    .into_any()
}

fn head(play: Play, hall: Memo<Hall>) -> AnyView {
    let switch = move |_| {
        let Hall { stalls, is_offline, .. } = hall.get_untracked();
        play.act(Gesture::Upkeep(
            stalls,
            Upkeep::Become(if is_offline { NodeState::Healthy } else { NodeState::Offline }),
        ));
    };
    let name = move || {
        hall.with(|hall| {
            if hall.is_offline { format!("Bring {} back", hall.title) } else { format!("Take {} offline", hall.title) }
        })
    };
    view! {
        <div class="hall-head">
            <span class="eyebrow">{move || hall.with(|hall| hall.title.clone())}</span>
            <code class:over=move || hall.with(|hall| hall.is_over_skew)>{move || hall.with(|hall| hall.tally.clone())}</code>
            <button type="button" class="small-button" hidden=move || !play.is_free.get() disabled=play.frozen aria-label=name title=name on:click=switch>{icon(Icon::Power)}</button>
        </div>
    }
    .into_any()
}
