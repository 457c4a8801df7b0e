//! The `cluster` part of a save, which `docs/formats.md` describes. It names what a cluster is doing in words of its
//! own, so that the structs behind it are free to change.

mod delta_list;
mod objects;
mod past;
mod pending;

use super::{Cluster, Kubelet, NodeState};
use crate::api::{Json, Kind, NamespacedName, Seconds, object, timestamp::END_OF_TIME};

/// Why a save cannot be read, as a clause.
pub type Damage = String;
type Rewrite<'a> = &'a dyn Fn(&Kind, &Json) -> Json;

impl Cluster {
    /// Of a settled cluster.
    pub fn saved(&self) -> Json {
        crate::task::block_on(self.saving())
    }

    /// The same as long work.
    pub async fn saving(&self) -> Json {
        self.saving_with(&|_, tree| tree.clone()).await
    }

    /// With each object as `rewrite` gives it.
    pub async fn saving_with(&self, rewrite: Rewrite<'_>) -> Json {
        let states = self.node_states.iter().map(|(node, state)| {
            (node.clone(), NodeState::NAMES.iter().find(|row| row.1 == *state).map(|row| row.0).into())
        });
        let mut saved = object! {
            "now" => self.now,
            "millis" => self.spare_millis,
            "random" => format!("{:016x}", self.rng.get_seed()),
            "commands" => self.command as i64,
            "writes" => self.writes as i64,
            "kubelet" => if self.kubelet == Kubelet::Instant { "instant" } else { "lifelike" },
            "nodeStates" => Json::map(states.collect()),
        };
        self.save_objects(&mut saved, rewrite).await;
        self.save_pending(&mut saved).await;
        self.save_past(&mut saved, rewrite).await;
        saved
    }

    pub fn restore(saved: &Json) -> Result<Cluster, Damage> {
        let now = saved["now"].int().filter(|now| (0..=END_OF_TIME).contains(now)).ok_or("it has no clock")?;
        let seed = u64::from_str_radix(saved["random"].str(), 16).map_err(|_| "its field random is no number")?;
        let kubelet = if saved["kubelet"].str() == "instant" { Kubelet::Instant } else { Kubelet::Lifelike };
        let mut cluster = Cluster::empty(now, kubelet, seed);
        cluster.spare_millis = saved["millis"].count().clamp(0, 999);
        (cluster.command, cluster.writes) = (counter(&saved["commands"]), counter(&saved["writes"]));
        for (node, name) in saved["nodeStates"].entries() {
            let state = NodeState::NAMES.iter().find(|row| row.0 == name.str()).ok_or("a node's state is unknown")?;
            cluster.node_states.insert(node.clone(), state.1);
        }
        cluster.restore_objects(saved)?;
        cluster.restore_pending(saved)?;
        cluster.restore_past(saved)?;
        Ok(cluster)
    }

    fn past_time(&self, moment: &Json) -> Seconds {
        moment.count().clamp(0, self.now)
    }
}

/// Far enough below the largest number that counting on cannot overflow.
fn counter(number: &Json) -> u64 {
    number.count().clamp(0, 1 << 53) as u64
}

fn items<'a>(saved: &'a Json, name: &str) -> Result<&'a [Json], Damage> {
    match &saved[name] {
        list @ (Json::Null | Json::List(_)) => Ok(list.items()),
        _ => Err(format!("its field {name} is no list")),
    }
}

/// The entry with the key's two fields added.
fn keyed(key: &NamespacedName, mut entry: Json) -> Json {
    entry.set("namespace", Json::from(&key.namespace).some_text());
    entry.set("name", Json::from(&key.name).some_text());
    entry
}

fn key_of(entry: &Json) -> NamespacedName {
    NamespacedName { namespace: entry["namespace"].text(), name: entry["name"].text() }
}
