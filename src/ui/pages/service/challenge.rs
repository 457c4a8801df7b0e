//! A friend's result, from a link. Its moves are played again, and the player gets the same day.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    Records,
    game::{Game, Occasion, Rival},
    screen, stars,
};
use crate::{
    api::fingerprint,
    exchange::link::ServiceResult,
    service::{
        Level, catalogue,
        rules::TICKS,
        script::{self, Replay},
    },
    text::{Message, msg},
    ui::{
        pages::shared::not_found,
        platform::route::Page,
        widgets::{deferred, dialog::dialog, text::t},
    },
};

pub fn page(result: ServiceResult) -> Page {
    expect_context::<Records>().load();
    let Some(level) = catalogue::open(&result.level) else { return not_found(msg!("service-no-such-level")) };
    deferred::page(replay(level, result), |rival| match rival {
        Ok(rival) => screen::page(rival.hour.level.clone(), Occasion::Challenge(Arc::new(rival))),
        Err(error) => not_found(error),
    })
}

async fn replay(level: Arc<Level>, result: ServiceResult) -> Result<Rival, Message> {
    let mut replay = Replay::preparing(level, result.seed, &result.moves).await?;
    replay.play_until(TICKS).await;
    Ok(Rival { id: fingerprint(result.link().as_bytes()), hour: replay.hour, claimed: result.score })
}

pub fn greeting(game: Game, rival: Arc<Rival>) -> AnyView {
    let close = move || game.sheet.set(None);
    let score = rival.hour.score();
    let differs = (score.points() != rival.claimed)
        .then(|| view! { <p>{t!("share-result-differs", claimed = rival.claimed)}</p> });
    let moves = script::write(rival.hour.moves());
    let rival = StoredValue::new(rival);
    let watch = move |_| {
        close();
        game.watch(&rival.get_value());
    };
    let borrow = move |_| {
        close();
        game.replace_set_up(rival.get_value().hour.moves());
    };
    let body = view! {
        <p class="rival">{stars(score.stars())} <strong>{t!("service-points", score = score.points())}</strong></p>
        <p>{t!("service-challenge", level = game.level().title())}</p>
        {differs}
        <div class="buttons">
            <button type="button" class="button" on:click=watch>
                {t!("service-watch")}
            </button>
            <button type="button" class="button primary" autofocus on:click=move |_| close()>
                {t!("share-result-beat")}
            </button>
        </div>
        <details hidden=moves.is_empty()>
            <summary>{t!("service-their-moves")}</summary>
            <pre class="listing wraps">{moves.clone()}</pre>
            <button type="button" class="button" on:click=borrow>
                {t!("service-borrow")}
            </button>
        </details>
    };
    dialog(msg!("service-challenge-title"), close, body.into_any())
}
