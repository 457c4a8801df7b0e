//! The cure for too little room: the largest round request with which every pod fits.

use super::{Plan, Proposer};
use crate::api::{Json, Quantity};

/// A resource, the step in which its request is lowered, and that step in the scheduler's units.
const STEPS: [(&str, i64, &str, i64); 2] = [("cpu", 50, "m", 50), ("memory", 64, "Mi", 64 << 20)];

impl Proposer<'_> {
    /// Only where one container makes the whole request.
    pub(super) fn shrink(&self, plan: &mut Plan, resource: &str) -> Option<()> {
        let (_, count, suffix, step) = STEPS.into_iter().find(|(name, ..)| *name == resource)?;
        let asks = |one: &Json| ["requests", "limits"].iter().any(|side| !one["resources"][side][resource].is_null());
        let mut asking = self.workload.spec()["containers"].items().iter().enumerate().filter(|(_, one)| asks(one));
        let (index, _) = asking.next().filter(|_| asking.next().is_none())?;
        let request = self.workload.pod.spec.requests.get(resource);
        let (mut rooms, mut wanted) = (Vec::new(), self.workload.waiting() as i64);
        for info in self.group.nodes.iter().filter_map(|name| self.scene.cluster().snapshot().node(name)) {
            // Its placed pods are replaced too, and give their room back.
            let own =
                self.workload.pods.iter().filter(|pod| pod.node.as_ref() == Some(info.node.name())).count() as i64;
            let free = info.node.allocatable.get(resource).saturating_sub(info.requested.get(resource));
            rooms.push(free.saturating_add(own.saturating_mul(request)).max(0) / step);
            wanted += own;
        }
        let (mut fits, mut fails) = (0, request / step + 1);
        while fails - fits > 1 {
            let middle = fits + (fails - fits) / 2;
            let held = rooms.iter().map(|room| room / middle).fold(0, i64::saturating_add);
            if held >= wanted { fits = middle } else { fails = middle }
        }
        let size = Quantity::parse(&format!("{}{suffix}", fits * count)).ok().filter(|_| fits > 0)?.to_string();
        plan.steps.push(format!("lower the {resource} request to {size}"));
        plan.cautions
            .push("Do that only if the pod can work with less; otherwise it needs more nodes, or larger.".into());
        plan.set(&["containers", &index.to_string(), "resources", "requests", resource], size);
        Some(())
    }
}
