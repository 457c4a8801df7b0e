//! The playground: any cluster, with everything allowed.

mod controls;
mod events;
mod metrics;
mod scenes;
mod side;
mod version;

use leptos::prelude::*;

pub use controls::undo_button;

use super::{about, parts::DOCTOR};
use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    board::{Rack, Rule},
    course::{BOARD_SEED, presets},
    kubectl::Shell,
    text::{Message, msg},
    ui::{
        board::palette,
        dialogs::{import, saves},
        platform::{app_context, dom, route::Page},
        play::{
            Board, Play,
            console::{Console, Tab, terminal_button},
            forms::Editing,
            timeline::timeline,
            why::Fixes,
        },
        widgets::{
            deferred,
            icons::{Icon, icon},
            text::{t, worded},
            vocabulary,
        },
    },
};

#[derive(Clone, Copy)]
struct Sandbox(Play);

/// The visitor's own playground. The first call restores it, and starts to save it.
pub fn sandbox() -> Play {
    let restore = || {
        let play = demo();
        saves::keep(play);
        Sandbox(play)
    };
    app_context::get_or_init(restore).0
}

pub fn page() -> Page {
    let play = sandbox();
    about::show_version(move || play.cluster(|cluster| cluster.kubernetes()));
    let page = view! {
        {saves::notices(play)}
        <Playground play />
        {import::drop_anywhere(play)}
    };
    (msg!("app-playground"), page.into_any())
}

/// Shows this scene in the playground. What was there is kept, and a notice leads back to it.
pub fn open_with(shell: Shell, title: Message) -> Play {
    let play = sandbox();
    saves::offer_way_back();
    play.replace(shell, msg!("playground-opened", title));
    window().location().set_hash("/playground").ok();
    play
}

/// Goes to the playground as it is, with this text in its status strip.
pub fn open_saying(text: Message) {
    let play = sandbox();
    saves::finish_restoring();
    play.say(text, false);
    window().location().set_hash("/playground").ok();
}

fn demo() -> Play {
    let play = Play::new(presets::DEMO.shell(BOARD_SEED), true);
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
    play.show_preset(presets::DEMO);
    play.is_demo.set(true);
    play.say(msg!("playground-welcome"), false);
    play
}

/// Stands where the timeline will, until anything has happened in the demo.
fn demo_line(play: Play) -> AnyView {
    let note = move || worded(&if play.is_demo.get() { msg!("playground-demo") } else { msg!("playground-demo-kept") });
    let start_empty = move |_| {
        play.start_empty();
        dom::focus_soon(&[".toolbar button"]);
    };
    view! {
        <div class="demo-line">
            <p>{note}</p>
            <button type="button" class="button" on:click=start_empty>
                {t!("playground-start-empty")}
            </button>
        </div>
    }
    .into_any()
}

#[component]
pub fn Playground(play: Play) -> impl IntoView {
    deferred::after(play.is_restoring, ViewFn::from(move || screen(play)))
}

fn screen(play: Play) -> AnyView {
    provide_context(play);
    provide_context(Fixes(|play| DOCTOR.optional(move |doctor| (doctor.fixes)(play))));
    vocabulary::follow_scene(play.layout.words);
    let steps = side::Steps::default();
    let shows_demo = Memo::new(move |_| play.preset.get() == Some(presets::DEMO));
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
        Tab::new(msg!("metrics"), move || metrics::tab(play)),
        Tab::new(msg!("playground-tab-audit"), move || {
            DOCTOR.view(move |doctor| (doctor.audit)(Signal::derive(move || play.cluster(Clone::clone))))
        }),
    ];
    view! {
        <main class="playground play">
            <h1 class="unseen" tabindex="-1">
                {t!("playground-title")}
            </h1>
            <div class="toolbar">
                {add(t!("playground-add-pods"), t!("playground-add-pods-label"), Editing::Pods)}
                {add(t!("playground-add-nodes"), t!("playground-add-nodes-label"), Editing::Nodes)}
                {scenes::button(play, steps)} {controls::filter(play)} {undo_button(play)} {controls::redo_button(play)}
                {controls::menu(play, steps)} {terminal_button(play)}
            </div>
            <Board play />
            {palette(play.board_props())}
            {timeline(play)}
            {move || shows_demo.get().then(|| demo_line(play))}
            <Console play tabs />
            {side::side(play, steps)}
        </main>
    }
    .into_any()
}
