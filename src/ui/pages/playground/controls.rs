//! The playground's buttons and choosers: undo, the filter, and the menu of options.

use leptos::prelude::*;

use super::side::Steps;
use crate::{
    api::Text,
    board::MAX_IN_FULL,
    cluster::Placing,
    session::{Session, cluster_facts},
    text::{Message, msg},
    ui::{
        platform::dom::as_typed,
        play::Play,
        widgets::{
            icons::{Icon, icon},
            text::{t, text, worded},
        },
    },
};

fn history_button(
    play: Play,
    class: &'static str,
    name: Signal<String>,
    picture: Icon,
    can: fn(&Session) -> bool,
    act: fn(Play),
) -> AnyView {
    let is_off = move || (!play.session(can)).to_string();
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            title=name
            data-repeats
            aria-disabled=is_off
            on:click=move |_| act(play)
        >
            {icon(picture)}
            {(!play.is_sandbox).then(|| view! { <span class="wide-only">{name}</span> })}
        </button>
    }
    .into_any()
}

pub fn undo_button(play: Play) -> AnyView {
    history_button(play, "button undo", t!("playground-undo"), Icon::Undo, Session::can_undo, Play::undo)
}

pub fn redo_button(play: Play) -> AnyView {
    history_button(play, "button", t!("playground-redo"), Icon::Redo, Session::can_redo, Play::redo)
}

fn chooser(
    name: Signal<String>,
    options: Memo<Vec<Text>>,
    chosen: Memo<Option<Text>>,
    target: RwSignal<Option<Text>>,
) -> AnyView {
    let option = move |value: Text| {
        let label = if value.is_empty() {
            msg!("playground-group-by-nothing")
        } else {
            Message::verbatim(value.trim_start_matches("topology.").trim_start_matches("kubernetes.io/"))
        };
        let own = value.clone();
        view! {
            <option value=value.to_string() prop:selected=move || chosen.get().unwrap_or_default() == own>
                {text(label)}
            </option>
        }
    };
    let choose =
        move |event| target.set(Some(event_target_value(&event)).filter(|value| !value.is_empty()).map(Text::from));
    view! {
        <label class="chooser" hidden=move || options.with(Vec::is_empty)>
            <span>{name}</span>
            <select on:change=choose>
                <For each=move || options.get() key=Clone::clone children=option />
            </select>
        </label>
    }
    .into_any()
}

/// For a cluster that is too large to see in full.
pub fn filter(play: Play) -> AnyView {
    let is_empty = move || play.layout.filter.with(String::is_empty);
    let is_needed = move || play.board.with(|board| board.order.len() > MAX_IN_FULL) || !is_empty();
    view! {
        <div class="chooser filter" hidden=move || !is_needed()>
            <input
                type="text"
                aria-label=t!("playground-filter")
                placeholder=t!("playground-filter-placeholder")
                prop:value=play.layout.filter
                on:input=move |event| play.layout.filter.set(event_target_value(&event))
                use:as_typed
            />
            <button
                type="button"
                class="button"
                aria-disabled=move || is_empty().to_string()
                on:click=move |_| play.layout.filter.set(String::new())
            >
                {t!("playground-show-all")}
            </button>
        </div>
    }
    .into_any()
}

fn placing(play: Play) -> AnyView {
    let placing = Memo::new(move |_| play.cluster(|cluster| cluster.placing()));
    let button = move |label: Signal<String>, who: Placing, script: &'static str| {
        let choose = move |_| {
            if placing.get() != who {
                play.run(script);
            }
        };
        view! {
            <button type="button" aria-pressed=move || (placing.get() == who).to_string() on:click=choose>
                {label}
            </button>
        }
    };
    view! {
        <div class="chooser">
            <span>{t!("playground-placing")}</span>
            <div class="segments" role="group" aria-label=t!("playground-placing-label")>
                {button(t!("playground-placing-scheduler"), Placing::Scheduler, "placing scheduler")}
                {button(t!("playground-placing-by-hand"), Placing::ByHand, "placing by-hand")}
            </div>
        </div>
    }
    .into_any()
}

/// A popover, so that the board shows each choice at once.
pub fn menu(play: Play, steps: Steps) -> AnyView {
    let labels = Memo::new(move |_| {
        let mut labels = play.cluster(cluster_facts::node_label_keys);
        labels.extend(play.layout.domain_label.get().filter(|chosen| !labels.contains(chosen)));
        [vec![Text::default()], labels].concat()
    });
    let grouping = Memo::new(move |_| play.layout.domain_label.get());
    let counted = Memo::new(move |_| play.counted_workload());
    let action = |picture: AnyView, label: Signal<String>, act: Callback<()>| {
        view! {
            <button
                type="button"
                class="button"
                popovertarget="board-menu"
                popovertargetaction="hide"
                on:click=move |_| act.run(())
            >
                {picture}
                {label}
            </button>
        }
    };
    // The clock is hidden until it matters, which may be too late to pause it.
    let is_paused = play.clock.paused;
    let clock_icon = move || icon(if is_paused.get() { Icon::Play } else { Icon::Pause });
    let clock_label = Signal::derive(move || {
        worded(&if is_paused.get() { msg!("playground-start-clock") } else { msg!("playground-stop-clock") })
    });
    view! {
        <button type="button" class="button options" popovertarget="board-menu">
            {icon(Icon::More)}
            <span>{t!("playground-options")}</span>
        </button>
        <div id="board-menu" class="card board-menu" popover="auto">
            {chooser(t!("playground-group-by"), labels, grouping, play.layout.domain_label)}
            {chooser(t!("playground-count"), play.layout.workloads, counted, play.layout.watched)}
            {placing(play)}
            <div class="buttons">
                {action(clock_icon.into_any(), clock_label, Callback::new(move |()| play.toggle_pause()))}
                {action(icon(Icon::Bulb), t!("playground-try"), Callback::new(move |()| steps.show(play)))}
            </div>
        </div>
    }
    .into_any()
}
