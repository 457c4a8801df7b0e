//! A friend's game of Rush, from a link.

use leptos::prelude::*;

use crate::{
    drills::{Link, Mode, rush::Rush},
    exchange::link::RushResult,
    text::msg,
    ui::{platform::route::Page, widgets::text::t},
};

pub fn page(result: RushResult) -> Page {
    let title = msg!("drills-mode-rush");
    let rush = match Rush::replayed(result.seed.number(), result.is_timed, &result.moves) {
        Ok(rush) => rush,
        Err(error) => return (title, super::error_page(error)),
    };
    let page = view! {
        <main class="rush-card booth hue-1">
            <div class="awning"></div>
            <h1 tabindex="-1">{t!("rush-challenge", score = rush.score)}</h1>
            <p>
                {t!("rush-challenge-details", wave = rush.wave(), streak = rush.longest_streak, timed = rush.is_timed)}
            </p>
            {(rush.score != result.score)
                .then(|| view! { <p>{t!("share-result-differs", claimed = result.score)}</p> })}
            <footer>
                <a class="button primary" href=Link::Shared(Mode::Rush, result.seed, 1).to_string()>
                    {t!("share-result-beat")}
                </a>
            </footer>
        </main>
    };
    (title, page.into_any())
}
