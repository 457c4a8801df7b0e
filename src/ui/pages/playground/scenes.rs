//! The Scene menu: the presets, and the ways in and out of the playground.

use leptos::prelude::*;

use crate::{
    api::HOSTNAME,
    course::{
        BOARD_SEED,
        presets::{self, Preset},
    },
    text::{Message, msg},
    ui::{
        dialogs::{export, import, saves, share},
        play::{Play, why::heading},
        widgets::{
            dialog::dialog,
            icons::{Icon, icon},
            menu::{choice, choices},
            text::t,
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Menu,
    Saves,
    Import,
    Export,
    Share,
    Exercise,
}

/// Groups the nodes and watches the workload as the preset says.
fn set_view(play: Play, preset: &'static Preset) {
    play.preset.set(Some(preset));
    play.layout.domain_label.set((preset.domains != HOSTNAME).then(|| preset.domains.into()));
    play.layout.watched.set(Some(preset.watched().to_string().into()));
}

pub fn button(play: Play) -> AnyView {
    let open = RwSignal::new(None);
    let close = move || open.set(None);
    let menu = move || {
        let start = play.preset.get_untracked().unwrap_or(&presets::ALL[0]);
        let item = move |name: Message, meaning: Message, what| choice(name, meaning, move || open.set(Some(what)));
        let start_title = start.title();
        let items = vec![
            item(msg!("playground-saves"), msg!("playground-saves-meaning"), Open::Saves),
            item(msg!("playground-share"), msg!("playground-share-meaning"), Open::Share),
            item(msg!("playground-exercise"), msg!("playground-exercise-meaning"), Open::Exercise),
            item(msg!("playground-import"), msg!("playground-import-meaning"), Open::Import),
            item(msg!("playground-export"), msg!("playground-export-meaning"), Open::Export),
            choice(msg!("playground-reset"), msg!("playground-reset-meaning", preset = start_title), move || {
                close();
                play.reset(start.shell(BOARD_SEED));
                set_view(play, start);
            }),
        ];
        let preset = |preset: &'static Preset| {
            let title = preset.title();
            let step = msg!("playground-opened", title = &title);
            choice(title, preset.summary(), move || {
                close();
                play.replace(preset.shell_on(super::version::current(play), BOARD_SEED), step.clone());
                set_view(play, preset);
            })
        };
        let body =
            (choices(items), super::version::choice(play), heading(msg!("playground-presets")), choices(presets::ALL.iter().map(preset).collect()));
        dialog(msg!("playground-scene"), close, body.into_any())
    };
    let shown = move || {
        open.get().map(|open| match open {
            Open::Menu => untrack(menu),
            Open::Saves => untrack(|| saves::dialog(play, close)),
            Open::Share => untrack(|| share::scene_dialog(play, close)),
            Open::Exercise => untrack(|| share::exercise_dialog(play, close)),
            Open::Import => untrack(|| import::dialog(play, close)),
            Open::Export => untrack(|| export::dialog(play, close)),
        })
    };
    view! {
        <button type="button" class="button scene" on:click=move |_| open.set(Some(Open::Menu))>
            {icon(Icon::Stall)}
            {t!("playground-scene")}
        </button>
        {shown}
    }
    .into_any()
}
