//! Cards that are sorted into a true box and a false box. The engine plays each card's scene to know which.

use leptos::prelude::*;

use super::{player::Player, proof::proof, questions::feedback};
use crate::{
    course::{Activity, BOARD_SEED, grade::answers},
    text::{Message, msg},
    ui::{
        platform::presenter_mode,
        widgets::{
            drag::{self, Draggable},
            icons::{Icon, icon},
            presenter,
            prose::inline,
            text::{t, text, worded},
        },
    },
};

/// A sorted card: its index, whether it is true, and whether the learner said so.
type Sorted = (usize, bool, bool);

pub fn cards(player: Player) -> AnyView {
    let part = player.part();
    let names = StoredValue::new([true, false].map(|holds_true| part.box_name(holds_true)));
    let Some(Activity::Cards(cards)) = part.activity else { return ().into_any() };
    let name = move |truth: bool| names.with_value(|names| names[usize::from(!truth)].clone());
    let shown: RwSignal<Option<(usize, bool)>> = RwSignal::default();
    let show_me = move |index: usize, truth: bool| {
        view! {
            <button type="button" class="link show-me" on:click=move |_| shown.set(Some((index, truth)))>
                {t!("player-show-me")}
            </button>
        }
    };
    let count = cards.len();
    let cards = StoredValue::new(cards);
    let card = move |index: usize| cards.with_value(|cards| cards.get(index).cloned());
    let judge = move |(index, said_true): (usize, bool)| {
        let truth = answers::card(&player.lesson(), &card(index)?, BOARD_SEED).ok()?;
        Some((index, truth, truth == said_true))
    };
    let earlier = player.saved.progress.with(|progress| progress.sorted(&player.lesson().id, &player.id()));
    let sorted: RwSignal<Vec<Sorted>> =
        RwSignal::new(earlier.into_iter().take(count.saturating_sub(1)).enumerate().map_while(judge).collect());
    // In front of a room a sorted card stays on top, with its answer, until the presenter goes on.
    let shows_answer = RwSignal::new(false);
    let store = move || {
        let mut boxes: Vec<bool> = sorted.get().into_iter().map(|(_, truth, right)| truth == right).collect();
        if boxes.len() == count {
            boxes.clear();
        }
        player.saved.edit(|progress| progress.set_sorted(&player.lesson().id, &player.id(), boxes));
    };
    let sort = move |said_true: bool| {
        let Some(judged) = judge((sorted.with(Vec::len), said_true)).filter(|_| !shows_answer.get()) else { return };
        let (index, _, is_right) = judged;
        player.log_card(index, is_right, said_true);
        sorted.update(|sorted| sorted.push(judged));
        shows_answer.set(presenter_mode::is_on());
        store();
        if sorted.with(Vec::len) == count {
            player.solve();
        }
    };
    let choose = move |said_true: bool| {
        if !shows_answer.get() {
            player.is_revealed.set(false);
            sort(said_true);
        }
    };
    presenter_mode::on_switch(move || shows_answer.set(false));
    let top = move || sorted.with(Vec::len) - usize::from(shows_answer.get());
    let is_proven = RwSignal::new(false);
    let has_more = move || sorted.with(Vec::len) < count;
    // The presenter plays the scene of a myth before going on to the next card.
    let owes_proof = move || shows_answer.get() && !is_proven.get() && card(top()).is_some_and(|card| card.myth);
    let reveal = move |()| {
        player.is_revealed.set(true);
        sort(judge((top(), true)).is_some_and(|(_, truth, _)| truth));
    };
    let prove = move |()| {
        is_proven.set(true);
        shown.set(sorted.with(|sorted| sorted.last().map(|(index, truth, _)| (*index, *truth))));
    };
    let turn = move |()| {
        is_proven.set(false);
        shows_answer.set(false);
    };
    // A step back hides the answer that is showing, or else returns to the last card's answer.
    let step_back = move |_| {
        is_proven.set(false);
        if shows_answer.get() {
            sorted.update(|sorted| _ = sorted.pop());
            store();
            player.unsolve();
        }
        shows_answer.update(|shows_answer| *shows_answer = !*shows_answer);
    };
    let back = move || {
        let label =
            move || worded(&if shows_answer.get() { msg!("player-hide-answer") } else { msg!("player-previous-card") });
        let button = view! {
            <button type="button" class="button back" on:click=step_back>
                {label}
            </button>
        };
        (presenter_mode::is_on() && !sorted.with(Vec::is_empty)).then_some(button)
    };
    let presenter_buttons = view! {
        {back}
        {presenter::reveal_button(
            msg!("player-reveal"),
            Signal::derive(move || !shows_answer.get() && judge((top(), true)).is_some()),
            Callback::new(reveal),
        )}
        {presenter::reveal_button(msg!("player-prove"), Signal::derive(owes_proof), Callback::new(prove))}
        {presenter::reveal_button(
            msg!("player-next-card"),
            Signal::derive(move || shows_answer.get() && has_more() && !owes_proof()),
            Callback::new(turn),
        )}
    };
    on_cleanup(drag::cancel);
    let lift = |event| drag::press(&event, Draggable::of_kind("card"));
    let on_top = move || match card(top()) {
        Some(card) => view! {
            <div class="claim" on:pointerdown=lift on:touchmove=|event| drag::prevent_scroll(&event)>
                <span class="eyebrow">{t!("player-card-number", number = top() + 1, count)}</span>
                <span>{inline(&card.claim)}</span>
            </div>
        }
        .into_any(),
        None => {
            let right = sorted.with(|sorted| sorted.iter().filter(|(.., right)| *right).count());
            view! {
                <div class="claim score">
                    <span class="eyebrow">{t!("player-all-sorted")}</span>
                    {t!("player-cards-score", right, count)}
                </div>
            }
            .into_any()
        }
    };
    let last = move || {
        let (index, truth, right) =
            sorted.with(|sorted| sorted.last().copied()).filter(|_| shows_answer.get() || !presenter_mode::is_on())?;
        let answer = msg!("player-card-answer", number = index + 1, name = name(truth));
        let because = Message::from(&card(index)?.because);
        Some((feedback(player, right, answer.then(because)), show_me(index, truth)))
    };
    let bin = move |holds_true: bool| {
        view! {
            <button
                type="button"
                class="bin"
                class:true=holds_true
                data-takes="card"
                aria-disabled=move || (player.solved.get() || shows_answer.get()).to_string()
                on:click=move |_| choose(holds_true)
            >
                {icon(Icon::verdict(holds_true))}
                {text(name(holds_true))}
            </button>
        }
    };
    let pile = move |holds_true: bool| {
        let entry = move |(index, _, right): Sorted| {
            let card = card(index)?;
            Some(view! {
                <li class:missed=!right>
                    <strong>{inline(&card.claim)}</strong>
                    " "
                    <span>{inline(&card.because)}</span>
                    {(!right).then(|| view! { <em>" " {t!("player-card-missed")}</em> })}
                    " "
                    {show_me(index, holds_true)}
                </li>
            })
        };
        let entries =
            move || sorted.get().into_iter().filter(|(_, truth, _)| *truth == holds_true).map(entry).collect_view();
        view! {
            <ul class="sorted" aria-label=t!("player-pile", name = name(holds_true))>
                {entries}
            </ul>
        }
    };
    let scene = move || {
        let (index, truth) = shown.get()?;
        let card = card(index)?;
        Some(untrack(|| proof(player, card, name(truth), move || shown.set(None))))
    };
    view! {
        <section class="cards" aria-label=t!("player-cards")>
            <div class="deck" aria-live="polite">
                {on_top}
            </div>
            {bin(true)}
            {bin(false)}
            <div class="said" role="status">
                {last}
            </div>
            {presenter_buttons}
            {pile(true)}
            {pile(false)}
            {scene}
        </section>
    }
    .into_any()
}
