//! The grid of learners by items, and the dialog with one learner's hand-in.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::js_sys::Date;

use super::Class;
use crate::{
    exchange::class::hand_in::{HandIn, ItemResult},
    text::{Message, msg},
    ui::{
        pages::assignment::report::report,
        platform::host,
        widgets::{
            dialog::dialog,
            text::{t, text, worded},
        },
    },
    view::class::{
        details,
        grid::{Column, Row, tag},
        status, title,
    },
};

pub fn section(class: Class) -> AnyView {
    let opened: RwSignal<Option<Arc<HandIn>>> = RwSignal::default();
    let is_by_progress = RwSignal::new(false);
    let order = move |label: Message, by_progress: bool| {
        let is_chosen = move || (is_by_progress.get() == by_progress).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| is_by_progress.set(by_progress)>
                {text(label)}
            </button>
        }
    };
    let heads = move || {
        let grid = class.grid.get();
        grid.columns.iter().map(|column| head(column, grid.rows.len())).collect_view()
    };
    // The cells hold plain text, and not a signal each: there may be thousands.
    let rows = move || {
        let grid = class.grid.get();
        let mut rows: Vec<&Row> = grid.rows.iter().collect();
        if is_by_progress.get() {
            rows.sort_by_key(|row| row.finished);
        }
        rows.into_iter().map(|own| row(own, grid.columns.len(), opened)).collect_view()
    };
    view! {
        <section class="learners">
            <h3>{t!("class-learners")}</h3>
            <div class="segments" role="group" aria-label=t!("class-order")>
                {order(msg!("class-by-name"), false)}
                {order(msg!("class-by-progress"), true)}
            </div>
            <div class="class-grid" role="region" aria-label=t!("class-learners") tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!("class-learner")}</th>
                            {heads}
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            {move || opened.get().map(|hand_in| untrack(|| learner_dialog(class, hand_in, move || opened.set(None))))}
        </section>
    }
    .into_any()
}

fn head(column: &Column, count: usize) -> AnyView {
    view! {
        <th scope="col">
            {text(title(&column.subject))}
            <small>{t!("class-column-finished", finished = column.finished, count)}</small>
        </th>
    }
    .into_any()
}

fn row(row: &Row, columns: usize, opened: RwSignal<Option<Arc<HandIn>>>) -> AnyView {
    let hand_in = row.hand_in.clone();
    let name = match row.has_namesake {
        true => worded(&msg!("class-namesake", name = &hand_in.signature.name, tag = tag(&hand_in))),
        false => hand_in.signature.name.clone(),
    };
    let shared = row.shares_browser.then(|| worded(&msg!("class-shared-browser", tag = tag(&hand_in))));
    let cells: Vec<AnyView> = hand_in.items.iter().map(cell).collect();
    view! {
        <tr>
            <th scope="row">
                <button type="button" class="link" dir="auto" on:click=move |_| opened.set(Some(hand_in.clone()))>
                    {name}
                </button>
                <small>{worded(&msg!("assignment-finished", finished = row.finished, count = columns))}</small>
                {shared.map(|note| view! { <small>{note}</small> })}
            </th>
            {cells}
        </tr>
    }
    .into_any()
}

fn cell(result: &ItemResult) -> AnyView {
    let class = match (result.is_finished(), result.is_begun()) {
        (true, _) => "finished",
        (false, true) => "begun",
        (false, false) => "untouched",
    };
    view! { <td class=class>{worded(&status(result))} <small>{worded(&details(result))}</small></td> }.into_any()
}

fn learner_dialog(class: Class, hand_in: Arc<HandIn>, close: impl Fn() + Copy + 'static) -> AnyView {
    let moment = Date::new(&JsValue::from_f64(hand_in.signature.at as f64 * 1000.0));
    let time = String::from(moment.to_locale_string(&host::language(), &JsValue::UNDEFINED));
    let name = Message::verbatim(&hand_in.signature.name);
    let handed_in = t!("class-handed-in", time, tag = tag(&hand_in));
    let items = report(hand_in.items.clone(), class.find_lesson);
    let remove = move |_| {
        class.roster.edit(|roster| roster.remove_hand_in(&hand_in));
        close();
    };
    let body = view! {
        <div class="sharing">
            <p class="small-print">{handed_in}</p>
            {items}
            <div class="buttons">
                <button type="button" class="button" on:click=remove>
                    {t!("class-remove-learner")}
                </button>
            </div>
        </div>
    };
    dialog(name, close, body.into_any())
}
