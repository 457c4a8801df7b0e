//! The board's clock. It runs by itself while anything is due, unless it is paused.

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use super::Play;
use crate::{
    api::Seconds,
    text::msg,
    ui::widgets::{
        icons::{Icon, icon},
        text::{t, worded},
    },
    wording,
};

const INTERVAL_MS: u32 = 100;
/// A pod starts within this time, which needs no clock.
const SHORT_WAIT: Seconds = 3;
const SPEEDS: [u32; 3] = [1, 10, 60];

#[component]
pub fn Clock(play: Play) -> impl IntoView {
    let due_in =
        Memo::new(move |_| play.session(|session| session.next_due().map(|due| due - session.cluster().now())));
    let is_idle = move || due_in.get().is_none() || play.is_read_only.get();
    // Outside the playground it shows once there is something to wait for, and goes when the board is back at its start.
    let has_mattered = Memo::new(move |had: Option<&bool>| {
        due_in.get().is_some_and(|seconds| seconds > SHORT_WAIT)
            || had == Some(&true) && (due_in.get().is_some() || play.session(|session| session.can_undo()))
    });
    let holds_something_up = move || play.clock.paused.get() && due_in.get().is_some();
    let is_shown = move || play.is_sandbox || !play.is_read_only.get() && (has_mattered.get() || holds_something_up());
    // Simulated time that is due and has not been passed to the engine yet.
    let mut owed_ms = 0;
    // Stored, so that it stops when the clock leaves the page.
    StoredValue::new_local(Interval::new(INTERVAL_MS, move || {
        let is_stopped = untrack(move || {
            is_idle()
                || play.clock.paused.get()
                || play.dialogs.alternative.with(Option::is_some)
                || play.hand.awaiting_confirmation.with(Option::is_some)
        });
        if is_stopped {
            owed_ms = 0;
            return;
        }
        // While the engine is at work, the clock falls behind rather than catching up in one leap.
        owed_ms = owed_ms.min(1000) + INTERVAL_MS * play.clock.speed.get_untracked();
        if owed_ms >= 1000 && !play.is_working() {
            play.tick((owed_ms / 1000).into());
            owed_ms %= 1000;
        }
    }));
    let time = move || worded(&wording::clock(play.clock.now.get()));
    let toggle_label =
        move || worded(&if play.clock.paused.get() { msg!("timeline-play") } else { msg!("timeline-pause") });
    let skip = move |_| {
        if let Some(seconds) = due_in.get()
            && !is_idle()
        {
            play.tick(seconds);
        }
    };
    let speed = |speed: u32| {
        view! {
            <button
                type="button"
                aria-pressed=move || (play.clock.speed.get() == speed).to_string()
                on:click=move |_| play.clock.speed.set(speed)
            >
                {t!("timeline-speed-factor", speed)}
            </button>
        }
    };
    view! {
        <div class="clock" role="group" aria-label=t!("timeline-clock") hidden=move || !is_shown()>
            <span class="time" class:idle=move || is_idle() || play.clock.paused.get() title=t!("timeline-clock-title")>
                {time}
            </span>
            <button type="button" class="button square" aria-label=toggle_label on:click=move |_| play.toggle_pause()>
                {move || icon(if play.clock.paused.get() { Icon::Play } else { Icon::Pause })}
            </button>
            <button
                type="button"
                class="button square skip"
                aria-label=t!("timeline-skip")
                title=t!("timeline-skip")
                data-repeats
                aria-disabled=move || is_idle().to_string()
                on:click=skip
            >
                {icon(Icon::Skip)}
            </button>
            <div class="segments" role="group" aria-label=t!("timeline-speed")>
                {SPEEDS.map(speed).collect_view()}
            </div>
        </div>
    }
    .into_any()
}
