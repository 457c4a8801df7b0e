//! How many pods of the watched workload are ready, for a lesson's board.

use leptos::prelude::*;

use super::Play;
use crate::{
    api::{Kind, NamespacedName},
    text::msg,
    ui::widgets::{art::art, text::with_views},
};

const MAX_MARKS: i64 = 12;

pub fn gauge(play: Play) -> AnyView {
    let count = Memo::new(move |_| {
        let name = play.layout.watched.get()?;
        let key = match name.split_once('/') {
            Some((namespace, name)) => NamespacedName::new(namespace, name),
            None => NamespacedName::new("default", &name),
        };
        play.cluster(|cluster| {
            let owner =
                [Kind::Deployment, Kind::StatefulSet].iter().find_map(|kind| cluster.store().get(kind, &key))?;
            Some((key.name.to_string(), owner.status("readyReplicas"), owner.replicas()))
        })
    });
    (move || count.get().map(readiness)).into_any()
}

/// A workload's name, and how many of its pods are ready and wanted.
pub fn readiness((name, ready, wanted): (String, i64, i64)) -> impl IntoView {
        let marks =
            (0..wanted.min(MAX_MARKS)).map(|index| art(if index < ready { "diner-fed" } else { "diner-hungry" }));
        let workload = ViewFn::from(move || view! { <strong>{name.clone()}</strong> });
        let sentence = with_views(msg!("gauge-ready", ready, wanted), vec![("workload", workload)]);
        view! {
            <p class="gauge" class:short={ready < wanted}>
                {sentence}
                " "
                <span class="diners" aria-hidden="true">
                    {marks.collect_view()}
                </span>
            </p>
        }
}
