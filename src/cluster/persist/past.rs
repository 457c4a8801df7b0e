//! What a saved cluster remembers: its events, why pods ended, and which nodes tied.

use std::sync::Arc;

use super::{
    RestoreError, Rewrite, counter, delta_list, key_of, keyed,
    objects::{pod_entry, pod_of},
    past_time,
};
use crate::{
    api::{Json, Kind, Taint, object},
    cluster::{
        Cause, Cluster, DeschedulerPlugin, Ending, Event, MAX_ENDINGS,
        apiserver::events::{MAX_EVENTS, MAX_MESSAGE_LENGTH},
        scheduling::queue::MAX_TIES,
    },
    task,
    text::msg,
};

/// The causes that need no more than their name.
const PLAIN_CAUSES: [(&str, Cause); 13] = [
    ("deleted", Cause::Deleted),
    ("evicted", Cause::Evicted),
    ("descheduled-taints", Cause::Descheduled(DeschedulerPlugin::NodeTaints)),
    ("descheduled-affinity", Cause::Descheduled(DeschedulerPlugin::NodeAffinity)),
    ("descheduled-spread", Cause::Descheduled(DeschedulerPlugin::TopologySpread)),
    ("scaled-down", Cause::ScaledDown),
    ("replaced", Cause::Replaced),
    ("node-unsuited", Cause::NodeUnsuited),
    ("owner-deleted", Cause::OwnerDeleted),
    ("namespace-deleted", Cause::NamespaceDeleted),
    ("node-scaled-down", Cause::NodeScaledDown),
    ("node-reclaimed", Cause::NodeReclaimed),
    ("node-gone", Cause::NodeGone),
];

fn cause_entry(cause: &Cause) -> Json {
    match cause {
        Cause::Taint { taint, tolerated } => {
            object! { "is" => "taint", "taint" => taint.tree(), "tolerated" => *tolerated }
        }
        Cause::Preempted { by } => keyed(by, object! { "is" => "preempted" }),
        Cause::Rejected(message) => object! { "is" => "rejected", "message" => message.as_str() },
        plain => object! { "is" => PLAIN_CAUSES.iter().find(|row| row.1 == *plain).map_or("deleted", |row| row.0) },
    }
}

fn cause_of(entry: &Json) -> Option<Cause> {
    Some(match entry["is"].str() {
        "taint" => Cause::Taint { taint: Taint::of(&entry["taint"])?, tolerated: entry["tolerated"].is_true() },
        "preempted" => Cause::Preempted { by: key_of(entry) },
        "rejected" => Cause::Rejected(entry["message"].str().into()),
        name => PLAIN_CAUSES.into_iter().find(|row| row.0 == name)?.1,
    })
}

fn event_entry(event: &Event) -> Json {
    let entry = object! {
        "kind" => event.kind.name(),
        "uid" => &event.uid,
        "warning" => event.warning,
        "reason" => &event.reason,
        "message" => event.message.as_str(),
        "source" => &event.source,
        "first" => event.first,
        "last" => event.last,
        "count" => event.count,
        "serial" => event.serial as i64,
    };
    keyed(&event.key, entry)
}

pub(super) async fn save(cluster: &Cluster, saved: &mut Json, rewrite: Rewrite<'_>) {
    let mut endings = cluster.endings.iter().map(|ending| {
        let mut entry = pod_entry(&ending.pod, rewrite);
        entry.set("cause", cause_entry(&ending.cause));
        entry.set("at", ending.at);
        entry.set("endedIn", ending.command as i64);
        entry.set("write", ending.version as i64);
        entry
    });
    let mut ties = (cluster.queue.ties.iter().rev())
        .map(|(uid, nodes)| object! { "uid" => uid, "nodes" => nodes.iter().map(Json::from).collect::<Vec<_>>() });
    saved.set("events", delta_list::fold(&mut cluster.events.iter().map(|event| event_entry(event))).await);
    saved.set("endings", delta_list::fold(&mut endings).await);
    saved.set("ties", delta_list::fold(&mut ties).await);
}

pub(super) async fn restore(cluster: &mut Cluster, saved: &Json) -> Result<(), RestoreError> {
    for entry in delta_list::unfold(saved, "events", MAX_EVENTS).await? {
        let event = Event {
            kind: Kind::simulated(entry["kind"].str()).ok_or_else(|| msg!("cluster-save-unknown-event-kind"))?,
            key: key_of(&entry),
            uid: entry["uid"].text(),
            warning: entry["warning"].is_true(),
            reason: entry["reason"].text(),
            message: entry["message"].str().chars().take(MAX_MESSAGE_LENGTH).collect(),
            source: entry["source"].text(),
            first: past_time(cluster, &entry["first"]),
            last: past_time(cluster, &entry["last"]),
            count: counter(&entry["count"]) as i64,
            serial: counter(&entry["serial"]),
        };
        cluster.events.push(Arc::new(event), MAX_EVENTS);
    }
    for entry in delta_list::unfold(saved, "endings", MAX_ENDINGS).await? {
        let ending = Ending {
            pod: pod_of(&entry)?,
            cause: cause_of(&entry["cause"]).ok_or_else(|| msg!("cluster-save-unknown-cause"))?,
            version: counter(&entry["write"]),
            at: past_time(cluster, &entry["at"]),
            command: counter(&entry["endedIn"]),
        };
        cluster.endings.push(Arc::new(ending), MAX_ENDINGS);
        task::yield_now().await;
    }
    for entry in delta_list::unfold(saved, "ties", MAX_TIES).await?.iter().rev() {
        let nodes = entry["nodes"].items().iter().map(Json::text).collect();
        cluster.queue.ties.push((entry["uid"].text(), nodes), MAX_TIES);
    }
    Ok(())
}
