//! The screen of one level: a guide with the gauges and the text, and a stage with the diners and the board.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    Records, bar, briefing, challenge, crowd,
    game::{Game, Occasion, Phase, Restored, Sheet},
    gauges, menu_sheet, rentals, review,
};
use crate::{
    exchange::class::assignment::level_key,
    service::{
        Level,
        rules::{TICKS, time_at},
        time_of_day,
    },
    text::{Message, msg},
    ui::{
        pages::shared::not_found,
        platform::{route::Page, storage::Saved},
        play::{Board, console::Console},
        widgets::{
            deferred,
            icons::Icon,
            notice::notice,
            page_bar::{WayBack, page_bar},
            presenter,
            text::{t, text, worded},
        },
    },
};

pub fn page(level: Arc<Level>, occasion: Occasion) -> Page {
    let title = match occasion {
        Occasion::Daily { .. } => msg!("service-daily-title", level = level.title()),
        _ => level.title(),
    };
    let saved = expect_context::<Saved>();
    saved.work_on(level_key(&level.id));
    deferred::page(Restored::replay(saved, level, occasion.clone()), |restored| match restored {
        Ok(restored) => (title.clone(), screen(Game::open(restored, occasion), title)),
        Err(error) => not_found(error),
    })
}

fn screen(game: Game, title: Message) -> AnyView {
    let play = game.play;
    provide_context(play);
    let phase_name = move || match game.phase.get() {
        Phase::Prepare => "prepare",
        Phase::Serve => "serve",
        Phase::Review if game.looking_at.with(Option::is_some) => "moment",
        Phase::Review => "review",
    };
    let panel = move || match game.phase.get() {
        Phase::Prepare => untrack(|| briefing::briefing(game)),
        Phase::Serve => untrack(|| briefing::news(game)),
        Phase::Review => untrack(|| review::review(game)),
    };
    let sheet = move || {
        let sheet = game.sheet.get()?;
        untrack(|| match sheet {
            Sheet::Hints => Some(briefing::hints(game)),
            Sheet::Rules => Some(briefing::rules(game)),
            Sheet::Menu(index) => Some(menu_sheet::sheet(game, index)),
            Sheet::Challenge => Some(challenge::greeting(game, game.rival()?)),
        })
    };
    let notes = Callback::new(move |()| {
        let level = game.level();
        Message::separated(level.hints.iter().chain([&level.then]), Message::verbatim("\n\n"))
    });
    let records = expect_context::<Records>();
    let way_back = WayBack { address: "#/play", label: msg!("service-all-levels"), icon: Icon::Left };
    let start_over = view! {
        <button type="button" class="link" on:click=move |_| game.replace_set_up(&[])>
            {t!("service-start-over")}
        </button>
    };
    view! {
        {notice(records.notice)}
        <main class="play guided service" data-phase=phase_name>
            <div class="card guide">
                {page_bar(way_back, msg!("service-title"), heading(game, title), start_over.into_any())}
                {gauges::gauges(game)} <div class="brief" role="group" aria-label=t!("app-brief") tabindex="0">
                    {panel}
                </div> {bar::bar(game)}
            </div>
            <div class="stage">{crowd::crowd(game)} <Board play /> {rentals::rentals(game)} <Console play /></div>
            {sheet}
            {presenter::notes(notes)}
        </main>
    }
    .into_any()
}

/// The level's title, and the clock.
fn heading(game: Game, title: Message) -> AnyView {
    let time = move || match game.phase.get() {
        Phase::Prepare => worded(&msg!("service-closed")),
        _ => worded(&time_of_day(time_at(game.shown_tick.get()))),
    };
    view! {
        <div class="ask-head service-head">
            <h1 tabindex="-1">{text(title)}</h1>
            <span class="service-clock" style=("--done", move || format!("{}%", game.shown_tick.get() * 100 / TICKS))>
                {time}
            </span>
        </div>
    }
    .into_any()
}
