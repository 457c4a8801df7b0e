//! The timeline: what has happened and what is coming, as a chart that can be scrubbed.

use gloo::timers::callback::Interval;
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{clock::Clock, play::Play};
use crate::{
    ui::{platform::worker::Worker, widgets::vocabulary::said},
    view::chart::{Chart, Line, SIZE, Stop},
};

const BEAT_MS: u32 = 120;
const SLICE_MS: u16 = 8;

/// Works out the coming events between paints, so that no action waits for them.
fn look_ahead(play: Play) -> Trigger {
    let (has_grown, may_grow, worker) = (Trigger::new(), StoredValue::new(true), Worker::new(SLICE_MS, SLICE_MS));
    Effect::new(move || play.session(|_| may_grow.set_value(true)));
    StoredValue::new_local(Interval::new(BEAT_MS, move || {
        if play.held.with_untracked(Option::is_some) || play.is_working() {
            worker.cancel();
            may_grow.set_value(true);
        } else if may_grow.get_value() && !worker.is_busy() {
            may_grow.set_value(false);
            worker.start(Box::pin(play.look_ahead(has_grown)));
        }
    }));
    has_grown
}

pub fn timeline(play: Play) -> AnyView {
    let has_grown = look_ahead(play);
    let chart = Memo::new(move |_| {
        has_grown.track();
        play.session(Chart::of)
    });
    let drawn = Memo::new(move |_| chart.with(|chart| (chart.stops.clone(), chart.here, chart.lines.clone())));
    let go_to = move |moment: usize| {
        let title = chart.with_untracked(|chart| {
            chart.stops.get(moment).filter(|_| moment != chart.here).map(|stop| stop.title.clone())
        });
        title.inspect(|title| play.travel(moment, title));
    };
    let scrub = move |event| {
        let x = event_target_value(&event).parse().unwrap_or(0);
        go_to(chart.with_untracked(|chart| chart.nearest(x)));
        event_target::<web_sys::HtmlInputElement>(&event)
            .set_value(&chart.with_untracked(|chart| chart.now.to_string()));
    };
    let step = move |event: KeyboardEvent| {
        let here = chart.with_untracked(|chart| chart.here);
        go_to(match &*event.key() {
            "ArrowLeft" | "ArrowDown" => here.saturating_sub(1),
            "ArrowRight" | "ArrowUp" => here + 1,
            _ => return,
        });
        event.prevent_default();
    };
    let picture = move || {
        let (stops, here, lines) = drawn.get();
        let line = |line: &Line| view! { <path class=line.name d=line.path.clone() /> };
        let stop = |(index, stop): (usize, &Stop)| {
            let kind = stop.taint.map_or("", |is_on| if is_on { "locked" } else { "unlocked" });
            view! { <i class=kind class:coming={index > here} style:left=format!("{}%", stop.x as f64 / 10.0) /> }
        };
        view! {
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none">{lines.iter().map(line).collect_view()}</svg>
            {stops.iter().enumerate().map(stop).collect_view()}
        }
    };
    let legend = move || {
        let entry = |line: &Line| view! { <span class=line.name>{format!("{} {}", line.present, line.name)}</span> };
        drawn.with(|(.., lines)| lines.iter().map(entry).collect_view())
    };
    let now = move || chart.with(|chart| chart.now);
    let title = move || chart.with(|chart| chart.stops.get(chart.here).map(|stop| said(&stop.title)));
    view! {
        <div class="timeline">
            <Clock play />
            <div class="track">
                <div class="plot" aria-hidden="true" style=("--now", move || format!("{}%", now() as f64 / 10.0))>{picture}</div>
                <input type="range" aria-label="Timeline" aria-valuetext=title title=title min="0" max=SIZE prop:value=move || now().to_string() on:input=scrub on:keydown=step />
            </div>
            <p class="legend">{legend} <em>{move || chart.with(|chart| said(&chart.clearing))}</em></p>
        </div>
    }
    .into_any()
}
