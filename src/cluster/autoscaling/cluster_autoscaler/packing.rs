//! The estimate of how many copies of a template some pods need.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    api::{HOSTNAME, Pod},
    cluster::autoscaling::simulation::{Simulation, Template},
    scheduler::Refusal,
};

#[derive(Default)]
pub struct Estimate {
    pub nodes: usize,
    /// The pods that found room.
    pub pods: Vec<Arc<Pod>>,
}

struct Packing<'a> {
    simulation: Simulation<'a>,
    /// The position of the first new node. All later ones are new too.
    first_new: usize,
    used: BTreeSet<usize>,
    pods: Vec<Arc<Pod>>,
}

impl Packing<'_> {
    fn try_on(&mut self, pod: &Arc<Pod>, is_allowed: &dyn Fn(usize) -> bool) -> bool {
        let Some(position) = self.simulation.first_fit(pod, &|position, _| is_allowed(position)) else { return false };
        self.simulation.place(pod, position);
        self.used.insert(position);
        self.pods.push(pod.clone());
        true
    }

    fn added(&self) -> usize {
        self.simulation.snapshot.nodes().len() - self.first_new
    }

    fn newest(&self) -> Option<usize> {
        (self.added() > 0).then(|| self.simulation.snapshot.nodes().len() - 1)
    }

    fn try_without_new_node(&mut self, pod: &Arc<Pod>) -> bool {
        let Some(newest) = self.newest() else { return false };
        if self.try_on(pod, &|position| position == newest) {
            return true;
        }
        // A spread over hosts that refuses the newest node may by now allow an older one.
        pod.spec.spread.iter().any(|spread| &*spread.topology_key == HOSTNAME)
            && matches!(self.simulation.judge(pod, newest).reported, Some(Refusal::Skew { .. }))
            && self.try_on(pod, &|position| position != newest)
    }
}

/// First fit, the largest pods first. Each of `kinds` is a list of alike pods, and none is empty.
pub fn estimate(simulation: &Simulation, template: &Template, kinds: &[&[Arc<Pod>]], max_nodes: usize) -> Estimate {
    let share = |asked: i64, all: i64| if all > 0 { asked as f64 / all as f64 } else { 0.0 };
    let size = |pods: &[Arc<Pod>]| {
        let requests = &pods[0].spec.requests;
        let room = &template.node.allocatable;
        share(requests.cpu, room.cpu) + share(requests.memory, room.memory)
    };
    let mut kinds = kinds.to_vec();
    kinds.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let first_new = simulation.snapshot.nodes().len();
    let mut packing = Packing { simulation: simulation.clone(), first_new, used: BTreeSet::new(), pods: Vec::new() };
    for pods in kinds {
        let placed = pods.iter().take_while(|pod| packing.try_on(pod, &|position| position >= first_new)).count();
        for pod in &pods[placed..] {
            if packing.try_without_new_node(pod) {
                continue;
            }
            // A node that has stayed empty shows that another would not help.
            if packing.added() >= max_nodes || packing.newest().is_some_and(|it| !packing.used.contains(&it)) {
                break;
            }
            let name = format!("planned/{}", packing.added()).into();
            let added = packing.simulation.add_node(template, &name);
            if !packing.try_on(pod, &|position| position == added) {
                break;
            }
        }
    }
    Estimate { nodes: packing.used.len(), pods: packing.pods }
}
