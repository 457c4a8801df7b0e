//! Cards that are sorted into a true box and a false box. The engine plays each card's scene to know which.

use leptos::prelude::*;

use super::{player::Player, questions::feedback};
use crate::{
    course::{BOARD_SEED, Card, grading},
    ui::{
        dom,
        drag::{self, Draggable},
        icons::{Icon, icon},
        prose::inline,
    },
};

/// A sorted card: its index, whether it is true, and whether the learner said so.
type Sorted = (usize, bool, bool);

pub fn cards(player: Player, cards: Vec<Card>) -> AnyView {
    let (count, cards) = (cards.len(), StoredValue::new(cards));
    let sorted = RwSignal::new(Vec::<Sorted>::new());
    let card = move |index: usize| cards.with_value(|cards| cards.get(index).cloned());
    let sort = move |said_true: bool| {
        let index = sorted.with(Vec::len);
        let Some(truth) = card(index).and_then(|card| grading::card(&player.lesson(), &card, BOARD_SEED).ok()) else {
            return;
        };
        sorted.update(|sorted| sorted.push((index, truth, truth == said_true)));
        if index + 1 == count {
            player.solve();
            dom::reveal_soon(".task .buttons");
        }
    };
    let lift = |event| {
        drag::press(
            &event,
            Draggable { kind: "card", on_lift: Box::new(|| ()), on_over: Box::new(|_| ()), on_miss: Box::new(|| ()) },
        )
    };
    let on_top = move || match card(sorted.with(Vec::len)) {
        Some(card) => view! {
            <div class="claim" on:pointerdown=lift>
                <span class="eyebrow">{format!("Card {} of {count}", sorted.with(Vec::len) + 1)}</span>
                {card.claim}
            </div>
        }
        .into_any(),
        None => {
            let right = sorted.with(|sorted| sorted.iter().filter(|(.., right)| *right).count());
            view! { <div class="claim score"><span class="eyebrow">"All sorted"</span> {format!("You got {right} of {count} right.")}</div> }.into_any()
        }
    };
    let last = move || {
        let (index, truth, right) = sorted.with(|sorted| sorted.last().copied())?;
        Some(feedback(right, &format!("That one was {truth}. {}", card(index)?.because)))
    };
    let bin = move |holds_true: bool| {
        view! {
            <button type="button" class="bin" class:true=holds_true data-takes="card" aria-disabled=move || player.solved.get().to_string() on:click=move |_| sort(holds_true)>
                {icon(Icon::verdict(holds_true))}
                {if holds_true { "True" } else { "False" }}
            </button>
        }
    };
    let pile = move |holds_true: bool| {
        let entry = move |(index, _, right): Sorted| {
            let card = card(index)?;
            Some(
                view! { <li class:missed=!right><strong>{card.claim}</strong> " " {inline(&card.because)} {(!right).then(|| view! { <em>" You put this one in the other box."</em> })}</li> },
            )
        };
        let entries =
            move || sorted.get().into_iter().filter(|(_, truth, _)| *truth == holds_true).map(entry).collect_view();
        view! { <ul class="sorted" aria-label=if holds_true { "True cards" } else { "False cards" }>{entries}</ul> }
    };
    view! {
        <section class="cards" aria-label="Cards">
            <div class="deck" aria-live="polite">{on_top}</div>
            {bin(true)} {bin(false)}
            <div class="said" role="status">{last}</div>
            {pile(true)} {pile(false)}
        </section>
    }
    .into_any()
}
