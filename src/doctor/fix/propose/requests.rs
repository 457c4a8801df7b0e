//! The cure for too little room: the largest round request with which every pod fits.

use super::{Plan, Proposer};
use crate::api::{Json, Quantity, Resources, list, object};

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
struct Asker<'a> {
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
        let overhead = Resources::requested_by(&object! { "overhead" => &self.workload.pod.tree["spec"]["overhead"] });
        let room = total - overhead.get(resource);
        let askers = askers(self.workload.spec(), resource);
        let shared = || askers.iter().filter(|one| one.adds_up).map(|one| one.amount);
        let (sum, largest) = (shared().fold(0, i64::saturating_add), shared().max().unwrap_or(0));
        // The largest container gives way alone, unless it would end up smaller than the rest together.
        let rest = sum - largest;
        let is_alone = room - rest >= rest.max(step) && shared().filter(|amount| *amount == largest).count() == 1;
        for one in &askers {
            let amount = match () {
                () if !one.adds_up => room,
                () if is_alone && one.amount == largest => room - rest,
                () if is_alone || sum <= room => continue,
                () => (i128::from(one.amount) * i128::from(room) / i128::from(sum)) as i64,
            };
            if amount < one.amount {
                let size = written(resource, Some(amount / step * step).filter(|amount| *amount > 0)?)?;
                // A device's request must equal its limit.
                let sides = match resource.contains('/') {
                    true => ["requests", "limits"].map(|side| one.resources[side].get(resource).map(|_| side)),
                    false => [Some("requests"), None],
                };
                for side in sides.into_iter().flatten() {
                    let path: Vec<&str> =
                        one.path.iter().map(|step| &**step).chain(["resources", side, resource]).collect();
                    plan.set(&path, size.as_str());
                }
            }
        }
        let in_all = if askers.len() > 1 { " in all" } else { "" };
        plan.steps.push(format!("lower the {resource} request to {}{in_all}", written(resource, room)?));
        plan.cautions
            .push("Do that only if the pod can work with less; otherwise it needs more nodes, or larger.".into());
        Some(())
    }

    fn largest_that_fits(&self, resource: &str, step: i64) -> Option<i64> {
        let request = self.workload.pod.spec.requests.get(resource);
        let (mut rooms, mut wanted) = (Vec::new(), self.workload.missing() as i64);
        for info in self.group.nodes.iter().filter_map(|name| self.scene.cluster().snapshot().node(name)) {
            // Its placed pods are replaced too, and give their room back.
            let mut free = info.node.allocatable.get(resource).saturating_sub(info.requested.get(resource));
            for own in self.workload.pods.iter().filter(|pod| pod.node.as_ref() == Some(info.node.name())) {
                (free, wanted) = (free.saturating_add(own.spec.requests.get(resource)), wanted + 1);
            }
            rooms.push(free.max(0) / step);
        }
        let (mut fits, mut fails) = (0, request / step + 1);
        while fails - fits > 1 {
            let middle = fits + (fails - fits) / 2;
            let held = rooms.iter().map(|room| room / middle).fold(0, i64::saturating_add);
            if held >= wanted.max(1) { fits = middle } else { fails = middle }
        }
        (fits > 0).then_some(fits * step)
    }
}

fn askers<'a>(spec: &'a Json, resource: &str) -> Vec<Asker<'a>> {
    let asker = |path: Vec<String>, owner: &'a Json, adds_up: bool| {
        let resources = &owner["resources"];
        let own = resources["requests"].get(resource).unwrap_or(&resources["limits"][resource]);
        let alone = object! { "resources" => object! { "requests" => object! { resource => own } } };
        let amount = Resources::requested_by(&object! { "containers" => list![alone] }).get(resource);
        Asker { path, resources, amount, adds_up }
    };
    let mut all = vec![asker(Vec::new(), spec, false)];
    for list in ["containers", "initContainers"] {
        for (index, one) in spec[list].items().iter().enumerate() {
            let adds_up = list == "containers" || one["restartPolicy"].str() == "Always";
            all.push(asker(vec![list.into(), index.to_string()], one, adds_up));
        }
    }
    all.retain(|one| one.amount > 0);
    all
}
