//! A number between a minus and a plus button.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::text::text;
use crate::text::{Message, msg};

/// `detail` is small print after the title, and may be empty. Without `set` the number is only shown.
pub fn stepper(
    title: Message,
    detail: Message,
    value: Signal<usize>,
    range: RangeInclusive<usize>,
    set: Option<Callback<usize>>,
) -> AnyView {
    let (min, max) = range.into_inner();
    let button = |step: isize, label: Message| {
        let next =
            Signal::derive(move || value.get().checked_add_signed(step).filter(|next| (min..=max).contains(next)));
        set.map(|set| step_button(step > 0, label, next, set))
    };
    let detail = (!detail.is_empty()).then(|| view! { <small>{text(detail)}</small> });
    view! {
        <div class="stepper" role="group" aria-label=text(&title)>
            <span>{text(&title)} " " {detail}</span>
            {button(-1, msg!("stepper-fewer", what = &title))}
            <output>{value}</output>
            {button(1, msg!("stepper-more", what = &title))}
        </div>
    }
    .into_any()
}

/// A press sets the number to `next`. While that is `None` the button is disabled.
pub fn step_button(is_plus: bool, label: Message, next: Signal<Option<usize>>, set: Callback<usize>) -> AnyView {
    let press = move |_| {
        if let Some(next) = next.get_untracked() {
            set.run(next);
        }
    };
    view! {
        <button
            type="button"
            class="button square"
            data-repeats
            aria-label=text(label)
            aria-disabled=move || next.get().is_none().to_string()
            on:click=press
        >
            {if is_plus { "+" } else { "−" }}
        </button>
    }
    .into_any()
}
