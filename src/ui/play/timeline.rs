//! The timeline: what has happened and what is coming, as a chart that can be scrubbed.

use gloo::timers::callback::Interval;
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{Play, clock::Clock};
use crate::{
    session::Session,
    ui::{
        platform::worker::Worker,
        widgets::text::{t, text, worded},
    },
    view::chart::{Chart, Line, Point, SIZE},
};

const INTERVAL_MS: u32 = 120;
const SLICE_MS: u16 = 8;

/// Works out the coming events between paints, so that no action waits for them.
fn look_ahead(play: Play) -> Trigger {
    let has_grown = Trigger::new();
    let may_grow = StoredValue::new(true);
    let worker = Worker::new(SLICE_MS, SLICE_MS);
    Effect::new(move || play.session(|_| may_grow.set_value(true)));
    StoredValue::new_local(Interval::new(INTERVAL_MS, move || {
        if play.hand.held.with_untracked(Option::is_some) || play.is_working() {
            worker.cancel();
            may_grow.set_value(true);
        } else if may_grow.get_value() && !worker.is_busy() {
            may_grow.set_value(false);
            worker.start(Box::pin(play.look_ahead(has_grown)));
        }
    }));
    has_grown
}

/// All that the dot of a moment shows. The browser lays the dots out by their gaps, so a new one changes no other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Mark {
    index: usize,
    gap: i64,
    taint: Option<bool>,
    is_coming: bool,
}

impl Mark {
    fn all_of(chart: &Chart) -> Vec<Mark> {
        let mark = |(index, point): (usize, &Point)| Mark {
            index,
            gap: point.gap,
            taint: point.taint,
            is_coming: index > chart.current,
        };
        chart.points.iter().enumerate().map(mark).collect()
    }

    fn view(self) -> impl IntoView {
        let kind = self.taint.map_or("", |is_on| if is_on { "locked" } else { "unlocked" });
        view! {
            <span style=("flex-grow", self.gap.to_string())>
                <i class=kind class:coming=self.is_coming />
            </span>
        }
    }
}

pub fn timeline(play: Play) -> AnyView {
    let has_grown = look_ahead(play);
    let chart = Memo::new(move |_| {
        has_grown.track();
        play.session(Chart::of)
    });
    let lines = Memo::new(move |_| chart.with(|chart| chart.lines.clone()));
    let go_to = move |moment: usize| {
        let title = chart.with_untracked(|chart| {
            if moment == chart.current { None } else { chart.points.get(moment).map(|point| point.title.clone()) }
        });
        if let Some(title) = title {
            play.travel(moment, title);
        }
    };
    let scrub = move |event| {
        let x = event_target_value(&event).parse().unwrap_or(0);
        go_to(chart.with_untracked(|chart| chart.nearest(x)));
        event_target::<web_sys::HtmlInputElement>(&event)
            .set_value(&chart.with_untracked(|chart| chart.now.to_string()));
    };
    let step = move |event: KeyboardEvent| {
        let current = chart.with_untracked(|chart| chart.current);
        go_to(match &*event.key() {
            "ArrowLeft" | "ArrowDown" => current.saturating_sub(1),
            "ArrowRight" | "ArrowUp" => current + 1,
            _ => return,
        });
        event.prevent_default();
    };
    let paths =
        move || lines.read().iter().map(|line| view! { <path class=line.class d=line.path.clone() /> }).collect_view();
    let marks = move || chart.with(Mark::all_of);
    let legend = move || {
        let entry = |line: &Line| view! { <span class=line.class>{text(&line.legend)}</span> };
        lines.with(|lines| lines.iter().map(entry).collect_view())
    };
    let now = move || chart.with(|chart| chart.now);
    let title = move || chart.with(|chart| chart.points.get(chart.current).map(|point| worded(&point.title)));
    // It shows once there is another moment to go to, and then stays for the rest of the scene.
    let shown_in = Memo::new(move |last: Option<&Option<u64>>| {
        let scene = Some(play.session(Session::scene));
        let matters = chart.with(|chart| chart.points.len() > 1) || play.session(Session::next_due).is_some();
        scene.filter(|_| matters || play.clock.paused.get() || last == Some(&scene))
    });
    view! {
        <div class="timeline" hidden=move || shown_in.get().is_none()>
            <Clock play />
            <div class="track">
                <div class="plot" aria-hidden="true" style=("--now", move || format!("{}%", now() as f64 / 10.0))>
                    <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none">
                        {paths}
                    </svg>
                    <div class="moments">
                        <For each=marks key=|mark| *mark children=Mark::view />
                    </div>
                </div>
                <input
                    type="range"
                    aria-label=t!("timeline-slider")
                    aria-valuetext=title
                    title=title
                    min="0"
                    max=SIZE
                    prop:value=move || now().to_string()
                    on:input=scrub
                    on:keydown=step
                />
            </div>
            <p class="legend">{legend} <em>{move || chart.with(|chart| worded(&chart.eviction_summary))}</em></p>
        </div>
    }
    .into_any()
}
