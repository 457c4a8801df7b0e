//! The bottom bar, with the buttons of each phase.

use leptos::prelude::*;

use super::{
    game::{Game, Occasion, Phase, Sheet},
    review,
};
use crate::{
    service::{catalogue, rules::TICKS},
    text::{Message, msg},
    ui::{
        dialogs::share::result_button,
        platform::{dom, storage::Saved},
        play::console::terminal_button,
        widgets::{
            icons::{Icon, icon},
            text::{t, text, worded},
        },
    },
};

fn tool(picture: Icon, label: Message, act: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! {
        <button type="button" class="button game-tool" on:click=move |_| act()>
            {icon(picture)}
            <span>{text(label)}</span>
        </button>
    }
    .into_any()
}

pub fn bar(game: Game) -> AnyView {
    let is_over = Memo::new(move |_| game.phase.get() == Phase::Review);
    let is_looking = Memo::new(move |_| game.looking_at.with(Option::is_some));
    let buttons = move || match (is_over.get(), is_looking.get()) {
        (false, _) => untrack(|| while_playing(game)),
        (true, false) => untrack(|| after_closing(game)),
        (true, true) => untrack(|| while_looking(game)),
    };
    view! { <div class="buttons bottom-bar">{buttons}</div> }.into_any()
}

/// One main button opens the doors and then pauses, so the focus and a presenter's clicker stay on it.
fn while_playing(game: Game) -> AnyView {
    let is_preparing = move || game.phase.get() == Phase::Prepare;
    let tools = move || if is_preparing() { preparing_tools(game) } else { serving_tools(game) };
    let face = move || {
        let (picture, label) = match (is_preparing(), game.is_paused.get()) {
            (true, _) => (Icon::Play, msg!("service-open-doors")),
            (false, true) => (Icon::Play, msg!("service-go-on")),
            (false, false) => (Icon::Pause, msg!("timeline-pause")),
        };
        (icon(picture), worded(&label))
    };
    let press = move |_| if is_preparing() { game.open_doors() } else { game.is_paused.update(|is| *is = !*is) };
    view! {
        {tools}
        {terminal_button(game.play)}
        <button type="button" class="button primary next" on:click=press>
            {face}
        </button>
    }
    .into_any()
}

fn preparing_tools(game: Game) -> AnyView {
    view! {
        <button
            type="button"
            class="button game-tool"
            data-repeats
            aria-disabled=move || (!game.can_undo()).to_string()
            on:click=move |_| game.undo()
        >
            {icon(Icon::Undo)}
            <span>{t!("service-undo")}</span>
        </button>
        {tool(Icon::Bulb, msg!("player-hint"), move || game.sheet.set(Some(Sheet::Hints)))}
        {tool(Icon::Book, msg!("service-rules"), move || game.sheet.set(Some(Sheet::Rules)))}
    }
    .into_any()
}

fn serving_tools(game: Game) -> AnyView {
    view! {
        {tool(Icon::Undo, msg!("service-restart"), move || game.try_again())}
        <button
            type="button"
            class="button game-tool"
            aria-pressed=move || game.is_fast.get().to_string()
            on:click=move |_| game.is_fast.update(|is| *is = !*is)
        >
            {icon(Icon::Clock)}
            <span>{t!("service-fast")}</span>
        </button>
        {tool(Icon::Skip, msg!("service-skip"), move || game.skip_to_end())}
    }
    .into_any()
}

fn after_closing(game: Game) -> AnyView {
    let is_own = !game.is_watching();
    let stars = game.hour.with(|hour| hour.score().stars());
    let next = catalogue::position(&game.level().id).and_then(|position| catalogue::id_at(position + 1));
    let next = next.filter(|_| matches!(game.occasion.get_value(), Occasion::Own));
    let (address, label) = match (expect_context::<Saved>().checklist_address(), next) {
        (Some(address), _) => (address, msg!("assignment-to-checklist")),
        (None, Some(id)) => (format!("#/play/{id}"), msg!("service-next-level")),
        (None, None) => ("#/play".into(), msg!("service-all-levels")),
    };
    let way_on = (is_own && stars > 0).then(|| {
        view! {
            <a class="button" class:primary=stars == 3 class:next=stars == 3 href=address>
                {text(label)}
            </a>
        }
    });
    let should_retry = !is_own || stars < 3;
    view! {
        {is_own.then(|| result_button(move || game.hour.with_untracked(review::to_share)))}
        <button
            type="button"
            class="button"
            class:primary=should_retry
            class:next=should_retry
            on:click=move |_| game.try_again()
        >
            {if is_own { t!("service-try-again") } else { t!("share-result-beat") }}
        </button>
        {way_on}
    }
    .into_any()
}

fn while_looking(game: Game) -> AnyView {
    let back = move |_| {
        game.look_at(None);
        dom::focus_soon(&[".review h2"]);
    };
    view! {
        <button type="button" class="button back" on:click=back>
            {icon(Icon::Left)}
            <span>{t!("service-result")}</span>
        </button>
        <input
            type="range"
            class="hour-slider"
            aria-label=t!("service-slider")
            min="0"
            max=TICKS
            prop:value=move || game.shown_tick.get()
            on:input=move |event| game.look_at(event_target_value(&event).parse().ok())
        />
        {terminal_button(game.play)}
        <button type="button" class="button primary next" on:click=move |_| game.try_again()>
            {t!("service-try-again")}
        </button>
    }
    .into_any()
}
