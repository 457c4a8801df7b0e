//! The review of an hour: its stars, its points, and the postmortem.

use leptos::prelude::*;

use super::{
    game::{Game, Occasion},
    stars,
};
use crate::{
    course::format::markup::plain,
    exchange::link::ServiceResult,
    service::{
        Hour, Mood, PromiseState, Score,
        level::Star,
        postmortem,
        rules::{TICKS, time_at},
        time_of_day,
    },
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            art::art,
            confetti::confetti,
            fold::lazy_fold,
            icons::{Icon, icon},
            metrics::metrics,
            prose::inline,
            text::{t, text},
        },
    },
    view::metrics::Metrics,
};

pub fn review(game: Game) -> AnyView {
    // On a phone an open console would take the review's place.
    Effect::new(move || game.play.dialogs.is_console_open.set(false));
    let hour = game.hour.get();
    let score = hour.score();
    let count = score.stars();
    let is_fresh = game.earlier_best.get().is_some();
    let diners = (0..7).map(|seat| art(if count > 0 || seat % 3 == 1 { "diner-fed" } else { "diner-hungry" }));
    let idea = (count == 3).then(|| view! { <p class="idea">{inline(&hour.level.then)}</p> });
    let has_other_days = matches!(game.occasion.get_value(), Occasion::Own) && !hour.level.trouble.is_empty();
    let another_day = (has_other_days && count > 0).then(|| {
        view! {
            <button type="button" class="link" on:click=move |_| game.try_another_day()>
                {t!("service-another-day")}
            </button>
        }
    });
    view! {
        <section class="review" class:fresh=is_fresh>
            <header>
                {stars(count)} <h2 tabindex="-1">{t!("service-verdict", stars = count)}</h2> <p>
                    <strong>{t!("service-points", score = score.points())}</strong>
                    " "
                    {text(standing(game, &score))}
                </p> <div class="feast" class:fresh=is_fresh && count == 3 aria-hidden="true">
                    {diners.collect_view()}
                </div>
            </header>
            {outcomes(&hour, &score)}
            {worst_moment(game, &hour)}
            {idea}
            {course_of_hour(game, &hour)}
            {measures(hour.clone())}
            {another_day}
            {(is_fresh && count == 3).then(|| view! { <span class="burst large">{confetti()}</span> })}
        </section>
    }
    .into_any()
}

fn measures(hour: Hour) -> AnyView {
    let all = Memo::new(move |_| Metrics::of_hour(&hour));
    lazy_fold(Some("why-fold"), msg!("metrics"), ViewFn::from(move || view! { <div>{metrics(all)}</div> }))
}

/// How the points compare with a friend's, or with the player's best.
fn standing(game: Game, score: &Score) -> Message {
    let points = score.points();
    match (game.rival().map(|rival| rival.hour.score().points()), game.earlier_best.get()) {
        _ if game.is_watching() => msg!("service-standing-friends"),
        (Some(theirs), _) if points > theirs => msg!("service-standing-beaten", theirs),
        (Some(theirs), _) if points == theirs => msg!("service-standing-tied"),
        (Some(theirs), _) => msg!("service-standing-behind", theirs),
        (None, Some(best)) if best > 0 && points > best => msg!("rush-new-best"),
        (None, Some(best)) if points < best => msg!("rush-your-best", score = best),
        _ => Message::default(),
    }
}

fn outcomes(hour: &Hour, score: &Score) -> AnyView {
    let line = |star: Star, sentence: Message| {
        let is_met = score.meets(star);
        view! { <li class:broken=!is_met>{icon(Icon::verdict(is_met))} <span>{text(sentence)}</span></li> }
    };
    let diners = msg!("service-outcome-diners", percent = score.percent_served(), wanted = hour.level.serve);
    let states = hour.frames().last().map_or(&[][..], |frame| &frame.promises);
    let broken = hour.level.promises.iter().zip(states).filter(|(_, state)| matches!(state, PromiseState::Broken(_)));
    let names = broken.map(|(promise, _)| msg!("service-news-promise-broken", promise = plain(&promise.text)));
    let promises = match score.broken_promises {
        0 => msg!("service-outcome-promises"),
        _ => Message::sentences(names),
    };
    view! {
        <ul class="terms">
            {line(Star::Diners, diners)}
            {line(Star::Money, msg!("service-outcome-money", spent = score.spent, budget = score.budget))}
            {line(Star::Promises, promises)}
        </ul>
    }
    .into_any()
}

fn worst_moment(game: Game, hour: &Hour) -> Option<AnyView> {
    let found = postmortem(hour)?;
    let title =
        t!("service-postmortem", time = time_of_day(time_at(found.tick)), is_perfect = hour.score().stars() == 3);
    let (cost, cause) = (text(&found.cost), text(&found.cause));
    let view = view! {
        <div class="postmortem">
            <h3 class="eyebrow">{title}</h3>
            <p>
                <strong>{cost}</strong>
                " "
                {cause}
            </p>
            <button type="button" class="button" on:click=move |_| game.show_moment(&found)>
                {t!("service-show-moment")}
            </button>
        </div>
    };
    Some(view.into_any())
}

/// A button for each stretch of the hour, which shows the board as it was then.
fn course_of_hour(game: Game, hour: &Hour) -> AnyView {
    let moods = hour.moods();
    let ticks = TICKS / moods.len().max(1) as u32;
    let stretch = move |(index, mood): (u32, Mood)| {
        let time = time_of_day(time_at(index * ticks));
        let (class, picture, label) = match mood {
            Mood::Served => ("served", Icon::Tick, t!("service-stretch-served", time)),
            Mood::Queued => ("queued", Icon::Clock, t!("service-stretch-queued", time)),
            Mood::Left => ("left", Icon::Cross, t!("service-stretch-left", time)),
        };
        let look = move |_| {
            game.look_at(Some(index * ticks + ticks / 2));
            dom::focus_soon(&[".hour-slider"]);
        };
        view! {
            <button type="button" class=class aria-label=label title=label on:click=look>
                {icon(picture)}
            </button>
        }
    };
    view! {
        <div class="course-of-hour">
            <h3 class="eyebrow">{t!("service-course")}</h3>
            <div>{(0..).zip(moods).map(stretch).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// The line for a chat, and the link's fragment.
pub fn to_share(hour: &Hour) -> (Message, String) {
    let score = hour.score();
    let stars: String = (0..3).map(|place| if place < score.stars() { '★' } else { '☆' }).collect();
    let square = |mood| match mood {
        Mood::Served => '🟩',
        Mood::Queued => '🟨',
        Mood::Left => '🟥',
    };
    let squares: String = hour.moods().into_iter().map(square).collect();
    let line = msg!("service-chat-line", level = hour.level.title(), stars, score = score.points(), squares);
    let moves = hour.moves().to_vec();
    (line, ServiceResult { level: hour.level.id.clone(), seed: hour.seed, score: score.points(), moves }.link())
}
