//! Ready-made scenes for the playground and for lessons. Each is a script, so the engine builds it.

use super::play::setup;
use crate::{
    api::{HOSTNAME, NamespacedName, ZONE},
    cluster::{Cluster, Kubelet},
    kubectl::Shell,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub title: &'static str,
    /// One line, in kitchen words.
    pub summary: &'static str,
    /// What to try, in the lessons' markup.
    pub steps: &'static str,
    /// The node label by which the board groups nodes into topology domains.
    pub domains: &'static str,
    /// The namespace and name of a Deployment.
    watch: (&'static str, &'static str),
    script: &'static str,
}

macro_rules! preset {
    ($id:literal, $title:literal, $summary:literal, $domains:expr, $watch:expr) => {
        Preset {
            id: $id,
            title: $title,
            summary: $summary,
            steps: include_str!(concat!($id, ".md")),
            domains: $domains,
            watch: $watch,
            script: include_str!(concat!($id, ".sh")),
        }
    };
}

pub static ALL: [Preset; 7] = [
    Preset {
        id: "kind-dev",
        title: "kind-dev",
        summary: "A locked control plane and two empty workers, as kind makes them.",
        steps: include_str!("kind-dev.md"),
        domains: HOSTNAME,
        watch: ("default", "shop"),
        script: setup::KIND_DEV_SCRIPT,
    },
    preset!(
        "three-zones",
        "Three zones",
        "A shop spread over three zones. What if one goes dark?",
        ZONE,
        ("default", "shop")
    ),
    preset!(
        "gpu-pool",
        "GPU pool",
        "Locks keep the costly stalls free, and one tray has no key.",
        "pool",
        ("default", "train")
    ),
    preset!(
        "spot",
        "Spot and on-demand",
        "Cheap stalls that can be taken back at short notice.",
        "capacity",
        ("default", "batch")
    ),
    preset!(
        "two-tenants",
        "Two tenants",
        "Each team has its own stalls, but one team's trays stray.",
        "tenant",
        ("blue", "blue-app")
    ),
    preset!(
        "edge-fleet",
        "Edge fleet",
        "Small stalls on bad links, and a DaemonSet that misses one.",
        "tier",
        ("default", "menu")
    ),
    preset!(
        "maintenance-window",
        "Maintenance window",
        "A rack must be emptied, and two budgets have a say.",
        "rack",
        ("default", "shop")
    ),
];

pub fn find(id: &str) -> Option<&'static Preset> {
    ALL.iter().find(|preset| preset.id == id)
}

impl Preset {
    /// The scene, once nothing more is due. The seed breaks ties.
    pub fn shell(&self, seed: u64) -> Shell {
        let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed));
        let played = setup::play(&mut shell, self.script, true);
        debug_assert_eq!(played, Ok(()));
        shell
    }

    /// The Deployment whose counts and skew are worth showing. In kind-dev the first step makes it.
    pub fn watched(&self) -> NamespacedName {
        NamespacedName::new(self.watch.0, self.watch.1)
    }
}

#[cfg(test)]
mod tests;
