//! The cluster's latest events. Each one about a pod leads to its Why, even if the pod is long gone.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    api::Kind,
    cluster::Event,
    ui::{
        play::Play,
        widgets::text::{t, text},
    },
    wording,
};

const MAX_SHOWN: usize = 100;

pub fn events(play: Play) -> AnyView {
    let latest = move || {
        let all: Vec<Arc<Event>> = play.cluster(|cluster| cluster.events().cloned().collect());
        all.into_iter().rev().take(MAX_SHOWN).collect::<Vec<_>>()
    };
    let row = move |event: Arc<Event>| {
        let subject = format!("{}/{}", event.kind.name().to_lowercase(), event.key.name);
        let uid = event.uid.clone();
        let subject = match event.kind {
            Kind::Pod => view! {
                <button type="button" title=t!("playground-ask-why") on:click=move |_| play.inspect_uid(&uid)>
                    {subject}
                </button>
            }
            .into_any(),
            _ => subject.into_any(),
        };
        let times = (event.count > 1).then(|| format!(" (x{})", event.count));
        view! {
            <li class:warning=event.warning>
                <time>{text(wording::clock(event.last))}</time>
                " "
                <b>{event.reason.to_string()}</b>
                " "
                {subject}
                " "
                <span>{event.message.clone()} {times}</span>
            </li>
        }
        .into_any()
    };
    // An event's address is its row's key. The row stores the event, so that no other event can get that address.
    let row = move |event: Arc<Event>| row(StoredValue::new(event).get_value());
    view! {
        <ol class="events" data-empty=t!("playground-no-events")>
            <For each=latest key=|event| Arc::as_ptr(event) as usize children=row />
        </ol>
    }
    .into_any()
}
