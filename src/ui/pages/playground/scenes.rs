//! The Scene menu: the presets, and the ways in and out of the playground.

use leptos::prelude::*;

use crate::{
    api::HOSTNAME,
    course::{
        BOARD_SEED,
        presets::{self, Preset},
    },
    ui::{
        board::{play::Play, why::heading},
        dialogs::{export, import, saves, share},
        widgets::{
            dialog::dialog,
            icons::{Icon, icon},
            menu::{choice, choices},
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

/// Shows the board as a preset that has just been opened asks.
fn look_at(play: Play, preset: &'static Preset) {
    play.preset.set(Some(preset));
    play.domains.set((preset.domains != HOSTNAME).then(|| preset.domains.into()));
    play.watched.set(Some(preset.watched().to_string().into()));
}

pub fn button(play: Play) -> AnyView {
    let open = RwSignal::new(None);
    let close = move || open.set(None);
    let menu = move || {
        let start = play.preset.get_untracked().unwrap_or(&presets::ALL[0]);
        let way = move |name, meaning, what| choice(name, meaning, move || open.set(Some(what)));
        let ways = vec![
            way("Saves", "Keep this moment under a name or as a file, or go back to one.", Open::Saves),
            way("Share", "This moment as a link, a QR code or an embed.", Open::Share),
            way(
                "Make this an exercise",
                "Others start where you did, and must reach what you reached.",
                Open::Exercise,
            ),
            way("Import", "Your own manifests, or a dump of your own cluster.", Open::Import),
            way("Export", "A save file, manifests, and a script for a real kind cluster.", Open::Export),
            choice("Reset", &format!("Back to the start of {}.", start.title), move || {
                close();
                play.reset(start.shell(BOARD_SEED));
                look_at(play, start);
            }),
        ];
        let preset = |preset: &'static Preset| {
            choice(preset.title, preset.summary, move || {
                close();
                play.replace(preset.shell(BOARD_SEED), &format!("Opened {}", preset.title));
                look_at(play, preset);
            })
        };
        let body = (choices(ways), heading("Presets"), choices(presets::ALL.iter().map(preset).collect()));
        dialog("Scene", close, body.into_any())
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
        <button type="button" class="button scene" on:click=move |_| open.set(Some(Open::Menu))>{icon(Icon::Stall)} "Scene"</button>
        {shown}
    }
    .into_any()
}
