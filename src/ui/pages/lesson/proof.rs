//! "Show me": a card's scene, played on a small board of its own.

use leptos::prelude::*;

use super::{
    playback::{Playback, cues},
    player::Player,
};
use crate::{
    api::Text,
    course::{BOARD_SEED, Card},
    text::{Message, msg},
    ui::{
        play::{Board, Play},
        widgets::{dialog::dialog, prose::inline, text::t},
    },
    view::domains,
};

const MAX_OUTPUT_LINES: usize = 12;

pub fn proof(player: Player, card: Card, verdict: Message, close: impl Fn() + Copy + 'static) -> AnyView {
    let Ok(start) = player.lesson().scene(&card.scene, BOARD_SEED) else { return ().into_any() };
    let play = Play::new(start.clone(), false);
    play.layout.domain_label.set(card.domains.as_deref().map(Text::from));
    play.layout.watched.set(domains::workloads(&start.cluster).into_iter().next().filter(|_| card.domains.is_some()));
    let playback = Playback::new(play);
    let all = [cues(&card.script, card.rest), cues(&card.evidence(), false)].concat();
    let again = Callback::new(move |()| {
        play.restart(start.clone());
        playback.start(all.clone(), false);
    });
    again.run(());
    let entries = Memo::new(move |_| play.session(|session| session.transcript().cloned().collect::<Vec<_>>()));
    let transcript = move || {
        let lines = entries.get().into_iter().map(|entry| {
            let printed = entry.outcome.printed().into_iter().flat_map(|(_, text)| text.lines()).take(MAX_OUTPUT_LINES);
            let command = entry.outcome.command.lines().next().unwrap_or_default().to_string();
            view! {
                <strong>"$ " {command}</strong>
                {printed.map(|line| format!("\n{line}")).collect::<String>()}
                "\n"
            }
        });
        lines.collect_view()
    };
    let body = view! {
        <div class="proof">
            <p>
                <strong>{t!("player-proof-verdict", verdict)} " "</strong>
                {inline(&card.claim)}
            </p>
            <div class="buttons">
                {playback.strip(&[".proof .again"])}
                <button type="button" class="button again" on:click=move |_| again.run(())>
                    {t!("player-play-again")}
                </button> <button type="button" class="button" on:click=move |_| player.open_in_playground(play)>
                    {t!("player-open-in-playground")}
                </button>
            </div>
            <div class="played" role="log" aria-live="off" aria-label=t!("player-commands-played") tabindex="0">
                <pre>{transcript}</pre>
            </div>
            <Board play />
            <p class="because">{inline(&card.because)}</p>
        </div>
    };
    dialog(msg!("player-show-me"), close, body.into_any())
}
