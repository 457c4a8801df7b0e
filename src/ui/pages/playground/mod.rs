//! The playground: any cluster, with everything allowed.

mod controls;
mod events;
mod scenes;

use std::cell::Cell;

use leptos::prelude::*;

pub use controls::undo_button;

use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    course::{BOARD_SEED, kind_dev, presets},
    kubectl::Shell,
    session::rules::Rule,
    ui::{
        board::{
            Board,
            console::{Console, Tab},
            forms::Editing,
            palette,
            play::{Play, Rack},
            timeline::timeline,
            why,
        },
        widgets::{
            icons::{Icon, icon},
            prose::prose,
            vocabulary::{said, t},
        },
    },
};

thread_local! {
    static SANDBOX: Cell<Option<Play>> = const { Cell::new(None) };
}

/// Shows this scene in the playground. What was there is kept, and a notice leads back to it.
pub fn open_with(shell: Shell, title: &str) -> Option<Play> {
    let play = SANDBOX.get()?;
    crate::ui::dialogs::saves::offer_way_back();
    play.replace(shell, &format!("Opened {title}"));
    window().location().set_hash("/playground").ok();
    Some(play)
}

pub fn open() -> Play {
    let play = Play::new(kind_dev(BOARD_SEED), true);
    SANDBOX.set(Some(play));
    let (oven, cleaning) =
        (Taint::new("oven", "big", Effect::NoSchedule), Taint::new("cleaning", "", Effect::NoExecute));
    play.stock_rack(Rack {
        keys: vec![Toleration::fitting(&oven), Toleration { seconds: Some(20), ..Toleration::fitting(&cleaning) }],
        taints: vec![oven, Taint::new("spot", "", Effect::PreferNoSchedule), cleaning],
        rules: vec![Rule::selector("oven", "big"), Rule::spread(ZONE), Rule::apart()],
    });
    play.preset.set(presets::ALL.first());
    play.say("Add some trays, then drop a lock on a stall.", false);
    play
}

const ANY_SCENE: &str = "\
- Tap any [[tray]] to ask why it is where it is.
- Hold a [[lock]] over a [[stall]] to see what it would do.
- Drag a stall's lock onto a tray to cut a [[key]] from it.
- Open a stall's menu to drain it or take it offline.
- Drag along the timeline to turn back time.
";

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
                <h2 tabindex="-1">{move || asked.with(|why| said(&why.question))}</h2>
                {why::answer(play, asked)}
                <button type="button" class="button square close" aria-label="Close" on:click=close>{icon(Icon::Cross)}</button>
            }
            .into_any()
        }
        false => view! {
            <h2>"Try this first"</h2>
            {move || prose(play.preset.get().map_or(ANY_SCENE, |preset| preset.steps))}
            <p class="small-print">"New to the words? See the " <a href="#/glossary">"glossary"</a> "."</p>
            {crate::ui::dialogs::saves::backup_offer(play)}
        }
        .into_any(),
    };
    view! { <aside class="card side" class:answering=has_chosen tabindex="0" aria-label="Help and explanations">{content}</aside> }.into_any()
}

#[component]
pub fn Playground(play: Play) -> impl IntoView {
    provide_context(play);
    let add = move |label: &'static str, what: Editing| {
        view! {
            <button type="button" class="button" class:primary=what == Editing::Trays aria-label=t(format!("Add {}", label.to_lowercase())) on:click=move |_| play.edit(what.clone())>
                {icon(Icon::Plus)} {t(label)}
            </button>
        }
    };
    let tabs = vec![
        Tab::new("Events", move || events::events(play)),
        Tab::new("Audit", move || super::doctor::audit_view(Signal::derive(move || play.cluster(Clone::clone)))),
    ];
    view! {
        <main class="playground">
            <h1 class="unseen" tabindex="-1">"Playground"</h1>
            <div class="toolbar">
                {add("Trays", Editing::Trays)} {add("Stalls", Editing::Stalls)} {palette(play)}
            </div>
            <div class="stage">
                <div class="scene-bar">
                    {scenes::button(play)} {controls::view_controls(play)} {undo_button(play)} {controls::redo_button(play)}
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
