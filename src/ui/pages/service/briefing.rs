//! What the player reads: the task and the forecast before the hour, the news during it, the hints and the rules.

use leptos::prelude::*;

use super::game::{Game, Sheet};
use crate::{
    course::format::markup::plain,
    service::{
        News, PromiseState,
        rules::{self, OPENING},
        time_of_day,
    },
    text::{Message, msg},
    ui::widgets::{
        dialog::sheet,
        icons::{Icon, icon},
        prose::{inline, prose},
        text::{t, text},
    },
};

/// An alarm keeps its colour this long, in seconds of the cluster's clock.
const ALARM_SECONDS: i64 = 240;

pub fn briefing(game: Game) -> AnyView {
    let level = game.level();
    let forecast = level.trouble.iter().map(|trouble| {
        view! { <li class="forecast">{icon(Icon::Bell)} <span>{text(trouble.forecast(OPENING))}</span></li> }
    });
    let rival = game.rival().map(|rival| {
        view! {
            <button type="button" class="link" on:click=move |_| game.sheet.set(Some(Sheet::Challenge))>
                {t!("service-to-beat", score = rival.hour.score().points())}
            </button>
        }
    });
    view! {
        {prose(&level.say)}
        <ul class="terms">{promises(game)} {forecast.collect_view()}</ul>
        {rival}
        <div class="house-rules">{rule_list()}</div>
    }
    .into_any()
}

/// Each with how it stands at the tick that is shown.
fn promises(game: Game) -> AnyView {
    let level = game.level();
    let items = level.promises.iter().enumerate().map(|(index, promise)| {
        let state = Memo::new(move |_| match game.frame().map(|frame| frame.promises[index]) {
            Some(PromiseState::Kept) => Some(true),
            Some(PromiseState::Broken(_)) => Some(false),
            _ => None,
        });
        view! {
            <li class:broken=move || {
                state.get() == Some(false)
            }>
                {move || icon(state.get().map_or(Icon::Shield, Icon::verdict))}
                <span>{t!("service-promise", promise = plain(&promise.text))}</span>
            </li>
        }
    });
    items.collect_view().into_any()
}

/// The latest news as a banner, above the promises and the earlier news.
pub fn news(game: Game) -> AnyView {
    let all = Memo::new(move |_| game.hour.with(|hour| hour.news().to_vec()));
    let is_alarm = move || {
        let now = game.play.clock.now.get();
        all.with(|all| all.last().is_some_and(|last| last.is_alarm && now - last.at < ALARM_SECONDS))
    };
    let line = |news: &News| {
        view! {
            <time>{text(time_of_day(news.at))}</time>
            <span>{text(&news.text)}</span>
        }
    };
    let banner = move || {
        let opening =
            News { at: OPENING, text: msg!("service-news-open", watching = game.is_watching()), is_alarm: false };
        let latest = all.get().pop().unwrap_or(opening);
        view! {
            <p class="banner" class:alarm=is_alarm>
                {icon(if latest.is_alarm { Icon::Bell } else { Icon::Clock })}
                {line(&latest)}
            </p>
        }
    };
    let earlier = move || all.get().iter().rev().skip(1).map(|news| view! { <li>{line(news)}</li> }).collect_view();
    view! {
        <div role="status">{banner}</div>
        <ul class="terms">{promises(game)}</ul>
        <ul class="earlier-news">{earlier}</ul>
    }
    .into_any()
}

fn rule_list() -> AnyView {
    view! {
        <h2 class="eyebrow">{t!("service-rules")}</h2>
        <ul>{rules::summary().into_iter().map(|rule| view! { <li>{text(rule)}</li> }).collect_view()}</ul>
    }
    .into_any()
}

pub fn rules(game: Game) -> AnyView {
    let level = game.level();
    let goal = |goal: Message| view! { <li>{icon(Icon::Star)} <span>{text(goal)}</span></li> };
    let body = view! {
        <div class="details">
            <ul class="terms">
                {goal(
                    msg!(
                        "service-goal-diners", percent = level.serve, diners = level.diners(), allowed = level.error_budget()
                    ),
                )} {goal(msg!("service-goal-money", budget = level.budget))} {promises(game)}
            </ul>
            <div class="house-rules">{rule_list()}</div>
        </div>
    };
    sheet(msg!("service-rules-title"), move || game.sheet.set(None), body.into_any())
}

/// One more hint with each press.
pub fn hints(game: Game) -> AnyView {
    let level = game.level();
    let count = level.hints.len();
    let lesson = level.lesson.as_ref().map(|id| view! { <a href=format!("#/learn/{id}")>{t!("service-lesson")}</a> });
    let shown = RwSignal::new(1);
    let list = move || level.hints.iter().take(shown.get()).map(|hint| view! { <p>{inline(hint)}</p> }).collect_view();
    let body = view! {
        <div class="details">
            <div class="details" aria-live="polite">
                {list}
            </div>
            <button
                type="button"
                class="button"
                hidden=move || { shown.get() >= count }
                on:click=move |_| shown.update(|shown| *shown += 1)
            >
                {t!("service-next-hint")}
            </button>
            {lesson}
        </div>
    };
    sheet(msg!("player-hint"), move || game.sheet.set(None), body.into_any())
}
