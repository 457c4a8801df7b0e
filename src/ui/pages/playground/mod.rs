//! The playground: any cluster, with everything allowed.

mod controls;
mod events;
mod scenes;
mod version;

use std::cell::Cell;

use leptos::prelude::*;

pub use controls::undo_button;

use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    board::{Rack, Rule},
    course::{BOARD_SEED, kind_dev, presets},
    kubectl::Shell,
    text::{Message, msg},
    ui::{
        board::palette,
        play::{
            Board, Play,
            console::{Console, Tab},
            forms::Editing,
            timeline::timeline,
            why,
        },
        widgets::{
            icons::{Icon, icon},
            prose::prose,
            text::{t, with_views, worded},
        },
    },
};

thread_local! {
    static SANDBOX: Cell<Option<Play>> = const { Cell::new(None) };
}

/// Shows this scene in the playground. What was there is kept, and a notice leads back to it.
pub fn open_with(shell: Shell, title: Message) -> Option<Play> {
    let play = SANDBOX.get()?;
    crate::ui::dialogs::saves::offer_way_back();
    play.replace(shell, msg!("playground-opened", title));
    window().location().set_hash("/playground").ok();
    Some(play)
}

pub fn open() -> Play {
    let play = Play::new(kind_dev(BOARD_SEED), true);
    SANDBOX.set(Some(play));
    let oven = Taint::new("oven", "big", Effect::NoSchedule);
    let cleaning = Taint::new("cleaning", "", Effect::NoExecute);
    play.stock_rack(Rack {
        tolerations: vec![
            Toleration::fitting(&oven),
            Toleration { seconds: Some(20), ..Toleration::fitting(&cleaning) },
        ],
        taints: vec![oven, Taint::new("spot", "", Effect::PreferNoSchedule), cleaning],
        rules: vec![Rule::selector("oven", "big"), Rule::spread(ZONE), Rule::apart()],
    });
    play.preset.set(presets::ALL.first());
    play.say(msg!("playground-welcome"), false);
    play
}

/// What the side panel shows while no pod is selected.
fn things_to_try(play: Play) -> AnyView {
    let steps = move || match play.preset.get() {
        Some(preset) => prose(preset.steps()),
        None => prose(msg!("playground-things-to-try")),
    };
    let glossary = ViewFn::from(|| view! { <a href="#/glossary">{t!("playground-glossary")}</a> });
    view! {
        <h2>{t!("playground-try")}</h2>
        {steps}
        <p class="small-print">{with_views(msg!("playground-see-glossary"), vec![("glossary", glossary)])}</p>
        {crate::ui::dialogs::saves::backup_offer(play)}
    }
    .into_any()
}

fn side(play: Play) -> AnyView {
    let has_chosen = Memo::new(move |_| play.chosen.with(Option::is_some));
    let close = move |_| {
        play.put_back();
        play.chosen.set(None);
    };
    let content = move || match has_chosen.get() {
        true => {
            let asked = why::asked(play);
            view! {
                <h2 tabindex="-1">{move || asked.with(|why| worded(&why.question))}</h2>
                {why::answer(play, asked)}
                <button type="button" class="button square close" aria-label=t!("playground-close") on:click=close>
                    {icon(Icon::Cross)}
                </button>
            }
            .into_any()
        }
        false => things_to_try(play),
    };
    view! {
        <aside class="card side" class:answering=has_chosen tabindex="0" aria-label=t!("playground-side")>
            {content}
        </aside>
    }
    .into_any()
}

#[component]
pub fn Playground(play: Play) -> impl IntoView {
    provide_context(play);
    let add = move |caption: Signal<String>, label: Signal<String>, what: Editing| {
        view! {
            <button
                type="button"
                class="button"
                class:primary=what == Editing::Pods
                aria-label=label
                on:click=move |_| play.edit(what.clone())
            >
                {icon(Icon::Plus)}
                {caption}
            </button>
        }
    };
    let tabs = vec![
        Tab::new(msg!("playground-tab-events"), move || events::events(play)),
        Tab::new(msg!("playground-tab-audit"), move || {
            super::doctor::audit_view(Signal::derive(move || play.cluster(Clone::clone)))
        }),
    ];
    view! {
        <main class="playground">
            <h1 class="unseen" tabindex="-1">
                {t!("playground-title")}
            </h1>
            <div class="toolbar">
                {add(t!("playground-add-pods"), t!("playground-add-pods-label"), Editing::Pods)}
                {add(t!("playground-add-nodes"), t!("playground-add-nodes-label"), Editing::Nodes)}
                {palette(play.board_props())}
            </div>
            <div class="stage">
                <div class="scene-bar">
                    {scenes::button(play)} {controls::view_controls(play)} {undo_button(play)}
                    {controls::redo_button(play)}
                </div>
                <Board play />
                {timeline(play)}
                <Console play tabs />
            </div>
            {side(play)}
        </main>
    }
    .into_any()
}
