//! The four worlds, each a corner of the food court with one stall for each lesson.

use leptos::prelude::*;

use super::scenery::scenery;
use crate::{
    course::{
        Custom,
        catalogue::{WORLDS, World},
    },
    ui::widgets::{
        icons::{Icon, icon},
        vocabulary::t,
    },
    view::course_map::{CourseMap, Stop},
};

pub fn worlds(journey: &CourseMap) -> AnyView {
    let next = journey.next().map(|stop| &stop.heading.id);
    let world = |(index, world): (usize, &World)| {
        let stops: Vec<_> =
            journey.stops.iter().enumerate().filter(|(_, stop)| *stop.heading.world == *world.id).collect();
        let finished = stops.iter().filter(|(_, stop)| stop.is_finished()).count();
        view! {
            <li class=format!("world world-{}", world.id)>
                <header>
                    <div>
                        <p class="eyebrow">{format!("World {} · {finished} of {} finished", index + 1, stops.len())}</p>
                        <h3>{t(world.title)}</h3>
                        <p>{t(world.summary)}</p>
                    </div>
                    {scenery(index)}
                </header>
                <ol class="row">{stops.iter().map(|(number, one)| stop(*number, one, next == Some(&one.heading.id), ().into_any())).collect_view()}</ol>
            </li>
        }
    };
    view! { <ol class="worlds">{WORLDS.iter().enumerate().map(world).collect_view()}</ol> }.into_any()
}

/// `tool` stands beside a custom lesson's mark.
pub(super) fn stop(index: usize, stop: &Stop, is_next: bool, tool: AnyView) -> AnyView {
    let pips = stop.steps.iter().map(|done| view! { <span class:done=*done></span> });
    view! {
        <li class=format!("stop hue-{}", (index + 1) % 6) class:finished=stop.is_finished() class:up-next=is_next>
            <div class="awning"></div>
            {is_next.then(|| view! { <span class="here">"Up next"</span> })}
            <a href=format!("#/learn/{}", stop.heading.id)>{t(&*stop.heading.title)}</a>
            <p>{t(&*stop.heading.summary)}</p>
            {Custom::is_id(&stop.heading.id).then(|| view! { <div class="custom-mark"><span class="eyebrow">"Custom"</span> {tool}</div> })}
            {(!stop.is_finished()).then(|| view! { <div class="pips" aria-hidden="true">{pips.collect_view()}</div> })}
            <footer>
                <span class="number">{if stop.is_finished() { icon(Icon::Tick) } else { (index + 1).into_any() }}</span>
                {stop.standing()}
                {icon(Icon::dish(index + 1))}
            </footer>
        </li>
    }
    .into_any()
}
