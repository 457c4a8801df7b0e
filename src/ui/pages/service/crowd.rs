//! A card for each menu: its crowd over the hour, and the diners who eat, queue and leave.

use leptos::prelude::*;

use super::game::{Game, Sheet};
use crate::{
    board::{Held, Rule},
    service::{
        level::Menu,
        rules::{self, Hindrance, OWN_NAMESPACE, Service, TICKS},
    },
    text::{Message, msg},
    ui::widgets::{
        art::{art, dish},
        icons::{Icon, icon},
        text::{t, worded},
    },
    view::board::hue_of,
};

/// One drawn diner stands for this many who wait.
const DINERS_PER_FIGURE: u32 = 4;
const MAX_FIGURES: u32 = 7;

#[derive(Clone, Copy, PartialEq)]
struct Counts {
    serving: usize,
    pods: usize,
    eating: u32,
    waiting: u32,
    just_left: u32,
    left: u32,
}

pub fn crowd(game: Game) -> AnyView {
    let level = game.level();
    let busiest = level.menus.iter().flat_map(|menu| &menu.crowd).copied().max().unwrap_or(0).max(1);
    let cards = level.menus.iter().enumerate().map(|(index, menu)| card(game, index, menu, busiest));
    view! {
        <div
            class="crowd"
            role="group"
            aria-label=t!("service-menus")
            class:takes-rule=move || held_rule(game).is_some()
        >
            {cards.collect_view()}
        </div>
    }
    .into_any()
}

fn held_rule(game: Game) -> Option<Rule> {
    match game.play.hand.held.get()? {
        Held::Toleration(toleration) => Some(Rule::from_toleration(&toleration)),
        Held::Rule(rule) => Some(rule),
        _ => None,
    }
}

/// What holds most of the menu's pods back, in a few words. Empty if nothing does.
fn hindrance(services: &[Service]) -> Message {
    let count = |kind: Hindrance| services.iter().filter(|service| service.hindrance() == Some(kind)).count();
    let [slowed, pending, unequipped, down] =
        [Hindrance::Slowed, Hindrance::Pending, Hindrance::Unequipped, Hindrance::NodeDown].map(count);
    let all = [
        (slowed, msg!("service-menu-slowed", count = slowed)),
        (pending, msg!("service-menu-pending", count = pending)),
        (unequipped, msg!("service-menu-unequipped", count = unequipped)),
        (down, msg!("service-menu-down", count = down)),
    ];
    all.into_iter().filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count).unwrap_or_default().1
}

/// The crowd over the hour, in a box of 100 by 100.
fn curve(menu: &Menu, busiest: u32) -> String {
    let steps = menu.crowd.len().max(2) - 1;
    let values = menu.crowd.iter().cycle().take(steps + 1).enumerate();
    let points = values.map(|(index, diners)| format!("L{} {}", index * 100 / steps, 100 - diners * 92 / busiest));
    format!("M0 100{}L100 100Z", points.collect::<String>())
}

fn card(game: Game, index: usize, menu: &Menu, busiest: u32) -> AnyView {
    let services = move || game.play.cluster(|cluster| rules::services(cluster, &game.level().menus[index]));
    let counts = Memo::new(move |_| {
        let services = services();
        let pods = services.len();
        let serving = services.iter().filter(|service| service.is_serving()).count();
        let queue = game.frame().map(|frame| frame.queues[index].clone()).unwrap_or_default();
        let eating = queue.just_served.div_ceil(2).min(serving as u32);
        Counts { serving, pods, eating, waiting: queue.waiting(), just_left: queue.just_left, left: queue.left }
    });
    let press = move |_| match untrack(|| held_rule(game)) {
        Some(rule) => {
            let name = &game.level().menus[index].name;
            if let Some(owner) = game.play.peek(|it| rules::workload(it.cluster(), OWN_NAMESPACE, name).cloned()) {
                game.play.edit_workload(&owner, None, Some(&rule));
            }
        }
        None => game.sheet.set(Some(Sheet::Menu(index))),
    };
    let hindered = Memo::new(move |_| hindrance(&services()));
    let peak = menu.peak_replicas();
    let caption = move || {
        let Counts { waiting, left, .. } = counts.get();
        worded(&match (game.frame(), waiting, left) {
            _ if !hindered.read().is_empty() => hindered.get(),
            (None, ..) => msg!("service-menu-peak", peak),
            (_, 0..=2, 0) => Message::default(),
            (_, 0..=2, _) => msg!("service-menu-left", left),
            _ => msg!("service-menu-waiting", waiting),
        })
    };
    // Only a diner who comes or goes is drawn anew, and so only that one moves.
    let figures = move |count: fn(Counts) -> u32, drawing: &'static str| {
        view! { <For each=move || 0..count(counts.get()).min(MAX_FIGURES) key=|seat| *seat children=move |_| art(drawing) /> }
    };
    let is_leaving = Memo::new(move |_| counts.get().just_left > 0);
    view! {
        <button
            type="button"
            class=format!("menu-card hue-{}", hue_of(&menu.name))
            class:short=move || { !hindered.read().is_empty() || counts.get().waiting > 2 }
            data-menu=menu.name.clone()
            data-takes="key"
            aria-haspopup="dialog"
            style=("--done", move || format!("{}%", game.shown_tick.get() * 100 / TICKS))
            on:click=press
        >
            <span class="menu-name">
                {dish(&menu.name)} <strong>{menu.name.clone()}</strong>
                <span class="menu-count">
                    {move || {
                        let Counts { serving, pods, .. } = counts.get();
                        worded(&msg!("service-menu-serving", serving, pods))
                    }}
                </span> {icon(Icon::Pencil)}
            </span>
            <span class="menu-floor" aria-hidden="true">
                <svg class="curve" viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path d=curve(menu, busiest) />
                </svg>
                <span class="diners eating">{figures(|counts| counts.eating, "diner-fed")}</span>
                <span class="diners queueing">
                    {figures(|counts| (counts.waiting + 1) / DINERS_PER_FIGURE, "diner-hungry")}
                </span>
                {move || {
                    is_leaving
                        .get()
                        .then(|| {
                            view! { <span class="diners leaving">{art("diner-hungry")} {art("diner-hungry")}</span> }
                        })
                }}
            </span>
            <span class="menu-caption">{caption}</span>
        </button>
    }
    .into_any()
}
