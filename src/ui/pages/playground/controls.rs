//! The playground's buttons and choosers: undo, who places trays, and how the stalls are grouped.

use leptos::prelude::*;

use crate::{
    api::Text,
    cluster::Placing,
    session::{Session, cluster_facts},
    ui::{
        board::{MAX_IN_FULL, play::Play, watched},
        platform::dom::as_typed,
        widgets::{
            icons::{Icon, icon},
            vocabulary::t,
        },
    },
};

fn history_button(play: Play, name: &'static str, picture: Icon, can: fn(&Session) -> bool, act: fn(Play)) -> AnyView {
    let is_off = move || (!play.session(can)).to_string();
    view! {
        <button type="button" class="button" aria-label=name title=name data-repeats aria-disabled=is_off on:click=move |_| act(play)>
            {icon(picture)} {(!play.is_sandbox).then(|| view! { <span class="wide-only">{name}</span> })}
        </button>
    }
    .into_any()
}

pub fn undo_button(play: Play) -> AnyView {
    history_button(play, "Undo", Icon::Undo, Session::can_undo, Play::undo)
}

pub fn redo_button(play: Play) -> AnyView {
    history_button(play, "Redo", Icon::Redo, Session::can_redo, Play::redo)
}

fn chooser(
    name: &'static str,
    options: Memo<Vec<Text>>,
    chosen: Memo<Option<Text>>,
    target: RwSignal<Option<Text>>,
) -> AnyView {
    let option = move |value: Text| {
        let text = if value.is_empty() {
            "nothing"
        } else {
            value.trim_start_matches("topology.").trim_start_matches("kubernetes.io/")
        };
        let own = value.clone();
        view! { <option value=value.to_string() prop:selected=move || chosen.get().unwrap_or_default() == own>{text.to_string()}</option> }
    };
    let choose =
        move |event| target.set(Some(event_target_value(&event)).filter(|value| !value.is_empty()).map(Text::from));
    view! {
        <label class="chooser" hidden=move || options.with(Vec::is_empty)>
            <span>{t(name)}</span>
            <select on:change=choose><For each=move || options.get() key=Clone::clone children=option /></select>
        </label>
    }
    .into_any()
}

pub fn view_controls(play: Play) -> AnyView {
    let labels = Memo::new(move |_| {
        let mut labels = play.cluster(cluster_facts::node_label_keys);
        labels.extend(play.domains.get().filter(|chosen| !labels.contains(chosen)));
        [vec![Text::default()], labels].concat()
    });
    let workloads = Memo::new(move |_| play.domains.get().map(|_| play.workloads.get()).unwrap_or_default());
    let needs_filter =
        move || play.board.with(|board| board.order.len() > MAX_IN_FULL) || !play.filter.with(String::is_empty);
    let placing = Memo::new(move |_| play.cluster(|cluster| cluster.placing()));
    let placer = move |label: &'static str, who: Placing, script: &'static str| {
        let choose = move |_| {
            if placing.get() != who {
                play.run(script);
            }
        };
        view! { <button type="button" aria-pressed=move || (placing.get() == who).to_string() on:click=choose>{label}</button> }
    };
    view! {
        <div class="view-controls">
            {chooser("Halls by", labels, Memo::new(move |_| play.domains.get()), play.domains)}
            {chooser("Count", workloads, Memo::new(move |_| play.domains.get().and_then(|_| watched(play))), play.watched)}
            <div class="chooser filter" hidden=move || !needs_filter()>
                <input type="text" aria-label=t("Filter stalls") placeholder=t("Filter: name, label, lock, tray") prop:value=play.filter on:input=move |event| play.filter.set(event_target_value(&event)) use:as_typed />
                <button type="button" class="button" aria-disabled=move || play.filter.with(String::is_empty).to_string() on:click=move |_| play.filter.set(String::new())>"Show all"</button>
            </div>
            <div class="segments" role="group" aria-label=t("Who places new trays")>
                <span>"Placing"</span>
                {placer("Scheduler", Placing::Scheduler, "placing scheduler")}
                {placer("By hand", Placing::ByHand, "placing by-hand")}
            </div>
        </div>
    }
    .into_any()
}
