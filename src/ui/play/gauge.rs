//! How many pods of the watched workload are ready.

use leptos::prelude::*;

use super::Play;
use crate::{
    api::{Kind, NamespacedName},
    ui::board::diners,
};

pub fn gauge(play: Play) -> AnyView {
    let count = Memo::new(move |_| {
        let name = play.counted_workload()?;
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
    diners(count)
}
