//! The Scene menu: the presets, and the ways in and out of the playground.

use leptos::prelude::*;

use super::side::Steps;
use crate::{
    course::{
        BOARD_SEED,
        presets::{self, Preset},
    },
    text::{Message, msg},
    ui::{
        dialogs::{export, import, saves, share},
        pages::parts::TEACHING,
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

pub fn button(play: Play, steps: Steps) -> AnyView {
    let open = RwSignal::new(None);
    let close = move || open.set(None);
    let menu = move || {
        let start = play.preset.get_untracked().unwrap_or(presets::KIND_DEV);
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
                play.show_preset(start);
            }),
        ];
        let preset = |preset: &'static Preset| {
            let title = preset.title();
            let step = msg!("playground-opened", title = &title);
            choice(title, preset.summary(), move || {
                close();
                play.replace(preset.shell_on(super::version::current(play), BOARD_SEED), step.clone());
                play.show_preset(preset);
                steps.offer();
            })
        };
        let body = (
            choices(items),
            super::version::choice(play),
            heading(msg!("playground-presets")),
            choices(presets::ALL.iter().map(preset).collect()),
            saves::backup_offer(play),
        );
        dialog(msg!("playground-scene"), close, body.into_any())
    };
    let shown = move || {
        open.get().map(|open| match open {
            Open::Menu => untrack(menu),
            Open::Saves => untrack(|| saves::dialog(play, close)),
            Open::Share => untrack(|| share::scene_dialog(play, close)),
            Open::Exercise => TEACHING.dialog(Callback::new(move |()| close()), move |teaching, close| {
                (teaching.exercise_dialog)(play, close)
            }),
            Open::Import => untrack(|| import::dialog(play, close)),
            Open::Export => untrack(|| export::dialog(play, close)),
        })
    };
    view! {
        <button type="button" class="button scene" on:click=move |_| open.set(Some(Open::Menu))>
            {icon(Icon::Stall)}
            <span>{t!("playground-scene")}</span>
        </button>
        {shown}
    }
    .into_any()
}
