//! The fix for too little room: the largest round request with which every pod fits.

use super::{Plan, Proposer};
use crate::{
    api::{Json, Quantity, Resources, list, object},
    doctor::obstacle::Obstacle,
    text::msg,
};

/// A request is not lowered to less than one part in this many. It would only get the pod past the scheduler.
const TOKEN_SHARE: i64 = 4;

/// The step in which a request is lowered, in the scheduler's units.
fn step_of(resource: &str) -> Option<i64> {
    match resource {
        "cpu" => Some(10),
        "memory" | "ephemeral-storage" => Some(16 << 20),
        _ => resource.contains('/').then_some(1),
    }
}

fn written(resource: &str, amount: i64) -> Option<String> {
    let text = match resource {
        "cpu" => format!("{amount}m"),
        _ if resource.contains('/') => amount.to_string(),
        _ => format!("{}Mi", amount >> 20),
    };
    Quantity::parse(&text).ok().map(|quantity| quantity.to_string())
}

/// Whatever has `resources`: a container, or the pod spec itself.
struct Requester<'a> {
    /// From the pod spec down.
    path: Vec<String>,
    resources: &'a Json,
    amount: i64,
    /// False for an init container, which runs alone, and for a request of the pod as a whole.
    adds_up: bool,
}

impl Proposer<'_> {
    pub(super) fn shrink(&self, plan: &mut Plan, resource: &str) -> Option<()> {
        let step = step_of(resource)?;
        let total = self.largest_that_fits(resource, step)?;
        if !self.scene.is_board() {
            let request = self.workload.pod.spec.requests.get(resource);
            let is_too_small =
                self.group.causes.iter().any(|it| matches!(it.obstacle, Obstacle::Room { is_too_small: true, .. }));
            // Where no node could ever hold the request, it is most likely a slip.
            if !is_too_small && total < request / TOKEN_SHARE {
                return None;
            }
            plan.is_last_resort |= total < request / 2 && !is_too_small;
        }
        let overhead = Resources::requested_by(&object! { "overhead" => &self.workload.pod.tree["spec"]["overhead"] });
        let room = total - overhead.get(resource);
        let requesters = requesters(self.workload.spec(), resource);
        let shared = || requesters.iter().filter(|one| one.adds_up).map(|one| one.amount);
        let sum = shared().fold(0, i64::saturating_add);
        let largest = shared().max().unwrap_or(0);
        // Only the largest container is lowered, unless it would end up smaller than the rest together.
        let rest = sum - largest;
        let is_alone =
            room.saturating_sub(rest) >= rest.max(step) && shared().filter(|amount| *amount == largest).count() == 1;
        for one in &requesters {
            let amount = if !one.adds_up {
                room
            } else if is_alone && one.amount == largest {
                room - rest
            } else if is_alone || sum <= room {
                continue;
            } else {
                (i128::from(one.amount) * i128::from(room) / i128::from(sum)) as i64
            };
            if amount < one.amount {
                let size = written(resource, Some(amount / step * step).filter(|amount| *amount > 0)?)?;
                // A device's request must equal its limit.
                let sides = if resource.contains('/') {
                    ["requests", "limits"].map(|side| one.resources[side].get(resource).map(|_| side))
                } else {
                    [Some("requests"), None]
                };
                for side in sides.into_iter().flatten() {
                    let path: Vec<&str> =
                        one.path.iter().map(|step| &**step).chain(["resources", side, resource]).collect();
                    plan.set(&path, size.as_str());
                }
            }
        }
        let is_first = plan.steps.is_empty();
        let amount = written(resource, room)?;
        plan.steps.push(if requesters.len() > 1 {
            msg!("doctor-step-lower-requests", is_first, resource, amount)
        } else {
            msg!("doctor-step-lower-request", is_first, resource, amount)
        });
        plan.cautions.push(msg!("doctor-caution-lower-request"));
        Some(())
    }

    fn largest_that_fits(&self, resource: &str, step: i64) -> Option<i64> {
        let request = self.workload.pod.spec.requests.get(resource);
        let mut rooms = Vec::new();
        let mut wanted = self.workload.missing() as i64;
        for info in self.group.nodes.iter().filter_map(|name| self.scene.cluster().snapshot().node(name)) {
            // Its placed pods are replaced too, and give their room back.
            let mut free = info.node.allocatable.get(resource).saturating_sub(info.requested.get(resource));
            for own in self.workload.pods.iter().filter(|pod| pod.node.as_ref() == Some(info.node.name())) {
                free = free.saturating_add(own.spec.requests.get(resource));
                wanted += 1;
            }
            rooms.push(free.max(0) / step);
        }
        // A binary search, in steps.
        let mut fits = 0;
        let mut fails = (request / step).saturating_add(1);
        while fails - fits > 1 {
            let middle = fits + (fails - fits) / 2;
            let held = rooms.iter().map(|room| room / middle).fold(0, i64::saturating_add);
            if held >= wanted.max(1) { fits = middle } else { fails = middle }
        }
        (fits > 0).then_some(fits * step)
    }
}

fn requesters<'a>(spec: &'a Json, resource: &str) -> Vec<Requester<'a>> {
    let requester = |path: Vec<String>, owner: &'a Json, adds_up: bool| {
        let resources = &owner["resources"];
        let own = resources["requests"].get(resource).unwrap_or(&resources["limits"][resource]);
        let alone = object! { "resources" => object! { "requests" => object! { resource => own } } };
        let amount = Resources::requested_by(&object! { "containers" => list![alone] }).get(resource);
        Requester { path, resources, amount, adds_up }
    };
    let mut all = vec![requester(Vec::new(), spec, false)];
    for list in ["containers", "initContainers"] {
        for (index, one) in spec[list].items().iter().enumerate() {
            let adds_up = list == "containers" || one["restartPolicy"].str() == "Always";
            all.push(requester(vec![list.into(), index.to_string()], one, adds_up));
        }
    }
    all.retain(|one| one.amount > 0);
    all
}
