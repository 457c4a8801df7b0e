//! Ready-made scenes for the playground and for lessons. Each is a script, so the engine builds it.

use super::play::setup;
use crate::text::{Authored, Message, msg};
use crate::{
    api::{HOSTNAME, NamespacedName, ZONE},
    cluster::{Cluster, Kubelet},
    kubectl::Shell,
};

#[derive(Debug)]
pub struct Preset {
    pub id: &'static str,
    // BOUNDARY: drop for `title_m`
    pub title: &'static str,
    // BOUNDARY: drop for `summary_m`
    pub summary: &'static str,
    title_m: fn() -> Message,
    summary_m: fn() -> Message,
    // BOUNDARY: should be private; it has marks, so show `steps_m()`
    pub steps: &'static str,
    /// The node label by which the board groups nodes into topology domains.
    pub domains: &'static str,
    /// The namespace and name of a Deployment.
    watch: (&'static str, &'static str),
    script: &'static str,
}

macro_rules! preset {
    ($id:literal, $title:literal, $summary:literal, $title_m:expr, $summary_m:expr, $domains:expr, $watch:expr) => {
        Preset {
            id: $id,
            title: $title,
            summary: $summary,
            title_m: || $title_m,
            summary_m: || $summary_m,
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
        title_m: || Message::verbatim("kind-dev"),
        summary_m: || msg!("preset-kind-dev-summary"),
        steps: include_str!("kind-dev.md"),
        domains: HOSTNAME,
        watch: ("default", "shop"),
        script: setup::KIND_DEV_SCRIPT,
    },
    preset!(
        "three-zones",
        "Three zones",
        "A shop spread over three zones. What if one goes dark?", /* BOUNDARY: drop the two literals */
        msg!("preset-three-zones"),
        msg!("preset-three-zones-summary"),
        ZONE,
        ("default", "shop")
    ),
    preset!(
        "gpu-pool",
        "GPU pool",
        "Locks keep the costly stalls free, and one tray has no key.", /* BOUNDARY: drop the two literals */
        msg!("preset-gpu-pool"),
        msg!("preset-gpu-pool-summary"),
        "pool",
        ("default", "train")
    ),
    preset!(
        "spot",
        "Spot and on-demand",
        "Cheap stalls that can be taken back at short notice.", /* BOUNDARY: drop the two literals */
        msg!("preset-spot"),
        msg!("preset-spot-summary"),
        "capacity",
        ("default", "batch")
    ),
    preset!(
        "two-tenants",
        "Two tenants",
        "Each team has its own stalls, but one team's trays stray.", /* BOUNDARY: drop the two literals */
        msg!("preset-two-tenants"),
        msg!("preset-two-tenants-summary"),
        "tenant",
        ("blue", "blue-app")
    ),
    preset!(
        "edge-fleet",
        "Edge fleet",
        "Small stalls on bad links, and a DaemonSet that misses one.", /* BOUNDARY: drop the two literals */
        msg!("preset-edge-fleet"),
        msg!("preset-edge-fleet-summary"),
        "tier",
        ("default", "menu")
    ),
    preset!(
        "maintenance-window",
        "Maintenance window",
        "A rack must be emptied, and two budgets have a say.", /* BOUNDARY: drop the two literals */
        msg!("preset-maintenance-window"),
        msg!("preset-maintenance-window-summary"),
        "rack",
        ("default", "shop")
    ),
];

pub fn find(id: &str) -> Option<&'static Preset> {
    ALL.iter().find(|preset| preset.id == id)
}

impl PartialEq for Preset {
    fn eq(&self, other: &Preset) -> bool {
        self.id == other.id
    }
}

impl Eq for Preset {}

impl Preset {
    pub fn title_m(&self) -> Message {
        (self.title_m)()
    }

    /// One line.
    pub fn summary_m(&self) -> Message {
        (self.summary_m)()
    }

    /// What to try, in the lessons' markup.
    pub fn steps_m(&self) -> Message {
        Message::from(&Authored::from(self.steps))
    }

    /// The scene, once nothing more is due. The seed breaks ties.
    pub fn shell(&self, seed: u64) -> Shell {
        let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed));
        let played = setup::play_m(&mut shell, self.script, true);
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
