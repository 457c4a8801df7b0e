//! Kubernetes events, bounded in number and in age.

use std::sync::Arc;

use crate::{
    api::{Json, Kind, Meta, NamespacedName, Seconds, Text, object, timestamp},
    cluster::Cluster,
};

pub const MAX_EVENTS: usize = 2_000;
pub const LIFETIME: Seconds = 3600;
pub const MAX_MESSAGE_LENGTH: usize = 1024;

/// The reasons that come as warnings; all others are normal.
const WARNINGS: [&str; 6] = [
    "FailedScheduling",
    "FailedCreate",
    "BackoffLimitExceeded",
    "FailedDaemonPod",
    "SelectingAll",
    "ReplicaSetCreateError",
];

#[derive(Clone, Debug)]
pub struct Event {
    pub kind: Kind,
    pub key: NamespacedName,
    pub uid: Text,
    pub warning: bool,
    pub reason: Text,
    pub message: String,
    pub source: Text,
    pub first: Seconds,
    pub last: Seconds,
    pub count: i64,
    pub(in crate::cluster) serial: u64,
}

impl Event {
    pub fn severity(&self) -> &'static str {
        if self.warning { "Warning" } else { "Normal" }
    }

    pub fn tree(&self) -> Json {
        let namespace = Json::from(&self.key.namespace).some_text();
        object! {
            "apiVersion" => "v1",
            "kind" => "Event",
            "metadata" => object! {
                "name" => format!("{}.{:016x}", self.key.name, (self.first as u64).wrapping_mul(1_000_000_000).wrapping_add(self.serial)),
                "namespace" => namespace.as_deref().unwrap_or("default"),
                "creationTimestamp" => timestamp::write(self.first),
            },
            "involvedObject" => object! {
                "apiVersion" => self.kind.api_version(),
                "kind" => self.kind.name(),
                "name" => &self.key.name,
                "namespace" => namespace,
                "uid" => &self.uid,
            },
            "type" => self.severity(),
            "reason" => &self.reason,
            "message" => self.message.as_str(),
            "source" => object! { "component" => &self.source },
            "reportingComponent" => &self.source,
            "firstTimestamp" => timestamp::write(self.first),
            "lastTimestamp" => timestamp::write(self.last),
            "count" => self.count,
        }
    }
}

pub fn record(cluster: &mut Cluster, source: &'static str, kind: &Kind, about: &Meta, reason: &str, message: String) {
    let warning = WARNINGS.contains(&reason) || source == "kubelet" || (reason == "NodeNotReady" && *kind == Kind::Pod);
    record_as(cluster, warning, source, kind, about, reason, message);
}

/// For a reason that is a warning in some events and not in others.
pub fn record_as(
    cluster: &mut Cluster,
    warning: bool,
    source: &'static str,
    kind: &Kind,
    about: &Meta,
    reason: &str,
    mut message: String,
) {
    if message.len() > MAX_MESSAGE_LENGTH {
        let end = (0..=MAX_MESSAGE_LENGTH - 4).rfind(|end| message.is_char_boundary(*end)).unwrap_or(0);
        message.replace_range(end.., " ...");
    }
    // Only warnings repeat, so placing a pod never has to search for an earlier event.
    let is_same = |event: &Arc<Event>| event.warning && event.uid == about.uid && event.message == message;
    let repeated = if warning { cluster.events.take_latest(&is_same) } else { None };
    let event = match repeated {
        Some(existing) => Event { last: cluster.now, count: existing.count + 1, ..Event::clone(&existing) },
        None => Event {
            kind: kind.clone(),
            key: about.key.clone(),
            uid: about.uid.clone(),
            warning,
            reason: reason.into(),
            message,
            source: source.into(),
            first: cluster.now,
            last: cluster.now,
            count: 1,
            serial: cluster.events.iter().next_back().map_or(0, |last| last.serial + 1).max(cluster.writes),
        },
    };
    cluster.events.push(Arc::new(event), MAX_EVENTS);
}
