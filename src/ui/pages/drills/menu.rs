//! The choice of drills, with the visitor's levels and best scores.

use leptos::prelude::*;

use super::{Drills, room};
use crate::{
    drills::{
        Best, Link, Mode, Record,
        exam::TASKS,
        questions::{TOP_LEVEL, Topic},
    },
    ui::widgets::{
        icons::{Icon, icon},
        vocabulary::t,
    },
};

pub fn menu(drills: Drills) -> AnyView {
    let record = drills.stored.record.get_untracked();
    let own = |mode| Link::Own(mode).to_string();
    let missed = Some(record.missed().len()).filter(|count| *count > 0).map(|count| {
        view! { <a class="button" href=Link::Missed.to_string()>{format!("Retry {count} missed")}</a> }
    });
    let rush_best = record.best(Best::RushTimed).max(record.best(Best::RushUntimed));
    let best = |score: u32, text: String| (score > 0).then_some(text);
    let exam_action = if drills.desk.unfinished().is_some() { "Go on with the exam" } else { "Start an exam" };
    view! {
        <main class="drills">
            <header>
                <h1 tabindex="-1">"Drills"</h1>
                <p>"Practise until you think like the scheduler. The simulator marks every answer, and tells you why."</p>
            </header>
            <section class="booth questions hue-0">
                <div class="awning"></div>
                <h2>"Endless questions"</h2>
                <p>"They get harder as you get them right, and what you miss comes back."</p>
                <ul class="topics">{Topic::ALL.map(|topic| topic_link(topic, &record)).collect_view()}</ul>
                <footer><a class="button primary" href=own(Mode::Questions(None))>"Mix them all"</a> {missed}</footer>
            </section>
            <section class="booth hue-1">
                <div class="awning"></div>
                <h2>"Rush"</h2>
                <p>{t("You are the scheduler. Trays keep coming while locks come and go. How long can you keep your streak?")}</p>
                <footer>
                    <a class="button primary" href=own(Mode::Rush)>{icon(Icon::Play)} "Play Rush"</a>
                    {best(rush_best, format!("Best score {rush_best} · streak {}", record.best(Best::RushStreak)))}
                </footer>
            </section>
            <section class="booth hue-2">
                <div class="awning"></div>
                <h2>"Exam practice"</h2>
                <p>"Five tasks, with no board: only the terminal and the editor. The final state is what counts."</p>
                <footer>
                    <a class="button primary" href=own(Mode::Exam)>{exam_action}</a>
                    {best(record.best(Best::Exam), format!("Best: {} of {TASKS}", record.best(Best::Exam)))}
                </footer>
            </section>
            {room::form()}
        </main>
    }
    .into_any()
}

fn topic_link(topic: Topic, record: &Record) -> AnyView {
    let symbol = match topic {
        Topic::Fit => Icon::Key,
        Topic::Land => Icon::Stall,
        Topic::Evict => Icon::Bell,
        Topic::Skew => Icon::Spread,
        Topic::Fault => Icon::Bulb,
    };
    let href = Link::Own(Mode::Questions(Some(topic))).to_string();
    view! { <li><a href=href>{icon(symbol)} <strong>{t(topic.title())}</strong> {level(record.level(topic))}</a></li> }
        .into_any()
}

pub fn level(level: u32) -> AnyView {
    let bars = (1..=TOP_LEVEL).map(|step| view! { <i class:reached={step <= level}></i> }).collect_view();
    view! { <span class="level">{format!("Level {level}")} <span aria-hidden="true">{bars}</span></span> }.into_any()
}
