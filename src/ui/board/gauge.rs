//! How many pods of the watched workload are ready, for a lesson's board.

use leptos::prelude::*;

use super::play::Play;
use crate::api::{Kind, NamespacedName};

const MAX_MARKS: i64 = 12;

pub fn gauge(play: Play) -> AnyView {
    let count = Memo::new(move |_| {
        let name = play.watched.get()?;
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
    let gauge = |(name, ready, wanted): (String, i64, i64)| {
        let marks = (0..wanted.min(MAX_MARKS)).map(|index| view! { <i class:ready={index < ready}></i> });
        view! {
            <p class="gauge" class:short={ready < wanted}>
                <strong>{name}</strong> {format!(" {ready} of {wanted} ready ")} <span aria-hidden="true">{marks.collect_view()}</span>
            </p>
        }
    };
    (move || count.get().map(gauge)).into_any()
}
