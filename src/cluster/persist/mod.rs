//! The `cluster` part of a save, which `docs/formats.md` describes. It names what a cluster is doing in words of its
//! own, so that the structs behind it are free to change.

mod admission;
mod autoscaling;
mod delta_list;
mod objects;
mod past;
mod pending;

use super::{Cluster, Kubelet, NodeState};
use crate::{
    api::{Json, Kind, KubernetesVersion, NamespacedName, Seconds, object, timestamp::END_OF_TIME},
    task,
    text::{Message, msg},
};

/// Why a save cannot be read, as a clause.
pub type RestoreError = Message;
type Rewrite<'a> = &'a dyn Fn(&Kind, &Json) -> Json;

impl Cluster {
    /// The cluster must be settled.
    pub fn saved(&self) -> Json {
        task::block_on(self.saving())
    }

    /// `saved` as a task that the page can pause.
    pub async fn saving(&self) -> Json {
        self.saving_with(&|_, tree| tree.clone()).await
    }

    /// Saves each object as `rewrite` returns it.
    pub async fn saving_with(&self, rewrite: Rewrite<'_>) -> Json {
        let states = self.node_states.iter().map(|(node, state)| {
            (node.clone(), NodeState::NAMES.iter().find(|row| row.1 == *state).map(|row| row.0).into())
        });
        let mut saved = object! {
            "kubernetes" => (self.kubernetes != KubernetesVersion::UNNAMED).then(|| self.kubernetes.to_string()),
            "now" => self.now,
            "millis" => self.spare_millis,
            "random" => format!("{:016x}", self.rng.get_seed()),
            "commands" => self.command as i64,
            "writes" => self.writes as i64,
            "kubelet" => if self.kubelet == Kubelet::Instant { "instant" } else { "lifelike" },
            "volumes" => (!self.simulates_volumes || self.has_volume_users()).then_some(self.simulates_volumes),
            "nodeStates" => Json::map(states.collect()),
        };
        objects::save(self, &mut saved, rewrite).await;
        admission::save(self, &mut saved);
        autoscaling::save(self, &mut saved, rewrite).await;
        pending::save(self, &mut saved).await;
        past::save(self, &mut saved, rewrite).await;
        saved
    }

    pub fn restore(saved: &Json) -> Result<Cluster, RestoreError> {
        task::block_on(Cluster::restoring(saved))
    }

    /// `restore` as a task that the page can pause.
    pub async fn restoring(saved: &Json) -> Result<Cluster, RestoreError> {
        let now = saved["now"]
            .int()
            .filter(|now| (0..=END_OF_TIME).contains(now))
            .ok_or_else(|| msg!("cluster-save-no-clock"))?;
        let seed = u64::from_str_radix(saved["random"].str(), 16).map_err(|_| msg!("cluster-save-bad-seed"))?;
        let kubelet = if saved["kubelet"].str() == "instant" { Kubelet::Instant } else { Kubelet::Lifelike };
        let kubernetes = match &saved["kubernetes"] {
            Json::Null => KubernetesVersion::UNNAMED,
            named => KubernetesVersion::read(&named.plain())?,
        };
        let mut cluster = Cluster::empty(now, kubelet, seed).with_kubernetes(kubernetes);
        cluster.spare_millis = saved["millis"].count().clamp(0, 999);
        cluster.command = counter(&saved["commands"]);
        cluster.writes = counter(&saved["writes"]);
        for (node, name) in saved["nodeStates"].entries() {
            let row = NodeState::NAMES.iter().find(|(known, _)| *known == name.str());
            let (_, state) = row.ok_or_else(|| msg!("cluster-save-unknown-node-state"))?;
            cluster.node_states.insert(node.clone(), *state);
        }
        objects::restore(&mut cluster, saved).await?;
        // An old save that has no claims loses nothing if they begin to count.
        if !saved.get("volumes").map_or_else(|| !cluster.has_volume_users(), Json::is_true) {
            cluster.ignore_volumes();
        }
        pending::restore(&mut cluster, saved).await?;
        admission::restore(&mut cluster, saved)?;
        autoscaling::restore(&mut cluster, saved).await?;
        past::restore(&mut cluster, saved).await?;
        Ok(cluster)
    }
}

fn past_time(cluster: &Cluster, moment: &Json) -> Seconds {
    moment.count().clamp(0, cluster.now)
}

/// Far enough below the largest number that counting on cannot overflow.
fn counter(number: &Json) -> u64 {
    number.count().clamp(0, 1 << 53) as u64
}

fn items<'a>(saved: &'a Json, name: &str) -> Result<&'a [Json], RestoreError> {
    match &saved[name] {
        list @ (Json::Null | Json::List(_)) => Ok(list.items()),
        _ => Err(msg!("cluster-save-not-a-list", field = name)),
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
